//! Remarks on a place in the source.

use serde::{Deserialize, Serialize};

use crate::i18n::Text;

/// A file, and a line counted from 1.
pub type Place = (String, u32);

/// Something said about the source, in the reader's language.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Diagnostic {
    pub severity: Severity,
    pub place: Option<Place>,
    pub message: Text,
    /// What Clang or the linker said of it, which can be searched for.
    pub original: String,
    /// Whether [`super::punctuation::mended`] puts it right.
    pub is_punctuation: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Severity {
    Error,
    Warning,
    Adjusted,
}

impl Diagnostic {
    pub fn new(severity: Severity, message: impl Into<Text>) -> Self {
        Self {
            severity,
            place: None,
            message: message.into(),
            original: String::new(),
            is_punctuation: false,
        }
    }

    pub fn at(self, file: &str, line: u32) -> Self {
        self.placed(Some((file.to_owned(), line)))
    }

    pub fn placed(self, place: Option<Place>) -> Self {
        Self { place, ..self }
    }

    pub fn quoting(self, original: &str) -> Self {
        Self { original: original.to_owned(), ..self }
    }
}

/// Something that a program did while it ran, and that C does not allow or that never ends.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Fault {
    pub kind: FaultKind,
    pub diagnostic: Diagnostic,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum FaultKind {
    Unset,
    Bounds,
    Freed,
    Null,
    Overflow,
    Division,
    Scanf,
    Loop,
    Recursion,
}

impl FaultKind {
    /// The value of `data-fault`.
    pub fn name(self) -> &'static str {
        ["unset", "bounds", "freed", "null", "overflow", "division", "scanf", "loop", "recursion"]
            [self as usize]
    }
}

impl Fault {
    /// Whether it is the same mistake, whatever the values.
    pub fn is_like(&self, other: &Self) -> bool {
        (self.kind, &self.diagnostic.place) == (other.kind, &other.diagnostic.place)
    }
}
