//! Points of the board, and moves between them.

use std::borrow::Cow;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::Side;
use crate::i18n::{Arg, Lang};

pub const ROWS: usize = 10;
pub const COLUMNS: usize = 9;
pub const POINTS: usize = ROWS * COLUMNS;

/// `(i,j)`: the row from Red's back rank and the column from Red's left. Points sort in that order.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Default, Serialize, Deserialize)]
pub struct Point(u8);

impl Point {
    /// `None` off the board.
    pub const fn new(row: i32, column: i32) -> Option<Self> {
        let is_on_board = 0 <= row && row < ROWS as i32 && 0 <= column && column < COLUMNS as i32;
        if is_on_board { Some(Self((row * COLUMNS as i32 + column) as u8)) } else { None }
    }

    pub(super) const fn from_index(index: usize) -> Self {
        Self(index as u8)
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..POINTS).map(Self::from_index)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn row(self) -> i32 {
        self.0 as i32 / COLUMNS as i32
    }

    pub const fn column(self) -> i32 {
        self.0 as i32 % COLUMNS as i32
    }

    /// The row, counted from that side's own back rank.
    pub const fn rank(self, side: Side) -> i32 {
        match side {
            Side::Red => self.row(),
            Side::Black => 9 - self.row(),
        }
    }

    pub const fn offset(self, rows: i32, columns: i32) -> Option<Self> {
        Self::new(self.row() + rows, self.column() + columns)
    }

    /// Whose side of the river it is on.
    pub const fn half(self) -> Side {
        if self.row() < 5 { Side::Red } else { Side::Black }
    }

    /// In either palace.
    pub const fn is_in_palace(self) -> bool {
        self.rank(self.half()) <= 2 && matches!(self.column(), 3..=5)
    }

    /// Left for right.
    pub fn mirrored(self) -> Self {
        Self::from_index(self.index() + 8 - 2 * self.column() as usize)
    }

    /// The same point as the other side sees it.
    pub fn turned(self) -> Self {
        Self::from_index(POINTS - 1 - self.index())
    }

    /// Column `a`-`i`, then the row.
    pub fn iccs(self) -> String {
        [b'a' + self.column() as u8, b'0' + self.row() as u8].map(char::from).iter().collect()
    }
}

impl fmt::Display for Point {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "({},{})", self.row(), self.column())
    }
}

impl Arg for Point {
    fn word(&self, _: Lang) -> Cow<'_, str> {
        self.to_string().into()
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Default, Serialize, Deserialize)]
pub struct Move {
    pub from: Point,
    pub to: Point,
}

impl Move {
    /// Rows and columns travelled, with their signs.
    pub fn span(self) -> (i32, i32) {
        (self.to.row() - self.from.row(), self.to.column() - self.from.column())
    }

    /// The points passed over, in order: a straight move's path, a horse's leg or an elephant's eye.
    pub fn path(self) -> Vec<Point> {
        let (rows, columns) = self.span();
        let step = |count: i32| self.from.offset(count * rows.signum(), count * columns.signum());
        match (rows.abs(), columns.abs()) {
            (0, length) | (length, 0) => (1..length).filter_map(step).collect(),
            (1, 2) | (2, 1) | (2, 2) => self.from.offset(rows / 2, columns / 2).into_iter().collect(),
            _ => Vec::new(),
        }
    }

    pub fn iccs(self) -> String {
        self.from.iccs() + &self.to.iccs()
    }

    pub fn from_iccs(text: &str) -> Option<Self> {
        let &[from_column, from_row, to_column, to_row] = text.as_bytes() else { return None };
        let point = |column: u8, row: u8| {
            Point::new(
                i32::from(row) - i32::from(b'0'),
                i32::from(column.to_ascii_lowercase()) - i32::from(b'a'),
            )
        };
        Some(Self { from: point(from_column, from_row)?, to: point(to_column, to_row)? })
    }
}
