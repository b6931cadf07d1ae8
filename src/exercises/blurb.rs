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

/// In the catalogue's order.
pub fn all() -> impl Iterator<Item = (&'static Entry, &'static Blurb)> {
    const BLURBS: &[&Blurb] = super::list::each!(blurbs);
    ENTRIES.iter().copied().zip(BLURBS.iter().copied())
}

pub fn of(entry: &Entry) -> Option<&'static Blurb> {
    all().find(|(known, _)| *known == entry).map(|(_, blurb)| blurb)
}
