//! Finds flower numbers by choosing how many nines there are, then how many eights, and so on.
//!
//! Each choice narrows the range that the sum can lie in. Leading digits shared by both ends of the range
//! are digits of the number itself. Each must be one already chosen, or a smaller one, whose choice is
//! then forced; if it can be neither, the whole branch is dropped.

use serde::{Deserialize, Serialize};

use super::branch::Branch;
use super::decimal::Decimal;
use super::level::{Batch, Level};
use super::tally::Tally;
use super::window::{Fractions, Known};

/// Progress is reported at most once in this many branches.
const REPORT_EVERY: u64 = 1 << 17;
/// How many branches choose a digit together.
const BATCH: usize = 256;

/// `digit^n` for each digit.
pub type Powers = [Decimal; 10];

pub fn powers(n: usize) -> Powers {
    std::array::from_fn(|digit| (0..n).fold(Decimal::ONE, |power, _| power.times(digit)))
}

/// The ways to choose `n` digits when their order does not matter: C(n + 9, 9).
pub fn choices(n: usize) -> u64 {
    (1..=9).fold(1, |ways, k| ways * (n as u64 + k) / k)
}

#[derive(Debug, Default, PartialEq)]
pub struct Outcome {
    /// Those with fewer nines first, then fewer eights, and so on.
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
    let fractions = &Fractions::table(powers);
    let mut search = Search {
        n,
        powers,
        fractions,
        levels: &(1..10).map(|digit| Level::new(digit, &fractions[..n])).collect::<Vec<_>>(),
        batch: Batch::new(),
        widest_choice: Tally::NONE,
        outcome: Outcome::default(),
    };
    let [mut lists @ .., mut by_nines] = [const { Vec::new() }; 9];
    let (count, mut reported_at) = (search.choose(9, &[Branch::root(n)], &mut by_nines), 0);
    for done in 0..count {
        search.descend(&by_nines[done..done + 1], &mut lists);
        if search.outcome.branches - reported_at >= REPORT_EVERY {
            reported_at = search.outcome.branches;
            report(((done + 1) * 1000 / count) as u16, &search.outcome);
        }
    }
    search.outcome
}

struct Search<'a> {
    n: usize,
    powers: &'a Powers,
    fractions: &'a [Fractions],
    /// For the digits from 1 up.
    levels: &'a [Level],
    batch: Batch,
    /// The digits chosen in the widest cut.
    widest_choice: Tally,
    outcome: Outcome,
}

impl Search<'_> {
    /// `lists` has one to work in for each digit whose count is still to choose.
    fn descend(&mut self, parents: &[Branch], lists: &mut [Vec<Branch>]) {
        let digit = lists.len();
        let [lower @ .., children] = lists else {
            return parents.iter().for_each(|branch| self.fill_with_zeros(branch.chosen));
        };
        for batch in parents.chunks(BATCH) {
            let alive = self.choose(digit, batch, children);
            self.descend(&children[..alive], lower);
        }
    }

    /// Tries every count of `digit` in each parent. Puts the branches that live at the start of
    /// `children`, and returns how many they are.
    fn choose(&mut self, digit: usize, parents: &[Branch], children: &mut Vec<Branch>) -> usize {
        let tries = parents.iter().map(|parent| parent.free() + 1).sum();
        self.outcome.branches += tries as u64;
        children.resize(children.len().max(tries), Branch::default());
        let (level, mut passed_over) = (&self.levels[digit - 1], Vec::new());
        level.line_up(parents, self.fractions, &mut self.batch);
        let mut alive = level.choose(&self.batch, self.widest(), children, &mut passed_over);
        for parent in passed_over {
            alive += self.choose_exactly(level, parent, &mut children[alive..]);
        }
        alive
    }

    /// With whole sums, for the few branches whose length is in doubt or that may give the widest cut.
    fn choose_exactly(&mut self, level: &Level, mut branch: Branch, children: &mut [Branch]) -> usize {
        let digit = level.digit;
        let (mut low, mut alive) = (self.sum(branch.chosen), 0);
        for free in (0..branch.free() + 1).rev() {
            let high = low + self.powers[digit - 1].times(free);
            if low.width() <= self.n && high.width() >= self.n {
                let known = Known::of(low, low.places_apart(high), branch.open);
                let child = branch.knowing(known, &level.costs);
                children[alive] = child;
                alive += usize::from(child.lives());
                // Of two cuts as wide, the lesson shows the one with fewer of the larger digits.
                if child.is_short() && (free, self.widest_choice) > (self.widest(), branch.chosen) {
                    self.note_cut(digit, branch, low, high);
                }
            }
            if free > 0 {
                (branch, low) = (branch.with_another(digit), low + self.powers[digit]);
            }
        }
        alive
    }

    fn widest(&self) -> usize {
        self.outcome.widest_cut.as_ref().map_or(0, |cut| cut.free)
    }

    fn note_cut(&mut self, smallest_fixed: usize, branch: Branch, low: Decimal, high: Decimal) {
        let mut seen = Tally::NONE;
        self.widest_choice = branch.chosen;
        self.outcome.widest_cut = (0..self.n).rev().find_map(|place| {
            let digit = low.digit(place);
            let copies = branch.chosen.count(digit);
            seen = seen + Tally::of(1, digit);
            let is_spare = digit >= smallest_fixed && seen.count(digit) > copies;
            is_spare.then_some(Cut { low, high, place, copies, free: branch.free() })
        });
    }

    /// Zeros add nothing, so the sum is final, and all that is left is to match its digits.
    fn fill_with_zeros(&mut self, chosen: Tally) {
        let (n, sum) = (self.n, self.sum(chosen));
        let tally = |number: Decimal| {
            (0..n).fold(Tally::NONE, |tally, place| tally + Tally::of(1, number.digit(place))).one_to(9)
        };
        if tally(sum) == chosen {
            let found = &mut self.outcome.found;
            found.insert(found.iter().take_while(|other| tally(**other) < chosen).count(), sum);
        }
    }

    fn sum(&self, digits: Tally) -> Decimal {
        (1..10).fold(Decimal::ZERO, |sum, digit| sum + self.powers[digit].times(digits.count(digit)))
    }
}
