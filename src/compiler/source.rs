//! A C file or a header.

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Source {
    pub name: String,
    pub text: String,
}

impl Source {
    pub fn new(name: &str, text: &str) -> Self {
        Self { name: name.to_owned(), text: text.to_owned() }
    }

    pub fn is_header(&self) -> bool {
        self.name.ends_with(".h")
    }

    pub(super) fn as_file(&self) -> (&str, &[u8]) {
        (&self.name, self.text.as_bytes())
    }
}
