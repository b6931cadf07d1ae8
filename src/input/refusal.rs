//! Why input is refused, and where.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{SIZE_LIMIT, words};
use crate::i18n::Text;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    /// Counted from 1, blank lines included.
    pub line: usize,
    /// Counted from 1; `None` where the whole line is meant.
    pub word: Option<usize>,
    /// The bytes to mark in the text as it was typed.
    pub bytes: Range<usize>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Refusal {
    /// What is wrong and what was expected, as whole sentences.
    pub reason: Text,
    pub place: Option<Place>,
    /// Nothing is wrong so far; there is just more to type. Pages say this calmly.
    pub unfinished: bool,
}

impl Refusal {
    pub fn new(reason: impl Into<Text>) -> Self {
        Self { reason: reason.into(), place: None, unfinished: false }
    }

    pub fn at(place: Place, reason: impl Into<Text>) -> Self {
        Self { place: Some(place), ..Self::new(reason) }
    }

    pub fn unfinished(reason: impl Into<Text>) -> Self {
        Self { unfinished: true, ..Self::new(reason) }
    }

    pub fn too_large() -> Self {
        Self::new(words::too_large(SIZE_LIMIT >> 20))
    }

    /// The whole message: the place, then the reason.
    pub fn text(&self) -> Text {
        match &self.place {
            Some(Place { line, word: Some(word), .. }) => words::at_word(line, word, &self.reason),
            Some(Place { line, .. }) => words::at_line(line, &self.reason),
            None => self.reason.clone(),
        }
    }
}
