//! How many there are of each digit, packed into one word so that the search compares all of them at once.

use std::ops::{Add, Sub};

const BITS: usize = 6;
const FIELD: u64 = (1 << BITS) - 1;
/// A count of 1 for every digit.
const ONES: u64 = ((1 << (10 * BITS)) - 1) / FIELD;

/// Counts of at most 39. Tallies sort by their nines, then their eights, and so on.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Default)]
pub struct Tally(u64);

impl Tally {
    pub const NONE: Self = Self(0);

    pub fn of(count: usize, digit: usize) -> Self {
        Self((count as u64) << (BITS * digit))
    }

    pub fn count(self, digit: usize) -> usize {
        (self.0 >> (BITS * digit) & FIELD) as usize
    }

    /// Only the digits from 1 to `largest`.
    pub fn one_to(self, largest: usize) -> Self {
        Self(self.0 & ((1 << (BITS * (largest + 1))) - 1) & !FIELD)
    }

    /// Whether any count is below zero, by at most 15. It then reads as 48 or more.
    pub fn is_overdrawn(self) -> bool {
        self.0 & self.0 << 1 & ONES << (BITS - 1) != 0
    }
}

impl Add for Tally {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.wrapping_add(other.0))
    }
}

/// A count that goes below zero borrows from the next, and adding to it pays that back.
impl Sub for Tally {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.wrapping_sub(other.0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::for_all;

    #[test]
    fn agrees_with_ten_separate_counts() {
        let packed = |counts: [usize; 10]| {
            (0..10).fold(Tally::NONE, |tally, digit| tally + Tally::of(counts[digit], digit))
        };
        let counts = |most: usize| proptest::array::uniform10(0..=most);
        for_all(500, (counts(39), counts(8), 0..10_usize), |(held, taken, largest)| {
            let left = packed(held) - packed(taken);
            assert_eq!(left.is_overdrawn(), (0..10).any(|digit| taken[digit] > held[digit]));
            for (digit, count) in held.into_iter().enumerate() {
                let expected = if (1..=largest).contains(&digit) { count } else { 0 };
                assert_eq!((left + packed(taken)).one_to(largest).count(digit), expected);
            }
        });
    }
}
