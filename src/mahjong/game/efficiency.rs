//! Distance from ready, and the tiles that shorten it. It links the `xiangting` crate's tables (about
//! 100 kB gzipped), so pages reach it only through a worker.
//!
//! Hands are the concealed tiles alone: each call makes one three tiles shorter.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use xiangting::{PlayerCount, calculate_replacement_number};

use crate::mahjong::{Counts, Tile};

/// How a hand of 13 tiles (or 10, 7, 4, 1) stands.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outlook {
    /// 0 is ready.
    pub distance: i8,
    /// The draws that shorten the distance, each with the number of its unseen copies.
    pub useful: Vec<(Tile, u8)>,
}

impl Outlook {
    pub fn copies(&self) -> u32 {
        self.useful.iter().map(|&(_, copies)| u32::from(copies)).sum()
    }
}

/// The exchanges needed to be ready: 0 is ready and -1 complete. Counts that no hand has give `i8::MAX`.
pub fn distance(hand: &Counts) -> i8 {
    // The crate's other two functions would link tables of several megabytes.
    calculate_replacement_number(hand, PlayerCount::Four).map_or(i8::MAX, |missing| missing as i8 - 1)
}

/// Whether drawing `tile` brings a hand that is `now` away any closer.
pub fn helps(hand: &Counts, now: i8, tile: Tile) -> bool {
    let mut drawn = *hand;
    drawn[tile.kind()] += 1;
    distance(&drawn) < now
}

/// `seen` counts every tile in sight, the hand's own included.
pub fn outlook(hand: &Counts, seen: &Counts) -> Outlook {
    let now = distance(hand);
    let useful = Tile::kinds().filter(|&tile| helps(hand, now, tile));
    let useful = useful.map(|tile| (tile, 4_u8.saturating_sub(seen[tile.kind()]))).collect();
    Outlook { distance: now, useful }
}

/// Each kind that a hand of 14 tiles (or 11, 8, 5, 2) could discard, best first.
pub fn discards(hand: &Counts, seen: &Counts) -> Vec<(Tile, Outlook)> {
    let held = Tile::kinds().filter(|tile| hand[tile.kind()] > 0);
    let mut choices: Vec<_> = held.map(|tile| (tile, outlook(&without(hand, &[tile]), seen))).collect();
    choices.sort_by_key(|(_, outlook)| (outlook.distance, Reverse(outlook.copies())));
    choices
}

/// The hand less some tiles that it holds.
pub fn without(hand: &Counts, tiles: &[Tile]) -> Counts {
    let mut rest = *hand;
    tiles.iter().for_each(|tile| rest[tile.kind()] -= 1);
    rest
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mahjong::tile::{counts, tiles, write_tiles};

    fn hand(text: &str) -> Counts {
        counts(tiles(text))
    }

    #[test]
    fn distance_knows_all_three_shapes_and_called_hands() {
        assert_eq!(distance(&hand("123m456p789s11222z")), -1);
        assert_eq!(distance(&hand("1133m5577p99s112z")), 0);
        assert_eq!(distance(&hand("159m19p19s123456z")), 1);
        assert_eq!(distance(&hand("147m258p369s1234z")), 6);
        assert_eq!(distance(&hand("23m55p")), 0);
        assert_eq!(distance(&hand("123m")), i8::MAX);
    }

    #[test]
    fn the_best_discard_leaves_the_most_unseen_copies() {
        let held = hand("2346m456p789s1122z");
        let (tile, best) = &discards(&held, &held)[0];
        assert_eq!((tile.to_string().as_str(), best.distance, best.copies()), ("6m", 0, 4));
        assert_eq!(write_tiles(best.useful.iter().map(|&(tile, _)| tile)), "12z");
    }
}
