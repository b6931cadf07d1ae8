//! A board as it was typed or put together, which may break any rule.

use serde::{Deserialize, Serialize};

use super::{COLUMNS, Kind, Move, Piece, Point, Position, ROWS, Side};
use crate::random::Rng;

#[derive(Debug, Clone, PartialEq, Eq, Default, Serialize, Deserialize)]
pub struct Setup {
    /// The course's `board[i][j]`. A code need not be any piece's.
    pub codes: [[i32; COLUMNS]; ROWS],
    pub mover: Side,
}

impl Setup {
    pub fn start() -> Self {
        let mut setup = Self::default();
        setup.codes[0] = [5, 4, 3, 2, 1, 2, 3, 4, 5];
        setup.codes[2] = [0, 6, 0, 0, 0, 0, 0, 6, 0];
        setup.codes[3] = [7, 0, 7, 0, 7, 0, 7, 0, 7];
        let black = setup.colours_swapped();
        setup.codes[5..].copy_from_slice(&black.codes[5..]);
        setup
    }

    /// A valid position with both generals and up to `others` more pieces, Red to move.
    pub fn random(rng: &mut Rng, others: usize) -> Self {
        let place = |setup: &mut Self, piece: Piece, rng: &mut Rng| {
            let free = setup.room_for(piece);
            if !free.is_empty() {
                setup.put(*rng.pick(&free), Some(piece));
            }
        };
        let mut tray: Vec<_> = Self::start().pieces().map(|(_, piece)| piece).collect();
        tray.retain(|piece| piece.kind != Kind::General);
        loop {
            let mut setup = Self::default();
            rng.shuffle(&mut tray);
            for piece in Side::BOTH.map(|side| Kind::General.of(side)).iter().chain(tray.iter().take(others))
            {
                place(&mut setup, *piece, rng);
            }
            if Position::new(&setup).is_ok() {
                return setup;
            }
        }
    }

    pub fn code(&self, point: Point) -> i32 {
        self.codes.as_flattened()[point.index()]
    }

    pub fn set_code(&mut self, point: Point, code: i32) {
        self.codes.as_flattened_mut()[point.index()] = code;
    }

    pub fn piece(&self, point: Point) -> Option<Piece> {
        Piece::from_code(self.code(point))
    }

    pub fn put(&mut self, point: Point, piece: Option<Piece>) {
        self.set_code(point, piece.map_or(0, Piece::code));
    }

    /// Carries whatever stands on one point to another, by no rule.
    pub fn carry(&mut self, Move { from, to }: Move) {
        let code = self.code(from);
        self.set_code(from, 0);
        self.set_code(to, code);
    }

    pub fn pieces(&self) -> impl Iterator<Item = (Point, Piece)> {
        Point::all().filter_map(|point| Some((point, self.piece(point)?)))
    }

    /// Whether the point holds a code that is no piece's.
    pub fn is_unknown(&self, point: Point) -> bool {
        self.code(point) != 0 && self.piece(point).is_none()
    }

    pub fn points_of(&self, piece: Piece) -> Vec<Point> {
        Point::all().filter(|point| self.code(*point) == piece.code()).collect()
    }

    /// The empty points where the piece may stand.
    pub fn room_for(&self, piece: Piece) -> Vec<Point> {
        let is_free = |point| self.code(point) == 0 && self.doubling(piece, point).is_none();
        Point::all().filter(|point| piece.may_stand_on(*point) && is_free(*point)).collect()
    }

    /// Before the river a soldier keeps its column, so two cannot share one. This finds the other.
    pub(super) fn doubling(&self, piece: Piece, point: Point) -> Option<Point> {
        let ahead = match (piece.kind, point.rank(piece.side)) {
            (Kind::Soldier, 3) => 1,
            (Kind::Soldier, 4) => -1,
            _ => return None,
        };
        point.offset(ahead * piece.side.forward(), 0).filter(|other| self.piece(*other) == Some(piece))
    }

    /// Left for right.
    pub fn mirrored(&self) -> Self {
        let mut mirrored = self.clone();
        Point::all().for_each(|point| mirrored.set_code(point.mirrored(), self.code(point)));
        mirrored
    }

    /// Each side takes over the other's pieces and turn, so the position means the same.
    pub fn colours_swapped(&self) -> Self {
        let mut swapped = Self { mover: self.mover.other(), ..Self::default() };
        for point in Point::all() {
            let other = self.piece(point).map(|piece| piece.kind.of(piece.side.other()));
            swapped.set_code(point.turned(), other.map_or(self.code(point), Piece::code));
        }
        swapped
    }
}
