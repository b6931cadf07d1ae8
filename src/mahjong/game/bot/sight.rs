//! What one seat can see. A bot is given nothing else, so it cannot cheat.

use crate::mahjong::game::{Hand, Position, Public, Seat, others};
use crate::mahjong::tile::counts;
use crate::mahjong::{Counts, Tile};

pub struct Sight<'a> {
    pub held: Counts,
    pub own: &'a Public,
    pub opponents: [&'a Public; 3],
    /// Every tile in view, the seat's own included.
    pub seen: Counts,
    pub draws_left: u8,
    seat: Seat,
    position: Position,
    indicators: &'a [Tile],
}

impl<'a> Sight<'a> {
    pub fn of(hand: &'a Hand, seat: Seat) -> Self {
        let player = &hand.players[seat];
        let on_table = hand.players.iter().flat_map(|player| player.public.tiles());
        Self {
            held: player.counts(),
            own: &player.public,
            opponents: others(seat).map(|other| &hand.players[other].public),
            seen: counts(on_table.chain(player.held()).chain(hand.indicators.iter().copied())),
            draws_left: hand.draws_left,
            seat,
            position: hand.position,
            indicators: &hand.indicators,
        }
    }

    pub fn unseen(&self, tile: Tile) -> i32 {
        4 - i32::from(self.seen[tile.kind()])
    }

    /// The han that a tile adds as dora or a red five.
    pub fn bonus(&self, tile: Tile) -> i32 {
        let indicated = self.indicators.iter().filter(|indicator| indicator.indicated() == tile.plain());
        indicated.count() as i32 + i32::from(tile.is_red())
    }

    /// Whether a triplet of it is a yaku.
    pub fn is_valued(&self, tile: Tile) -> bool {
        tile.is_dragon()
            || tile == self.position.wind().tile()
            || tile == self.position.wind_of(self.seat).tile()
    }

    pub fn threats(&self) -> impl Iterator<Item = &'a Public> {
        self.opponents.into_iter().filter(|opponent| opponent.riichi)
    }
}
