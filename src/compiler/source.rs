//! A source file or a header, and the language that it is in.

use serde::{Deserialize, Serialize};

use super::{Place, scan};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Source {
    pub name: String,
    pub text: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Language {
    C,
    Cpp,
}

/// In any letter case.
pub const CODE_EXTENSIONS: [&str; 4] = ["c", "cpp", "cc", "cxx"];
pub const HEADER_EXTENSIONS: [&str; 2] = ["h", "hpp"];

fn has_extension(name: &str, among: &[&str]) -> bool {
    name.rsplit_once('.')
        .is_some_and(|(_, extension)| among.iter().any(|known| known.eq_ignore_ascii_case(extension)))
}

impl Source {
    pub fn new(name: &str, text: &str) -> Self {
        Self { name: name.to_owned(), text: text.to_owned() }
    }

    pub fn is_named_as_one(name: &str) -> bool {
        has_extension(name, &CODE_EXTENSIONS) || has_extension(name, &HEADER_EXTENSIONS)
    }

    pub fn is_header(&self) -> bool {
        has_extension(&self.name, &HEADER_EXTENSIONS)
    }

    pub fn defines_functions(&self) -> bool {
        !scan::functions(&self.text).is_empty()
    }

    pub(super) fn is_named_as_cpp(&self) -> bool {
        !has_extension(&self.name, &["c", "h"])
    }

    /// The first thing in it that only C++ has.
    pub(super) fn sign_of_cpp(&self) -> Option<Place> {
        let is_cpp = |include: &scan::Token| !include.text.contains('.') || include.text.starts_with("bits/");
        // A file that asks is meant for both languages.
        let header = scan::includes(&self.text).find(is_cpp).filter(|_| !self.text.contains("__cplusplus"));
        let tokens = scan::tokens(&self.text);
        let is_type = |word| ["int", "char", "long", "double", "float", "bool", "short"].contains(&word);
        let word = tokens.windows(3).find(|three| match [0, 1, 2].map(|at| three[at].text) {
            ["using", "namespace", _] | ["std", ":", ":"] | ["template", "<", "class" | "typename"] => true,
            ["class", _, "{"] => true,
            [kind, "&", _] | ["new", kind, _] => is_type(kind),
            _ => false,
        });
        header.or(word.map(|three| three[0])).map(|token| self.place_of(token.start))
    }

    pub(super) fn place_of(&self, offset: usize) -> Place {
        (self.name.clone(), scan::line_of(&self.text, offset))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pasted_cpp_is_recognised_and_c_is_not_mistaken_for_it() {
        let line = |text| Source::new("main.c", text).sign_of_cpp().map(|(_, line)| line);
        for cpp in [
            "\n#include <cstdio>",
            "\nusing namespace std;",
            "\nvoid swap(int &a, int &b);",
            "\np = new int;",
        ] {
            assert_eq!(line(cpp), Some(2), "{cpp}");
        }
        for c in ["#include <stdio.h>", "int class, new; // std::cout", "x = sizeof(int) & 3; f((char *)&x);"]
        {
            assert_eq!(line(c), None, "{c}");
        }
    }

    #[test]
    fn extensions_have_any_letter_case() {
        assert!(Source::new("A.HPP", "").is_header() && Source::new("a.CPP", "").is_named_as_cpp());
        assert!(!Source::new("A.C", "").is_named_as_cpp() && !Source::is_named_as_one("a.cs"));
    }
}
