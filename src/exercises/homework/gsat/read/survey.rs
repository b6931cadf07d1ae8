//! A look at the first rows of a table, so that a person can say which column is which.

use std::ops::Range;

use super::names::{self, Columns};
use super::rows::{self, CHOICE};
use super::{braces, cells, layout};
use crate::exercises::Exercise;
use crate::exercises::homework::gsat::Gsat;
use crate::input::{COMFORTABLE_SIZE, Reader};

const ROWS_SHOWN: usize = 5;
const COLUMNS_SHOWN: usize = 52;
const LETTERS_SHOWN: usize = 16;

/// Rows of cells cut short, each with its line number.
pub type Preview = Vec<(usize, Vec<String>)>;

#[derive(Debug, Clone, PartialEq)]
pub struct Survey {
    pub preview: Preview,
    /// The columns in use; or, in doubt, the ones that could be told.
    pub columns: Columns,
    pub is_in_doubt: bool,
    /// It is six grades a row and nothing else, so there is nothing to choose.
    pub is_plain: bool,
    /// Where the text's own choice of columns stands, or would stand.
    choice: Range<usize>,
}

impl Survey {
    /// Looks only at the start of `text`, so it is quick at any size.
    pub fn of(text: &str) -> Self {
        let end =
            (COMFORTABLE_SIZE / 4..text.len()).find(|at| text.is_char_boundary(*at)).unwrap_or(text.len());
        let rows::Opening { choice, rows, layout } =
            rows::open(&mut Reader::new(&text[..end], Gsat::TRANSCRIPT), None);
        let shown = rows.iter().enumerate().skip(layout.header.unwrap_or(layout.first)).take(ROWS_SHOWN);
        let preview = shown.map(|(at, row)| {
            let split = if Some(at) == layout.header { layout::headings } else { cells::split };
            let cells = split(row, layout.delimiter).into_iter().take(COLUMNS_SHOWN);
            let visible = |c: char| if c.is_control() { ' ' } else { c };
            (
                row.number,
                cells.map(|cell| cell.text.chars().take(LETTERS_SHOWN).map(visible).collect()).collect(),
            )
        });
        let is_table = !braces::is_meant(text);
        Self {
            preview: preview.collect(),
            is_in_doubt: is_table && layout.doubt.is_some(),
            is_plain: !is_table || (layout.width.is_none() && layout.header.is_none()),
            // With no name to go by, a guess would only invite a careless yes.
            columns: if layout.doubt.is_some()
                && layout.columns == names::USUAL_COLUMNS
                && layout.width != Some(6)
            {
                [None; 6]
            } else {
                layout.columns
            },
            choice: choice.map_or(0..0, |line| line.place().bytes),
        }
    }

    /// Whether some row looks like a student.
    pub fn holds_grades(&self) -> bool {
        let is_grade = |cell: &&String| cells::grade(cell).flatten().is_some();
        self.preview.iter().any(|(_, cells)| cells.iter().filter(is_grade).count() >= 4)
    }

    /// The surveyed text, with a first line that chooses `columns`.
    pub fn choose(&self, text: &str, columns: &Columns) -> String {
        let list = names::write_columns(columns).join(" ");
        let line_break = if self.choice.is_empty() { "\n" } else { "" };
        [&text[..self.choice.start], CHOICE, " ", &list, line_break, &text[self.choice.end..]].concat()
    }
}

pub fn width(preview: &Preview) -> usize {
    preview.iter().map(|(_, cells)| cells.len()).max().unwrap_or(0)
}
