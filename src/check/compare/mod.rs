//! Whether a program's output is the right answer, and where it first is not.

pub mod algebra;
mod prompts;
#[cfg(test)]
mod tests;

use std::ops::Range;

use super::run::Run;
use super::task::Rule;
use crate::input::Transcript;

/// The first thing that differs, in each text.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Difference {
    pub expected: Range<usize>,
    pub got: Range<usize>,
}

pub struct Comparison {
    /// The output, with its prompts set aside in whichever way fits best.
    pub got: String,
    pub difference: Option<Difference>,
}

pub fn compare(rule: Rule, transcript: Transcript, input: &str, expected: &str, run: &Run) -> Comparison {
    let mut best: Option<Comparison> = None;
    let agreement = |comparison: &Comparison| {
        (
            comparison.difference.as_ref().map(|difference| difference.expected.start),
            !comparison.got.trim().is_empty(),
        )
    };
    for got in prompts::readings(run, transcript) {
        let comparison = Comparison { difference: difference(rule, input, expected, &got), got };
        if comparison.difference.is_none() {
            return comparison;
        }
        if best.as_ref().is_none_or(|best| agreement(&comparison) > agreement(best)) {
            best = Some(comparison);
        }
    }
    best.expect("the raw output is always a reading")
}

/// The first spaces that end a line.
pub fn trailing_spaces(text: &str) -> Option<Range<usize>> {
    let spaces = |line: &str| {
        Some(&line[line.trim_end().len()..])
            .filter(|spaces| !spaces.is_empty() && spaces.len() < line.len())
            .map(|spaces| span(text, spaces))
    };
    text.lines().find_map(spaces)
}

fn difference(rule: Rule, input: &str, expected: &str, got: &str) -> Option<Difference> {
    let pieces = |text| match rule {
        Rule::Lines => lines(text),
        Rule::Numbers => result_numbers(text),
        Rule::Boxes => box_words(text),
        Rule::Words | Rule::Algebra => str::split_whitespace(text).collect(),
    };
    if rule == Rule::Algebra {
        return algebra::difference(expected, got);
    }
    let (wanted, mut found) = (pieces(expected), pieces(got));
    // The input may be shown first. Only the count tells that from a first pass that moved nothing.
    let typed: Vec<_> = input.split_whitespace().collect();
    if rule == Rule::Numbers && found.starts_with(&typed) && found.len() == typed.len() + wanted.len() {
        found.drain(..typed.len());
    }
    let same = |at: usize| match (wanted.get(at), found.get(at)) {
        (Some(wanted), Some(found)) if rule == Rule::Numbers => number(wanted) == number(found),
        (wanted, found) => wanted == found,
    };
    let at = (0..wanted.len().max(found.len())).find(|at| !same(*at))?;
    let (wanted, found) = match (wanted.get(at), found.get(at)) {
        (Some(wanted), Some(found)) if rule == Rule::Lines => first_unlike(wanted, found),
        (wanted, found) => (wanted.copied().unwrap_or(end(expected)), found.copied().unwrap_or(end(got))),
    };
    Some(Difference { expected: span(expected, wanted), got: span(got, found) })
}

/// Where `part`, a slice of `text`, lies in it.
fn span(text: &str, part: &str) -> Range<usize> {
    let start = part.as_ptr().addr() - text.as_ptr().addr();
    start..start + part.len()
}

/// The empty slice after the last thing printed.
fn end(text: &str) -> &str {
    let length = text.trim_end().len();
    &text[length..length]
}

fn first_unlike<'a>(one: &'a str, other: &'a str) -> (&'a str, &'a str) {
    let same: usize =
        one.chars().zip(other.chars()).take_while(|(a, b)| a == b).map(|(a, _)| a.len_utf8()).sum();
    let letter = |line: &'a str| &line[same..same + line[same..].chars().next().map_or(0, char::len_utf8)];
    (letter(one), letter(other))
}

/// Blank lines count only between others.
fn lines(text: &str) -> Vec<&str> {
    text.trim_end().lines().map(str::trim_end).skip_while(|line| line.is_empty()).collect()
}

/// The exam's `displaybox` prints the row of box numbers every time; the exercise prints it once.
fn box_words(text: &str) -> Vec<&str> {
    let mut lines = text.lines().filter(|line| !line.trim().is_empty());
    let heading = lines.next().unwrap_or_default().split_whitespace();
    let rest = lines.map(str::split_whitespace).filter(|words| !words.clone().eq(heading.clone()));
    heading.clone().chain(rest.flatten()).collect()
}

fn number(word: &str) -> Option<i64> {
    word.parse().ok()
}

/// The numbers of the result rows. A heading may hold a number or two.
fn result_numbers(text: &str) -> Vec<&str> {
    const SHORTEST_ROW: usize = 4;
    let mut found = Vec::new();
    for line in text.lines() {
        let body = line.rsplit([':', '：', '>', '=']).next().unwrap_or(line);
        let words: Vec<_> =
            body.split([' ', '\t', ',', '|', '[', ']']).filter(|word| !word.is_empty()).collect();
        let row = &words[words.iter().rposition(|word| number(word).is_none()).map_or(0, |text| text + 1)..];
        if row.len() >= SHORTEST_ROW || (row.len() == words.len() && body.len() == line.len()) {
            found.extend(row);
        }
    }
    found
}
