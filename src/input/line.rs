//! One line of input and the words on it.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use super::fold::{fold, fold_char, is_blank, is_separator};
use super::{Place, Refusal, thousands, words};
use crate::i18n::{Arg, Text};

/// Looking no further for a closing mark keeps a huge line cheap.
const LONGEST_QUOTED: usize = 40;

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
        if let Some(word) = thousands::among_others(self) {
            return Err(word.refuse(words::thousands(word.quoted())));
        }
        match thousands::spaced(self) {
            Some(word) => Err(word.refuse(words::spaced_thousands(word.quoted()))),
            None => Ok(self.all_words()),
        }
    }

    /// The same words, with nothing refused. A quoted cell is one word, so `"1,234"` is `1234`.
    pub fn all_words(&self) -> Words<'a> {
        Words { unquotes: true, ..self.split(is_separator) }
    }

    /// The words between spaces alone.
    pub fn spaced_words(&self) -> Words<'a> {
        self.split(char::is_whitespace)
    }

    /// The words between characters of the caller's choice, which are tested as typed.
    pub fn split(&self, separates: fn(char) -> bool) -> Words<'a> {
        Words { line: *self, at: 0, count: 0, separates, unquotes: false }
    }

    /// One of this line's words, as it was typed.
    pub(super) fn typed_of(&self, word: &Word) -> &'a str {
        &self.typed[word.place.bytes.start - self.start..word.place.bytes.end - self.start]
    }
}

/// The length and the content of the cell that `rest` starts with, if it is one word in quotation marks:
/// `"13"`, `="13"` or `'13'`.
fn quoted_cell(rest: &str) -> Option<(usize, Cow<'_, str>)> {
    let mut letters = rest.char_indices().filter_map(|(at, typed)| Some((at, typed, fold_char(typed)?)));
    let (at, typed, mark) = letters.next().filter(|first| first.2 != '=').or_else(|| letters.next())?;
    if !matches!(mark, '"' | '\'') {
        return None;
    }
    let (end, closing, _) = letters.take(LONGEST_QUOTED).find(|letter| letter.2 == mark)?;
    let (inside, length) =
        (rest[at + typed.len_utf8()..end].trim_matches(is_blank), end + closing.len_utf8());
    let content = match inside.contains(is_separator) {
        false => fold(inside),
        true if thousands::is_grouped(inside) => fold(inside).replace(',', "").into(),
        true => return None,
    };
    rest[length..].chars().next().is_none_or(is_separator).then_some((length, content))
}

#[derive(Debug, Clone)]
pub struct Words<'a> {
    line: Line<'a>,
    at: usize,
    count: usize,
    separates: fn(char) -> bool,
    unquotes: bool,
}

impl<'a> Iterator for Words<'a> {
    type Item = Word<'a>;

    fn next(&mut self) -> Option<Word<'a>> {
        let typed = self.line.typed;
        loop {
            let start = self.at + typed[self.at..].find(|next| !(self.separates)(next))?;
            let rest = &typed[start..];
            let may_be_quoted = self.unquotes && !rest.as_bytes()[0].is_ascii_digit();
            let (length, text) = may_be_quoted.then(|| quoted_cell(rest)).flatten().unwrap_or_else(|| {
                let length = rest.find(self.separates).unwrap_or(rest.len());
                (length, fold(&rest[..length]))
            });
            self.at = start + length;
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
        let value = self.text.parse().ok().or_else(|| exactly_whole(&self.text));
        if let Some(value) = value.filter(|value| (low..=high).contains(value)) {
            return Ok(value);
        }
        let digits = self.text.strip_prefix(['+', '-']).unwrap_or(&self.text);
        let expected = words::whole_number(what, low, high);
        Err(self.refuse(
            if value.is_some() || (!digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())) {
                words::out_of_range(self.quoted(), expected)
            } else {
                words::not_a_number(self.quoted(), expected)
            },
        ))
    }
}

/// `13.0` or `1.3E+01`, as spreadsheets and NumPy save 13. Not `1.3E+03`, which may be rounded, nor `13.000`,
/// which may be thousands.
fn exactly_whole(text: &str) -> Option<i64> {
    let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let (shifted, rest) = fraction.split_at_checked(exponent.parse().ok()?)?;
    let is_clear = mantissa.len() < text.len() || !matches!(fraction.len(), 0 | 3);
    let has_digit = whole.ends_with(|c: char| c.is_ascii_digit());
    (is_clear && has_digit && rest.bytes().all(|byte| byte == b'0'))
        .then(|| [whole, shifted].concat().parse().ok())?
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
