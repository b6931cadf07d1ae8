//! One line of input and the words on it.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use super::fold::{fold, is_blank, is_separator};
use super::{Place, Refusal, words};
use crate::i18n::{Arg, Text};

/// A line that is not blank, with any prompts taken off its front.
#[derive(Debug, Clone, Copy)]
pub struct Line<'a> {
    /// Counted from 1.
    pub number: usize,
    /// As typed, spaces and tabs at either end included.
    pub typed: &'a str,
    /// Where `typed` begins in the whole text.
    pub start: usize,
}

impl<'a> Line<'a> {
    /// The line in plain ASCII where it can be, trimmed. Letter case is kept.
    pub fn text(&self) -> Cow<'a, str> {
        fold(self.typed.trim_matches(is_blank))
    }

    pub fn place(&self) -> Place {
        Place { line: self.number, word: None, bytes: self.start..self.start + self.typed.len() }
    }

    pub fn refuse(&self, reason: impl Into<Text>) -> Refusal {
        Refusal::at(self.place(), reason)
    }

    /// The words between spaces, commas, semicolons and brackets. Refuses `1,234 5,678`.
    pub fn words(&self) -> Result<Words<'a>, Refusal> {
        match self.thousands_among_others() {
            Some(word) => Err(word.refuse(words::thousands(word.quoted()))),
            None => Ok(self.split(is_separator)),
        }
    }

    /// The words between spaces alone.
    pub fn spaced_words(&self) -> Words<'a> {
        self.split(char::is_whitespace)
    }

    /// The words between characters of the caller's choice, which are tested as typed.
    pub fn split(&self, separates: fn(char) -> bool) -> Words<'a> {
        Words { line: *self, at: 0, count: 0, separates }
    }

    fn thousands_among_others(&self) -> Option<Word<'a>> {
        if !self.typed.contains(',') {
            return None;
        }
        let spaced = || self.spaced_words().filter(|word| !word.text.chars().all(is_separator));
        spaced().nth(1)?;
        spaced().find(|word| {
            let bytes = &word.place.bytes;
            looks_like_thousands(&self.typed[bytes.start - self.start..bytes.end - self.start])
        })
    }
}

fn looks_like_thousands(typed: &str) -> bool {
    let is_own_list = typed.contains(['[', '{']) && typed.contains([']', '}']);
    let mut groups = typed.trim_matches(is_separator).split(',').map(fold);
    let digits = |group: &str| group.bytes().all(|byte| byte.is_ascii_digit());
    let first = groups.next().unwrap_or_default();
    let first = first.trim_start_matches(['+', '-']);
    let mut rest = groups.peekable();
    !is_own_list
        && (1..=3).contains(&first.len())
        && digits(first)
        && !first.starts_with('0')
        && rest.peek().is_some()
        && rest.all(|group| group.len() == 3 && digits(&group))
}

#[derive(Debug, Clone)]
pub struct Words<'a> {
    line: Line<'a>,
    at: usize,
    count: usize,
    separates: fn(char) -> bool,
}

impl<'a> Iterator for Words<'a> {
    type Item = Word<'a>;

    fn next(&mut self) -> Option<Word<'a>> {
        let typed = self.line.typed;
        loop {
            let start = self.at + typed[self.at..].find(|next| !(self.separates)(next))?;
            self.at = typed[start..].find(self.separates).map_or(typed.len(), |length| start + length);
            let text = fold(&typed[start..self.at]);
            if !text.trim().is_empty() {
                self.count += 1;
                let bytes = self.line.start + start..self.line.start + self.at;
                return Some(Word {
                    text,
                    place: Place { line: self.line.number, word: Some(self.count), bytes },
                });
            }
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Word<'a> {
    /// In plain ASCII where it can be. Letter case is kept.
    pub text: Cow<'a, str>,
    pub place: Place,
}

impl Word<'_> {
    /// The word in quotation marks, cut short if it would flood a message.
    pub fn quoted(&self) -> Text {
        const LONGEST: usize = 24;
        let visible = |typed: char| if typed.is_control() { '\u{fffd}' } else { typed };
        let shown: String = self.text.chars().take(LONGEST).map(visible).collect();
        let cut = self.text.chars().nth(LONGEST).is_some();
        words::quoted(if cut { shown + "…" } else { shown })
    }

    pub fn refuse(&self, reason: impl Into<Text>) -> Refusal {
        Refusal::at(self.place.clone(), reason)
    }

    /// "“x” does not fit here. Expected …", where `expected` is a noun phrase.
    pub fn unexpected(&self, expected: impl Arg) -> Refusal {
        self.refuse(words::unexpected(self.quoted(), expected))
    }

    /// The word as a whole number in `range`. `what` is a noun phrase, such as "the month".
    pub fn int<T: Int>(&self, what: impl Arg, range: RangeInclusive<T>) -> Result<T, Refusal> {
        let (low, high) = range.into_inner();
        self.wide_int(&what, low.widen(), high.widen()).map(T::narrow)
    }

    fn wide_int(&self, what: &dyn Arg, low: i64, high: i64) -> Result<i64, Refusal> {
        if let Some(value) = self.text.parse().ok().filter(|value| (low..=high).contains(value)) {
            return Ok(value);
        }
        let digits = self.text.strip_prefix(['+', '-']).unwrap_or(&self.text);
        let expected = words::whole_number(what, low, high);
        Err(self.refuse(if !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()) {
            words::out_of_range(self.quoted(), expected)
        } else {
            words::not_a_number(self.quoted(), expected)
        }))
    }
}

/// A whole-number type that input can be read into.
pub trait Int: Copy {
    fn widen(self) -> i64;
    /// Called only with a value between two widened ones.
    fn narrow(value: i64) -> Self;
}

macro_rules! ints {
    ($($kind:ty),*) => {$(
        impl Int for $kind {
            fn widen(self) -> i64 {
                self as i64
            }

            fn narrow(value: i64) -> Self {
                value as Self
            }
        }
    )*};
}

ints!(u8, u16, u32, u64, usize, i32, i64);
