//! What a page tells its reader about an exercise.

use crate::i18n::{Lang, Phrase};

pub struct Guide {
    /// The task. A line break starts a new paragraph, here and in the two formats.
    pub statement: Phrase,
    pub input_format: Phrase,
    pub output_format: Phrase,
    /// The first is a full worked example, shown when a link has no input.
    pub samples: &'static [Sample],
    pub mistakes: &'static [Mistake],
    pub listing: Listing,
}

pub struct Sample {
    pub name: Phrase,
    pub input: &'static str,
}

/// A classic mistake, and an input on which it gives the wrong output.
pub struct Mistake {
    pub name: Phrase,
    pub why: Phrase,
    pub input: &'static str,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Listing {
    C(&'static str),
    PseudoCode(Phrase),
    None,
}

impl Listing {
    pub fn source(self, lang: Lang) -> Option<&'static str> {
        match self {
            Self::C(source) => Some(source),
            Self::PseudoCode(phrase) => Some(phrase.in_lang(lang)),
            Self::None => None,
        }
    }
}
