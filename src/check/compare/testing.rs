//! Helpers for the tests of any comparison.

use super::{Compared, Comparison, compare};
use crate::check::run::Run;
use crate::testing;

/// `§` stands for a read.
fn run(printed: &str) -> Run {
    let mut run = Run::default();
    for part in printed.split('§') {
        run.output.extend(part.bytes());
        run.reads.push(run.output.len());
    }
    run.reads.pop();
    run
}

/// The marked parts of both texts.
pub fn marks(rule: &dyn Comparison, expected: &str, printed: &str) -> Option<(String, String)> {
    let prompts = ["Enter number %d:".to_owned()];
    let Compared { got, difference } = compare(rule, &prompts, "4 3 2 1\n", expected, &run(printed));
    difference.map(|difference| (expected[difference.expected].to_owned(), got[difference.got].to_owned()))
}

pub fn pair(expected: &str, got: &str) -> Option<(String, String)> {
    Some((expected.to_owned(), got.to_owned()))
}

/// The answer agrees with itself, and no damage to it causes a panic.
pub fn takes_any_output(rule: &dyn Comparison, answer: &str) {
    assert_eq!(marks(rule, answer, answer), None);
    let outputs = testing::damaged(vec![answer.into(), "n: §1 2 3 4\n".into()]);
    testing::for_all(300, outputs, |printed| drop(marks(rule, answer, &printed)));
}
