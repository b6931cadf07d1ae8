//! The inputs that a check tries, in order.

use std::collections::BTreeSet;

use super::subjects::{Case, Subject};
use super::task::Task;
use crate::exercises::registry;
use crate::random::Rng;

pub struct Plan {
    /// The samples that lie within the course's range, then the edge cases.
    pub fixed: Vec<Case>,
    pub random: Vec<Case>,
}

impl Plan {
    /// No input comes twice. There are fewer than `random_count` only where the exercise has no more.
    pub fn new(subject: &dyn Subject, seed: u64, random_count: usize) -> Self {
        let mut seen = BTreeSet::new();
        let mut fresh = |rows| Case::new(subject, rows).filter(|case| seen.insert(case.input.clone()));
        let samples = registry::find(subject.slug()).map_or(&[][..], |solver| solver.samples);
        let first = Task::find(subject.slug()).map(|task| task.sample);
        let samples = first.into_iter().chain(samples.iter().map(|sample| sample.input));
        let fixed = samples
            .filter_map(|text| subject.read(text))
            .chain(subject.corners())
            .filter_map(&mut fresh)
            .collect();
        let mut rng = Rng::new(seed);
        let attempts = (0..random_count.saturating_mul(20)).map_while(|_| subject.random(&mut rng));
        Self { fixed, random: attempts.filter_map(fresh).take(random_count).collect() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::subjects;

    fn outputs(slug: &str) -> String {
        let subject = subjects::find(slug).unwrap();
        let plan = Plan::new(subject, 1, subject.random_count());
        plan.random.iter().map(|case| case.expected.as_str()).collect()
    }

    #[test]
    fn every_exercise_gets_five_hundred_plain_inputs_or_all_it_has() {
        for subject in subjects::all() {
            let plan = Plan::new(subject, 1, 500);
            let wanted = if subject.slug() == "flower-numbers" { 0 } else { 500 };
            assert_eq!(plan.random.len(), wanted, "{}", subject.slug());
            for case in plan.fixed.iter().chain(&plan.random) {
                assert!(case.input.is_ascii() && case.input.ends_with('\n'));
                assert_eq!(subject.read(&case.input).as_ref(), Some(&case.rows));
            }
        }
    }

    #[test]
    fn every_corner_is_valid() {
        for subject in subjects::all() {
            assert_eq!(Plan::new(subject, 1, 0).fixed[0].input, Task::find(subject.slug()).unwrap().sample);
            for rows in subject.corners() {
                assert!(Case::new(subject, rows.clone()).is_some(), "{}: {rows:?}", subject.slug());
            }
        }
    }

    #[test]
    fn random_hands_reach_every_yaku() {
        let outputs = outputs("riichi-yaku");
        let names: BTreeSet<_> =
            outputs.lines().filter_map(|line| line.strip_prefix("    ")?.split(" (").next()).collect();
        // The 35 yaku, with "No Yaku" and "Unreasonable case".
        assert_eq!(names.len(), 37, "{names:?}");
    }

    #[test]
    fn random_boards_give_checks_by_every_piece_that_can() {
        let outputs = outputs("xiangqi-checks");
        for piece in ["General", "Horse", "Chariot", "Cannon", "Soldier"] {
            assert!(outputs.matches(piece).count() >= 10, "{piece}");
        }
        assert!((100..300).contains(&outputs.matches("-1\n").count()));
    }
}
