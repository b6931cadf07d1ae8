//! Reads a year and a month: `2019 9`, `2019-09`, `2019/9`, `2019年9月` or `Sep 2019`.

use super::month::{Month, NAMES, YEARS};
use super::words;
use crate::exercises::{HOLE, field};
use crate::input::{Reader, Refusal, Transcript, Word};

const CHINESE_MONTHS: [&str; 12] =
    ["一", "二", "三", "四", "五", "六", "七", "八", "九", "十", "十一", "十二"];
/// A whole date has at most four pieces, so one more is enough to refuse a word of any length.
const MOST_PIECES: usize = 6;

pub fn month(reader: &mut Reader) -> Result<Month, Refusal> {
    let mut pieces = Pieces { reader, pending: Vec::new() };
    let first = pieces.expect(words::YEAR_AND_MONTH)?;
    let (year, number) = match named_month(&first.text) {
        Some(number) => {
            pieces.skip(&["月", "-", "/"]);
            let year = pieces.expect(words::THE_YEAR)?.int(words::THE_YEAR, YEARS)?;
            pieces.skip(&["年"]);
            (year, number)
        }
        None => {
            let year = first.int(words::THE_YEAR, YEARS)?;
            pieces.skip(&["年", "-", "/"]);
            let word = pieces.expect(words::A_MONTH)?;
            let number = named_month(&word.text).map_or_else(|| word.int(words::THE_MONTH, 1..=12), Ok)?;
            pieces.skip(&["月"]);
            (year, number)
        }
    };
    pieces.finish()?;
    Month::new(year, number).ok_or_else(|| first.unexpected(words::YEAR_AND_MONTH))
}

/// The year and the month as typed so far, right or wrong, for the picker.
pub fn draft(text: &str) -> (String, Option<i32>) {
    let mut reader = Reader::new(text, Transcript::NONE);
    if let Ok(month) = month(&mut reader.clone()) {
        return (month.year().to_string(), Some(month.number()));
    }
    let mut pieces = Pieces { reader: &mut reader, pending: Vec::new() };
    let mut next = || {
        let piece = pieces.next().ok().flatten().map(|word| word.text.into_owned()).unwrap_or_default();
        pieces.skip(&["年", "月", "-", "/"]);
        piece
    };
    let (first, second) = (next(), next());
    match named_month(&first) {
        Some(number) => (second, Some(number)),
        None => {
            (first, named_month(&second).or(second.parse().ok()).filter(|number| (1..=12).contains(number)))
        }
    }
}

/// The picker's text. With no year the month goes by name, so that it is not taken for the year.
pub fn write(year: &str, number: Option<i32>) -> String {
    let mut year = field::word(year).replace(['年', '月'], HOLE);
    // What would be read as a date's other pieces is marked, and so stays in this field.
    if cut(&year).len() > 1 || named_month(&year).is_some() || year == "-" {
        year = [HOLE, &year.replace('-', HOLE)].concat();
    }
    match (year.as_str(), number) {
        ("", Some(number)) => format!("{}\n", &NAMES[number as usize - 1][..3]),
        (year, Some(number)) => format!("{year} {number}\n"),
        (year, None) => format!("{year}\n"),
    }
}

/// An English name, whole or cut to three letters or more, or a Chinese numeral.
fn named_month(text: &str) -> Option<i32> {
    let name = text.strip_suffix('.').unwrap_or(text).to_ascii_uppercase();
    let english = NAMES.iter().position(|whole| name.len() >= 3 && whole.starts_with(&name));
    english.or(CHINESE_MONTHS.iter().position(|numeral| *numeral == text)).map(|index| index as i32 + 1)
}

/// Words, cut again at the marks inside a date.
struct Pieces<'r, 'a> {
    reader: &'r mut Reader<'a>,
    /// What is left of the current word, last piece first.
    pending: Vec<Word<'a>>,
}

impl<'a> Pieces<'_, 'a> {
    fn next(&mut self) -> Result<Option<Word<'a>>, Refusal> {
        if self.pending.is_empty()
            && let Some(word) = self.reader.word()?
        {
            let piece = |text: &str| Word { text: text.to_owned().into(), place: word.place.clone() };
            self.pending = cut(&word.text).into_iter().rev().map(piece).collect();
        }
        Ok(self.pending.pop())
    }

    fn expect(&mut self, expected: crate::i18n::Phrase) -> Result<Word<'a>, Refusal> {
        self.next()?.ok_or_else(|| Reader::still_needed(expected))
    }

    /// Passes over the next piece if it is one of `marks`.
    fn skip(&mut self, marks: &[&str]) {
        let mut reader = self.reader.clone();
        let mut ahead = Pieces { reader: &mut reader, pending: self.pending.clone() };
        if ahead.next().is_ok_and(|piece| piece.is_some_and(|piece| marks.contains(&&*piece.text))) {
            let _ = self.next();
        }
    }

    fn finish(self) -> Result<(), Refusal> {
        if let Some(piece) = self.pending.last() {
            return Err(piece.refuse(words::NO_DAY));
        }
        // `SEP. 2019` is also good input, so it marks a printed answer only once the input is complete.
        let is_title = |word: &Word| word.place.word == Some(1) && word.text.ends_with('.');
        match self.reader.clone().word()?.filter(|word| is_title(word) && named_month(&word.text).is_some()) {
            Some(title) => self.reader.set_aside_answer(title.place.line),
            None => self.reader.finish(words::THE_YEAR_AND_MONTH)?,
        }
        Ok(())
    }
}

/// Cuts round each mark, and between a month's name and its year. A leading minus stays on its number.
fn cut(word: &str) -> Vec<&str> {
    let is_mark = |at: usize, letter| matches!(letter, '/' | '年' | '月') || (letter == '-' && at > 0);
    let mut pieces = Vec::new();
    let (mut start, mut after_mark) = (0, false);
    for (at, letter) in word.char_indices() {
        let after_name =
            || letter.is_ascii_digit() && at - start <= 10 && named_month(&word[start..at]).is_some();
        if at > start && (after_mark || is_mark(at, letter) || after_name()) {
            pieces.push(&word[start..at]);
            start = at;
            if pieces.len() == MOST_PIECES {
                break;
            }
        }
        after_mark = is_mark(at, letter);
    }
    pieces.push(&word[start..]);
    pieces
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn typing_a_year_leaves_the_month_alone() {
        for (number, typed) in field::keystrokes().flat_map(|typed| [(None, typed), (Some(3), typed)]) {
            assert_eq!(draft(&write(typed, number)).1, number, "{typed}");
        }
        assert_eq!(write("2,100", Some(3)), "2100 3\n");
    }
}
