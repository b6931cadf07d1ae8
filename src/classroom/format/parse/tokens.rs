//! Splits one line of a format into tokens.

use crate::classroom::format::words;
use crate::i18n::Text;
use crate::input::fold_char;

const MOST_LETTERS: usize = 256;
const LONGEST_NUMERAL: usize = 40;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Token<'a> {
    pub kind: Kind,
    pub typed: &'a str,
    pub follows_space: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Kind {
    Numeral(Numeral),
    Name(String),
    Quoted(String),
    Letters(Vec<char>),
    Dots,
    Mark(char),
    End,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Numeral {
    /// Without the point.
    pub digits: i128,
    pub places: u32,
    /// More than 1 only where it is written with leading zeros.
    pub width: usize,
}

/// The last is always `End`.
pub fn tokens(line: &str) -> Result<Vec<Token<'_>>, Text> {
    let (mut scanner, mut tokens) = (Scanner { rest: line }, Vec::new());
    loop {
        let follows_space = !scanner.run_of(char::is_whitespace).is_empty();
        let start = scanner.rest;
        let kind = scanner.token()?;
        let is_last = kind == Kind::End;
        tokens.push(Token { kind, typed: &start[..start.len() - scanner.rest.len()], follows_space });
        if is_last {
            return Ok(tokens);
        }
    }
}

fn plain(typed: char) -> Option<char> {
    if matches!(typed, '「' | '」') { Some('"') } else { fold_char(typed) }
}

struct Scanner<'a> {
    rest: &'a str,
}

impl Scanner<'_> {
    fn ahead(&self, skipped: usize) -> Option<char> {
        self.rest.chars().filter_map(plain).nth(skipped)
    }

    fn next_typed(&mut self) -> Option<char> {
        let mut rest = self.rest.chars();
        let typed = rest.next();
        self.rest = rest.as_str();
        typed
    }

    /// Also passes characters that cannot be seen.
    fn run_of(&mut self, belongs: impl Fn(char) -> bool) -> String {
        let end = self.rest.find(|typed| plain(typed).is_some_and(|plain| !belongs(plain)));
        let (run, rest) = self.rest.split_at(end.unwrap_or(self.rest.len()));
        self.rest = rest;
        run.chars().filter_map(plain).collect()
    }

    fn token(&mut self) -> Result<Kind, Text> {
        Ok(match (self.ahead(0), self.ahead(1)) {
            (None | Some('#'), _) | (Some('/'), Some('/')) => Kind::End,
            (Some('.'), Some('.')) | (Some('…'), _) => {
                self.run_of(|next| matches!(next, '.' | '…'));
                Kind::Dots
            }
            (Some('0'..='9'), _) => Kind::Numeral(self.numeral()?),
            (Some(quote @ ('"' | '\'')), _) => {
                Kind::Quoted(self.enclosed(quote)?.into_iter().map(|(letter, _)| letter).collect())
            }
            (Some('['), _) => Kind::Letters(letters(&self.enclosed(']')?)?),
            (Some(first), _) if first.is_alphabetic() || first == '_' => {
                Kind::Name(self.run_of(|next| next.is_alphanumeric() || next == '_'))
            }
            (Some(mark), _) => {
                self.next_typed();
                Kind::Mark(if mark == '×' { '*' } else { mark })
            }
        })
    }

    fn numeral(&mut self) -> Result<Numeral, Text> {
        let whole = self.run_of(|next| next.is_ascii_digit());
        let mut digits_after = |marks: &[char]| match (self.ahead(0), self.ahead(1)) {
            (Some(mark), Some('0'..='9')) if marks.contains(&mark) => {
                self.next_typed();
                self.run_of(|next| next.is_ascii_digit())
            }
            _ => String::new(),
        };
        let (fraction, exponent) = (digits_after(&['.']), digits_after(&['e', 'E']));
        let width = if whole.starts_with('0') { whole.len() } else { 1 };
        let numeral = || {
            let digits = Some(whole.clone() + &fraction).filter(|digits| digits.len() <= LONGEST_NUMERAL)?;
            let exponent: u32 = if exponent.is_empty() { 0 } else { exponent.parse().ok()? };
            let places = fraction.len() as u32;
            let scale = 10_i128.checked_pow(exponent.saturating_sub(places))?;
            let digits = digits.parse::<i128>().ok()?.checked_mul(scale)?;
            Some(Numeral { digits, places: places.saturating_sub(exponent), width })
        };
        numeral().ok_or_else(|| words::BEYOND_64_BITS.into())
    }

    /// What stands before `closer`, as typed, each with whether a backslash came before it.
    fn enclosed(&mut self, closer: char) -> Result<Vec<(char, bool)>, Text> {
        // After a plain opener, a curly quote or a full-width bracket is part of the text.
        let is_plain = self.next_typed().is_some_and(|opener| opener.is_ascii());
        let mut inside = Vec::new();
        loop {
            match self.next_typed().ok_or_else(|| words::not_closed(closer))? {
                typed if typed == closer || !is_plain && plain(typed) == Some(closer) => return Ok(inside),
                '\\' => match self.next_typed().ok_or_else(|| words::not_closed(closer))? {
                    escaped if escaped.is_ascii_punctuation() => inside.push((escaped, true)),
                    other => return Err(words::unknown_escape(other)),
                },
                typed if typed.is_control() => return Err(words::CONTROL_CHARACTER.into()),
                typed => inside.push((typed, false)),
            }
        }
    }
}

/// In the order typed, which is the order of simplicity. A space is last, since it cannot be seen.
fn letters(mut inside: &[(char, bool)]) -> Result<Vec<char>, Text> {
    let mut letters = Vec::new();
    loop {
        let (first, last);
        (first, last, inside) = match inside {
            [(first, _), ('-', false), (last, _), rest @ ..] => (*first, *last, rest),
            [(only, _), rest @ ..] => (*only, *only, rest),
            [] => break,
        };
        if first > last {
            return Err(words::letters_backwards(first, last));
        }
        for letter in (first..=last).filter(|letter| !letter.is_control()) {
            if !letters.contains(&letter) {
                letters.push(letter);
            }
            if letters.len() > MOST_LETTERS {
                return Err(words::too_many_letters(MOST_LETTERS));
            }
        }
    }
    letters.sort_by_key(|letter| *letter == ' ');
    if letters.is_empty() { Err(words::NO_LETTERS.into()) } else { Ok(letters) }
}
