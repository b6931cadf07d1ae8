//! The move generator. It finds legal moves as whole sets, without trying any of them.
//!
//! Each enemy piece lined up with the general needs an exact number of pieces in between to give check:
//! one for a cannon, none for the rest. Counting them tells which points a move must, or must not, land on.

use super::bits::{self, Bits, EVERYWHERE, bit, exposure, points, ways, without_lowest};
use super::point::POINTS;
use super::{Kind, Move, Piece, Point, Position, Side};

/// What keeping one general safe asks of the other pieces.
pub(super) struct Guard {
    /// Where a piece may land, unless it is one of the `shields`.
    pub landing: Bits,
    /// Pieces of either side that stand between the general and an attacker, and may matter there.
    pub shields: Bits,
}

/// All but the general, those with the most moves first.
pub(super) const OTHERS: [Kind; 6] =
    [Kind::Chariot, Kind::Cannon, Kind::Horse, Kind::Soldier, Kind::Advisor, Kind::Elephant];

impl Position {
    /// Every legal move, by origin and then destination.
    pub fn moves(&self) -> Vec<Move> {
        let mut targets = [0; POINTS];
        self.for_each_piece(&mut |_, from, legal| targets[from.index()] = legal);
        let mut moves = Vec::new();
        for from in points(self.side(self.mover())) {
            points(targets[from.index()]).for_each(|to| moves.push(Move { from, to }));
        }
        moves
    }

    /// Offers each of the mover's pieces with its legal destinations. All that need not be fastest share
    /// this one copy of the generator, which keeps wasm small and quick to start.
    #[inline(never)]
    pub(super) fn for_each_piece(&self, visit: &mut dyn FnMut(Kind, Point, Bits)) {
        self.any_piece(|kind, from, targets| {
            visit(kind, from, targets);
            false
        });
    }

    pub fn is_legal(&self, play: Move) -> bool {
        let (side, own) = (self.mover(), self.side(self.mover()));
        if own & bit(play.from) == 0 {
            return false;
        }
        let kind = self.kind_on(play.from);
        let general = if kind == Kind::General { play.to } else { self.general(side) };
        self.reach(kind, play.from, self.occupied()) & !own & bit(play.to) != 0 && {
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
            || self.any_other(|_, _, targets| targets != 0)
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
    pub(super) fn any_piece(&self, mut visit: impl FnMut(Kind, Point, Bits) -> bool) -> bool {
        visit(Kind::General, self.general(self.mover()), self.general_steps()) || self.any_other(visit)
    }

    /// As [`Self::any_piece`], without the general.
    #[inline(always)]
    fn any_other(&self, mut visit: impl FnMut(Kind, Point, Bits) -> bool) -> bool {
        let (own, occupied) = (self.side(self.mover()), self.occupied());
        let guard = self.guard(self.mover(), occupied);
        for kind in OTHERS {
            for from in points(own & self.kind(kind)) {
                if visit(kind, from, self.reach(kind, from, occupied) & self.landing(&guard, from) & !own) {
                    return true;
                }
            }
        }
        false
    }

    #[inline(always)]
    pub(super) fn general_steps(&self) -> Bits {
        let (side, from) = (self.mover(), self.general(self.mover()));
        self.unattacked(ways(from).general & !self.side(side), side.other(), self.occupied() ^ bit(from))
    }

    /// Those of some palace points where a general would be safe.
    #[inline(always)]
    pub(super) fn unattacked(&self, targets: Bits, by: Side, occupied: Bits) -> Bits {
        points(targets)
            .fold(0, |safe, to| if self.is_attacked(to, by, occupied) { safe } else { safe | bit(to) })
    }

    /// Where one of the mover's pieces could go, but for its own side's pieces and its general's safety.
    #[inline(always)]
    pub(super) fn reach(&self, kind: Kind, from: Point, occupied: Bits) -> Bits {
        self.view(kind, from, occupied).0
    }

    /// A piece's [`Self::reach`], and the points whose being empty or not that depends on.
    #[inline(always)]
    pub(super) fn view(&self, kind: Kind, from: Point, occupied: Bits) -> (Bits, Bits) {
        let ways = ways(from);
        match kind {
            Kind::General => (ways.general, 0),
            Kind::Advisor => (ways.advisor, 0),
            Kind::Elephant => (bits::leaps(&ways.elephant, occupied), bits::eyes(from)),
            Kind::Horse => (bits::leaps(&ways.horse, occupied), ways.neighbours),
            Kind::Chariot => {
                let open = bits::slides(from, occupied);
                (open, open)
            }
            Kind::Cannon => {
                let to_screens = bits::slides(from, occupied);
                let behind_screens = occupied & !to_screens;
                let to_targets = bits::slides(from, behind_screens);
                (to_screens & !occupied | to_targets & behind_screens, to_targets)
            }
            Kind::Soldier => (ways.soldier[self.mover() as usize], 0),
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

    /// Where the mover's piece on `from` may land, for its general's sake.
    #[inline(always)]
    pub(super) fn landing(&self, guard: &Guard, from: Point) -> Bits {
        if guard.shields & bit(from) == 0 { guard.landing } else { self.landing_without(from) }
    }

    #[inline(never)]
    fn landing_without(&self, shield: Point) -> Bits {
        self.guard(self.mover(), self.occupied() ^ bit(shield)).landing
    }

    /// The pieces that would attack a general on `target` if the right number stood in between.
    #[inline(always)]
    pub(super) fn lined_up(&self, target: Point, by: Side) -> Bits {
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
