//! The move generator. It finds legal moves as whole sets, without trying any of them.
//!
//! Each enemy piece lined up with the general needs an exact number of pieces in between to give check:
//! one for a cannon, none for the rest. Counting them tells which points a move must, or must not, land on.

use super::bits::{self, Bits, EVERYWHERE, bit, exposure, points, ways, without_lowest};
use super::{Kind, Move, Piece, Point, Position, Side};

/// What keeping one general safe asks of the other pieces.
pub(super) struct Guard {
    /// Where a piece may land, unless it is one of the `shields`.
    pub landing: Bits,
    /// Pieces of either side that stand between the general and an attacker, and may matter there.
    pub shields: Bits,
}

impl Position {
    /// Every legal move, by origin and then destination.
    pub fn moves(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        self.any_piece(|_, from, targets| {
            moves.extend(points(targets).map(|to| Move { from, to }));
            false
        });
        moves.sort_unstable();
        moves
    }

    pub fn is_legal(&self, play: Move) -> bool {
        let (side, own) = (self.mover(), self.side(self.mover()));
        if own & bit(play.from) == 0 {
            return false;
        }
        let kind = self.kind_on(play.from);
        let general = if kind == Kind::General { play.to } else { self.general(side) };
        self.reach(kind, play.from) & !own & bit(play.to) != 0 && {
            let occupied = self.occupied() ^ bit(play.from) | bit(play.to);
            let attackers = self.lined_up(general, side.other()) & !bit(play.to);
            !points(attackers).any(|attacker| self.gets_through(attacker, general, occupied))
        }
    }

    /// A side without a move has lost, in check or not.
    pub fn has_move(&self) -> bool {
        let (side, general) = (self.mover(), self.general(self.mover()));
        let is_safe = |to| !self.is_attacked(to, side.other(), self.occupied() ^ bit(general));
        points(ways(general).general & !self.side(side)).any(is_safe)
            || self.any_wanted(
                |kind, _| if kind == Kind::General { 0 } else { EVERYWHERE },
                |_, _, targets| targets != 0,
            )
    }

    pub fn is_check(&self) -> bool {
        self.is_attacked(self.general(self.mover()), self.mover().other(), self.occupied())
    }

    /// The pieces that attack that side's general. The other general is one if the two face each other.
    pub fn checkers(&self, side: Side) -> Vec<(Point, Piece)> {
        let general = self.general(side);
        points(self.lined_up(general, side.other()))
            .filter(|from| self.gets_through(*from, general, self.occupied()))
            .map(|from| (from, self.kind_on(from).of(side.other())))
            .collect()
    }

    /// Offers each of the mover's pieces with its legal destinations, until `visit` returns true.
    #[inline(always)]
    pub(super) fn any_piece(&self, visit: impl FnMut(Kind, Point, Bits) -> bool) -> bool {
        self.any_wanted(|_, _| EVERYWHERE, visit)
    }

    /// As [`Self::any_piece`], but only with the destinations that are `wanted`.
    #[inline(always)]
    pub(super) fn any_wanted(
        &self,
        wanted: impl Fn(Kind, Point) -> Bits,
        mut visit: impl FnMut(Kind, Point, Bits) -> bool,
    ) -> bool {
        let general = self.general(self.mover());
        if visit(Kind::General, general, self.general_steps(wanted(Kind::General, general))) {
            return true;
        }
        let own = self.side(self.mover());
        let guard = self.guard(self.mover(), self.occupied());
        // Unrolled, so that each kind's loop is compiled with its own way of moving.
        macro_rules! offer {
            ($($kind:ident)*) => {$(
                for from in points(own & self.kind(Kind::$kind)) {
                    let wanted = wanted(Kind::$kind, from) & !own;
                    if wanted == 0 {
                        continue;
                    }
                    let landing = match guard.shields & bit(from) {
                        0 => guard.landing,
                        _ => self.landing_without(from),
                    };
                    if visit(Kind::$kind, from, self.reach(Kind::$kind, from) & landing & wanted) {
                        return true;
                    }
                }
            )*};
        }
        offer!(Chariot Cannon Horse Soldier Advisor Elephant);
        false
    }

    #[inline(always)]
    fn general_steps(&self, wanted: Bits) -> Bits {
        let (side, from) = (self.mover(), self.general(self.mover()));
        let occupied = self.occupied() ^ bit(from);
        points(ways(from).general & wanted & !self.side(side)).fold(0, |safe, to| {
            if self.is_attacked(to, side.other(), occupied) { safe } else { safe | bit(to) }
        })
    }

    /// Where one of the mover's pieces could go, but for its own side's pieces and its general's safety.
    #[inline(always)]
    fn reach(&self, kind: Kind, from: Point) -> Bits {
        let occupied = self.occupied();
        match kind {
            Kind::General => ways(from).general,
            Kind::Advisor => ways(from).advisor,
            Kind::Elephant => bits::leaps(&ways(from).elephant, occupied),
            Kind::Horse => bits::leaps(&ways(from).horse, occupied),
            Kind::Chariot => bits::slides(from, occupied),
            Kind::Cannon => {
                let to_screens = bits::slides(from, occupied);
                let behind_screens = occupied & !to_screens;
                to_screens & !occupied | bits::slides(from, behind_screens) & behind_screens
            }
            Kind::Soldier => ways(from).soldier[self.mover() as usize],
        }
    }

    #[inline(always)]
    pub(super) fn guard(&self, side: Side, occupied: Bits) -> Guard {
        let general = self.general(side);
        let mut guard = Guard { landing: EVERYWHERE, shields: 0 };
        for attacker in points(self.lined_up(general, side.other())) {
            let between = exposure(general).between[attacker.index()];
            let standing = between & occupied;
            let is_cannon = self.kind(Kind::Cannon) & bit(attacker) != 0;
            if is_cannon && standing == 0 {
                guard.landing &= !between;
                continue;
            }
            let spare = if is_cannon { without_lowest(standing) } else { standing };
            if spare == 0 {
                guard.landing &= bit(attacker) | between & !occupied;
            }
            if without_lowest(spare) == 0 {
                guard.shields |= standing;
            }
        }
        guard
    }

    #[inline(never)]
    fn landing_without(&self, shield: Point) -> Bits {
        self.guard(self.mover(), self.occupied() ^ bit(shield)).landing
    }

    /// The pieces that would attack a general on `target` if the right number stood in between.
    #[inline(always)]
    fn lined_up(&self, target: Point, by: Side) -> Bits {
        let exposure = exposure(target);
        let straight = self.kind(Kind::Chariot) | self.kind(Kind::Cannon) | self.kind(Kind::General);
        self.side(by)
            & (exposure.lines & straight
                | exposure.horses & self.kind(Kind::Horse)
                | exposure.soldiers & self.kind(Kind::Soldier))
    }

    #[inline(always)]
    fn gets_through(&self, attacker: Point, target: Point, occupied: Bits) -> bool {
        let standing = exposure(target).between[attacker.index()] & occupied;
        if self.kind(Kind::Cannon) & bit(attacker) == 0 {
            standing == 0
        } else {
            standing != 0 && without_lowest(standing) == 0
        }
    }

    #[inline(always)]
    fn is_attacked(&self, target: Point, by: Side, occupied: Bits) -> bool {
        points(self.lined_up(target, by)).any(|attacker| self.gets_through(attacker, target, occupied))
    }
}
