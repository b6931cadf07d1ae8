//! An assignment as its course sets it, which is stricter than what the exercise's own page reads.

use crate::i18n::{Phrase, Text};

#[derive(Clone, Copy)]
pub struct Brief {
    pub statement: Phrase,
    /// What to write and what Xiti supplies, where the statement leaves that open.
    pub duty: Option<Phrase>,
    /// `None` where the program is only run.
    pub formats: Option<Formats>,
    /// An input, and its answer.
    pub sample: [&'static str; 2],
    pub fine_print: &'static [FinePrint],
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Formats {
    pub input: Phrase,
    pub output: Phrase,
}

/// Rules that are too many to stand open.
pub struct FinePrint {
    pub title: Phrase,
    pub rules: fn() -> Vec<Text>,
}
