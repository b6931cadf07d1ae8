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
    /// The program, and each of its comments. A comment's English is the text that stands in the program.
    C(&'static str, &'static [Phrase]),
    PseudoCode(Phrase),
    None,
}

impl Listing {
    /// With its comments in `lang`.
    pub fn source(self, lang: Lang) -> Option<String> {
        let translate = |source: String, comment: &Phrase| match source.split_once(comment.in_lang(Lang::En))
        {
            Some((before, after)) => [before, comment.in_lang(lang), after].concat(),
            None => source,
        };
        match self {
            Self::C(source, comments) => Some(comments.iter().fold(source.to_owned(), translate)),
            Self::PseudoCode(phrase) => Some(phrase.in_lang(lang).to_owned()),
            Self::None => None,
        }
    }
}
