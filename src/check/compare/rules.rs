//! The comparisons that several subjects share.

use super::{Comparison, Difference, first_unlike};
use crate::i18n::{Text, phrase};

/// For output whose spacing does not matter.
#[derive(Default)]
pub struct Words;

impl Comparison for Words {
    fn explanation(&self) -> Text {
        Text::of(phrase!(
            "Output is compared word by word, whatever the spacing.",
            "輸出以空白分隔，逐項比對；空白多寡不影響結果。",
            "输出按空白分隔，逐项比较；空格和换行的多少不影响结果。",
        ))
    }

    fn difference(&self, _: &str, expected: &str, got: &str) -> Option<Difference> {
        Difference::between(expected, got, |text| text.split_whitespace().collect())
    }
}

/// For output whose layout is the point.
#[derive(Default)]
pub struct Lines;

impl Comparison for Lines {
    fn explanation(&self) -> Text {
        Text::of(phrase!(
            "Output is compared line by line. An extra blank line inside it is a difference.",
            "輸出逐行比對，中間多一個空行也算不同。",
            "输出逐行比较，中间多一个空行也算不同。",
        ))
    }

    fn difference(&self, _: &str, expected: &str, got: &str) -> Option<Difference> {
        let (wanted, found) = match first_unlike(&lines(expected), &lines(got), |one, other| one == other)? {
            (Some(wanted), Some(found)) => Some(first_unlike_letters(wanted, found)).unzip(),
            one_missing => one_missing,
        };
        Some(Difference::of((expected, wanted), (got, found)))
    }

    fn counts_spaces(&self) -> bool {
        true
    }
}

fn first_unlike_letters<'a>(one: &'a str, other: &'a str) -> (&'a str, &'a str) {
    let same: usize =
        one.chars().zip(other.chars()).take_while(|(a, b)| a == b).map(|(a, _)| a.len_utf8()).sum();
    let letter = |line: &'a str| &line[same..same + line[same..].chars().next().map_or(0, char::len_utf8)];
    (letter(one), letter(other))
}

/// Blank lines count only between others.
fn lines(text: &str) -> Vec<&str> {
    text.trim_end().lines().map(str::trim_end).skip_while(|line| line.is_empty()).collect()
}

/// For rows of numbers under headings of the student's own wording.
#[derive(Default)]
pub struct ResultRows;

impl Comparison for ResultRows {
    fn explanation(&self) -> Text {
        Text::of(phrase!(
            "Only the numbers of the result rows are compared. Word the headings as you like.",
            "只比對結果各列的數字，標題怎麼寫都可以。",
            "只比较结果各行的数字，标题怎么写都可以。",
        ))
    }

    fn difference(&self, input: &str, expected: &str, got: &str) -> Option<Difference> {
        let (wanted, mut found) = (result_numbers(expected), result_numbers(got));
        // The input may be shown first. Only the count tells that from a first row that is the same.
        let typed: Vec<_> = input.split_whitespace().collect();
        if found.starts_with(&typed) && found.len() == typed.len() + wanted.len() {
            found.drain(..typed.len());
        }
        let (wanted, found) = first_unlike(&wanted, &found, |one, other| number(one) == number(other))?;
        Some(Difference::of((expected, wanted), (got, found)))
    }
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
