//! The search written plainly, with exact sums and one branch at a time, for a test to hold the fast one to.

use super::decimal::Decimal;
use super::search::{Cut, Outcome, Powers};
use super::window::PLACES;

pub fn search(n: usize, powers: &Powers) -> Outcome {
    let multiples = powers.map(|power| (0..=n).map(|count| power.times(count)).collect());
    let mut search = Search { n, multiples, outcome: Outcome::default() };
    search.choose(9, Branch { sum: Decimal::ZERO, free: n, open: n, chosen: [0; 10], seen: [0; 10] });
    search.outcome
}

#[derive(Clone, Copy)]
struct Branch {
    sum: Decimal,
    free: usize,
    open: usize,
    chosen: [u8; 10],
    /// In the places that are known.
    seen: [u8; 10],
}

struct Search {
    n: usize,
    /// `multiples[digit][count]` is `count × digit^n`.
    multiples: [Vec<Decimal>; 10],
    outcome: Outcome,
}

impl Search {
    fn choose(&mut self, digit: usize, branch: Branch) {
        if digit == 0 && branch.open == 0 {
            self.outcome.found.push(branch.sum);
        } else if digit == 0 {
            self.narrow(0, branch).into_iter().for_each(|narrowed| self.choose(0, narrowed));
        } else {
            let mut next = Some(branch);
            while let Some(branch) = next {
                self.outcome.branches += 1;
                self.narrow(digit - 1, branch)
                    .into_iter()
                    .for_each(|narrowed| self.choose(digit - 1, narrowed));
                next = self.with_another(digit, branch);
            }
        }
    }

    fn with_another(&self, digit: usize, mut branch: Branch) -> Option<Branch> {
        branch.free = branch.free.checked_sub(1)?;
        branch.chosen[digit] += 1;
        Some(Branch { sum: branch.sum + self.multiples[digit][1], ..branch })
    }

    fn narrow(&mut self, largest: usize, mut branch: Branch) -> Option<Branch> {
        let Branch { sum: low, free, open, .. } = branch;
        let high = low + self.multiples[largest][free];
        if low.width() > self.n || high.width() < self.n {
            return None;
        }
        let known = low.places_apart(high).max(open.saturating_sub(PLACES))..open;
        for place in known.clone().rev() {
            let digit = low.digit(place);
            branch.seen[digit] += 1;
            if digit > largest && branch.seen[digit] > branch.chosen[digit] {
                if free > self.outcome.widest_cut.map_or(0, |cut| cut.free) {
                    let copies = branch.chosen[digit].into();
                    self.outcome.widest_cut = Some(Cut { low, high, place, copies, free });
                }
                return None;
            }
        }
        branch.open -= known.len();
        let mut forced = known.map(|place| low.digit(place)).filter(|digit| *digit <= largest);
        forced.try_fold(branch, |branch, digit| self.with_another(digit, branch))
    }
}
