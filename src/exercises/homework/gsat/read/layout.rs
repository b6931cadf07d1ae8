//! Works out, from the first rows, where the students start and which column holds each subject.
//! Where there are two ways to read them it records a doubt, and never picks one.

use super::cells::{DELIMITERS, filled, grade, is_number_grade, split};
use super::names::{self, Columns, USUAL_COLUMNS};
use super::{header, words};
use crate::exercises::homework::gsat::cohort::SUBJECTS;
use crate::i18n::Text;
use crate::input::{Line, Refusal, Word};

pub struct Layout {
    pub delimiter: Option<char>,
    pub columns: Columns,
    /// Which of the rows starts the header, and which the first after it and any titles.
    pub header: Option<usize>,
    pub first: usize,
    /// The number of columns, in a table with more to it than six grades a row.
    pub width: Option<usize>,
    /// Some row is plainly six grades, so a doubled tab in another is a slip and not an empty cell.
    pub has_plain_row: bool,
    pub doubt: Option<Refusal>,
}

impl Layout {
    pub fn detect(rows: &[Line], chosen: Option<Columns>) -> Self {
        let mut layout = Self::by_header(rows).unwrap_or_else(|| Self::without_header(rows));
        let is_plain = |row: &Line| split(row, None).len() == 6 && split(row, layout.delimiter).len() <= 6;
        layout.has_plain_row = rows.iter().any(is_plain);
        if let Some(columns) = chosen {
            let widest = rows.get(layout.header.unwrap_or(layout.first));
            layout.width = layout.width.or(widest.map(|row| split(row, layout.delimiter).len()));
            (layout.columns, layout.doubt) = (columns, None);
        }
        layout
    }

    pub fn blank_row(&self) -> String {
        // Without a header, a column is known for a name only while every row has one.
        let other = if self.header.is_some() && self.delimiter.is_some() { "" } else { "?" };
        let cell = |column| if self.columns.contains(&Some(column)) { "-" } else { other };
        let cells: Vec<_> = (0..self.width.unwrap_or(6)).map(cell).collect();
        cells.join(self.delimiter.unwrap_or(' ').encode_utf8(&mut [0; 4]))
    }

    fn by_header(rows: &[Line]) -> Option<Self> {
        let mut best = (1, None);
        for (at, row) in rows.iter().enumerate().take_while(|(_, row)| grade_words(row) < 6) {
            for delimiter in DELIMITERS.map(Some).into_iter().chain([None]) {
                let found = named_columns(&headings(row, delimiter)).iter().flatten().count();
                if found > best.0 {
                    best = (found, Some((at, delimiter)));
                }
            }
            if best.0 == 6 {
                break;
            }
        }
        let (mut at, delimiter) = best.1?;
        let headings = headings(&rows[at], delimiter);
        let mut columns = named_columns(&headings);
        let mut doubt = headings.iter().enumerate().find_map(|(column, heading)| {
            let subject =
                names::subject(&heading.text).filter(|subject| columns[*subject] != Some(column))?;
            Some(heading.refuse(words::named_twice(SUBJECTS[subject])))
        });
        let (mut first, mut width) = (at + 1, headings.len());

        let cells = |at: usize| Some(split(rows.get(at).filter(|_| delimiter.is_some())?, delimiter));
        let below = cells(at + 1).filter(|lower| header::is_second_row(&headings, lower));
        let above = at.checked_sub(1).and_then(cells).filter(|upper| best.0 < 6 && filled(upper) > 1);
        if let Some(lower) = below {
            (columns, doubt) = header::columns(&headings, &lower);
            (first, width) = (at + 2, width.max(lower.len()));
        } else if let Some(upper) = above.filter(|upper| !header::columns(upper, &headings).0.contains(&None))
        {
            (columns, doubt) = header::columns(&upper, &headings);
            (at, width) = (at - 1, width.max(upper.len()));
        } else {
            let students: Vec<_> = (first..first + 5).filter_map(cells).collect();
            doubt = doubt.or_else(|| header::bare_spans(&headings, &columns, &students));
        }

        let missing =
            SUBJECTS.iter().zip(columns).filter(|(_, column)| column.is_none()).map(|(name, _)| name);
        let doubt = doubt.or_else(|| {
            columns.contains(&None).then(|| rows[at].refuse(words::not_named(Text::list(missing))))
        });
        let width = (width != 6 || doubt.is_some()).then_some(width);
        Some(Self { delimiter, columns, header: Some(at), first, width, has_plain_row: false, doubt })
    }

    fn without_header(rows: &[Line]) -> Self {
        let first = rows.iter().position(|row| !is_prose(row)).unwrap_or(0);
        let delimiter = rows.get(first).and_then(delimiter_of);
        let mut layout = Self {
            delimiter,
            columns: USUAL_COLUMNS,
            header: None,
            first,
            width: None,
            has_plain_row: false,
            doubt: None,
        };
        let table: Vec<_> = rows[first..].iter().map(|row| split(row, delimiter)).collect();
        let width = table.first().map_or(0, Vec::len);

        let above = first.checked_sub(1).map(|at| (at, filled(&split(&rows[at], delimiter))));
        if let Some((at, _)) =
            above.filter(|(_, count)| *count >= 6 && (delimiter.is_some() || *count == width))
        {
            (layout.header, layout.width) = (Some(at), Some(split(&rows[at], delimiter).len()));
            layout.doubt = Some(rows[at].refuse(words::UNKNOWN_HEADER));
        } else if let Some(start) = grades_beside_names(&table, width) {
            (layout.columns, layout.width) = (std::array::from_fn(|at| Some(start + at)), Some(width));
        } else if width > 6 && table.iter().zip(&rows[first..]).all(|(cells, row)| !is_six_words(row, cells))
        {
            layout.width = Some(width);
            layout.doubt = Some(rows[first].refuse(words::too_many_columns(width)));
        }
        layout
    }
}

pub fn headings<'a>(row: &Line<'a>, delimiter: Option<char>) -> Vec<Word<'a>> {
    let cells = split(row, delimiter);
    if delimiter.is_some() { cells } else { names::rejoin(cells) }
}

pub fn named_columns(headings: &[Word]) -> Columns {
    let mut columns = [None; 6];
    for (column, heading) in headings.iter().enumerate() {
        if let Some(subject) = names::subject(&heading.text) {
            columns[subject].get_or_insert(column);
        }
    }
    columns
}

fn delimiter_of(row: &Line) -> Option<char> {
    let giving = |least| DELIMITERS.into_iter().find(|delimiter| split(row, Some(*delimiter)).len() >= least);
    giving(6).or_else(|| giving(3))
}

fn grade_words(row: &Line) -> usize {
    split(row, None).iter().filter(|word| grade(&word.text).is_some()).count()
}

/// A title or a remark, and not a student with a slip in it.
pub fn is_prose(row: &Line) -> bool {
    let cells = split(row, delimiter_of(row));
    let is_table_row = cells.len() >= 6 && delimiter_of(row).is_some() && cells.iter().any(is_number_grade);
    let has_words = row.typed.contains(|c: char| c.is_ascii_alphabetic() || ('一'..='龥').contains(&c));
    let starts_with_grade = split(row, None).first().is_some_and(|word| grade(&word.text).is_some());
    has_words && !is_table_row && !starts_with_grade && grade_words(row) < 3
}

/// An empty cell between two filled ones.
pub fn has_hole(cells: &[Word]) -> bool {
    cells.iter().skip_while(|cell| cell.text.is_empty()).take(filled(cells)).any(|cell| cell.text.is_empty())
}

fn is_six_words(row: &Line, cells: &[Word]) -> bool {
    // Where every gap is a run of tabs, they line the numbers up.
    let is_aligned = cells.len() >= 11 && !row.typed.contains(&DELIMITERS[1..]);
    split(row, None).len() == 6 && (!has_hole(cells) || is_aligned)
}

/// Where six columns start, if all the others are names, long numbers or an empty margin on the left.
fn grades_beside_names(table: &[Vec<Word>], width: usize) -> Option<usize> {
    let all = |column: usize, test: &dyn Fn(&str) -> bool| {
        table.iter().all(|cells| cells.len() == width && test(&cells[column].text))
    };
    let is_label = |cell: &str| {
        grade(cell).is_none()
            && (cell.len() > 4 || !cell.bytes().all(|byte| b"+-.0123456789".contains(&byte)))
    };
    let start = (0..width).find(|column| !all(*column, &is_label) && !all(*column, &str::is_empty))?;
    let end = (0..width).rfind(|column| !all(*column, &is_label))? + 1;
    let has_grades = (start..end).all(|column| !all(column, &is_label));
    (table.len() > 1 && width > 6 && end == start + 6 && has_grades).then_some(start)
}
