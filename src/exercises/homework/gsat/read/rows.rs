//! Students as the rows of a table: typed, pasted from a spreadsheet, or saved as CSV or TSV.

use super::cells::{self, filled, grade, split};
use super::layout::{self, Layout};
use super::names::{self, Columns};
use super::{Student, Used, Visit, words};
use crate::input::{Line, Reader, Refusal, Word};

/// How many rows the layout is judged by.
const SAMPLE: usize = 60;
/// The line that settles a doubt about the columns.
pub const CHOICE: &str = "columns:";

pub struct Opening<'a> {
    /// The line that chooses the columns.
    pub choice: Option<Line<'a>>,
    pub rows: Vec<Line<'a>>,
    pub layout: Layout,
}

/// Reads the first rows, and works out the layout from them.
pub fn open<'a>(reader: &mut Reader<'a>, chosen: Option<Columns>) -> Opening<'a> {
    let mut rows: Vec<_> = std::iter::from_fn(|| cells::row(reader)).take(SAMPLE).collect();
    let list = rows.first().and_then(|row| {
        let text = row.text();
        text.get(..CHOICE.len())?
            .eq_ignore_ascii_case(CHOICE)
            .then(|| names::parse_columns(&text[CHOICE.len()..]))
    });
    let choice = list.map(|_| rows.remove(0));
    let mut layout = Layout::detect(&rows, chosen.or(list.flatten()));
    if let (Some(line), Some(None)) = (choice, list) {
        layout.doubt = Some(line.refuse(words::BAD_CHOICE));
    }
    Opening { choice, rows, layout }
}

pub fn students<'a>(
    reader: &mut Reader<'a>,
    chosen: Option<Columns>,
    visit: Visit<'_, 'a>,
) -> Result<Used, Refusal> {
    let Opening { rows, mut layout, .. } = open(reader, chosen);
    if let Some(doubt) = layout.doubt.take() {
        return Err(doubt);
    }
    let mut used = Used::new(layout.columns);
    used.blank_row = Some(layout.blank_row());
    used.header = layout.header.map(|at| rows[at].number);
    rows[..layout.header.unwrap_or(layout.first)].iter().for_each(|title| used.set_aside(title.number));

    for row in rows[layout.first..].iter().copied().chain(std::iter::from_fn(|| cells::row(reader))) {
        let cells = split(&row, layout.delimiter);
        if filled(&cells) == 0 {
            continue;
        }
        if cells::is_fence(&row) {
            used.set_aside(row.number);
            continue;
        }
        let is_summary = layout.width.is_some() && cells.iter().any(|cell| names::is_summary(&cell.text));
        let is_remark = layout.delimiter.is_none() || filled(&cells) == 1;
        let student = match layout.width {
            Some(width) => from_columns(&row, cells, width, &layout),
            None => from_six(&row, cells, &layout),
        };
        let is_faulty = student.fault.is_some() || student.grades().is_err();
        if is_summary
            || (is_faulty && layout.header.is_some() && is_aside(&row, &student, is_remark, &layout))
        {
            used.set_aside(row.number);
        } else {
            visit(student)?;
        }
    }
    Ok(used)
}

/// Under a header, a row may be a remark, a row of units, or the same header again.
fn is_aside(row: &Line, student: &Student, is_remark: bool, layout: &Layout) -> bool {
    let headings = layout::headings(row, layout.delimiter);
    let named = layout::named_columns(&headings);
    if named.iter().flatten().count() > 1 {
        return named == layout.columns;
    }
    let is_units = (0..6).all(|subject| student.is_wrong(subject));
    headings.first().is_some_and(|label| names::is_summary(&label.text))
        || ((is_remark || is_units) && layout::is_prose(row))
}

fn from_columns<'a>(row: &Line<'a>, cells: Vec<Word<'a>>, width: usize, layout: &Layout) -> Student<'a> {
    // A missing or a surplus cell may have moved every grade into its neighbour's column.
    let needed = if layout.delimiter.is_some() {
        layout.columns.iter().flatten().max().map_or(0, |last| last + 1)
    } else {
        width
    };
    let is_ragged = cells.len() < needed || cells.iter().skip(width).any(|cell| !cell.text.is_empty());
    let fault = is_ragged.then(|| row.refuse(words::ragged(cells.len(), width.max(needed))));
    Student::new(row.place(), cells, &layout.columns, fault)
}

/// Six cells, where an empty one is an absence; or else six words, however they are separated.
fn from_six<'a>(row: &Line<'a>, cells: Vec<Word<'a>>, layout: &Layout) -> Student<'a> {
    let are_grades =
        |cells: &[Word]| cells.len() == 6 && cells.iter().all(|cell| grade(&cell.text).is_some());
    if are_grades(&cells) {
        return Student::new(row.place(), cells, &layout.columns, None);
    }
    let loose = split(row, None);
    let forgives_holes = layout.delimiter == Some('\t') && (layout.has_plain_row || cells.len() >= 11);
    let is_loose = !layout::has_hole(&cells) || forgives_holes;
    let cells = if is_loose && (are_grades(&loose) || cells.len() != 6) { loose } else { cells };
    let fault = (cells.len() != 6).then(|| row.refuse(words::not_six(cells.len())));
    Student::new(row.place(), cells, &layout.columns, fault)
}
