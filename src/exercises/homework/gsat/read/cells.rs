//! Splits rows into cells, as spreadsheets write them, and keeps the place of each for messages.

use std::borrow::Cow;

use super::csv::{Quoting, cell_length, quoting};
use super::marks;
use crate::exercises::homework::gsat::cohort::TOP_GRADE;
use crate::input::{Line, Place, Reader, Word, fold, fold_char};

/// Likeliest first: a semicolon file may hold decimal commas, and a tab file may hold either.
pub const DELIMITERS: [char; 7] = ['\t', ';', ',', '，', '；', '、', '|'];
/// Cells past this stay joined, so that one endless row takes little memory.
const MOST_CELLS: usize = 1000;
const MOST_LINES_IN_A_ROW: usize = 20;

/// The next row. It takes several lines where a quoted cell holds line breaks.
pub fn row<'a>(reader: &mut Reader<'a>) -> Option<Line<'a>> {
    let first = marks::strip(reader.line()?);
    if quoting(first.typed, &DELIMITERS) == Quoting::Open {
        let mut ahead = reader.clone();
        for _ in 0..MOST_LINES_IN_A_ROW {
            let Some(last) = ahead.line() else { break };
            let typed = &reader.typed()[first.start..last.start + last.typed.len()];
            match quoting(typed, &DELIMITERS) {
                Quoting::Open => {}
                Quoting::Stray => break,
                Quoting::Closed if joins_rows(typed) => break,
                Quoting::Closed => {
                    *reader = ahead;
                    return Some(Line { typed, ..first });
                }
            }
        }
    }
    Some(first)
}

/// Ditto marks on two rows make a well-formed cell of all that lies between them.
fn joins_rows(row: &str) -> bool {
    let cells = |line: &str| line.split(DELIMITERS).filter(|cell| grade(cell).is_some()).count();
    let words = |line: &str| line.split(' ').filter(|word| grade(word).flatten().is_some()).count();
    row.split('"').skip(1).step_by(2).filter(|quoted| quoted.contains(['\n', '\r'])).any(|quoted| {
        let lines = || quoted.split(['\n', '\r']).filter(|line| !line.trim().is_empty());
        let stand_alone = quoted.ends_with(DELIMITERS)
            && (quoted.starts_with(DELIMITERS) || quoted.starts_with(['\n', '\r']));
        stand_alone || lines().map(cells).sum::<usize>() >= 6 || lines().any(|line| words(line) >= 6)
    })
}

/// With a delimiter, empty cells count. With none, the cells are the row's words.
pub fn split<'a>(row: &Line<'a>, delimiter: Option<char>) -> Vec<Word<'a>> {
    split_at(row, delimiter, false)
}

/// In a table of `width` columns, two ditto marks on a short row are two cells, and not the ends of one.
pub fn split_to_fit<'a>(row: &Line<'a>, delimiter: Option<char>, width: usize) -> Vec<Word<'a>> {
    let cells = split(row, delimiter);
    let with_dittos =
        (cells.len() < width && row.typed.contains('"')).then(|| split_at(row, delimiter, true));
    with_dittos.unwrap_or(cells)
}

fn split_at<'a>(row: &Line<'a>, delimiter: Option<char>, has_dittos: bool) -> Vec<Word<'a>> {
    let mut cells = Vec::with_capacity(8);
    let Some(delimiter) = delimiter else {
        cells.extend(row.split(separates).take(MOST_CELLS));
        return cells;
    };
    let mut start = 0;
    loop {
        let rest = &row.typed[start..];
        let ditto = || rest.split(delimiter).next().filter(|cell| cell.trim() == "\"");
        let length = match has_dittos.then(ditto).flatten() {
            _ if cells.len() + 1 == MOST_CELLS => rest.len(),
            Some(mark) => mark.len(),
            // A quotation mark that never closes is only a character.
            _ => cell_length(rest, &[delimiter]).or_else(|| rest.find(delimiter)).unwrap_or(rest.len()),
        };
        let bytes = row.start + start..row.start + start + length;
        let place = Place { line: row.number, word: Some(cells.len() + 1), bytes };
        cells.push(Word { text: content(&rest[..length]), place });
        if length == rest.len() {
            return cells;
        }
        start += length + delimiter.len_utf8();
    }
}

fn separates(typed: char) -> bool {
    fold_char(typed)
        .is_some_and(|plain| plain.is_whitespace() || matches!(plain, ',' | ';' | '[' | ']' | '{' | '}'))
}

fn content(typed: &str) -> Cow<'_, str> {
    match fold(typed) {
        Cow::Borrowed(plain) => unquoted(plain).into(),
        Cow::Owned(plain) => unquoted(&plain).to_owned().into(),
    }
}

/// Spreadsheets keep a number as text by writing `"13"`, `="13"` or `'13`.
fn unquoted(cell: &str) -> &str {
    let cell = cell.trim_ascii();
    let inside =
        cell.strip_prefix('=').unwrap_or(cell).strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    inside.unwrap_or(cell).trim_matches('\'').trim_ascii()
}

/// `Some(None)` for an absence, and `None` for what is neither that nor a grade.
pub fn grade(cell: &str) -> Option<Option<u8>> {
    let number = |digits: &str| digits.parse().ok().filter(|grade| *grade <= TOP_GRADE).map(Some);
    number(cell).or_else(|| {
        let cell = unquoted(cell);
        if cell.bytes().all(|byte| byte == b'-') || cell == "缺考" || cell.eq_ignore_ascii_case("absent") {
            return Some(None);
        }
        let cell = without_exponent(cell);
        let (whole, fraction) = cell.split_once(['.', ',']).unwrap_or((&cell, ""));
        // Three zeros after a comma would be a thousand.
        let is_whole = fraction.bytes().all(|byte| byte == b'0') && !cell.ends_with(",000");
        number(whole).filter(|_| is_whole)
    })
}

/// In a spreadsheet's scientific format, a grade's exponent is 0 or 1: `1.20E+01` is `12.0`.
fn without_exponent(cell: &str) -> Cow<'_, str> {
    let Some((digits, exponent)) = cell.split_once(['e', 'E']) else { return cell.into() };
    let (whole, fraction) = digits.split_once(['.', ',']).unwrap_or((digits, "0"));
    match (exponent.parse(), fraction.split_at_checked(1)) {
        (Ok(0_u8), _) => digits.into(),
        (Ok(1), Some((tenths, rest))) => format!("{whole}{tenths}.{rest}").into(),
        _ => cell.into(),
    }
}

pub fn is_number_grade(cell: &Word) -> bool {
    grade(&cell.text).flatten().is_some()
}

pub fn filled(cells: &[Word]) -> usize {
    cells.iter().filter(|cell| !cell.text.is_empty()).count()
}
