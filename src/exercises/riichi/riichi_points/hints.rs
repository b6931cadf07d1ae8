//! What to tell the holder of a hand that has not won.

use serde::{Deserialize, Serialize};

use super::{Hand, rules};
use crate::jobs::{Job, Progress, Worker};
use crate::mahjong::game::efficiency::{self, Outlook};
use crate::mahjong::{Score, Tile, is_complete, tile, waits};

/// One way to finish a ready hand.
pub struct Finish {
    pub tile: Tile,
    pub copies_left: u8,
    /// By ron, then by tsumo; `None` where what is declared rules that out.
    pub wins: [Option<(Hand, Score)>; 2],
}

/// The waits of the 13 tiles, whatever winning tile was given. A red five is a wait of its own.
pub fn finishes(hand: &Hand) -> Vec<Finish> {
    let ready = Hand { winning: None, ..hand.clone() };
    if ready.size() != 13 || rules::conflict(&ready).is_some() {
        return Vec::new();
    }
    let kinds = waits(&tile::counts(ready.concealed.iter().copied()), &ready.melds);
    let with_red = |tile: Tile| {
        [Some(tile), Some(tile.reddened()).filter(|&red| red != tile && ready.copies_left(red) > 0)]
    };
    let finish = |tile| {
        let win = |tsumo| {
            let won =
                ready.changed(|hand| (hand.winning, hand.situation.tsumo) = (Some(tile), tsumo)).ok()?;
            won.win_on(tile).score().map(|score| (won, score))
        };
        Finish { tile, copies_left: ready.copies_left(tile), wins: [false, true].map(win) }
    };
    kinds.iter().flat_map(with_red).flatten().map(finish).collect()
}

/// Asks how far a hand is from ready. The tables for that are large, so it runs in a worker.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Advise {
    concealed: Vec<Tile>,
    seen: Vec<Tile>,
}

impl Advise {
    /// For 13 tiles that are not ready, or 14 that are not complete.
    pub fn of(hand: &Hand) -> Option<Self> {
        let concealed: Vec<_> = hand.concealed.iter().copied().chain(hand.winning).collect();
        let counts = tile::counts(concealed.iter().copied());
        let is_unfinished = rules::too_many_copies(hand).is_none()
            && match concealed.len() + 3 * hand.melds.len() {
                13 => hand.winning.is_some() || waits(&counts, &hand.melds).is_empty(),
                14 => !is_complete(&counts),
                _ => false,
            };
        is_unfinished.then(|| Self { concealed, seen: hand.seen().collect() })
    }
}

impl Job for Advise {
    const WORKER: Worker = Worker::Bots;
    const NAME: &'static str = "advise";
    /// The outlook of 13 tiles; or for 14, of each discard that keeps the hand closest to ready.
    type Output = Vec<(Option<Tile>, Outlook)>;

    fn run(self, _: &mut dyn FnMut(Progress)) -> Self::Output {
        let is_waiting = self.concealed.len() % 3 == 1;
        let (hand, seen) = (tile::counts(self.concealed), tile::counts(self.seen));
        if is_waiting {
            return vec![(None, efficiency::outlook(&hand, &seen))];
        }
        let discards = efficiency::discards(&hand, &seen);
        let least = discards.first().map(|(_, outlook)| outlook.distance);
        let closest = discards.into_iter().filter(|(_, outlook)| Some(outlook.distance) == least);
        closest.map(|(tile, outlook)| (Some(tile), outlook)).collect()
    }
}
