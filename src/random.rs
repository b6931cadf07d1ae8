//! Seeded chance. A seed gives the same dice and walls for ever, so nothing here may change.

use std::ops::RangeInclusive;

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng as _;

#[derive(Debug, Clone)]
pub struct Rng(Pcg32);

impl Rng {
    pub fn new(seed: u64) -> Self {
        Self::stream(seed, 0)
    }

    /// One of a seed's independent sequences, such as the wall of one hand in a game.
    pub fn stream(seed: u64, stream: u64) -> Self {
        Self(Pcg32::new(seed, stream))
    }

    pub fn bits(&mut self) -> u64 {
        u64::from(self.0.next_u32()) << 32 | u64::from(self.0.next_u32())
    }

    /// A number in `0..bound`, the same on 32-bit and 64-bit machines. The bias is under `bound / 2^64`.
    pub fn below(&mut self, bound: usize) -> usize {
        (self.bits() % bound as u64) as usize
    }

    pub fn range(&mut self, range: RangeInclusive<i64>) -> i64 {
        let span = range.end().abs_diff(*range.start()).saturating_add(1);
        range.start().wrapping_add_unsigned(self.bits() % span)
    }

    pub fn one_in(&mut self, times: usize) -> bool {
        self.below(times) == 0
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.below(items.len())]
    }

    /// Fisher-Yates, from the back.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn matches_the_pcg32_reference_output() {
        assert_eq!(Rng::stream(42, 54).bits(), 0xa15c_02b7_7b47_f409);
    }

    #[test]
    fn the_shuffle_is_frozen() {
        let mut items: Vec<_> = (0..10).collect();
        Rng::new(1).shuffle(&mut items);
        assert_eq!(items, [9, 1, 8, 7, 3, 4, 2, 6, 0, 5]);
    }
}
