//! What a program is built with besides its author's files.

use super::{Source, scan};
use crate::i18n::Text;

/// The harness's name in messages. No file of an author's can have it.
pub const HARNESS: &str = "xiti/main.c";

#[derive(Default)]
pub struct Scaffold {
    /// Each is supplied unless the author has a file of that name.
    pub headers: Vec<Source>,
    /// A `main` that declares and calls the author's functions, valid as C and as C++. It takes the place of
    /// any that the author has.
    pub harness: Option<String>,
    pub input_header: Option<InputHeader>,
}

impl Scaffold {
    pub fn harnessed(main: &str, headers: Vec<Source>) -> Self {
        Self { headers, harness: Some(main.to_owned()), input_header: None }
    }

    /// The functions that the author must write.
    pub fn wanted(&self) -> Vec<&str> {
        self.harness.as_deref().map_or(vec!["main"], scan::prototypes)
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
