//! The 32 cells as the grids show them, whether or not the text is valid.

use super::{CELLS, SIZE, TableSum};
use crate::exercises::{Exercise, HOLE, spaced};
use crate::input::Reader;

/// At least 32 cells; an empty one is `""`.
pub fn cells(text: &str) -> Vec<String> {
    let mut cells = words(text);
    cells.resize(cells.len().max(2 * CELLS), String::new());
    cells
}

/// The text after typing in one cell. Several pasted numbers flow on into the next cells.
pub fn with_cell(text: &str, at: usize, typed: &str) -> String {
    let mut cells = cells(text);
    cells[at].clear();
    for (cell, word) in cells[at..2 * CELLS].iter_mut().zip(words(typed)) {
        *cell = word;
    }
    while cells.pop_if(|cell| cell.is_empty()).is_some() {}
    let written =
        |row: &[String]| spaced(row.iter().map(|cell| if cell.is_empty() { HOLE } else { cell })) + "\n";
    cells.chunks(SIZE).map(written).collect()
}

fn words(text: &str) -> Vec<String> {
    let words = Reader::new(text, TableSum::TRANSCRIPT).all_words().into_iter();
    words.map(|word| if word.text == HOLE { String::new() } else { word.text.into_owned() }).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_emptied_cell_keeps_its_place() {
        assert_eq!(with_cell("1 2 3 4 5", 1, ""), "1 _ 3 4\n5\n");
        assert_eq!(cells("1 _ 3")[..3], ["1", "", "3"]);
    }

    #[test]
    fn pasted_numbers_flow_on() {
        assert_eq!(with_cell("1 2 3 4", 2, "7\t8\t9"), "1 2 7 8\n9\n");
    }
}
