//! Whether a program's output is the right answer, and where it first is not.

mod layout;
mod numbers;
mod prompts;
mod rules;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;

use std::ops::Range;

pub use layout::{Forgiving, Mercy, Strict, has_same_content};
pub use numbers::Numbers;
pub use prompts::{Reading, last_line};
pub use rules::{Lines, ResultRows, Words};

use super::run::Run;
use super::words;
use crate::i18n::Text;

pub trait Comparison {
    /// Told to the student.
    fn explanation(&self) -> Text;

    /// `got` is the output, less its prompts.
    fn difference(&self, input: &str, expected: &str, got: &str) -> Option<Difference>;

    /// For output with no difference: what a strict marker would still object to.
    fn remark(&self, _input: &str, _expected: &str, _got: &str) -> Option<(Text, Difference)> {
        None
    }

    fn is_same_word(&self, wanted: &str, found: &str) -> bool {
        wanted == found
    }

    fn counts_spaces(&self) -> bool {
        false
    }

    /// Whether all that is printed is the answer.
    fn counts_prompts(&self) -> bool {
        false
    }

    /// What has DOMjudge compare a test pack's answers in the same way.
    fn judge_flags(&self) -> Option<String> {
        self.counts_spaces().then(|| "case_sensitive space_change_sensitive".into())
    }
}

/// The first thing that differs, in each text.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Difference {
    pub expected: Range<usize>,
    pub got: Range<usize>,
}

impl Difference {
    /// From a slice of each text. A missing one is marked after the last thing printed.
    pub fn of((expected, wanted): (&str, Option<&str>), (got, found): (&str, Option<&str>)) -> Self {
        let mark = |text: &str, part: Option<&str>| {
            let end = text.trim_end().len();
            part.map_or(end..end, |part| span(text, part))
        };
        Self { expected: mark(expected, wanted), got: mark(got, found) }
    }

    /// The first place where the texts' pieces are not the same.
    pub fn between(expected: &str, got: &str, pieces: fn(&str) -> Vec<&str>) -> Option<Self> {
        let (wanted, found) = first_unlike(&pieces(expected), &pieces(got), |one, other| one == other)?;
        Some(Self::of((expected, wanted), (got, found)))
    }
}

pub struct Compared {
    /// The output, with its prompts set aside in whichever way fits best.
    pub reading: Reading,
    /// In the reading's answer.
    pub difference: Option<Difference>,
}

pub fn compare(
    rule: &dyn Comparison,
    prompts: &[String],
    input: &str,
    expected: &str,
    run: &Run,
) -> Compared {
    let mut best: Option<Compared> = None;
    let agreement = |compared: &Compared| {
        (
            compared.difference.as_ref().map(|difference| difference.expected.start),
            !compared.reading.answer.trim().is_empty(),
        )
    };
    for reading in
        prompts::readings(run, prompts).filter(|one| !rule.counts_prompts() || one.prompts.is_empty())
    {
        let compared = Compared { difference: rule.difference(input, expected, &reading.answer), reading };
        if compared.difference.is_none() {
            return compared;
        }
        if best.as_ref().is_none_or(|best| agreement(&compared) > agreement(best)) {
            best = Some(compared);
        }
    }
    best.expect("the raw output is always a reading")
}

/// The first spaces that end a line.
pub fn trailing_spaces(text: &str) -> Option<(Text, Difference)> {
    let spaces = |line: &str| {
        Some(&line[line.trim_end().len()..])
            .filter(|spaces| !spaces.is_empty() && spaces.len() < line.len())
            .map(|spaces| span(text, spaces))
    };
    Some((words::TRAILING_SPACES.into(), Difference { expected: 0..0, got: text.lines().find_map(spaces)? }))
}

/// Where `part`, a slice of `text`, lies in it.
fn span(text: &str, part: &str) -> Range<usize> {
    let start = part.as_ptr().addr() - text.as_ptr().addr();
    start..start + part.len()
}

/// The first two pieces that differ. One is missing where its list is the shorter.
pub fn first_unlike<'a>(
    wanted: &[&'a str],
    found: &[&'a str],
    is_same: impl Fn(&str, &str) -> bool,
) -> Option<(Option<&'a str>, Option<&'a str>)> {
    let same = wanted.iter().zip(found).take_while(|(one, other)| is_same(one, other)).count();
    Some((wanted.get(same).copied(), found.get(same).copied())).filter(|pair| *pair != (None, None))
}
