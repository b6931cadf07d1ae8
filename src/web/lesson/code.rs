//! C, coloured by just enough of its grammar.

use yew::prelude::*;

use crate::compiler::scan::until;

const KEYWORDS: &str = "bool break case char const continue do double else enum float for if int int16_t int32_t \
                        int64_t long return size_t sizeof static struct switch typedef uint64_t unsigned \
                        void while";

pub fn coloured_lines(mut rest: &str) -> Vec<Html> {
    let is_word = |letter: char| letter.is_alphanumeric() || letter == '_' || letter == '#';
    let mut lines = vec![Vec::new()];
    while let Some(first) = rest.chars().next() {
        let up_to =
            |is_end: &dyn Fn(char) -> bool| rest.find(is_end).unwrap_or(rest.len()).max(first.len_utf8());
        let (class, length) = match first {
            '/' if rest.starts_with("//") => ("comment", up_to(&|letter| letter == '\n')),
            '/' if rest.starts_with("/*") => {
                ("comment", rest[2..].find("*/").map_or(rest.len(), |at| at + 4))
            }
            '"' | '\'' => ("literal", until(rest, first)),
            _ if is_word(first) => {
                let word = &rest[..up_to(&|letter| !is_word(letter))];
                let is_keyword = first == '#' || KEYWORDS.split(' ').any(|keyword| keyword == word);
                let class = if first.is_ascii_digit() { "literal" } else { "" };
                (if is_keyword { "keyword" } else { class }, word.len())
            }
            _ => ("", up_to(&|letter| is_word(letter) || "/\"'".contains(letter))),
        };
        let piece;
        (piece, rest) = rest.split_at(length);
        for (at, part) in piece.split('\n').map(|part| part.trim_end_matches('\r')).enumerate() {
            lines.extend((at > 0).then(Vec::new));
            let part = if class.is_empty() {
                part.into()
            } else {
                html! { <span {class}>{ part }</span> }
            };
            lines.last_mut().into_iter().for_each(|line| line.push(part.clone()));
        }
    }
    lines.into_iter().map(Html::from_iter).collect()
}
