//! The choice of one digit's count, made in windows. The search spends nearly all its time here.
//!
//! A processor cannot guess whether a branch lives. So a batch of branches is narrowed in a row, with few
//! jumps that depend on the outcome, before the next digit is chosen in any.

use super::branch::{Branch, Costs};
use super::decimal::Decimal;
use super::window::{Addend, Fractions, Window};

pub struct Level {
    pub digit: usize,
    pub costs: Costs,
    /// By the number of unknown places.
    addends: Vec<Addends>,
}

struct Addends {
    power: Addend,
    /// The most that smaller digits can add, by how many they are.
    spans: [Addend; Decimal::DIGITS + 1],
}

/// Branches that are about to choose, each with the window on its sum.
pub type Batch = Vec<(Branch, Window)>;

impl Level {
    /// `by_places` stops short of N places, since a window cannot tell how long a sum is.
    pub fn new(digit: usize, by_places: &[Fractions]) -> Self {
        let addends = |fractions: &Fractions| {
            let mut spans = [Addend::default(); Decimal::DIGITS + 1];
            (1..by_places.len() + 1).for_each(|free| spans[free] = fractions.multiple(free, digit - 1));
            Addends { power: fractions.multiple(1, digit), spans }
        };
        Self { digit, costs: Costs::new(digit - 1), addends: by_places.iter().map(addends).collect() }
    }

    /// Sorts by the number of counts to try, so that the processor can guess where each loop ends.
    #[inline(never)]
    pub fn line_up(&self, parents: &[Branch], by_places: &[Fractions], batch: &mut Batch) {
        let mut ends = [0; Decimal::DIGITS + 1];
        parents.iter().for_each(|parent| ends[parent.free()] += 1);
        (1..ends.len()).for_each(|free| ends[free] += ends[free - 1]);
        batch.resize(parents.len(), Default::default());
        for parent in parents {
            let (end, parent) = (&mut ends[parent.free()], parent.before(self.digit));
            *end -= 1;
            batch[*end] = (parent, by_places[parent.open].sum(parent.chosen));
        }
    }

    /// Tries every count in each branch. Puts those that live at the start of `children`, and returns how
    /// many they are. It passes over a branch with no known place, or with `too_wide` digits still to choose.
    #[inline(never)]
    pub fn choose(
        &self,
        batch: &Batch,
        too_wide: usize,
        children: &mut [Branch],
        passed_over: &mut Vec<Branch>,
    ) -> usize {
        let mut alive = 0;
        for &(mut branch, mut low) in batch {
            let Some(addends) = self.addends.get(branch.open).filter(|_| branch.free() < too_wide) else {
                passed_over.push(branch);
                continue;
            };
            for span in addends.spans[1..branch.free() + 1].iter().rev() {
                let child = branch.knowing(low.shared(*span, branch.open), &self.costs);
                children[alive] = child;
                alive += usize::from(child.lives());
                (branch, low) = (branch.with_another(self.digit), low + addends.power);
            }
            // With nothing left to choose, a whole window is known, which hardly any branch survives.
            let last = branch.knowing(low.whole(branch.open), &self.costs);
            if last.lives() {
                children[alive] = last;
                alive += 1;
            }
        }
        alive
    }
}
