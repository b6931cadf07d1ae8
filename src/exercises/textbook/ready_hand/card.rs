//! The 27 kinds of tile in the old card game.

use std::borrow::Cow;
use std::fmt;

use crate::i18n::{Arg, Lang};

/// In the order of the output.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Suit {
    Bamboo,
    Circles,
    Characters,
}

impl Suit {
    pub const ALL: [Self; 3] = [Self::Bamboo, Self::Circles, Self::Characters];

    pub fn letter(self) -> char {
        ['T', 'B', 'W'][self as usize]
    }

    /// Reads its letter, or one of its Chinese names in either script.
    pub fn read(name: char) -> Option<Self> {
        match name.to_ascii_uppercase() {
            'T' | '条' | '條' | '索' => Some(Self::Bamboo),
            'B' | '饼' | '餅' | '筒' => Some(Self::Circles),
            'W' | '万' | '萬' => Some(Self::Characters),
            _ => None,
        }
    }
}

/// Ordered by suit, then by rank.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Card(u8);

impl Card {
    pub const KINDS: usize = 27;
    pub const COPIES: usize = 4;

    pub fn new(suit: Suit, rank: u8) -> Option<Self> {
        (1..=9).contains(&rank).then(|| Self(suit as u8 * 9 + rank - 1))
    }

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::KINDS as u8).map(Self)
    }

    /// Its place in the listing's `count` array.
    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn suit(self) -> Suit {
        Suit::ALL[self.index() / 9]
    }

    pub fn rank(self) -> u8 {
        self.0 % 9 + 1
    }

    /// Whether the two could stand in one pair or meld.
    pub fn is_near(self, other: Self) -> bool {
        self.suit() == other.suit() && self.0.abs_diff(other.0) <= 2
    }
}

impl fmt::Display for Card {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}{}", self.rank(), self.suit().letter())
    }
}

/// Sentences use the code, so that they match the input and the output.
impl Arg for Card {
    fn word(&self, _: Lang) -> Cow<'_, str> {
        self.to_string().into()
    }
}
