//! Finds flower numbers by choosing how many nines there are, then how many eights, and so on.
//!
//! Each choice narrows the range that the sum can lie in. Leading digits shared by both ends of the range
//! are digits of the number itself. Each must be one already chosen, or a smaller one, whose choice is
//! then forced; if it can be neither, the whole branch is dropped.

use serde::{Deserialize, Serialize};

use super::decimal::Decimal;
use super::tally::Tally;

/// Progress is reported at most once in this many branches.
const REPORT_EVERY: u64 = 1 << 17;

/// `digit^n` for each digit.
pub type Powers = [Decimal; 10];

pub fn powers(n: usize) -> Powers {
    std::array::from_fn(|digit| (0..n).fold(Decimal::ONE, |power, _| power.times(digit)))
}

/// The ways to choose `n` digits when their order does not matter: C(n + 9, 9).
pub fn choices(n: usize) -> u64 {
    (1..=9).fold(1, |ways, k| ways * (n as u64 + k) / k)
}

#[derive(Debug, Default)]
pub struct Outcome {
    /// In the order found.
    pub found: Vec<Decimal>,
    pub branches: u64,
    /// The dropped branch with the most digits still to choose.
    pub widest_cut: Option<Cut>,
}

/// A branch dropped because every sum in it has more of one digit than the branch chose.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Cut {
    pub low: Decimal,
    pub high: Decimal,
    /// Where the digit too many stands, in both ends of the range.
    pub place: usize,
    /// How many of that digit the branch chose.
    pub copies: usize,
    /// How many digits were still to choose.
    pub free: usize,
}

/// `report` hears the thousandths done and the outcome so far.
pub fn search(n: usize, powers: &Powers, report: &mut dyn FnMut(u16, &Outcome)) -> Outcome {
    let mut multiples = [[Decimal::ZERO; Decimal::DIGITS + 1]; 10];
    for (row, power) in multiples.iter_mut().zip(powers) {
        (1..=n).for_each(|count| row[count] = row[count - 1] + *power);
    }
    let mut search = Search { n, multiples, outcome: Outcome::default(), report, reported_at: 0 };
    search.choose(9, Branch { sum: Decimal::ZERO, free: n, open: n, unplaced: Tally::default() });
    search.outcome
}

#[derive(Clone, Copy)]
struct Branch {
    /// The powers of the digits chosen so far.
    sum: Decimal,
    /// How many digits are still to choose.
    free: usize,
    /// How many places of the number, from the units up, are still unknown.
    open: usize,
    /// Chosen digits that have not turned up in a known place yet.
    unplaced: Tally,
}

struct Search<'a> {
    n: usize,
    /// `multiples[digit][count]` is `count × digit^n`.
    multiples: [[Decimal; Decimal::DIGITS + 1]; 10],
    outcome: Outcome,
    report: &'a mut dyn FnMut(u16, &Outcome),
    reported_at: u64,
}

impl Search<'_> {
    /// Tries every count of `digit`, and under each, every count of the smaller digits.
    fn choose(&mut self, digit: usize, mut branch: Branch) {
        loop {
            self.outcome.branches += 1;
            match self.narrow(digit - 1, branch) {
                Some(narrowed) if digit > 1 => self.choose(digit - 1, narrowed),
                Some(narrowed) => self.fill_with_zeros(narrowed),
                None => {}
            }
            if branch.free == 0 {
                return;
            }
            if digit == 9 {
                self.report_progress(self.n - branch.free);
            }
            branch.sum = branch.sum + self.multiples[digit][1];
            branch.free -= 1;
            branch.unplaced = branch.unplaced + Tally::one(digit);
        }
    }

    /// Zeros add nothing, so the sum is final, and all that is left is to match its digits.
    #[cold]
    fn fill_with_zeros(&mut self, branch: Branch) {
        if branch.open == 0 {
            self.outcome.found.push(branch.sum);
        } else if let Some(narrowed) = self.narrow(0, branch) {
            self.fill_with_zeros(narrowed);
        }
    }

    /// Settles the leading places that no choice of digits up to `largest` can change. `None` if the
    /// branch holds no flower number.
    #[inline(always)]
    fn narrow(&mut self, largest: usize, branch: Branch) -> Option<Branch> {
        let low = branch.sum;
        let high = low + self.multiples[largest][branch.free];
        if branch.open == self.n && (low.width() > self.n || high.width() < self.n) {
            return None;
        }
        let open = low.places_apart(high).min(branch.open).max(branch.open.saturating_sub(Tally::WINDOW));
        let (forced, placed) = Tally::of(low.digits_from(open), branch.open - open).split(largest);
        let Some(unplaced) = branch.unplaced.checked_sub(placed) else {
            if branch.free > self.outcome.widest_cut.as_ref().map_or(0, |cut| cut.free) {
                self.note_cut(largest, branch, high);
            }
            return None;
        };
        let free = branch.free.checked_sub(forced.total())?;
        let sum = (1..largest + 1).fold(low, |sum, digit| sum + self.multiples[digit][forced.count(digit)]);
        Some(Branch { sum, free, open, unplaced })
    }

    #[cold]
    fn note_cut(&mut self, largest: usize, branch: Branch, high: Decimal) {
        let low = branch.sum;
        let copies_in =
            |places: std::ops::Range<usize>, digit| places.filter(|at| low.digit(*at) == digit).count();
        self.outcome.widest_cut = (0..branch.open).rev().find_map(|place| {
            let digit = low.digit(place);
            let copies = copies_in(branch.open..self.n, digit) + branch.unplaced.count(digit);
            (digit > largest && copies_in(place..self.n, digit) > copies).then_some(Cut {
                low,
                high,
                place,
                copies,
                free: branch.free,
            })
        });
    }

    fn report_progress(&mut self, nines: usize) {
        if self.outcome.branches - self.reported_at >= REPORT_EVERY {
            self.reported_at = self.outcome.branches;
            let counts_that_fit =
                (0..=self.n).filter(|count| self.multiples[9][*count].width() <= self.n).count();
            (self.report)(((nines + 1) * 1000 / counts_that_fit).min(1000) as u16, &self.outcome);
        }
    }
}
