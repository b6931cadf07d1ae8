//! Remarks on a place in the source.

use serde::{Deserialize, Serialize};

use crate::i18n::Text;

/// Something said about the source: by Clang, by the sanitizer, or by Xiti about a change it made.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Diagnostic {
    pub severity: Severity,
    /// A file, and a line counted from 1.
    pub place: Option<(String, u32)>,
    pub message: Text,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Severity {
    Error,
    Warning,
    Adjusted,
}

impl Diagnostic {
    pub fn new(severity: Severity, message: impl Into<Text>) -> Self {
        Self { severity, place: None, message: message.into() }
    }

    pub fn at(self, file: &str, line: u32) -> Self {
        Self { place: Some((file.to_owned(), line)), ..self }
    }
}
