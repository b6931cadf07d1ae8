//! `long`, which has 32 bits in WebAssembly and on Windows, and 64 on Linux.
//!
//! For 64 it is spelt `long long` in the author's files. The libraries stay as they were built, which the
//! C++ one needs, and the runtime reads `%ld` to match.

use serde::{Deserialize, Serialize};

use super::mend::Edit;
use super::scan::{self, Token};
use super::words;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Long {
    Bits32,
    #[default]
    Bits64,
}

impl Long {
    pub fn size(self) -> u32 {
        if self == Self::Bits32 { 4 } else { 8 }
    }
}

/// Words that may stand together with `long` in a type.
const SPECIFIERS: [&str; 10] =
    ["long", "int", "double", "signed", "unsigned", "const", "volatile", "static", "extern", "register"];
const WIDER: [(&str, &str); 13] = [
    ("labs", "llabs"),
    ("atol", "atoll"),
    ("strtol", "strtoll"),
    ("strtoul", "strtoull"),
    ("lround", "llround"),
    ("lrint", "llrint"),
    ("ldiv", "lldiv"),
    ("ldiv_t", "lldiv_t"),
    ("stol", "stoll"),
    ("stoul", "stoull"),
    ("LONG_MAX", "LLONG_MAX"),
    ("LONG_MIN", "LLONG_MIN"),
    ("ULONG_MAX", "ULLONG_MAX"),
];

/// With 32 bits nothing changes, but the first `long` still gets its note.
pub fn edits(text: &str, tokens: &[Token], long: Long) -> Vec<Edit> {
    let own = scan::defined(text);
    let is_one_type = |one: &Token, next: &Token| {
        SPECIFIERS.contains(&one.text)
            && SPECIFIERS.contains(&next.text)
            && !text[one.start..next.start].contains('\n')
    };
    let mut found = Vec::new();
    for words in tokens.chunk_by(is_one_type) {
        let longs: Vec<_> = words.iter().filter(|word| word.text == "long").collect();
        match (words, &longs[..]) {
            (_, [long]) if words.iter().all(|word| word.text != "double") => {
                found.push((*long, "long long".into()))
            }
            ([word], _) if is_long_constant(text, word) => {
                found.push((word, word.text.replacen(['l', 'L'], "LL", 1)))
            }
            ([word], _) if !own.contains(&word.text) => {
                found.extend(
                    WIDER.iter().filter(|(old, _)| *old == word.text).map(|(_, new)| (word, (*new).into())),
                );
            }
            _ => {}
        }
    }
    let edit = |(token, wider): (&Token, String)| match long {
        Long::Bits32 => Edit { span: token.span(), text: token.text.into(), note: words::LONG_32.into() },
        Long::Bits64 => Edit { span: token.span(), text: wider, note: words::LONG_64.into() },
    };
    found.into_iter().map(edit).collect()
}

/// `1L` or `0xFFul`, but not `1LL`, `1e9L` or the end of `0.5L`.
fn is_long_constant(text: &str, token: &Token) -> bool {
    let digits = token.text.trim_end_matches(['l', 'L', 'u', 'U']);
    let is_whole = digits.starts_with("0x") || digits.starts_with("0X") || digits.parse::<u128>().is_ok();
    let before = text[..token.start].trim_end_matches(['+', '-']);
    let is_exponent = before.len() < token.start && before.strip_suffix(['e', 'E']).is_some_and(ends_number);
    is_whole
        && token.text[digits.len()..].matches(['l', 'L']).count() == 1
        && !before.ends_with('.')
        && !is_exponent
}

fn ends_number(text: &str) -> bool {
    text.ends_with(|last: char| last.is_ascii_digit() || last == '.')
}

#[cfg(test)]
mod tests {
    use crate::compiler::mend::Unit;
    use crate::compiler::{Long, Source};

    fn widened(text: &str) -> String {
        Unit::new(Source::new("a.c", text), &[], Long::Bits64).source.text
    }

    #[test]
    fn plain_long_is_widened_wherever_it_stands() {
        assert_eq!(
            widened("#define N long\nlong unsigned int a = 1L << 40, b = labs(0xFul) + LONG_MAX;"),
            "#define N long long\nlong long unsigned int a = 1LL << 40, b = llabs(0xFuLL) + LLONG_MAX;"
        );
    }

    #[test]
    fn nothing_else_is() {
        let text =
            "long long a = 1LL; long int long b; long double c = 0.5L + 1e9L + 1e-3L; // long\n\"long\";";
        assert_eq!(widened(text), text);
    }
}
