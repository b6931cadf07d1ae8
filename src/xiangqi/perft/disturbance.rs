//! Which moves could change what the other side must do to keep its general safe.

use crate::xiangqi::bits::{self, Bits, EVERYWHERE, bit, exposure, points, without_lowest};
use crate::xiangqi::{Kind, Point, Position};

/// Includes every such move, unless it captures.
#[derive(Default)]
pub struct Disturbance {
    /// Any move from one of these points.
    leaving: Bits,
    /// By the kind of piece, any move to one of these.
    arriving: [Bits; 7],
    /// The lines of fire. A piece that moves along one takes itself out of the way.
    lines: Bits,
}

impl Disturbance {
    /// Adds the moves after which an attack on `target` starts or stops being within `slack` pieces of
    /// getting through. The general is taken to stand on `target`.
    #[inline(always)]
    pub fn watch(&mut self, position: &Position, target: Point, slack: u32) {
        let occupied = position.occupied() ^ bit(position.general(position.mover().other()));
        let (exposure, mut blocks) = (exposure(target), 0);
        for attacker in points(position.lined_up(target, position.mover())) {
            let between = exposure.between[attacker.index()];
            let is_cannon = position.kind(Kind::Cannon) & bit(attacker) != 0;
            let allowed = slack + u32::from(is_cannon);
            let spare = (0..allowed).fold(between & occupied, |standing, _| without_lowest(standing));
            if spare == 0 {
                blocks |= between;
                self.leaving |= bit(attacker);
            }
            if without_lowest(spare) == 0 {
                self.leaving |= between;
            }
        }
        let one_piece_further = |near: Bits| bits::slides(target, occupied & !near);
        let chariots = (0..slack + 1).fold(0, |near, _| one_piece_further(near));
        let cannons = one_piece_further(chariots);
        let lining_up = [chariots, 0, 0, exposure.horses, chariots, cannons, exposure.soldiers];
        for (arriving, lining_up) in self.arriving.iter_mut().zip(lining_up) {
            *arriving |= lining_up | blocks;
        }
        self.lines |= exposure.lines;
    }

    #[inline(always)]
    pub fn destinations(&self, kind: Kind, from: Point) -> Bits {
        if self.leaving & bit(from) != 0 {
            EVERYWHERE
        } else if self.lines & bit(from) != 0 && matches!(kind, Kind::General | Kind::Chariot | Kind::Cannon)
        {
            self.arriving[kind as usize] | self.lines
        } else {
            self.arriving[kind as usize]
        }
    }
}
