//! Reads students from text in any of its forms, one at a time, and says what it used.

mod braces;
mod cells;
mod csv;
mod layout;
pub mod names;
mod rows;
pub mod survey;
#[cfg(test)]
pub mod tests;
pub mod words;

use self::names::Columns;
use super::cohort::{Cohort, Grades, MOST_STUDENTS, SUBJECTS};
use crate::i18n::Text;
use crate::input::{Place, Reader, Refusal, Word};

/// So many of the lines set aside are named in the note.
const LINES_NAMED: usize = 8;

/// A row as it was written, good or bad.
pub struct Student<'a> {
    pub place: Place,
    /// By subject. `None` where the row has no such cell.
    pub cells: [Option<Word<'a>>; 6],
    /// What is wrong with the row's shape.
    pub fault: Option<Refusal>,
}

impl<'a> Student<'a> {
    fn new(place: Place, cells: Vec<Word<'a>>, columns: &Columns, fault: Option<Refusal>) -> Self {
        let mut by_subject = [const { None }; 6];
        for (column, cell) in cells.into_iter().enumerate() {
            if let Some(subject) = columns.iter().position(|own| *own == Some(column)) {
                by_subject[subject] = Some(cell);
            }
        }
        Self { place, cells: by_subject, fault }
    }

    /// `Some(None)` for an absence, and `None` for what is neither that nor a grade.
    pub fn grade(&self, subject: usize) -> Option<Option<u8>> {
        self.cells[subject].as_ref().map_or(Some(None), |cell| cells::grade(&cell.text))
    }

    pub fn is_wrong(&self, subject: usize) -> bool {
        self.grade(subject).is_none()
    }

    fn grades(&self) -> Result<Grades, Refusal> {
        let mut grades = [None; 6];
        for (subject, cell) in self.cells.iter().enumerate() {
            if let Some(cell) = cell {
                let refuse = || cell.refuse(words::not_a_grade(cell.quoted(), SUBJECTS[subject]));
                grades[subject] = cells::grade(&cell.text).ok_or_else(refuse)?;
            }
        }
        Ok(grades)
    }
}

type Visit<'v, 'a> = &'v mut dyn FnMut(Student<'a>) -> Result<(), Refusal>;

/// Which parts of the text were read.
pub struct Used {
    columns: Columns,
    /// A student who sat nothing, as a row of this table.
    pub blank_row: Option<String>,
    header: Option<usize>,
    lines_aside: Vec<usize>,
    count_aside: usize,
}

impl Used {
    fn new(columns: Columns) -> Self {
        Self { columns, blank_row: None, header: None, lines_aside: Vec::new(), count_aside: 0 }
    }

    fn set_aside(&mut self, line: usize) {
        self.count_aside += 1;
        if self.lines_aside.len() < LINES_NAMED {
            self.lines_aside.push(line);
        }
    }

    fn notes(&self, students: u32, first: usize, last: usize) -> impl Iterator<Item = Text> {
        let letters = names::write_columns(&self.columns);
        let columns =
            Text::list(SUBJECTS.iter().zip(letters).map(|(name, letter)| words::in_column(name, letter)));
        let columns = match self.header {
            Some(line) => words::columns_under(line, columns),
            None => words::columns_used(columns),
        };
        let more = if self.count_aside > LINES_NAMED { "…" } else { "" };
        let aside = words::rows_set_aside(self.count_aside, Text::list(&self.lines_aside) + more);
        let rows = if first == last {
            words::row_used(students, first)
        } else {
            words::rows_used(students, first, last)
        };
        [Text::sentences([rows, columns])].into_iter().chain((self.count_aside > 0).then_some(aside))
    }
}

pub fn students<'a>(
    reader: &mut Reader<'a>,
    chosen: Option<Columns>,
    visit: Visit<'_, 'a>,
) -> Result<Used, Refusal> {
    if braces::is_meant(reader.typed()) {
        braces::students(reader, chosen, visit)
    } else {
        rows::students(reader, chosen, visit)
    }
}

/// `chosen` overrides whatever the text says about its columns.
pub fn cohort(reader: &mut Reader, chosen: Option<Columns>) -> Result<Cohort, Refusal> {
    let mut cohort = Cohort::default();
    let (mut first, mut last) = (None, 0);
    let used = students(reader, chosen, &mut |mut student| {
        student.fault.take().map_or(Ok(()), Err)?;
        if cohort.students == MOST_STUDENTS {
            return Err(Refusal::at(student.place, words::TOO_MANY));
        }
        cohort.add(student.grades()?);
        last = student.place.line;
        first.get_or_insert(last);
        Ok(())
    })?;
    let first = first.ok_or_else(|| Reader::still_needed(words::A_STUDENT))?;
    used.notes(cohort.students, first, last).for_each(|note| reader.note(note));
    Ok(cohort)
}
