//! What a mating move has to do: give check or take away the defender's last move, and also leave its
//! general nowhere to step. Few moves could do both, so few have to be tried.

use super::aim::Aim;
use crate::xiangqi::bits::{self, Bits, EVERYWHERE, bit, exposure, points, ways};
use crate::xiangqi::{Kind, Move, Point, Position};

pub struct Net {
    general: Aim,
    /// At a safe step each way, if there is one. One move can seldom bar both.
    along_file: Option<Aim>,
    along_rank: Option<Aim>,
    stalemating: Bits,
    /// Where one more piece could add to the stalemating moves.
    pub hindrances: Bits,
}

pub fn mates_in_one(position: &Position) -> bool {
    let (own, occupied) = (position.side(position.mover()), position.occupied());
    Net::new(position).any_piece(position, |kind, from, wanted| {
        // Mates are rare, so whether the move is legal is asked last.
        let mates = |play| !position.after_moving(kind, play).has_move() && position.is_legal(play);
        points(position.reach(kind, from, occupied) & wanted & !own).any(|to| mates(Move { from, to }))
    })
}

impl Net {
    #[inline(never)]
    pub fn new(position: &Position) -> Self {
        let defender = position.mover().other();
        let general = position.general(defender);
        let (stalemating, hindrances) = stalemating(position);
        let (steps, rays) = (ways(general).general & !position.side(defender), &ways(general).rays);
        let file = rays[0] | rays[2];
        let safe_step =
            |steps: Bits| points(steps).map(|step| Aim::new(position, step)).find(|aim| !aim.is_attacked);
        Self {
            general: Aim::new(position, general),
            along_file: safe_step(steps & file),
            along_rank: safe_step(steps & !file),
            stalemating,
            hindrances,
        }
    }

    /// Over the general and its steps.
    #[inline(always)]
    pub fn union(&self, set: impl Fn(&Aim) -> Bits) -> Bits {
        set(&self.general)
            | self.along_file.as_ref().map_or(0, &set)
            | self.along_rank.as_ref().map_or(0, &set)
    }

    /// Includes every point where that kind of piece would mate by arriving.
    #[inline(always)]
    pub fn posts(&self, kind: Kind) -> Bits {
        self.common(|aim| aim.posts(kind))
    }

    /// Offers each of the mover's pieces that might mate, with points that include all where it would,
    /// until `visit` returns true.
    #[inline(always)]
    pub fn any_piece(&self, position: &Position, mut visit: impl FnMut(Kind, Point, Bits) -> bool) -> bool {
        let if_posted = |kind, pieces| if self.posts(kind) == 0 { 0 } else { pieces };
        let straight =
            position.kind(Kind::General) | position.kind(Kind::Chariot) | position.kind(Kind::Cannon);
        // An advisor attacks nothing in the other palace, so its posts are those of any piece.
        let pieces = self.union(|aim| aim.shields)
            | if_posted(Kind::Advisor, EVERYWHERE)
            | if_posted(Kind::Chariot, straight)
            | if_posted(Kind::Horse, position.kind(Kind::Horse))
            | if_posted(Kind::Soldier, position.kind(Kind::Soldier));
        points(pieces & position.side(position.mover())).any(|from| {
            let kind = position.kind_on(from);
            let wanted = self.common(|aim| aim.destinations(kind, from));
            wanted != 0 && visit(kind, from, wanted)
        })
    }

    /// The points that serve against the general, or stalemate, and against each of its steps too.
    #[inline(always)]
    fn common(&self, wanted: impl Fn(&Aim) -> Bits) -> Bits {
        (wanted(&self.general) | self.stalemating)
            & self.along_file.as_ref().map_or(EVERYWHERE, &wanted)
            & self.along_rank.as_ref().map_or(EVERYWHERE, &wanted)
    }
}

/// Destinations that include those of every stalemating move, and the points where one more piece could
/// add to them.
///
/// A defender that no line to its general passes through cannot be pinned, and a step that stays off those
/// lines makes no screen. Without a check, only a capture or a block can stop that step, and one move
/// has to stop them all.
#[inline(always)]
fn stalemating(position: &Position) -> (Bits, Bits) {
    let (defender, occupied) = (position.mover().other(), position.occupied());
    let exposure = exposure(position.general(defender));
    let free = position.side(defender) & !exposure.shields;
    let room = !position.side(defender) & !exposure.lines;
    let (mut stoppers, mut hindrances) = (EVERYWHERE, 0);
    for kind in [Kind::Chariot, Kind::Soldier, Kind::Cannon, Kind::Horse, Kind::Elephant] {
        for from in points(free & position.kind(kind)) {
            let ways = ways(from);
            let (steps, blocks) = match kind {
                Kind::Chariot => (ways.neighbours, 0),
                Kind::Soldier => (ways.soldier[defender as usize], 0),
                Kind::Cannon => (ways.neighbours & !occupied, ways.neighbours),
                Kind::Horse => (bits::leaps(&ways.horse, occupied), ways.neighbours),
                _ => (bits::leaps(&ways.elephant, occupied), bits::eyes(from)),
            };
            if steps & room != 0 {
                stoppers &= bit(from) | blocks;
                hindrances |= blocks;
                if stoppers == 0 {
                    return (0, hindrances);
                }
            }
        }
    }
    (stoppers, hindrances)
}
