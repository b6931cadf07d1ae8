//! Students as the rows of a table: typed, pasted from a spreadsheet, or saved as CSV or TSV.

use super::cells::{self, filled, grade, split};
use super::label::{self, Says};
use super::layout::{self, Layout};
use super::names::{self, Columns};
use super::roster::Roster;
use super::{Student, Used, Verdict, Visit, marks, words};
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
    rows[..layout.header.unwrap_or(layout.first)].iter().for_each(|title| used.aside.add(title.number));

    let header = &rows[layout.header.unwrap_or(layout.first)..layout.first];
    let headings = header.first().map_or(Vec::new(), |row| layout::headings(row, layout.delimiter));
    let sample: Vec<_> = rows[layout.first..].iter().filter_map(|row| student(row, &layout)).collect();
    let mut roster = Roster::new(&layout.columns, layout.width.unwrap_or(0), &headings, &sample);
    let text = reader.typed();
    for row in rows[layout.first..].iter().copied().chain(std::iter::from_fn(|| cells::row(reader))) {
        let Some(mut student) = student(&row, &layout) else { continue };
        let grades = student.grades().ok().filter(|_| student.fault.is_none());
        let is_first = sample.first().is_some_and(|first| first.place == student.place);
        match marks::before(text, row.start) {
            Some((_, is_used)) => student.verdict = if is_used { Verdict::Chosen } else { Verdict::Skipped },
            None if grades.is_none() && is_aside(&row, &student, header, &layout, is_first) => {
                used.aside.add(row.number);
                continue;
            }
            None => {}
        }
        roster.add(student, grades, visit)?;
    }
    roster.finish(visit)?;
    Ok(used)
}

/// `None` for a row of empty cells.
fn student<'a>(row: &Line<'a>, layout: &Layout) -> Option<Student<'a>> {
    let cells = cells::split_to_fit(row, layout.delimiter, layout.width.unwrap_or(0));
    (filled(&cells) > 0).then(|| match layout.width {
        Some(width) => from_columns(row, cells, width, layout),
        None => from_six(row, cells, layout),
    })
}

/// Whether a row that is not six grades is no student at all: a total in a shape of its own, or, under a
/// header, a remark, a row of units or the same header again.
fn is_aside(row: &Line, student: &Student, header: &[Line], layout: &Layout, is_first: bool) -> bool {
    let text = row.text();
    let front = text.split(|c: char| c.is_ascii_digit()).next().unwrap_or_default();
    let has_own_shape = student.fault.is_some() || layout.width.is_none();
    if has_own_shape && label::says(front) == Says::Plainly {
        return true;
    }
    if header.is_empty() || header.iter().any(|line| line.text() == text) {
        return !header.is_empty();
    }
    let named = layout::named_columns(&layout::headings(row, layout.delimiter));
    if named.iter().flatten().count() > 1 {
        return named == layout.columns;
    }
    // `#N/A` is a grade that went wrong, and so is `13級` below the first row.
    let is_unit =
        |cell: &Word| !cell.text.starts_with(|c: char| c == '#' || (c.is_ascii_digit() && !is_first));
    let is_units =
        (0..6).all(|subject| student.is_wrong(subject)) && student.cells.iter().flatten().all(is_unit);
    let is_remark = layout.delimiter.is_none() || filled(&split(row, layout.delimiter)) == 1;
    (is_remark || is_units) && layout::is_prose(row)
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
