//! The two sides and their seven kinds of piece.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::{Point, words};
use crate::i18n::{Arg, Lang};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, Serialize, Deserialize)]
pub enum Side {
    #[default]
    Red,
    Black,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Red, Self::Black];

    pub const fn other(self) -> Self {
        match self {
            Self::Red => Self::Black,
            Self::Black => Self::Red,
        }
    }

    /// What a step towards the enemy adds to the row.
    pub const fn forward(self) -> i32 {
        1 - 2 * self as i32
    }
}

/// In the order of the course's codes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Kind {
    General,
    Advisor,
    Elephant,
    Horse,
    Chariot,
    Cannon,
    Soldier,
}

impl Kind {
    pub const ALL: [Self; 7] = [
        Self::General,
        Self::Advisor,
        Self::Elephant,
        Self::Horse,
        Self::Chariot,
        Self::Cannon,
        Self::Soldier,
    ];

    /// As the course prints it.
    pub fn name(self) -> &'static str {
        ["General", "Advisor", "Elephant", "Horse", "Chariot", "Cannon", "Soldier"][self as usize]
    }

    /// How many a side starts with.
    pub fn most(self) -> usize {
        [1, 2, 2, 2, 2, 2, 5][self as usize]
    }

    pub fn wxf_letter(self) -> char {
        char::from(b"KAEHRCP"[self as usize])
    }

    pub const fn of(self, side: Side) -> Piece {
        Piece { side, kind: self }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Piece {
    pub side: Side,
    pub kind: Kind,
}

impl Piece {
    pub fn all() -> impl Iterator<Item = Self> {
        (1..=17).filter_map(Self::from_code)
    }

    /// 1-7 for Red and 11-17 for Black.
    pub fn code(self) -> i32 {
        self.side as i32 * 10 + self.kind as i32 + 1
    }

    pub fn from_code(code: i32) -> Option<Self> {
        let code = usize::try_from(code).ok()?.checked_sub(1)?;
        Some(Kind::ALL.get(code % 10)?.of(*Side::BOTH.get(code / 10)?))
    }

    /// Its name in `mychess.h`, such as `RED_HORSE`.
    pub fn macro_name(self) -> String {
        [["RED_", "BLACK_"][self.side as usize], &self.kind.name().to_ascii_uppercase()].concat()
    }

    pub fn fen_letter(self) -> char {
        char::from([b"KABNRCP", b"kabnrcp"][self.side as usize][self.kind as usize])
    }

    /// Reads both dialects: `B` or `E` is an elephant, and `N` or `H` a horse.
    pub fn from_letter(letter: char) -> Option<Self> {
        let side = if letter.is_ascii_uppercase() { Side::Red } else { Side::Black };
        Kind::ALL.into_iter().map(|kind| kind.of(side)).find(|piece| {
            piece.fen_letter() == letter || piece.kind.wxf_letter() == letter.to_ascii_uppercase()
        })
    }

    /// The character carved on it: simplified for readers of that script, otherwise traditional.
    pub fn character(self, lang: Lang) -> char {
        let sets = match lang {
            Lang::Hans => ["帅仕相马车炮兵", "将士象马车炮卒"],
            Lang::En | Lang::Hant => ["帥仕相傌俥炮兵", "將士象馬車砲卒"],
        };
        sets[self.side as usize].chars().nth(self.kind as usize).unwrap_or_default()
    }

    /// Whether a game could ever bring it there.
    pub fn may_stand_on(self, point: Point) -> bool {
        let place = (point.rank(self.side), point.column());
        match self.kind {
            Kind::General => matches!(place, (0..=2, 3..=5)),
            Kind::Advisor => matches!(place, (0 | 2, 3 | 5) | (1, 4)),
            Kind::Elephant => matches!(place, (0 | 4, 2 | 6) | (2, 0 | 4 | 8)),
            Kind::Horse | Kind::Chariot | Kind::Cannon => true,
            Kind::Soldier => matches!(place, (3 | 4, 0 | 2 | 4 | 6 | 8) | (5.., _)),
        }
    }
}

impl Arg for Side {
    fn word(&self, lang: Lang) -> Cow<'_, str> {
        [words::RED, words::BLACK][*self as usize].in_lang(lang).into()
    }
}

/// "red horse", "紅傌".
impl Arg for Piece {
    fn word(&self, lang: Lang) -> Cow<'_, str> {
        let colour = [words::RED_PIECE, words::BLACK_PIECE][self.side as usize].in_lang(lang);
        match lang {
            Lang::En => format!("{colour} {}", self.kind.name().to_ascii_lowercase()).into(),
            Lang::Hant | Lang::Hans => format!("{colour}{}", self.character(lang)).into(),
        }
    }
}
