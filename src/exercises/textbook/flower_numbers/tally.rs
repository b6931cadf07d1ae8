//! How many there are of each digit, packed into one word so that the search compares all ten at once.

use std::ops::Add;

const BITS: usize = 6;
const FIELD: u64 = (1 << BITS) - 1;
/// A count of 1 for every digit.
const ONES: u64 = ((1 << (10 * BITS)) - 1) / FIELD;

/// The tally of the two digits in a byte. Nibbles above 9 count for nothing.
static PAIRS: [u64; 256] = {
    let mut pairs = [0; 256];
    let mut byte = 0;
    while byte < pairs.len() {
        pairs[byte] = Tally::one(byte & 15).0 + Tally::one(byte >> 4).0;
        byte += 1;
    }
    pairs
};

/// At most 63 digits in all.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct Tally(u64);

impl Tally {
    /// The most digits that [`Tally::of`] counts.
    pub const WINDOW: usize = 8;

    pub const fn one(digit: usize) -> Self {
        Self(if digit < 10 { 1 << (BITS * digit) } else { 0 })
    }

    /// Counts the lowest `count` of `digits`, which have four bits each.
    pub fn of(digits: u64, count: usize) -> Self {
        let padded = (digits | u64::MAX << (4 * count)) as u32;
        Self(padded.to_le_bytes().iter().map(|byte| PAIRS[usize::from(*byte)]).sum())
    }

    pub fn count(self, digit: usize) -> usize {
        (self.0 >> (BITS * digit) & FIELD) as usize
    }

    /// The multiplication adds every field into the top one.
    pub fn total(self) -> usize {
        Self(self.0.wrapping_mul(ONES)).count(9)
    }

    /// The digits up to `largest`, and those above it.
    pub fn split(self, largest: usize) -> (Self, Self) {
        let small = self.0 & ((1 << (BITS * (largest + 1))) - 1);
        (Self(small), Self(self.0 - small))
    }

    /// `None` if any digit runs short, which shows as a borrow from the next field.
    pub fn checked_sub(self, other: Self) -> Option<Self> {
        let difference = self.0.wrapping_sub(other.0);
        ((difference ^ self.0 ^ other.0) & (ONES << BITS) == 0).then_some(Self(difference))
    }
}

impl Add for Tally {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_only_the_digits_asked_for() {
        let tally = Tally::of(0x7_9900_1539, 6);
        assert_eq!([0, 1, 3, 5, 7, 9].map(|digit| tally.count(digit)), [2, 1, 1, 1, 0, 1]);
        assert_eq!(tally.total(), 6);
        assert_eq!(tally.split(3), (Tally::of(0x0013, 4), Tally::of(0x59, 2)));
    }

    #[test]
    fn a_shortage_of_any_digit_is_noticed() {
        for short in 0..10 {
            let others =
                (0..10).filter(|digit| *digit != short).map(Tally::one).fold(Tally::default(), Add::add);
            assert_eq!(others.checked_sub(Tally::one(short)), None);
            assert_eq!((others + Tally::one(short)).checked_sub(others), Some(Tally::one(short)));
        }
    }
}
