//! Numbers, ranges and counts.

use super::line::Line;
use super::tokens::{Kind, Numeral};
use crate::classroom::format::shape::{Bounds, Number};
use crate::classroom::format::sum::{Span, Sum, Term};
use crate::classroom::format::words;
use crate::i18n::Text;

/// Numbers and names in one bound.
const MOST_FACTORS: usize = 12;

/// A sum as it was typed: each term with its own decimal places.
#[derive(Clone)]
struct Typed {
    terms: Vec<(Term, u32)>,
    width: usize,
}

impl Typed {
    fn places(&self) -> u32 {
        self.terms.iter().map(|(_, places)| *places).max().unwrap_or(0)
    }

    fn scaled(self, places: u32) -> Option<Sum> {
        let scale = |(term, own): (Term, u32)| {
            Some(Term { factor: term.factor.checked_mul(10_i128.checked_pow(places - own)?)?, ..term })
        };
        self.terms.into_iter().map(scale).collect::<Option<_>>().map(Sum)
    }
}

impl Line<'_> {
    /// A range or a single value, with its name if it has one.
    pub fn number(&mut self) -> Result<Number, Text> {
        let mut name = None;
        if let (Kind::Name(spelling), Kind::Mark('=')) = (self.next(), &self.ahead(1).kind) {
            name = Some(spelling.clone());
            self.at += 2;
        }
        let (number, span) = self.range(false)?;
        let name = name.map(|name| self.scope.declare(name, &number.bounds, span, number.places));
        Ok(Number { name, ..number })
    }

    pub fn count(&mut self) -> Result<Bounds, Text> {
        let start = self.at;
        let (number, span) = self.range(true)?;
        if number.places > 0 {
            return Err(words::count_not_whole(self.typed_since(start)));
        }
        if span.low < 0 {
            return Err(words::count_negative(self.typed_since(start), span.low));
        }
        self.scope.use_as_count(&number.bounds);
        Ok(number.bounds)
    }

    fn range(&mut self, is_count: bool) -> Result<(Number, Span), Text> {
        let start = self.at;
        let low = self.sum(is_count)?;
        let is_range = self.take(&Kind::Dots) || is_count && self.take_mark(',');
        if !is_range {
            self.refuse_other_notation(start)?;
        }
        let high = if is_range { self.sum(is_count)? } else { low.clone() };
        let (places, width) = (low.places().max(high.places()), low.width.max(high.width));
        let checked = || {
            let bounds = Bounds { low: low.scaled(places)?, high: high.scaled(places)?, line: self.number };
            Some((bounds.widest(|slot| self.scope.names[slot].span)?, bounds))
        };
        let (span, bounds) = checked().ok_or(words::BEYOND_64_BITS)?;
        if span.low > span.high {
            return Err(words::empty_range(self.typed_since(start)));
        }
        Ok((Number { bounds, places, width, name: None, is_hidden: false }, span))
    }

    /// `1-9` and `1~9` are surely meant as ranges, but would make `-8` and `19`.
    fn refuse_other_notation(&self, start: usize) -> Result<(), Text> {
        let mark = start + 1 + usize::from(self.tokens[start].kind == Kind::Mark('-'));
        let kinds: Vec<_> = self.tokens[mark - 1..].iter().take(4).map(|token| &token.kind).collect();
        let is_mistaken = match kinds[..] {
            [Kind::Numeral(_), Kind::Mark('-'), Kind::Numeral(_), _] => self.at == mark + 2,
            [Kind::Numeral(_), Kind::Mark('~'), Kind::Numeral(_), after] => *after != Kind::Dots,
            _ => false,
        };
        if !is_mistaken {
            return Ok(());
        }
        let low: String = self.tokens[start..mark].iter().map(|token| token.typed).collect();
        Err(words::not_a_range(low, self.tokens[mark].typed, self.tokens[mark + 1].typed))
    }

    fn sum(&mut self, is_count: bool) -> Result<Typed, Text> {
        let (mut sum, mut factors) = (Typed { terms: Vec::new(), width: 1 }, 0);
        let mut sign = if self.take_mark('-') { -1 } else { 1 };
        loop {
            let (mut term, mut places) = (Term { factor: sign, names: Vec::new() }, 0);
            loop {
                factors += 1;
                if factors > MOST_FACTORS {
                    return Err(words::too_many_factors(MOST_FACTORS));
                }
                if let Kind::Name(spelling) = self.next() {
                    let slot = self.scope.find(spelling)?;
                    self.at += 1;
                    term.names.push(slot);
                    places += self.scope.names[slot].places;
                } else {
                    let numeral = self.power()?;
                    term.factor = term.factor.checked_mul(numeral.digits).ok_or(words::BEYOND_64_BITS)?;
                    (places, sum.width) = (places + numeral.places, sum.width.max(numeral.width));
                }
                if !self.take_mark('*') {
                    break;
                }
            }
            if places > i64::MAX.ilog10() {
                return Err(words::too_many_places(i64::MAX.ilog10()));
            }
            sum.terms.push((term, places));
            // In `1..n -5..5` the minus starts the next item.
            let starts_item = !is_count && self.ahead(0).follows_space && !self.ahead(1).follows_space;
            sign = match self.next() {
                Kind::Mark('+') => 1,
                Kind::Mark('-') if !starts_item => -1,
                _ => return Ok(sum),
            };
            self.at += 1;
        }
    }

    fn power(&mut self) -> Result<Numeral, Text> {
        let &Kind::Numeral(base) = self.next() else { return Err(self.expected(words::A_NUMBER_OR_NAME)) };
        self.at += 1;
        if base.places > 0 || !self.take_mark('^') {
            return Ok(base);
        }
        let &Kind::Numeral(Numeral { digits: exponent, places: 0, .. }) = self.next() else {
            return Err(self.expected(words::AN_EXPONENT));
        };
        self.at += 1;
        let digits = exponent.try_into().ok().and_then(|exponent| base.digits.checked_pow(exponent));
        Ok(Numeral { digits: digits.ok_or(words::BEYOND_64_BITS)?, ..base })
    }
}
