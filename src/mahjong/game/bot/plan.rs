//! The yaku that an open hand is heading for.

use super::Sight;
use crate::mahjong::{Counts, Meld, Shape, Suit, Tile};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Plan {
    /// Any complete hand will do: it is closed, or has a triplet of valued tiles.
    Free,
    Simples,
    HalfFlush(Suit),
}

impl Plan {
    /// The nearest yaku that the melds still allow.
    pub fn of(sight: &Sight, held: &Counts, melds: &[Meld]) -> Option<Self> {
        let is_triplet = |tile: Tile| {
            held[tile.kind()] >= 3
                || melds.iter().any(|meld| meld.shape != Shape::Sequence && meld.first == tile)
        };
        let has_yaku = Suit::Honour.tiles().any(|tile| sight.is_valued(tile) && is_triplet(tile));
        if has_yaku || melds.iter().all(|meld| !meld.open) {
            return Some(Self::Free);
        }
        let plans = [Self::Simples].into_iter().chain([Suit::Man, Suit::Pin, Suit::Sou].map(Self::HalfFlush));
        plans
            .filter(|plan| melds.iter().flat_map(|meld| meld.tiles()).all(|tile| plan.allows(tile)))
            .min_by_key(|plan| plan.strays(held))
    }

    pub fn allows(self, tile: Tile) -> bool {
        match self {
            Self::Free => true,
            Self::Simples => !tile.is_orphan(),
            Self::HalfFlush(suit) => tile.is_honour() || tile.suit() == suit,
        }
    }

    /// How many held tiles must still go.
    pub fn strays(self, held: &Counts) -> u8 {
        Tile::kinds().filter(|&tile| !self.allows(tile)).map(|tile| held[tile.kind()]).sum()
    }
}
