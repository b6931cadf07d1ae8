//! Whether programs are the same but for names, comments and layout.

use std::collections::BTreeMap;

use super::digest;
use crate::compiler::{Source, scan};

const KEYWORDS: &str = "auto bool break case char class const continue default delete do double else enum \
    extern false float for goto if int long new return short signed sizeof static struct switch true \
    typedef union unsigned void while";

/// Equal for programs that are alike, whatever their files are called. `None` where there is no code.
pub fn shape(files: &[Source]) -> Option<u64> {
    let streams = files.iter().map(|file| stream(&file.text)).filter(|stream| !stream.is_empty());
    let mut shapes: Vec<_> = streams.map(|stream| digest(stream).to_le_bytes()).collect();
    shapes.sort_unstable();
    (!shapes.is_empty()).then(|| digest(shapes))
}

/// Tokens and literals, with each of the author's names replaced by the order in which it first appears.
fn stream(source: &str) -> Vec<String> {
    let tokens = scan::all_tokens(source);
    let mut names = BTreeMap::from_iter(KEYWORDS.split(' ').map(|word| (word, word.to_owned())));
    let (mut stream, mut end) = (Vec::new(), 0);
    for (at, token) in tokens.iter().enumerate() {
        stream.extend(literals(&source[end..token.start]).map(String::from));
        end = token.span().end;
        if !is_name(token.text) {
            stream.push(token.text.to_owned());
            continue;
        }
        let before = at.checked_sub(1).map_or("", |at| tokens[at].text);
        let may_be_declared =
            is_name(before) && !["return", "else"].contains(&before) || "*&>".contains(before);
        // A function that is called before it is declared is the library's.
        let is_library = !may_be_declared && tokens.get(at + 1).is_some_and(|next| next.text == "(");
        let own = if is_library { token.text.to_owned() } else { format!("${}", names.len()) };
        stream.push(names.entry(token.text).or_insert(own).clone());
    }
    stream
}

fn is_name(token: &str) -> bool {
    token.starts_with(|first: char| first.is_alphabetic() || first == '_')
}

/// The strings and characters in what lies between two tokens, where all else is comment or directive.
fn literals(mut gap: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        loop {
            gap = gap.trim_start();
            let first = gap.chars().next()?;
            let is_literal = first == '"' || first == '\'';
            let length = match gap.strip_prefix("/*") {
                Some(comment) => comment.find("*/").map_or(gap.len(), |end| end + 4),
                None => scan::until(gap, if is_literal { first } else { '\n' }),
            };
            let piece;
            (piece, gap) = gap.split_at(length);
            if is_literal {
                return Some(piece);
            }
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing;

    const PROGRAM: &str = "#include <stdio.h>\nint twice(int n) { return 2 * n; }\n\
                           int main() { int a, b; scanf(\"%d\", &a); b = a; printf(\"%d \", twice(b)); }";

    fn of(text: &str) -> Option<u64> {
        shape(&[Source::new("a.c", text)])
    }

    #[test]
    fn names_comments_and_layout_do_not_count() {
        let names = ("[a-z]_[a-z]{1,5}", "[A-Z]{2,5}", "( |\n|\t|/\\* \"it's\" \\*/|// 註解 '\n){1,3}");
        testing::for_all(100, names, |(function, variable, gap)| {
            let renamed = PROGRAM.replace("twice", &function).replace('b', &variable);
            assert_eq!(of(&renamed.replace("; ", &format!(";{gap}"))), of(PROGRAM));
        });
    }

    #[test]
    fn literals_types_calls_and_the_use_of_names_do() {
        for (old, new) in
            [("%d ", "%d\\n"), ("2 *", "3 *"), ("int a", "long a"), ("printf", "puts"), ("(b)", "(a)")]
        {
            assert_ne!(of(&PROGRAM.replace(old, new)), of(PROGRAM), "{new}");
        }
    }

    #[test]
    fn only_text_without_code_has_no_shape() {
        assert_eq!(of("// to do\n"), None);
        testing::for_all(500, testing::damaged(vec![PROGRAM.into()]), |text| {
            assert_eq!(of(&text).is_none(), scan::all_tokens(&text).is_empty());
        });
    }
}
