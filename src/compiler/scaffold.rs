//! What a program is built with besides its author's files.

use super::{Source, scan};
use crate::i18n::Text;

/// The harness's name in messages. No file of an author's can have it.
pub const HARNESS: &str = "xiti/main.c";

#[derive(Default)]
pub struct Scaffold {
    /// Each is supplied unless the author has a file of that name.
    pub headers: Vec<Source>,
    /// A `main` that calls the author's functions, which it or a header declares. It is compiled in the
    /// author's language, unless it can only be C++, and takes the place of any `main` that the author has.
    pub harness: Option<String>,
    pub input_header: Option<InputHeader>,
}

impl Scaffold {
    pub fn harnessed(main: &str, headers: Vec<Source>) -> Self {
        Self { headers, harness: Some(main.to_owned()), input_header: None }
    }

    /// Whether its `main` or a header can only be C++.
    pub fn is_cpp(&self) -> bool {
        let main = self.harness.as_ref().map(|main| Source::new(HARNESS, main));
        main.iter().chain(&self.headers).any(|file| file.sign_of_cpp().is_some())
    }

    /// The functions that the author must write.
    pub fn wanted(&self) -> Vec<&str> {
        let Some(main) = &self.harness else { return vec!["main"] };
        let files = [main].into_iter().chain(self.headers.iter().map(|header| &header.text));
        let (mut wanted, own) =
            (Vec::new(), Vec::from_iter(files.clone().flat_map(|text| scan::defined(text))));
        for name in files.flat_map(|text| scan::prototypes(text)) {
            wanted.extend((!own.contains(&name) && !wanted.contains(&name)).then_some(name));
        }
        // There is always one, so that a submission's files can be told apart.
        if wanted.is_empty() { vec!["main"] } else { wanted }
    }
}

/// A header through which input is compiled in. A program that does not include it is built once, as usual.
pub struct InputHeader {
    pub name: String,
    pub write: Box<WriteHeader>,
    /// The compiler's warnings are taken from the build for this input, and a test pack has its header.
    pub typical_input: String,
}

/// The header's text for an input, or why there can be none. Inputs with the same text share a build.
pub type WriteHeader = dyn Fn(&str) -> Result<String, Text>;
