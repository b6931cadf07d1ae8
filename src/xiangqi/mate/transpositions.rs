//! What the search has proved so far, so that a position reached in two ways is searched once.

use crate::xiangqi::{Kind, Move, Position, Side};

const FIRST_SIZE: usize = 1 << 12;
/// 32 MiB. With the smaller tables that it grew from, the search holds under 40 MB.
const LAST_SIZE: usize = 1 << 21;
const BUCKET: usize = 4;

/// Both bounds count the attacker's moves.
#[derive(Clone, Copy, Default)]
pub struct Entry {
    key: u64,
    /// There is a mate within this many; 0 if none is known.
    pub mate_within: u8,
    /// There is no mate within this many.
    pub safe_within: u8,
    /// The move that mates, or for the defender the one that held out longest.
    pub best: Move,
}

impl Entry {
    /// Whether there is a mate within `moves`, if that is known.
    pub fn verdict(&self, moves: u8) -> Option<bool> {
        if (1..=moves).contains(&self.mate_within) {
            Some(true)
        } else {
            (moves <= self.safe_within).then_some(false)
        }
    }
}

pub struct Transpositions {
    entries: Vec<Entry>,
    stored: usize,
}

impl Transpositions {
    pub fn new() -> Self {
        Self { entries: vec![Entry::default(); FIRST_SIZE], stored: 0 }
    }

    /// An entry that knows nothing, if the position is new.
    pub fn get(&self, position: &Position) -> Entry {
        let key = key(position);
        let known = self.entries[self.bucket(key)].iter().find(|entry| entry.key == key);
        known.copied().unwrap_or(Entry { key, ..Entry::default() })
    }

    /// A full bucket gives up the entry that took least work.
    pub fn put(&mut self, entry: Entry) {
        if 2 * self.stored > self.entries.len() && self.entries.len() < LAST_SIZE {
            self.grow();
        }
        let bucket = self.bucket(entry.key);
        let worth = |old: &&mut Entry| (old.key != entry.key, old.safe_within.max(old.mate_within));
        if let Some(slot) = self.entries[bucket].iter_mut().min_by_key(worth) {
            self.stored += usize::from(slot.key == 0);
            *slot = entry;
        }
    }

    fn bucket(&self, key: u64) -> std::ops::Range<usize> {
        let start = key as usize & (self.entries.len() - BUCKET);
        start..start + BUCKET
    }

    /// Small problems never pay for clearing a large table.
    #[cold]
    fn grow(&mut self) {
        let larger = Self { entries: vec![Entry::default(); 8 * self.entries.len()], stored: 0 };
        let old = std::mem::replace(self, larger).entries;
        old.into_iter().filter(|entry| entry.key != 0).for_each(|entry| self.put(entry));
    }
}

/// A 64-bit hash of four sets that between them spell out every point's piece.
fn key(position: &Position) -> u64 {
    let kinds = |kinds: [Kind; 3]| kinds.into_iter().fold(0, |set, kind| set | position.kind(kind));
    let soldiers = position.kind(Kind::Soldier);
    let planes = [
        position.side(Side::Red),
        soldiers | kinds([Kind::General, Kind::Elephant, Kind::Chariot]),
        soldiers | kinds([Kind::Advisor, Kind::Elephant, Kind::Cannon]),
        soldiers | kinds([Kind::Horse, Kind::Chariot, Kind::Cannon]),
    ];
    let mix = |key: u64, word: u64| {
        let key = (key ^ word).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let key = (key ^ key >> 32).wrapping_mul(0x94d0_49bb_1331_11eb);
        key ^ key >> 29
    };
    let seed = mix(1, 2 + position.mover() as u64);
    planes.into_iter().fold(seed, |key, plane| mix(mix(key, plane as u64), (plane >> 64) as u64))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_table_ever_allocated_fits_in_64_megabytes() {
        let sizes = std::iter::successors(Some(FIRST_SIZE), |size| (*size < LAST_SIZE).then_some(8 * size));
        assert!(sizes.sum::<usize>() * size_of::<Entry>() < 40_000_000);
    }
}
