//! Hints for a learner, from nothing but what that seat can see.

use serde::{Deserialize, Serialize};

use crate::mahjong::Tile;
use crate::mahjong::game::bot::Sight;
use crate::mahjong::game::efficiency::{self, Outlook};
use crate::mahjong::game::{Hand, Phase, Seat};

const MOST_DISCARDS: usize = 4;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Advice {
    /// On the seat's turn: the legal discards that keep it nearest to ready, best first.
    Discards(Vec<(Tile, Outlook)>),
    Waiting(Outlook),
    HandIsOver,
}

impl Advice {
    pub fn of(hand: &Hand, seat: Seat) -> Self {
        if hand.outcome.is_some() {
            return Self::HandIsOver;
        }
        let sight = Sight::of(hand, seat);
        if hand.turn != seat || !matches!(hand.phase, Phase::Turn(_)) {
            return Self::Waiting(efficiency::outlook(&sight.held, &sight.seen));
        }
        let is_legal =
            |tile: Tile| [false, true].into_iter().any(|drawn| hand.check_discard(seat, tile, drawn).is_ok());
        let mut discards = efficiency::discards(&sight.held, &sight.seen);
        discards.retain_mut(|(tile, _)| {
            // A five is the red one only where no plain one can go.
            *tile = if is_legal(*tile) { *tile } else { tile.reddened() };
            is_legal(*tile)
        });
        // Among equals, the tile least likely to be missed: an honour, then an edge.
        let use_of = |tile: Tile| {
            if tile.is_honour() {
                i32::from(sight.is_valued(tile))
            } else {
                1 + i32::from(tile.number().min(10 - tile.number()))
            }
        };
        discards.sort_by_key(|(tile, outlook)| {
            (outlook.distance, u32::MAX - outlook.copies(), sight.bonus(*tile), use_of(*tile))
        });
        let nearest = discards.first().map(|(_, outlook)| outlook.distance);
        discards.retain(|(_, outlook)| Some(outlook.distance) == nearest);
        discards.truncate(MOST_DISCARDS);
        Self::Discards(discards)
    }

    /// The discard that a hint marks in the hand.
    pub fn best_discard(&self) -> Option<Tile> {
        match self {
            Self::Discards(discards) => discards.first().map(|(tile, _)| *tile),
            _ => None,
        }
    }
}
