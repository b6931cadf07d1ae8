//! Where CSV cells end. `csv_core` reads them one at a time, so that each keeps its place in the text.

use std::cell::RefCell;

use csv_core::{ReadFieldResult, ReaderBuilder, Terminator};

/// The parser takes a delimiter of one byte, and `，` has three. It is given this byte, which UTF-8 never
/// holds, wherever the text has a delimiter.
const DELIMITER: u8 = 0xff;
/// Rows come already cut, so no byte of the text may end one.
const TERMINATOR: u8 = 0xfe;
/// What may stand before a cell's opening quotation mark.
const PADDING: [char; 2] = [' ', '\u{feff}'];

thread_local! {
    /// Building a parser takes far longer than reading a row.
    static PARSER: RefCell<csv_core::Reader> = RefCell::new(
        ReaderBuilder::new().delimiter(DELIMITER).terminator(Terminator::Any(TERMINATOR)).build(),
    );
}

/// The length of the first cell of `rest`. `None` if its quotation marks never close.
pub fn cell_length(rest: &str, delimiters: &[char]) -> Option<usize> {
    let mut fed = rest.len() - rest.trim_start_matches(PADDING).len();
    let mut content = [0; 32];
    PARSER.with_borrow_mut(|parser| {
        parser.reset();
        rest.match_indices(delimiters).map(|(at, _)| at).chain([rest.len()]).find(|&end| {
            for chunk in rest.as_bytes()[fed..end].chunks(content.len()) {
                parser.read_field(chunk, &mut content);
            }
            fed = end;
            matches!(parser.read_field(&[DELIMITER], &mut content).0, ReadFieldResult::Field { .. })
        })
    })
}

#[derive(Debug, PartialEq)]
pub enum Quoting {
    Closed,
    Open,
    /// A quotation mark that is only a character, as in `6" tall`.
    Stray,
}

/// The parser accepts any text, and would join two students over a mark that one of them left open.
pub fn quoting(row: &str, delimiters: &[char]) -> Quoting {
    let Some(last_mark) = row.rfind('"') else { return Quoting::Closed };
    let mut start = 0;
    while start <= last_mark {
        let Some(length) = cell_length(&row[start..], delimiters) else { return Quoting::Open };
        let (cell, rest) = row[start..].split_at(length);
        let cell = cell.trim_matches(PADDING);
        let is_stray = match cell.strip_prefix('"').and_then(|cell| cell.strip_suffix('"')) {
            Some(inside) => inside.split("\"\"").any(|part| part.contains('"')),
            None => cell.contains('"'),
        };
        if is_stray {
            return Quoting::Stray;
        }
        start += length + rest.chars().next().map_or(0, char::len_utf8);
    }
    Quoting::Closed
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::for_all;

    #[test]
    fn a_cell_ends_at_the_first_delimiter_outside_quotation_marks() {
        for (cell, rest) in [("", "，a"), ("a", ""), (" \"a，\"\"b\"", "，c"), ("6\" tall", "，\"c\"")] {
            assert_eq!(cell_length(&[cell, rest].concat(), &['，']), Some(cell.len()), "{cell}");
        }
        assert_eq!(cell_length("\"a，b", &['，']), None);
    }

    #[test]
    fn two_rows_are_not_joined_over_a_slip() {
        assert_eq!(quoting("1,\"Li", &[',']), Quoting::Open);
        assert_eq!(quoting("1,\"Li\nWu\",2", &[',']), Quoting::Closed);
        assert_eq!(quoting("\"Li,1\n\"Wu\",2", &[',']), Quoting::Stray);
    }

    #[test]
    fn finds_every_cell_that_a_csv_writer_wrote() {
        let letters = prop::collection::vec(prop::sample::select(vec!['a', '國', ',', '"', '\n']), 0..40);
        for_all(300, letters, |letters| {
            let mut writer = ::csv::Writer::from_writer(Vec::new());
            writer.write_record([&String::from_iter(letters), "last"]).unwrap();
            let row = String::from_utf8(writer.into_inner().unwrap()).unwrap();
            assert_eq!(&row[cell_length(&row, &[',']).unwrap()..], ",last\n");
            assert_eq!(quoting(&row, &[',']), Quoting::Closed);
        });
    }
}
