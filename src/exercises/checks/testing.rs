//! Helpers for the tests in an exercise's `check.rs`.

use pollster::block_on;

use super::Check;
use crate::check::judge::{self, SEED};
use crate::check::plan::Plan;
use crate::check::report::{Report, State};
use crate::check::run::{Run, Scripted};
use crate::check::shrink::{Attempt, shrink};
use crate::check::{Answer, Case, Subject};

pub fn subject(check: &Check) -> Subject {
    check.subject().expect("it is judged")
}

pub fn plan(check: &Check, seed: u64, random_count: usize) -> Plan {
    block_on(Plan::new(&mut subject(check), seed, random_count, &|_| true)).unwrap()
}

/// The answers to all the random inputs of a check.
pub fn random_outputs(check: &Check) -> String {
    let cases = plan(check, SEED, subject(check).range.usual_count()).random;
    cases.into_iter().map(|case| case.expected).collect()
}

/// The verdict on a program that is a function of the input and the right answer.
pub fn checked(check: &Check, program: impl Fn(&str, String) -> Run) -> Report {
    let mut reference = subject(check).reference;
    let mut program = Scripted(|input: &str| match block_on(reference.answer(input)) {
        Ok(Answer::Output(answer)) => program(input, answer),
        other => panic!("{input:?} was tried, but its answer is {other:?}"),
    });
    block_on(judge::check(&mut subject(check), &mut program, SEED, Some(40), &|_| ())).unwrap()
}

/// The verdict on a program that is right, but prints `instead` for each answer that holds `error`.
pub fn with_errors_as(check: &Check, error: &str, instead: &str) -> State {
    checked(check, |_, right| Run::printing(if right.contains(error) { instead.into() } else { right })).state
}

/// What is left of `input` when it is shrunk to the end.
pub fn shrunk(check: &Check, input: &str, mut fails: impl FnMut(&Case) -> bool) -> String {
    let mut subject = subject(check);
    let mut case = block_on(subject.read(input)).unwrap().unwrap();
    let attempt =
        async |_: &Subject, case: &Case| Ok(if fails(case) { Attempt::StillFails } else { Attempt::Passes });
    assert_eq!(block_on(shrink(&mut subject, &mut case, attempt)), Ok(true));
    case.input
}
