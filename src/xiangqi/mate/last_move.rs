//! Mate in one, where the search spends nearly all its time. Only moves that could give check or take
//! away the defender's last move are tried.

use crate::xiangqi::bits::{self, Bits, EVERYWHERE, bit, exposure, points, ways};
use crate::xiangqi::{Kind, Move, Point, Position};

/// For each of the mover's pieces, destinations that include all those that give check.
pub struct Checking {
    /// Pieces that may uncover a check by leaving.
    shields: Bits,
    lines: Bits,
    by_kind: [Bits; 7],
}

impl Checking {
    #[inline(always)]
    pub fn new(position: &Position) -> Self {
        let (defender, occupied) = (position.mover().other(), position.occupied());
        let general = position.general(defender);
        let (guard, exposure) = (position.guard(defender, occupied), exposure(general));
        let new_screens = EVERYWHERE & !guard.landing;
        let open = bits::slides(general, occupied);
        let screened = bits::slides(general, occupied & !open) & !open;
        let by_kind = [0, 0, 0, exposure.horses, open, screened, exposure.soldiers];
        Self {
            shields: guard.shields,
            lines: exposure.lines,
            by_kind: by_kind.map(|direct| direct | new_screens),
        }
    }

    #[inline(always)]
    pub fn destinations(&self, kind: Kind, from: Point) -> Bits {
        if self.shields & bit(from) != 0 {
            EVERYWHERE
        } else if kind == Kind::Cannon && self.lines & bit(from) != 0 {
            self.lines
        } else {
            self.by_kind[kind as usize]
        }
    }
}

pub fn mate_in_one(position: &Position) -> Option<Move> {
    let (checking, stalemating) = (Checking::new(position), stalemating(position));
    let wanted = |kind, from| checking.destinations(kind, from) | stalemating;
    let mut mate = None;
    position.any_wanted(wanted, |kind, from, targets| {
        mate = points(targets)
            .map(|to| Move { from, to })
            .find(|play| !position.after_moving(kind, *play).has_move());
        mate.is_some()
    });
    mate
}

/// Destinations that include those of every stalemating move.
///
/// A defender that no line to its general passes through cannot be pinned, and a step that stays off those
/// lines makes no screen. Without a check, only a capture or a block can stop that step, and one move
/// has to stop them all.
#[inline(always)]
fn stalemating(position: &Position) -> Bits {
    let (defender, occupied) = (position.mover().other(), position.occupied());
    let exposure = exposure(position.general(defender));
    let free = position.side(defender) & !exposure.shields;
    let room = !position.side(defender) & !exposure.lines;
    let mut stoppers = EVERYWHERE;
    for kind in [Kind::Chariot, Kind::Soldier, Kind::Cannon, Kind::Horse, Kind::Elephant] {
        for from in points(free & position.kind(kind)) {
            let ways = ways(from);
            let (steps, blocks) = match kind {
                Kind::Chariot => (ways.neighbours, 0),
                Kind::Soldier => (ways.soldier[defender as usize], 0),
                Kind::Cannon => (ways.neighbours & !occupied, ways.neighbours),
                Kind::Horse => (bits::leaps(&ways.horse, occupied), ways.neighbours),
                _ => (
                    bits::leaps(&ways.elephant, occupied),
                    ways.elephant.iter().fold(0, |eyes, leap| eyes | leap.over),
                ),
            };
            if steps & room != 0 {
                stoppers &= bit(from) | blocks;
                if stoppers == 0 {
                    return 0;
                }
            }
        }
    }
    stoppers
}
