//! What the checker knows about each exercise's inputs: its range, its corners, and what is simpler.
//!
//! Every input here is lines of numbers. Whether it is valid, and its answer, are left to the exercise.

mod exam;
mod homework;
mod riichi;
pub mod simplify;
mod textbook;
mod xiangqi;

use crate::exercises::{registry, spaced};
use crate::random::Rng;

pub type Rows = Vec<Vec<i64>>;

const SUBJECTS: &[&dyn Subject] = &[
    &exam::TableSum,
    &exam::RadixSort,
    &exam::SixBoxes,
    &textbook::ReadyHand,
    &textbook::Histogram,
    &textbook::Calendar,
    &textbook::FlowerNumbers,
    &homework::ParitySort,
    &homework::Derivative,
    &homework::Gsat,
    &xiangqi::Checks,
    &riichi::Yaku,
];

pub fn all() -> impl Iterator<Item = &'static dyn Subject> {
    SUBJECTS.iter().copied()
}

pub fn find(slug: &str) -> Option<&'static dyn Subject> {
    all().find(|subject| subject.slug() == slug)
}

pub trait Subject: Sync {
    fn slug(&self) -> &'static str;

    /// Whether the input has the shape and range that the course promises.
    fn admits(&self, rows: &Rows) -> bool;

    /// The edge cases.
    fn corners(&self) -> Vec<Rows>;

    /// `None` where the corners are all the inputs there are.
    fn random(&self, rng: &mut Rng) -> Option<Rows>;

    /// Every single simplification, boldest first. No chain of them may be endless.
    fn simpler(&self, rows: &Rows) -> Vec<Rows>;

    /// How many random inputs a check tries.
    fn random_count(&self) -> usize {
        500
    }

    /// What an honest but slow program may need.
    fn steps(&self, _rows: &Rows) -> u64 {
        USUAL_STEPS
    }

    /// Whether the course asks for an error here.
    fn is_error(&self, _rows: &Rows, _expected: &str) -> bool {
        false
    }

    /// Whether output claims a result, rather than reporting an error in words of its own.
    fn gives_answer(&self, _output: &str) -> bool {
        true
    }

    fn write(&self, rows: &Rows) -> String {
        rows.iter().map(|row| spaced(row) + "\n").collect()
    }

    /// The inverse of `write`, for text that is already plain.
    fn read(&self, text: &str) -> Option<Rows> {
        text.lines().map(|line| line.split_whitespace().map(|word| word.parse().ok()).collect()).collect()
    }
}

pub const USUAL_STEPS: u64 = 100_000_000;

/// A valid input with its answer.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Case {
    pub rows: Rows,
    pub input: String,
    pub expected: String,
}

impl Case {
    pub fn new(subject: &dyn Subject, rows: Rows) -> Option<Self> {
        let input = subject.admits(&rows).then(|| subject.write(&rows))?;
        Some(Self { expected: answer(subject.slug(), &input)?, input, rows })
    }
}

fn answer(slug: &str, input: &str) -> Option<String> {
    registry::find(slug)?.output(input).ok()
}

const INT_MIN: i64 = i32::MIN as i64;
const INT_MAX: i64 = i32::MAX as i64;

/// Numbers of one magnitude: tiny, small, large, or at the limits of `int32_t`.
fn ints(rng: &mut Rng, count: usize) -> Vec<i64> {
    let scale = rng.below(10);
    let mut next = || match scale {
        0..=2 => rng.range(0..=9),
        3..=5 => rng.range(-9..=9),
        6 | 7 => rng.range(-999..=999),
        8 => rng.range(INT_MIN..=INT_MAX),
        _ => *rng.pick(&[INT_MIN, INT_MIN + 1, -2, -1, 0, 1, 2, INT_MAX - 1, INT_MAX]),
    };
    (0..count).map(|_| next()).collect()
}

fn all_within(rows: &[Vec<i64>], range: std::ops::RangeInclusive<i64>) -> bool {
    rows.iter().flatten().all(|number| range.contains(number))
}

fn has_shape(rows: &Rows, height: usize, width: usize) -> bool {
    rows.len() == height && rows.iter().all(|row| row.len() == width)
}
