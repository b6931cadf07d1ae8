//! The highest eight of a sum's unknown places, kept in one word in place of all 39 digits.
//!
//! The places below them are a binary fraction, rounded up. That can show only where a long run of nines
//! follows the known digits. A test holds the search to one with exact sums for every N, so it never does.

use std::ops::Add;

use super::decimal::Decimal;
use super::tally::Tally;

pub const PLACES: usize = 8;
/// A window holds each digit plus this, so that a digit carries at 10 as its four bits do at 16.
pub const EXCESS: usize = 6;

const FRACTION_BITS: u32 = 32;
/// A 1 in each of the eight places.
const ONES: u64 = 0x1111_1111 << FRACTION_BITS;

/// The two digits of each number below 100.
static PAIRS: [u8; 100] = {
    let (mut pairs, mut number) = ([0; 100], 0);
    while number < 100 {
        pairs[number as usize] = number / 10 * 16 + number % 10;
        number += 1;
    }
    pairs
};

/// Eight digits of four bits each, then the fraction.
#[derive(Clone, Copy, Default)]
pub struct Window(u64);

/// What is added to a window, and must not carry out of it. Its digits have no excess.
#[derive(Clone, Copy, Default)]
pub struct Addend(u64);

/// The digits in the highest of the places that were unknown.
#[derive(Clone, Copy)]
#[cfg_attr(test, derive(Debug, PartialEq))]
pub struct Known {
    /// Four bits each, with their excess. The bits that are left over are zeros.
    pub digits: u32,
    pub places: usize,
}

impl Known {
    /// The digits of an exact sum from `open` down to `apart`, as far as a window goes.
    pub fn of(sum: Decimal, apart: usize, open: usize) -> Self {
        let places = open.saturating_sub(apart).min(PLACES);
        let digits =
            (1..places + 1).fold(0, |digits, depth| digits << 4 | (sum.digit(open - depth) + EXCESS));
        Self { digits: digits as u32, places }
    }
}

impl Add<Addend> for Window {
    type Output = Self;

    fn add(self, Addend(addend): Addend) -> Self {
        let sum = self.0 + addend;
        let carried = (sum ^ self.0 ^ addend) >> 4 & ONES;
        Self(sum + EXCESS as u64 * carried)
    }
}

impl Window {
    /// What all sums from this one to `span` more share.
    pub fn shared(self, span: Addend, open: usize) -> Known {
        // No carry leaves the highest digit that changes, so the lower ones need not be put right.
        let changed = self.0 ^ (self.0 + span.0);
        let past_the_last = 1 << (63 - 4 * open.min(PLACES));
        self.without_bits(((changed | past_the_last).ilog2() + 4 - FRACTION_BITS) & !3)
    }

    /// For a sum that nothing more is added to.
    pub fn whole(self, open: usize) -> Known {
        self.without_bits(4 * PLACES.saturating_sub(open) as u32)
    }

    fn without_bits(self, unknown: u32) -> Known {
        Known { digits: (self.0 >> FRACTION_BITS >> unknown) as u32, places: PLACES - unknown as usize / 4 }
    }
}

/// The lowest places of each `digit^n`, as a fraction of the next place up. What a sum carries there
/// overflows the word, and so is gone.
#[derive(Clone, Copy, Default)]
pub struct Fractions([u64; 10]);

impl Fractions {
    /// By the number of places, from none to all.
    pub fn table(powers: &[Decimal; 10]) -> [Self; Decimal::DIGITS + 1] {
        let mut table = [Self::default(); Decimal::DIGITS + 1];
        for place in 0..Decimal::DIGITS {
            for (digit, power) in powers.iter().enumerate() {
                let tenths = power.digit(place) as u64 * u64::MAX.div_ceil(10);
                table[place + 1].0[digit] = tenths + table[place].0[digit].div_ceil(10);
            }
        }
        table
    }

    pub fn multiple(&self, count: usize, digit: usize) -> Addend {
        in_digits(self.0[digit].wrapping_mul(count as u64))
    }

    /// The window on the sum of those digits' powers.
    pub fn sum(&self, digits: Tally) -> Window {
        let term = |digit: usize| self.0[digit].wrapping_mul(digits.count(digit) as u64);
        Window(in_digits((1..10).map(term).fold(0, u64::wrapping_add)).0 + EXCESS as u64 * ONES)
    }
}

/// Multiplying a fraction by 100 brings its next two digits before the point.
fn in_digits(fraction: u64) -> Addend {
    /// The most that leaves room to multiply.
    const BITS: u32 = 57;
    /// Covers the bits that are dropped at the end, so that the result is never too small.
    const MARGIN: u64 = 4 << (64 - BITS);
    let (mut rest, mut digits) = (fraction.wrapping_add(MARGIN) >> (64 - BITS), 0);
    for _ in 0..PLACES / 2 {
        digits = digits << 8 | u64::from(PAIRS[((rest * 100) >> BITS) as usize]);
        rest = rest * 100 % (1 << BITS);
    }
    Addend(digits << FRACTION_BITS | rest >> (BITS - FRACTION_BITS))
}

#[cfg(test)]
mod tests {
    use super::super::search::powers;
    use super::*;
    use crate::random::Rng;
    use crate::testing::for_all;

    #[test]
    fn a_window_shows_the_digits_that_exact_sums_share() {
        for_all(200, (0..u64::MAX, 1..=Decimal::DIGITS), |(seed, n)| {
            let (mut rng, powers) = (Rng::new(seed), powers(n));
            let (free, largest) = (rng.below(n), rng.below(10));
            let (mut chosen, mut low) = (Tally::NONE, Decimal::ZERO);
            for digit in (free..n).map(|_| rng.below(10)) {
                (chosen, low) = (chosen + Tally::of(1, digit), low + powers[digit]);
            }
            let (high, table) = (low + powers[largest].times(free), Fractions::table(&powers));
            for (open, fractions) in table[..n].iter().enumerate().skip(low.places_apart(high)) {
                let (window, span) = (fractions.sum(chosen), fractions.multiple(free, largest));
                assert_eq!(window.shared(span, open), Known::of(low, low.places_apart(high), open));
                assert_eq!((window + span).whole(open), Known::of(high, 0, open));
            }
        });
    }
}
