//! Takes single items from the text of an input.

use crate::classroom::format::shape::Number;

const BLANKS: [char; 2] = [' ', '\t'];
/// A sign, a point and more digits than any format has.
const LONGEST_NUMERAL: usize = 64;

#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    pub rest: &'a str,
    pub owes_space: bool,
    pub is_at_line_start: bool,
    /// About spacing and decimal places.
    pub is_lenient: bool,
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str, is_lenient: bool) -> Self {
        Self { rest: text, owes_space: false, is_at_line_start: true, is_lenient }
    }

    /// Passes the space before an item. Further spaces are left to an item that may start with them.
    fn begin_item(&mut self, takes_spaces: bool) -> Option<()> {
        let is_apart = self.owes_space || self.is_at_line_start;
        if self.owes_space && !self.is_at_line_start {
            self.rest = self.rest.strip_prefix(&BLANKS[..if self.is_lenient { 2 } else { 1 }])?;
        }
        if is_apart && !takes_spaces {
            self.skip_blanks();
        }
        (self.owes_space, self.is_at_line_start) = (false, false);
        Some(())
    }

    fn skip_blanks(&mut self) {
        if self.is_lenient {
            self.rest = self.rest.trim_start_matches(BLANKS);
        }
    }

    pub fn word(&mut self, word: &str) -> Option<()> {
        if !word.is_empty() {
            self.begin_item(word.starts_with(' '))?;
            self.rest = self.rest.strip_prefix(word)?;
        }
        Some(())
    }

    pub fn letter(&mut self, letters: &[char]) -> Option<i64> {
        self.begin_item(letters.contains(&' '))?;
        let mut rest = self.rest.chars();
        let found = rest.next()?;
        self.rest = rest.as_str();
        letters.iter().position(|letter| *letter == found).map(|index| index as i64)
    }

    /// The longest numeral that is shorter than `limit`, and its length. Digits may belong to the next item.
    pub fn number(&mut self, number: &Number, limit: usize) -> Option<(i64, usize)> {
        self.begin_item(false)?;
        let is_part = |(at, byte): &(usize, u8)| matches!((at, byte), (_, b'0'..=b'9' | b'.') | (0, b'-'));
        let longest = LONGEST_NUMERAL + number.places as usize;
        let run = self.rest.bytes().enumerate().take((limit - 1).min(longest)).take_while(is_part).count();
        let found = |length| Some((self.value(number, &self.rest[..length])?, length));
        let (value, length) = (1..=run).rev().find_map(found)?;
        self.rest = &self.rest[length..];
        Some((value, length))
    }

    fn value(&self, number: &Number, numeral: &str) -> Option<i64> {
        let digits = numeral.trim_start_matches('-');
        let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
        let missing = (number.places as usize).checked_sub(fraction.len())?;
        let is_padded_right =
            whole.len() == number.width || whole.len() > number.width && !whole.starts_with('0');
        if !is_padded_right || digits.ends_with('.') || missing > 0 && !self.is_lenient {
            return None;
        }
        let mut digits = whole.chars().chain(fraction.chars()).chain(std::iter::repeat_n('0', missing));
        let size = digits
            .try_fold(0_u64, |size, digit| size.checked_mul(10)?.checked_add(digit.to_digit(10)?.into()))?;
        match numeral.starts_with('-') {
            true => 0_i64.checked_sub_unsigned(size).filter(|value| *value < 0),
            false => size.try_into().ok(),
        }
    }

    pub fn line_end(&mut self) -> Option<()> {
        self.skip_blanks();
        if !(self.is_lenient && self.rest.is_empty()) {
            self.rest = self.rest.strip_prefix('\n')?;
        }
        (self.owes_space, self.is_at_line_start) = (false, true);
        Some(())
    }

    pub fn is_finished(&self) -> bool {
        self.rest.is_empty() || self.is_lenient && self.rest.trim_start().is_empty()
    }
}
