//! Full-width punctuation, as a Chinese input method types it, outside strings and comments.

use std::ops::Range;

use super::scan;

/// The mark that was meant.
fn plain(letter: char) -> Option<char> {
    Some(match letter {
        '\u{FF01}'..='\u{FF5E}' => char::from_u32(letter as u32 - 0xFF01 + 0x21)?,
        '\u{3000}' | '\u{A0}' | '\u{2002}'..='\u{200B}' => ' ',
        '“' | '”' | '「' | '」' => '"',
        '‘' | '’' => '\'',
        '。' => '.',
        '、' => ',',
        '【' => '[',
        '】' => ']',
        '《' | '〈' => '<',
        '》' | '〉' => '>',
        '—' | '–' | '−' => '-',
        _ => return None,
    })
}

/// Each such mark, and what it should be.
pub fn marks(source: &str) -> Vec<(Range<usize>, char)> {
    let (mut found, mut at) = (Vec::new(), 0);
    while let Some(letter) = source[at..].chars().next() {
        let (rest, meant) = (&source[at..], plain(letter));
        found.extend(meant.map(|meant| (at..at + letter.len_utf8(), meant)));
        at += if let Some(comment) = rest.strip_prefix("/*") {
            comment.find("*/").map_or(rest.len(), |end| end + 4)
        } else if rest.starts_with("//") {
            scan::until(rest, '\n')
        } else if let quote @ ('"' | '\'') = meant.unwrap_or(letter) {
            // A string keeps its own punctuation. Either of its quotes may be the wrong one.
            let straight = &rest[..scan::until(rest, quote)];
            let is_closed = meant.is_none() && straight.len() > 1 && straight.ends_with(quote);
            let mut inside = straight.char_indices().skip(1).filter(|_| !is_closed);
            let curly = inside.find(|(_, close)| plain(*close) == Some(quote));
            found.extend(curly.map(|(start, close)| (at + start..at + start + close.len_utf8(), quote)));
            curly.map_or(straight.len(), |(start, close)| start + close.len_utf8())
        } else {
            letter.len_utf8()
        };
    }
    found
}

pub fn mended(source: &str) -> String {
    let mut text = source.to_owned();
    for (span, meant) in marks(source).into_iter().rev() {
        text.replace_range(span, meant.encode_utf8(&mut [0; 4]));
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing;

    const TYPED: &str =
        "printf（“年份：%d，\\n”，　a【１】）； // 好，\nputs(\"他說“好”。\"); puts(\"甲，”); c = ‘，’;";

    #[test]
    fn code_is_mended_but_not_the_text_in_strings_and_comments() {
        let expected =
            "printf(\"年份：%d，\\n\", a[1]); // 好，\nputs(\"他說“好”。\"); puts(\"甲，\"); c = '，';";
        assert_eq!(mended(TYPED), expected);
        assert_eq!(marks(expected), []);
    }

    #[test]
    fn mending_changes_letters_one_for_one() {
        testing::for_all(500, testing::damaged(vec![TYPED.into()]), |text| {
            assert_eq!(mended(&text).chars().count(), text.chars().count());
        });
    }
}
