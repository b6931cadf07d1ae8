//! What the catalogue says of each page. It stands apart from the `Entry`, which every download carries.

use super::catalogue::{ENTRIES, Entry};
use crate::i18n::Phrase;

#[derive(Debug, PartialEq, Eq)]
pub struct Blurb {
    pub summary: Phrase,
    /// Separated by `|`.
    pub skills: Phrase,
    /// Games and tools have none.
    pub place: Option<(Topic, Level)>,
}

/// In the order in which a first course comes to them.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Topic {
    Loops,
    Functions,
    Arrays,
    Tables,
    Sorting,
    Searching,
    Memory,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Level {
    Easy,
    Medium,
    Hard,
}

macro_rules! blurbs {
    ($($kind:ident $course:ident::$name:ident$(::$exercise:ident)?,)*) => {
        &[&super::scratchpad::BLURB, $(&super::$course::$name::BLURB),*]
    };
}

const BLURBS: &[&Blurb] = super::list::each!(blurbs);

/// The task in a line. Call it in a constant, so that a page's download holds no other page's words.
pub const fn summary(slug: &str) -> Phrase {
    let mut at = 0;
    while !ENTRIES[at].slug.eq_ignore_ascii_case(slug) {
        at += 1;
    }
    BLURBS[at].summary
}

/// In the catalogue's order.
pub fn all() -> impl Iterator<Item = (&'static Entry, &'static Blurb)> {
    ENTRIES.iter().copied().zip(BLURBS.iter().copied())
}

#[cfg(not(target_arch = "wasm32"))]
pub fn of(entry: &Entry) -> Option<&'static Blurb> {
    all().find(|(known, _)| *known == entry).map(|(_, blurb)| blurb)
}
