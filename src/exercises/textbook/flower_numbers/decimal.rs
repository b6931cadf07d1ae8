//! Whole numbers of up to 39 digits, which is more than `u128` holds.
//!
//! Each digit has four bits of its own, so the search reads and compares digits without dividing.

use std::fmt;
use std::ops::Add;

use serde::{Deserialize, Serialize};

const LIMBS: usize = 3;
const LIMB_DIGITS: usize = 13;
const LIMB_BITS: usize = 4 * LIMB_DIGITS;
const LIMB_MASK: u64 = (1 << LIMB_BITS) - 1;
/// A 1 in every digit of a limb.
const ONES: u64 = LIMB_MASK / 15;

/// The highest limb comes first, so the derived order is the order of the numbers.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Default, Serialize, Deserialize)]
pub struct Decimal([u64; LIMBS]);

impl Decimal {
    pub const DIGITS: usize = LIMBS * LIMB_DIGITS;
    pub const ZERO: Self = Self([0; LIMBS]);
    pub const ONE: Self = Self([0, 0, 1]);

    /// `None` unless the text is 1 to 39 ASCII digits.
    pub fn parse(text: &str) -> Option<Self> {
        if !(1..=Self::DIGITS).contains(&text.len()) {
            return None;
        }
        let mut limbs = [0; LIMBS];
        for (place, digit) in text.chars().rev().enumerate() {
            limbs[LIMBS - 1 - place / LIMB_DIGITS] |=
                u64::from(digit.to_digit(10)?) << (place % LIMB_DIGITS * 4);
        }
        Some(Self(limbs))
    }

    /// Place 0 is the units.
    pub fn digit(self, place: usize) -> usize {
        let limb = self.0.iter().rev().nth(place / LIMB_DIGITS).unwrap_or(&0);
        (limb >> (place % LIMB_DIGITS * 4) & 15) as usize
    }

    /// How many digits it has. Zero has none.
    pub fn width(self) -> usize {
        self.places_apart(Self::ZERO)
    }

    /// How many places are left once the leading digits that both numbers share are taken off.
    pub fn places_apart(self, other: Self) -> usize {
        for limb in 0..LIMBS {
            let different = self.0[limb] ^ other.0[limb];
            if different != 0 {
                return (LIMBS - 1 - limb) * LIMB_DIGITS + different.ilog2() as usize / 4 + 1;
            }
        }
        0
    }

    pub fn times(self, factor: usize) -> Self {
        (0..factor).fold(Self::ZERO, |product, _| product + self)
    }
}

impl Add for Decimal {
    type Output = Self;

    /// Adding 6 to each digit makes it carry at 10 as a nibble does at 16. Digits that did not carry
    /// give the 6 back.
    #[inline]
    fn add(self, other: Self) -> Self {
        let mut limbs = [0; LIMBS];
        let mut carry = 0;
        for limb in (0..LIMBS).rev() {
            let (raised, addend) = (self.0[limb] + 6 * ONES, other.0[limb]);
            let sum = raised + addend + carry;
            let kept = !(sum ^ raised ^ addend) >> 4 & ONES;
            limbs[limb] = (sum - 6 * kept) & LIMB_MASK;
            carry = sum >> LIMB_BITS;
        }
        debug_assert_eq!(carry, 0, "39 × 9^39 has only 39 digits");
        Self(limbs)
    }
}

impl fmt::Display for Decimal {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        (0..self.width().max(1)).rev().try_for_each(|place| write!(formatter, "{}", self.digit(place)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::for_all;

    fn decimal(value: u128) -> Decimal {
        Decimal::parse(&value.to_string()).unwrap()
    }

    #[test]
    fn agrees_with_u128() {
        for_all(2000, (0..u128::MAX / 2, 0..u128::MAX / 2, 0..127_u32), |(a, b, shift)| {
            let b = b >> shift;
            assert_eq!((decimal(a) + decimal(b)).to_string(), (a + b).to_string());
            assert_eq!(decimal(a).cmp(&decimal(b)), a.cmp(&b));
            let apart = (0..39).find(|places| a / 10_u128.pow(*places) == (a + b) / 10_u128.pow(*places));
            assert_eq!(decimal(a).places_apart(decimal(a + b)), apart.unwrap_or(39) as usize);
        });
    }

    #[test]
    fn carries_through_every_limb_and_past_u128() {
        assert_eq!(decimal(10_u128.pow(38) - 1) + Decimal::ONE, decimal(10_u128.pow(38)));
        assert_eq!(decimal(9_u128.pow(39)).times(39).to_string(), "640504927462165667703027244227660956271");
    }
}
