//! The 32 cells as the grids show them, whether or not the text is valid.

use super::{CELLS, SIZE, read};
use crate::exercises::{HOLE, field, spaced};

/// At least 32 cells; an empty one is `""`.
pub fn cells(text: &str) -> Vec<String> {
    let mut cells = words(text);
    cells.resize(cells.len().max(2 * CELLS), String::new());
    cells
}

/// The text after typing in one cell.
pub fn with_cell(text: &str, at: usize, typed: &str) -> String {
    with_words(text, at, vec![field::word(typed)])
}

/// Several pasted numbers flow on into the next cells.
pub fn with_pasted(text: &str, at: usize, pasted: &str) -> String {
    with_words(text, at, words(&field::several(pasted)))
}

fn with_words(text: &str, at: usize, words: Vec<String>) -> String {
    let mut cells = cells(text);
    cells[at..2 * CELLS].iter_mut().zip(words).for_each(|(cell, word)| *cell = word);
    while cells.pop_if(|cell| cell.is_empty()).is_some() {}
    let written =
        |row: &[String]| spaced(row.iter().map(|cell| if cell.is_empty() { HOLE } else { cell })) + "\n";
    cells.chunks(SIZE).map(written).collect()
}

fn words(text: &str) -> Vec<String> {
    let words = read::all_words(text).into_iter();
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
    fn typing_leaves_the_other_cells_alone() {
        let text = with_pasted("", 0, &spaced(1..=32));
        for (at, typed) in field::keystrokes().flat_map(|typed| [0, 4, 17, 31].map(|at| (at, typed))) {
            let (mut after, mut before) = (cells(&with_cell(&text, at, typed)), cells(&text));
            after.remove(at);
            before.remove(at);
            assert_eq!(after, before, "{typed}");
        }
    }

    #[test]
    fn pasted_numbers_flow_on() {
        assert_eq!(with_pasted("1 2 3 4", 2, "7\t8\t9"), "1 2 7 8\n9\n");
    }
}
