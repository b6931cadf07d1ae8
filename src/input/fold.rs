//! Characters from Chinese keyboards and word processors, mapped to the ASCII they stand for.

use std::borrow::Cow;

/// `None` for a character that cannot be seen. Letter case is kept.
pub fn fold_char(typed: char) -> Option<char> {
    Some(match typed {
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{ad}' => {
            return None;
        }
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(typed) - 0xfee0)?,
        '\u{2212}' | '\u{2010}'..='\u{2014}' | '\u{fe63}' => '-',
        '、' | '\u{ff64}' | '\u{fe50}' | '\u{fe51}' => ',',
        '。' => '.',
        '【' => '[',
        '】' => ']',
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        // Old DOS tools end a file with Ctrl-Z.
        '\u{1a}' => ' ',
        _ if !typed.is_ascii() && typed.is_whitespace() => ' ',
        _ => typed,
    })
}

pub fn fold(typed: &str) -> Cow<'_, str> {
    if typed.is_ascii() && !typed.contains('\u{1a}') {
        typed.into()
    } else {
        typed.chars().filter_map(fold_char).collect()
    }
}

pub(super) fn is_blank(typed: char) -> bool {
    fold_char(typed).is_none_or(char::is_whitespace)
}

pub(super) fn is_separator(typed: char) -> bool {
    fold_char(typed)
        .is_some_and(|plain| plain.is_whitespace() || matches!(plain, ',' | ';' | '[' | ']' | '{' | '}'))
}
