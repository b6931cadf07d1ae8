//! Rules out first moves of a mate in two by the set, without making them.
//!
//! Suppose that the defender's general takes a certain step, and that no piece can then reach a point that
//! its [`Net`] asks for. A quiet move away from that step's lines leaves the step legal and the net the same.
//! So it leads to no mate, unless the piece that moved can now reach such a point.

use super::net::Net;
use crate::xiangqi::bits::{Bits, bit, points, ways, without_lowest};
use crate::xiangqi::{Kind, Move, Point, Position};

pub struct Refuges<'a> {
    position: &'a Position,
    /// With all the mover's pieces in place.
    usual: Option<Refuge>,
}

impl<'a> Refuges<'a> {
    pub fn new(position: &'a Position) -> Self {
        Self { position, usual: Refuge::new(position) }
    }

    /// Includes all of a piece's `targets` that mate within two moves.
    pub fn threats(&self, kind: Kind, from: Point, targets: Bits) -> Bits {
        let threats = |refuge: &Refuge| refuge.threats(kind, from, targets);
        match &self.usual {
            Some(usual) if usual.involved & bit(from) == 0 => threats(usual),
            // A move or two are sooner made than ruled out.
            _ if without_lowest(without_lowest(targets)) == 0 => targets,
            _ => Refuge::new(&self.position.without(from)).as_ref().map_or(targets, threats),
        }
    }
}

struct Refuge {
    /// After a pass and the general's step.
    position: Position,
    net: Net,
    /// A piece that leaves one of these points may change the net, or let another reach it.
    involved: Bits,
    /// Any piece that arrives on one of these may.
    sensitive: Bits,
}

impl Refuge {
    #[inline(never)]
    fn new(before: &Position) -> Option<Self> {
        let step = roomiest_step(before)?;
        let position = before.after_a_pass().after(step);
        let net = Net::new(&position);
        let lanes = net.union(|aim| aim.lanes);
        let mut involved = lanes;
        let may_mate = net.any_piece(&position, |kind, from, wanted| {
            let (reach, watched) = position.view(kind, from, position.occupied());
            involved |= watched;
            // One more screen lets a cannon take on any point that it watches.
            wanted & if kind == Kind::Cannon { watched } else { reach } != 0
        });
        let sensitive = before.occupied() | bit(step.to) | net.hindrances | lanes;
        (!may_mate).then_some(Self { position, net, involved, sensitive })
    }

    #[inline(never)]
    fn threats(&self, kind: Kind, from: Point, targets: Bits) -> Bits {
        let loud = targets & (self.sensitive | self.net.union(|aim| aim.posts(kind)));
        let (posts, occupied) = (self.net.posts(kind), self.position.occupied() & !bit(from));
        if posts == 0 {
            return loud;
        }
        let reaches_a_post = |to: &Point| self.position.view(kind, *to, occupied).0 & posts != 0;
        points(targets ^ loud).filter(reaches_a_post).fold(loud, |threats, to| threats | bit(to))
    }
}

/// The defending general's safe step to an empty point from which it has the most safe steps.
#[inline(always)]
fn roomiest_step(position: &Position) -> Option<Move> {
    let defender = position.mover().other();
    let from = position.general(defender);
    let occupied = position.occupied() ^ bit(from);
    let steps = ways(from).general & !occupied;
    let near = points(steps).fold(steps, |near, step| near | ways(step).general);
    let safe = position.unattacked(near & !(position.side(defender) & occupied), position.mover(), occupied);
    let to = points(steps & safe).max_by_key(|step| (ways(*step).general & safe).count_ones())?;
    Some(Move { from, to })
}
