//! Reads the two tables, one after the other or side by side.

use super::{CELLS, SIZE, TableSum, words};
use crate::exercises::{Exercise, HOLE};
use crate::input::{Line, Reader, Refusal, Word, fold};

/// What people write between two tables.
const DIVIDERS: [&str; 2] = ["|", "+"];

/// What four lines of eight numbers are.
enum Shape {
    SideBySide,
    TwoRowsALine,
    Either,
}

struct Wide<'a> {
    shape: Shape,
    lines: Vec<Line<'a>>,
    /// Table 1 row by row, then table 2.
    cells: Vec<Word<'a>>,
    /// The reader after the fourth line.
    rest: Reader<'a>,
}

pub fn tables(reader: &mut Reader) -> Result<[[i32; CELLS]; 2], Refusal> {
    let mut read_ahead = Vec::new().into_iter();
    if let Some(Wide { shape, lines, cells, rest }) = wide(reader.clone()) {
        lines.iter().try_for_each(|line| line.words().map(drop))?;
        (*reader, read_ahead) = (rest, cells.into_iter());
        reader.note(match shape {
            Shape::SideBySide => words::SIDE_BY_SIDE,
            Shape::TwoRowsALine => words::TWO_ROWS_A_LINE,
            Shape::Either => return Err(lines[0].refuse(words::WHICH_WAY)),
        });
    }
    let mut addends = [[0; CELLS]; 2];
    for (table, cells) in addends.iter_mut().enumerate() {
        for (at, cell) in cells.iter_mut().enumerate() {
            let what = words::cell(table + 1, at / SIZE + 1, at % SIZE + 1);
            let word = read_ahead.next().map_or_else(|| reader.expect_word(&what), Ok)?;
            if word.text == HOLE {
                return Err(Refusal { place: Some(word.place), ..Reader::still_needed(what) });
            }
            *cell = word.int(what, i32::MIN..=i32::MAX)?;
        }
    }
    reader.finish(words::BOTH_TABLES)?;
    Ok(addends)
}

/// Every word, good or bad, in the order of the cells: table 1 row by row, then table 2.
pub fn all_words(text: &str) -> Vec<Word<'_>> {
    let reader = Reader::new(text, TableSum::TRANSCRIPT);
    match wide(reader.clone()) {
        Some(Wide { mut cells, rest, .. }) => {
            cells.extend(rest.all_words());
            cells
        }
        None => reader.all_words(),
    }
}

fn wide(mut reader: Reader) -> Option<Wide> {
    let text = reader.typed();
    let (mut lines, mut rows) = (Vec::new(), Vec::new());
    let (mut parted, mut is_typed) = (0, true);
    while lines.len() < SIZE {
        let line = reader.line()?;
        let mut row: Vec<_> = line.all_words().take(2 * SIZE + 2).collect();
        if row.is_empty() {
            continue;
        }
        let has_divider = row.get(SIZE).is_some_and(|word| DIVIDERS.contains(&&*word.text));
        if has_divider {
            row.remove(SIZE);
        }
        if row.len() != 2 * SIZE {
            return None;
        }
        let gap = |at: usize| fold(&text[row[at - 1].place.bytes.end..row[at].place.bytes.start]);
        // Spaces only line numbers up, where anything else divides them.
        let width = |at| (gap(at).replace(' ', "").len(), gap(at).len());
        let is_widest = (1..2 * SIZE).all(|at| at == SIZE || width(at) < width(SIZE));
        // `{1, 2, 3, 4}, {5, 6, 7, 8}` and `1 2 3 4; 5 6 7 8` are how programs write two rows.
        let ends_row = gap(SIZE).contains(['}', ']']) || (gap(SIZE).contains(';') && !gap(1).contains(';'));
        parted += usize::from(has_divider || (is_widest && !ends_row));
        is_typed &= (1..2 * SIZE).all(|at| gap(at) == " ");
        lines.push(line);
        rows.push(row);
    }
    let is_nested = fold(&text[..rows[0][0].place.bytes.start]).matches(['{', '[']).count() > 1;
    let is_one_list = || text.matches(['{', '[']).count() < SIZE && text.contains(['{', '[']);
    let shape = match parted {
        SIZE => Shape::SideBySide,
        0 if is_typed || is_one_list() || (is_nested && lines[0].typed.matches(['}', ']']).count() > 1) => {
            Shape::TwoRowsALine
        }
        _ => Shape::Either,
    };
    let split = if matches!(shape, Shape::SideBySide) { SIZE } else { 2 * SIZE };
    let right: Vec<_> = rows.iter_mut().flat_map(|row| row.split_off(split)).collect();
    Some(Wide { shape, lines, cells: rows.into_iter().flatten().chain(right).collect(), rest: reader })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::for_all;

    fn written(numbers: &[i32], gap: &str, middle: &str) -> String {
        let row = |at: usize| numbers[at..at + SIZE].iter().map(i32::to_string).collect::<Vec<_>>().join(gap);
        (0..CELLS).step_by(SIZE).map(|at| [&row(at), middle, &row(CELLS + at), "\r\n"].concat()).collect()
    }

    fn read(text: &str) -> Result<Vec<i32>, Refusal> {
        tables(&mut Reader::new(text, TableSum::TRANSCRIPT)).map(|tables| tables.concat())
    }

    #[test]
    fn a_gap_puts_the_tables_side_by_side() {
        let gaps = [
            (",", ",,"),
            (";", ";;"),
            ("\t", "\t\t"),
            (" ", "   "),
            (" ", "\t"),
            (" ", " | "),
            ("，", "，，"),
        ];
        let numbers = prop::collection::vec(-99..100, 2 * CELLS);
        for_all(100, (numbers, prop::sample::select(gaps.to_vec())), |(numbers, (gap, middle))| {
            let text = written(&numbers, gap, middle);
            assert_eq!(read(&text).unwrap(), numbers);
            assert!(all_words(&text).iter().map(|word| word.text.parse::<i32>().unwrap()).eq(numbers));
        });
    }

    #[test]
    fn without_a_gap_cells_are_refused_and_typed_numbers_are_read_in_order() {
        let numbers: Vec<_> = (0..32).collect();
        for (gap, middle) in [(",", ","), ("\t", "\t"), (" ", "; "), (" ", "] [")] {
            assert_eq!(read(&written(&numbers, gap, middle)).unwrap_err().reason, words::WHICH_WAY.into());
        }
        let in_order = [0, 1, 2, 3, 16, 17, 18, 19, 4];
        assert_eq!(read(&written(&numbers, " ", " ")).unwrap()[..9], in_order);
        assert_eq!(
            read(&format!("{{{{{}}}}}", written(&numbers, ", ", "}, {").replace("\r", "}, {"))).unwrap()[..9],
            in_order
        );
    }
}
