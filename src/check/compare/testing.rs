//! Helpers for the tests of any comparison.

use super::{Compared, Comparison, compare};
use crate::check::run::{Read, Run};
use crate::testing;

/// `§` stands for a read that takes input, and `¶` for a pause.
fn run(printed: &str) -> Run {
    let mut run = Run::default();
    for letter in printed.chars() {
        match letter {
            '§' | '¶' => run.reads.push(Read { printed: run.output.len(), takes_input: letter == '§' }),
            _ => run.output.extend(letter.to_string().bytes()),
        }
    }
    run
}

/// The marked parts of both texts.
pub fn marks(rule: &dyn Comparison, expected: &str, printed: &str) -> Option<(String, String)> {
    let prompts = ["Enter number %d:".to_owned()];
    let Compared { reading, difference } = compare(rule, &prompts, "4 3 2 1\n", expected, &run(printed));
    let difference = difference?;
    pair(&expected[difference.expected], &reading.printed[reading.in_printed(difference.got)])
}

pub fn pair(expected: &str, got: &str) -> Option<(String, String)> {
    Some((expected.to_owned(), got.to_owned()))
}

/// The answer agrees with itself, and no damage to it causes a panic.
pub fn takes_any_output(rule: &dyn Comparison, answer: &str) {
    assert_eq!(marks(rule, answer, answer), None);
    let outputs = testing::damaged(vec![answer.into(), "n: §1 2 3 4\n請按 key¶".into()]);
    testing::for_all(300, outputs, |printed| drop(marks(rule, answer, &printed)));
}
