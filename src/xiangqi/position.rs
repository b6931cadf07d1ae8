//! A valid position, as one set of points for each side and each kind of piece.

use serde::{Deserialize, Serialize};

use super::bits::{self, Bits, bit};
use super::{Fault, Kind, Move, Piece, Point, Setup, Side};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    sides: [Bits; 2],
    kinds: [Bits; 7],
    generals: [Point; 2],
    mover: Side,
}

impl Position {
    /// The error lists every fault.
    pub fn new(setup: &Setup) -> Result<Self, Vec<Fault>> {
        let faults = setup.faults();
        if faults.is_empty() { Ok(Self::unchecked(setup)) } else { Err(faults) }
    }

    pub(super) fn unchecked(setup: &Setup) -> Self {
        let mut position =
            Self { sides: [0; 2], kinds: [0; 7], generals: Default::default(), mover: setup.mover };
        for (point, Piece { side, kind }) in setup.pieces() {
            position.sides[side as usize] |= bit(point);
            position.kinds[kind as usize] |= bit(point);
            if kind == Kind::General {
                position.generals[side as usize] = point;
            }
        }
        position
    }

    pub fn setup(&self) -> Setup {
        let mut setup = Setup { mover: self.mover, ..Setup::default() };
        bits::points(self.occupied()).for_each(|point| setup.put(point, self.piece(point)));
        setup
    }

    #[inline(always)]
    pub fn mover(&self) -> Side {
        self.mover
    }

    #[inline(always)]
    pub fn general(&self, side: Side) -> Point {
        self.generals[side as usize]
    }

    pub fn piece(&self, point: Point) -> Option<Piece> {
        let side = Side::BOTH.into_iter().find(|side| self.side(*side) & bit(point) != 0)?;
        Some(self.kind_on(point).of(side))
    }

    /// The position after a legal move.
    pub fn after(&self, play: Move) -> Self {
        self.after_moving(self.kind_on(play.from), play)
    }

    /// As [`Self::after`], for callers that know what moves.
    #[inline(always)]
    pub(super) fn after_moving(&self, kind: Kind, play: Move) -> Self {
        let (from, to) = (bit(play.from), bit(play.to));
        let mut next = Self {
            sides: self.sides.map(|side| side & !to),
            kinds: self.kinds.map(|kind| kind & !to),
            generals: self.generals,
            mover: self.mover.other(),
        };
        next.sides[self.mover as usize] ^= from | to;
        next.kinds[kind as usize] ^= from | to;
        if kind == Kind::General {
            next.generals[self.mover as usize] = play.to;
        }
        next
    }

    /// Without the piece on that point. If that is a general, it attacks and blocks nothing.
    #[inline(always)]
    pub(super) fn without(&self, point: Point) -> Self {
        let others = !bit(point);
        Self {
            sides: self.sides.map(|side| side & others),
            kinds: self.kinds.map(|kind| kind & others),
            ..*self
        }
    }

    /// The same board with the other side to move, which may then be able to take a general.
    #[inline(always)]
    pub(super) fn after_a_pass(&self) -> Self {
        Self { mover: self.mover.other(), ..*self }
    }

    #[inline(always)]
    pub(super) fn side(&self, side: Side) -> Bits {
        self.sides[side as usize]
    }

    /// Of both sides.
    #[inline(always)]
    pub(super) fn kind(&self, kind: Kind) -> Bits {
        self.kinds[kind as usize]
    }

    #[inline(always)]
    pub(super) fn occupied(&self) -> Bits {
        self.sides[0] | self.sides[1]
    }

    /// Only for a point that holds a piece.
    #[inline(always)]
    pub(super) fn kind_on(&self, point: Point) -> Kind {
        Kind::ALL.into_iter().find(|kind| self.kind(*kind) & bit(point) != 0).unwrap_or(Kind::Soldier)
    }
}
