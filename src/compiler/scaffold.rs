//! What a program is built with besides its author's files.

use super::Source;
use crate::i18n::Text;

#[derive(Default)]
pub struct Scaffold {
    /// Each is supplied unless the author has a file of that name.
    pub headers: Vec<Source>,
    pub harness: Option<Harness>,
    pub input_header: Option<InputHeader>,
}

impl Scaffold {
    pub fn harnessed(main: &str, own_main: OwnMain, headers: Vec<Source>) -> Self {
        Self { headers, harness: Some(Harness { main: main.to_owned(), own_main }), input_header: None }
    }
}

/// A `main` that calls the author's functions.
pub struct Harness {
    pub main: String,
    pub own_main: OwnMain,
}

/// What becomes of the author's `main`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OwnMain {
    SetAside,
    /// One that reads nothing is the author's own test, and could pass only one input.
    KeptIfItReads,
}

/// A header through which input is compiled in. A program that does not include it is built once, as usual.
pub struct InputHeader {
    pub name: String,
    pub write: Box<WriteHeader>,
    /// The compiler's warnings are taken from the build for this input.
    pub typical_input: String,
    /// C that is linked in for the header to call.
    pub support: String,
}

/// The header's text for an input, or why there can be none. Inputs with the same text share a build.
pub type WriteHeader = dyn Fn(&str) -> Result<String, Text>;
