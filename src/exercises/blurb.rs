//! What the catalogue says of each page. It stands apart from the `Entry`, which every download carries.

use super::catalogue::{ENTRIES, Entry};
use crate::i18n::{Phrase, phrase};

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
    Branches,
    Loops,
    Functions,
    Arrays,
    Strings,
    Tables,
    Sorting,
    Searching,
    Memory,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Level {
    /// For a course's first weeks.
    Starter,
    Easy,
    Medium,
    Hard,
}

impl Topic {
    pub const ALL: [Self; 9] = {
        use Topic::*;
        [Branches, Loops, Functions, Arrays, Strings, Tables, Sorting, Searching, Memory]
    };

    /// In a link, and for a reader.
    pub fn names(self) -> (&'static str, Phrase) {
        match self {
            Self::Branches => ("branches", phrase!("Branches", "條件判斷", "分支")),
            Self::Loops => ("loops", phrase!("Loops", "迴圈", "循环")),
            Self::Functions => ("functions", phrase!("Functions", "函式", "函数")),
            Self::Arrays => ("arrays", phrase!("Arrays", "陣列", "数组")),
            Self::Strings => ("strings", phrase!("Strings", "字串", "字符串")),
            Self::Tables => ("tables", phrase!("2-D arrays", "二維陣列", "二维数组")),
            Self::Sorting => ("sorting", phrase!("Sorting", "排序", "排序")),
            Self::Searching => ("searching", phrase!("Searching", "搜尋", "搜索")),
            Self::Memory => ("memory", phrase!("Memory", "記憶體", "内存")),
        }
    }
}

impl Level {
    pub const ALL: [Self; 4] = [Self::Starter, Self::Easy, Self::Medium, Self::Hard];

    /// In a link, and for a reader.
    pub fn names(self) -> (&'static str, Phrase) {
        match self {
            Self::Starter => ("starter", phrase!("Starter", "入門", "入门")),
            Self::Easy => ("easy", phrase!("Easy", "簡單", "简单")),
            Self::Medium => ("medium", phrase!("Medium", "中等", "中等")),
            Self::Hard => ("hard", phrase!("Hard", "困難", "困难")),
        }
    }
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
