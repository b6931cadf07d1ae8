//! A set of tile kinds in one word.

use serde::{Deserialize, Serialize};

use super::{KINDS, Tile};

/// Bit `k` stands for kind `k`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, Serialize, Deserialize)]
pub struct KindSet(pub u64);

impl KindSet {
    pub const fn bit(tile: Tile) -> u64 {
        1 << tile.kind()
    }

    pub fn contains(self, tile: Tile) -> bool {
        self.0 & Self::bit(tile) != 0
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Plain tiles, in order.
    pub fn iter(self) -> impl Iterator<Item = Tile> + Clone {
        bits(self.0).take_while(|&kind| kind < KINDS).map(Tile::of_kind)
    }
}

impl FromIterator<Tile> for KindSet {
    fn from_iter<I: IntoIterator<Item = Tile>>(tiles: I) -> Self {
        Self(tiles.into_iter().fold(0, |set, tile| set | Self::bit(tile)))
    }
}

/// The places of a word's ones, lowest first.
pub(super) fn bits(mut word: u64) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let place = (word != 0).then(|| word.trailing_zeros() as usize)?;
        word &= word - 1;
        Some(place)
    })
}

/// The same numbers in all three suits. Bit 0 of `numbers` is the 1.
const fn in_every_suit(numbers: u64) -> u64 {
    numbers | numbers << 9 | numbers << 18
}

pub const SUITS: [u64; 3] = [0x1ff, 0x1ff << 9, 0x1ff << 18];
pub const WINDS: u64 = 0b1111 << 27;
pub const DRAGONS: u64 = 0b111 << 31;
pub const HONOURS: u64 = WINDS | DRAGONS;
pub const TERMINALS: u64 = in_every_suit(0b1_0000_0001);
pub const ORPHANS: u64 = TERMINALS | HONOURS;
/// 2, 3, 4, 6 and 8 of sou, and the green dragon.
pub const GREENS: u64 = 0b1010_1110 << 18 | KindSet::bit(Tile::GREEN);
/// The lowest tiles of 123 and 789.
pub const OUTER_SEQUENCES: u64 = in_every_suit(0b100_0001);
/// The lowest tiles of 123, 456 and 789 of man.
pub const STRAIGHT: u64 = 0b100_1001;
