//! The 34 kinds of tile, in the order man, pin, sou, winds, dragons, and the three red fives.

use std::borrow::Cow;
use std::fmt;

use serde::{Deserialize, Serialize};

use crate::i18n::{Arg, Lang, Phrase, phrase};

pub const KINDS: usize = 34;

/// How many tiles there are of each kind. A red five counts as a five.
pub type Counts = [u8; KINDS];

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Suit {
    Man,
    Pin,
    Sou,
    Honour,
}

impl Suit {
    pub const ALL: [Self; 4] = [Self::Man, Self::Pin, Self::Sou, Self::Honour];

    pub fn letter(self) -> char {
        ['m', 'p', 's', 'z'][self as usize]
    }

    /// The suit's kinds, in order.
    pub fn tiles(self) -> impl Iterator<Item = Tile> {
        Tile::kinds().filter(move |tile| tile.suit() == self)
    }
}

/// Twice the kind, plus one if red, so that tiles sort as players sort them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Tile(u8);

impl Tile {
    pub const WHITE: Self = Self::of_kind(31);
    pub const GREEN: Self = Self::of_kind(32);
    pub const RED: Self = Self::of_kind(33);

    /// The plain tile of a kind below [`KINDS`].
    pub const fn of_kind(kind: usize) -> Self {
        assert!(kind < KINDS);
        Self(kind as u8 * 2)
    }

    /// Numbers run from 1 to 9, or to 7 for honours; 0 is a red five.
    pub fn new(suit: Suit, number: u8) -> Option<Self> {
        let first = suit as usize * 9;
        match (suit, number) {
            (Suit::Honour, 0 | 8..) | (_, 10..) => None,
            (_, 0) => Some(Self::of_kind(first + 4).reddened()),
            _ => Some(Self::of_kind(first + usize::from(number) - 1)),
        }
    }

    /// One plain tile of each kind.
    pub fn kinds() -> impl Iterator<Item = Self> + Clone {
        (0..KINDS).map(Self::of_kind)
    }

    /// The index into [`Counts`].
    pub const fn kind(self) -> usize {
        self.0 as usize / 2
    }

    pub const fn suit(self) -> Suit {
        Suit::ALL[self.kind() / 9]
    }

    /// From 1. A red five is 5.
    pub const fn number(self) -> u8 {
        self.0 / 2 % 9 + 1
    }

    /// Whether this is a red five.
    pub const fn is_red(self) -> bool {
        self.0 & 1 == 1
    }

    pub const fn plain(self) -> Self {
        Self(self.0 & !1)
    }

    /// The red five for a five; any other tile as it is.
    pub const fn reddened(self) -> Self {
        if self.number() == 5 && !self.is_honour() { Self(self.0 | 1) } else { self }
    }

    pub const fn is_honour(self) -> bool {
        self.kind() >= 27
    }

    pub const fn is_dragon(self) -> bool {
        self.kind() >= 31
    }

    /// A 1, a 9 or an honour.
    pub const fn is_orphan(self) -> bool {
        self.is_honour() || matches!(self.number(), 1 | 9)
    }

    /// The plain tile `steps` higher in the same numbered suit.
    pub fn shifted(self, steps: i8) -> Option<Self> {
        let number = self.number().checked_add_signed(steps).filter(|&n| n > 0 && !self.is_honour())?;
        Self::new(self.suit(), number)
    }

    /// The dora that this tile indicates.
    pub const fn indicated(self) -> Self {
        Self::of_kind(match self.kind() {
            last @ (8 | 17 | 26) => last - 8,
            30 => 27,
            33 => 31,
            kind => kind + 1,
        })
    }
}

impl TryFrom<u8> for Tile {
    type Error = &'static str;

    fn try_from(code: u8) -> Result<Self, Self::Error> {
        let tile = Self(code);
        let exists = tile.kind() < KINDS && (!tile.is_red() || tile.plain().reddened() == tile);
        exists.then_some(tile).ok_or("not a tile")
    }
}

/// `5m`, `0p`, `7z`.
impl fmt::Display for Tile {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&write_tiles([*self]))
    }
}

impl fmt::Debug for Tile {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}

const SUITS: [Phrase; 3] =
    [phrase!(" man", "萬", "万"), phrase!(" pin", "筒", "筒"), phrase!(" sou", "索", "索")];
const HONOURS: [Phrase; 7] = [
    phrase!("East", "東", "东"),
    phrase!("South", "南", "南"),
    phrase!("West", "西", "西"),
    phrase!("North", "北", "北"),
    phrase!("White", "白", "白"),
    phrase!("Green", "發", "发"),
    phrase!("Red", "中", "中"),
];

/// The spoken name: "red 5 pin", "赤五筒".
impl Arg for Tile {
    fn word(&self, lang: Lang) -> Cow<'_, str> {
        let at = usize::from(self.number() - 1);
        let Some(suit) = SUITS.get(self.suit() as usize) else { return HONOURS[at].in_lang(lang).into() };
        let digits = if lang == Lang::En { "123456789" } else { "一二三四五六七八九" };
        let mut name = if self.is_red() { phrase!("red ", "赤", "赤").in_lang(lang) } else { "" }.to_owned();
        name.extend(digits.chars().nth(at));
        (name + suit.in_lang(lang)).into()
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Wind {
    East,
    South,
    West,
    North,
}

impl Wind {
    pub const ALL: [Self; 4] = [Self::East, Self::South, Self::West, Self::North];

    pub const fn tile(self) -> Tile {
        Tile::of_kind(27 + self as usize)
    }

    pub fn letter(self) -> char {
        ['E', 'S', 'W', 'N'][self as usize]
    }
}

impl Arg for Wind {
    fn word(&self, lang: Lang) -> Cow<'_, str> {
        HONOURS[*self as usize].in_lang(lang).into()
    }
}

pub fn counts(tiles: impl IntoIterator<Item = Tile>) -> Counts {
    let mut counts = [0_u8; KINDS];
    for tile in tiles {
        counts[tile.kind()] = counts[tile.kind()].saturating_add(1);
    }
    counts
}

/// Reads digits followed by their suit, such as `406p11z`, in either case.
pub fn read_tiles(text: &str) -> Option<Vec<Tile>> {
    let mut tiles = Vec::new();
    for run in text.split_inclusive(|letter: char| !letter.is_ascii_digit()) {
        let last = run.chars().next_back()?.to_ascii_lowercase();
        let suit = Suit::ALL.into_iter().find(|suit| suit.letter() == last && run.len() > 1)?;
        for digit in run.bytes().take(run.len() - 1) {
            tiles.push(Tile::new(suit, digit - b'0')?);
        }
    }
    Some(tiles)
}

/// The reverse of [`read_tiles`]. The order is kept.
pub fn write_tiles(tiles: impl IntoIterator<Item = Tile>) -> String {
    let mut text = String::new();
    for tile in tiles {
        if text.ends_with(tile.suit().letter()) {
            text.pop();
        }
        text.push(if tile.is_red() { '0' } else { char::from(b'0' + tile.number()) });
        text.push(tile.suit().letter());
    }
    text
}

/// For tests written as `"123m 11z"`.
#[cfg(test)]
pub fn tiles(text: &str) -> Vec<Tile> {
    read_tiles(&text.replace(' ', "")).unwrap()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn notation_goes_both_ways() {
        assert_eq!(write_tiles(tiles("1m23M 406p 17z")), "123m406p17z");
        for bad in ["m", "12", "8z", "0z", "1x", "1mm", "1萬"] {
            assert_eq!(read_tiles(bad), None, "{bad}");
        }
    }

    #[test]
    fn dora_wrap_within_their_family() {
        assert_eq!(write_tiles(tiles("9m0p3457z").into_iter().map(Tile::indicated)), "1m6p4165z");
    }

    #[test]
    fn only_37_codes_are_tiles() {
        assert_eq!((0..=255).filter(|&code| Tile::try_from(code).is_ok()).count(), 37);
    }

    #[test]
    fn tiles_have_spoken_names() {
        let five = tiles("0m")[0];
        assert_eq!(Lang::ALL.map(|lang| five.word(lang)), ["red 5 man", "赤五萬", "赤五万"]);
    }
}
