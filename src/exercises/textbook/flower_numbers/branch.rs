//! A choice of digit counts so far, and what is left of it once more of the number's digits are known.

use super::tally::Tally;
use super::window::{EXCESS, Known, PLACES};

/// Zeros are never chosen, so a stock has room in their place for how many digits are still to choose.
const FREE: usize = 0;

#[derive(Clone, Copy, Default)]
pub struct Branch {
    /// Without the digits that were forced last.
    pub chosen: Tally,
    /// Of each digit whose count is fixed, the copies that have not turned up in a known place yet. Of each
    /// smaller digit, the copies that were forced last.
    stock: Tally,
    /// How many places of the number, from the units up, are still unknown.
    pub open: usize,
}

/// What the two digits in each byte of [`Known::digits`] take from a stock.
pub struct Costs([Tally; 256]);

impl Costs {
    /// While `largest` is the largest digit still allowed.
    pub fn new(largest: usize) -> Self {
        let cost = |nibble: usize| match nibble.checked_sub(EXCESS) {
            None => Tally::NONE,
            Some(0) => Tally::of(1, FREE),
            Some(digit) if digit <= largest => Tally::of(1, FREE) - Tally::of(1, digit),
            Some(digit) => Tally::of(1, digit),
        };
        Self(std::array::from_fn(|byte| cost(byte >> 4) + cost(byte & 15)))
    }
}

impl Branch {
    pub fn root(n: usize) -> Self {
        Self { chosen: Tally::NONE, stock: Tally::of(n, FREE), open: n }
    }

    /// How many digits are still to choose.
    pub fn free(self) -> usize {
        self.stock.count(FREE)
    }

    /// Counts the forced digits as chosen, ready for the choice of `digit`.
    pub fn before(self, digit: usize) -> Self {
        let forced = self.stock.one_to(digit);
        Self { chosen: self.chosen + forced, stock: self.stock - forced, ..self }
    }

    pub fn with_another(self, digit: usize) -> Self {
        let one = Tally::of(1, digit);
        Self { chosen: self.chosen + one, stock: self.stock + one - Tally::of(1, FREE), ..self }
    }

    pub fn knowing(self, Known { digits, places }: Known, Costs(costs): &Costs) -> Self {
        let stock =
            digits.to_le_bytes().iter().fold(self.stock, |left, byte| left - costs[usize::from(*byte)]);
        Self { stock, open: self.open - places, ..self }
    }

    /// Whether it has, or can still choose, all the known digits.
    pub fn lives(self) -> bool {
        !self.stock.is_overdrawn()
    }

    /// Whether the known places hold more of some digit than the count that was fixed for it.
    pub fn is_short(self) -> bool {
        (self.stock + Tally::of(PLACES, FREE)).is_overdrawn()
    }
}
