//! Counts the replies to all of a position's moves, without generating them afresh for each.
//!
//! Most moves leave most replies as they were. So the replies are counted once as if the mover had passed,
//! and for each move only those of the pieces whose way it opens or blocks are counted again.

use super::disturbance::Disturbance;
use crate::xiangqi::bits::{Bits, bit, points, ways};
use crate::xiangqi::moves::OTHERS;
use crate::xiangqi::{Kind, Move, Point, Position};

/// Two each of chariots, cannons, horses and elephants.
const MOST_WATCHERS: usize = 8;

pub struct Replies<'a> {
    position: &'a Position,
    /// How many moves the general has after a pass.
    steps: u32,
    /// The same for the advisors and soldiers together.
    unblockable: u32,
    watchers: [Watcher; MOST_WATCHERS],
    watcher_count: usize,
    /// Moves that may check, pin or unpin.
    unsettling: Disturbance,
    /// Moves that may change where the general can step.
    hemming: Disturbance,
}

/// A replying piece that others can block.
#[derive(Clone, Copy)]
struct Watcher {
    kind: Kind,
    from: Point,
    /// Where it may land, if it can get there.
    allowed: Bits,
    /// The points on which its moves depend.
    watched: Bits,
    moves: u32,
}

impl Watcher {
    #[inline(always)]
    fn among(self, position: &Position, occupied: Bits) -> Self {
        let (reach, watched) = position.view(self.kind, self.from, occupied);
        Self { watched, moves: (reach & self.allowed).count_ones(), ..self }
    }
}

impl<'a> Replies<'a> {
    pub fn new(position: &'a Position) -> Self {
        let (passed, occupied) = (position.after_a_pass(), position.occupied());
        let (own, general) = (passed.side(passed.mover()), passed.general(passed.mover()));
        let idle = Watcher { kind: Kind::Horse, from: general, allowed: 0, watched: 0, moves: 0 };
        let mut replies = Self {
            position,
            steps: passed.general_steps().count_ones(),
            unblockable: 0,
            watchers: [idle; MOST_WATCHERS],
            watcher_count: 0,
            unsettling: Disturbance::default(),
            hemming: Disturbance::default(),
        };
        let guard = passed.guard(passed.mover(), occupied);
        for kind in OTHERS {
            for from in points(own & passed.kind(kind)) {
                let allowed = passed.landing(&guard, from) & !own;
                if matches!(kind, Kind::Soldier | Kind::Advisor) {
                    replies.unblockable += (passed.reach(kind, from, occupied) & allowed).count_ones();
                } else {
                    replies.watchers[replies.watcher_count] =
                        Watcher { kind, from, allowed, ..idle }.among(position, occupied);
                    replies.watcher_count += 1;
                }
            }
        }
        // A pinned piece is one short of letting an attack through.
        replies.unsettling.watch(position, general, 1);
        points(ways(general).general & !own).for_each(|step| replies.hemming.watch(position, step, 0));
        replies
    }

    /// The replies to one piece's moves, added up.
    #[inline(never)]
    pub fn after(&self, kind: Kind, from: Point, targets: Bits) -> u32 {
        let after = |to| self.position.after_moving(kind, Move { from, to });
        // Captures, checks and pins change too much, so their replies are generated afresh.
        let loud = targets & (self.position.occupied() | self.unsettling.destinations(kind, from));
        let mut total: u32 = points(loud).map(|to| after(to).move_count()).sum();
        let quiet = targets ^ loud;
        if quiet == 0 {
            return total;
        }
        let lifted = self.position.occupied() ^ bit(from);
        let (mut usual, mut change) = (self.steps + self.unblockable, 0);
        for to in points(quiet & self.hemming.destinations(kind, from)) {
            change += after(to).general_steps().count_ones() as i32 - self.steps as i32;
        }
        for watcher in &self.watchers[..self.watcher_count] {
            let watcher = if watcher.watched & bit(from) == 0 {
                *watcher
            } else {
                watcher.among(self.position, lifted)
            };
            usual += watcher.moves;
            for to in points(quiet & watcher.watched) {
                change += watcher.among(self.position, lifted | bit(to)).moves as i32 - watcher.moves as i32;
            }
        }
        total += usual * quiet.count_ones();
        total.wrapping_add_signed(change)
    }
}
