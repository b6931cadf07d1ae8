//! What it takes for the mover to attack one point of the other side's palace.

use crate::xiangqi::bits::{Bits, EVERYWHERE, Exposure, bit, exposure, points, without_lowest};
use crate::xiangqi::{Kind, Point, Position};

#[derive(Clone, Copy)]
pub struct Aim {
    exposure: &'static Exposure,
    pub is_attacked: bool,
    /// Pieces that may uncover an attack by leaving.
    pub shields: Bits,
    /// Where any piece would make a cannon's screen.
    screens: Bits,
    /// The pieces that are lined up with the point, and all the points in between.
    pub lanes: Bits,
}

impl Aim {
    #[inline(never)]
    pub fn at_general(position: &Position) -> Self {
        Self::new(position, position.general(position.mover().other()))
    }

    /// The other side's general is taken to stand on `target`.
    #[inline(always)]
    pub fn new(position: &Position, target: Point) -> Self {
        let occupied = position.occupied() ^ bit(position.general(position.mover().other()));
        let (exposure, attackers) = (exposure(target), position.lined_up(target, position.mover()));
        let mut aim = Self { exposure, is_attacked: false, shields: 0, screens: 0, lanes: attackers };
        for attacker in points(attackers) {
            let between = exposure.between[attacker.index()];
            let standing = between & occupied;
            let is_cannon = position.kind(Kind::Cannon) & bit(attacker) != 0;
            aim.lanes |= between;
            if is_cannon && standing == 0 {
                aim.screens |= between;
                continue;
            }
            let spare = if is_cannon { without_lowest(standing) } else { standing };
            aim.is_attacked |= spare == 0;
            if without_lowest(spare) == 0 {
                aim.shields |= standing;
            }
        }
        aim
    }

    /// Includes every point where that kind of piece would start an attack by arriving.
    #[inline(always)]
    pub fn posts(&self, kind: Kind) -> Bits {
        self.screens
            | match kind {
                Kind::General | Kind::Chariot | Kind::Cannon => self.exposure.lines,
                Kind::Horse => self.exposure.horses,
                Kind::Soldier => self.exposure.soldiers,
                Kind::Advisor | Kind::Elephant => 0,
            }
    }

    /// Includes the destination of every move by that piece that starts an attack.
    #[inline(always)]
    pub fn destinations(&self, kind: Kind, from: Point) -> Bits {
        if self.shields & bit(from) == 0 { self.posts(kind) } else { EVERYWHERE }
    }
}
