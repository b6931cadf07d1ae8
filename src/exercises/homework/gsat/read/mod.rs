//! Reads students from text in any of its forms, one at a time, and says what it used.

mod braces;
mod cells;
mod csv;
mod figures;
mod header;
mod label;
mod layout;
pub mod marks;
pub mod names;
mod roster;
mod rows;
pub mod survey;
#[cfg(test)]
pub mod tests;
pub mod words;

#[cfg(not(target_arch = "wasm32"))]
pub use self::braces::is_meant as is_in_brackets;
use self::names::Columns;
use super::cohort::{Cohort, Grades, MOST_STUDENTS, SUBJECTS};
use crate::exercises::spaced;
use crate::i18n::Text;
use crate::input::{Place, Reader, Refusal, Word};

/// So many of the lines set aside are named in the note.
const LINES_NAMED: usize = 8;

/// Stands in a workbook's text for a formula with no saved value.
pub const UNSAVED: &str = "#UNSAVED!";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Student,
    /// Counted, though it is unlike the others.
    Unusual,
    /// Averages, totals, full marks or the like.
    Summary,
    /// A person must say.
    Doubtful,
    /// Marked `use:`.
    Chosen,
    /// Marked `skip:`.
    Skipped,
}

impl Verdict {
    pub fn is_used(self) -> bool {
        matches!(self, Self::Student | Self::Unusual | Self::Chosen)
    }

    pub fn is_left_out(self) -> bool {
        matches!(self, Self::Summary | Self::Skipped)
    }
}

/// A row as it was written, good or bad.
pub struct Student<'a> {
    pub place: Place,
    /// By subject. `None` where the row has no such cell.
    pub cells: [Option<Word<'a>>; 6],
    /// What is wrong with the row's shape.
    pub fault: Option<Refusal>,
    pub verdict: Verdict,
    /// The other cells that hold anything; once the row is judged, those that say who it is.
    labels: Vec<Word<'a>>,
}

impl<'a> Student<'a> {
    fn new(place: Place, cells: Vec<Word<'a>>, columns: &Columns, fault: Option<Refusal>) -> Self {
        let mut by_subject = [const { None }; 6];
        let mut labels = Vec::new();
        for (column, cell) in cells.into_iter().enumerate() {
            if let Some(subject) = columns.iter().position(|own| *own == Some(column)) {
                by_subject[subject] = Some(cell);
            } else if !cell.text.is_empty() {
                labels.push(cell);
            }
        }
        Self { place, cells: by_subject, fault, verdict: Verdict::Student, labels }
    }

    pub fn name(&self) -> String {
        spaced(self.labels.iter().map(|cell| &cell.text))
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
                let refuse = || {
                    cell.refuse(match cell.place.word.filter(|_| cell.text == UNSAVED) {
                        Some(word) => words::unsaved(names::column_name(word - 1), cell.place.line),
                        None => words::not_a_grade(cell.quoted(), SUBJECTS[subject]),
                    })
                };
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
    aside: Lines,
}

/// How many lines there are of some kind, and the first few.
#[derive(Default)]
struct Lines {
    count: usize,
    first: Vec<usize>,
}

impl Lines {
    fn add(&mut self, line: usize) {
        self.count += 1;
        self.first.insert(self.first.partition_point(|earlier| *earlier < line), line);
        self.first.truncate(LINES_NAMED);
    }

    fn note(&self, words: fn(usize, Text) -> Text) -> Option<Text> {
        let more = if self.count > LINES_NAMED { "…" } else { "" };
        (self.count > 0).then(|| words(self.count, Text::list(&self.first) + more))
    }
}

impl Used {
    fn new(columns: Columns) -> Self {
        Self { columns, blank_row: None, header: None, aside: Lines::default() }
    }

    fn notes(&self, students: u32, first: usize, last: usize) -> impl Iterator<Item = Text> {
        let letters = names::write_columns(&self.columns);
        let columns =
            Text::list(SUBJECTS.iter().zip(letters).map(|(name, letter)| words::in_column(name, letter)));
        let columns = match self.header {
            Some(line) => words::columns_under(line, columns),
            None => words::columns_used(columns),
        };
        let rows = if first == last {
            words::row_used(students, first)
        } else {
            words::rows_used(students, first, last)
        };
        [Text::sentences([rows, columns])].into_iter().chain(self.aside.note(words::rows_set_aside))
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
    let (mut unusual, mut left_out) = (Lines::default(), Lines::default());
    let mut used = students(reader, chosen, &mut |mut student| {
        match student.verdict {
            Verdict::Summary | Verdict::Skipped => {
                left_out.add(student.place.line);
                return Ok(());
            }
            Verdict::Doubtful => {
                let name = Word { text: student.name().into(), place: student.place };
                return Err(name.refuse(words::is_it_a_student(name.quoted())));
            }
            Verdict::Unusual => unusual.add(student.place.line),
            Verdict::Student | Verdict::Chosen => {}
        }
        student.fault.take().map_or(Ok(()), Err)?;
        if cohort.students == MOST_STUDENTS {
            return Err(Refusal::at(student.place, words::TOO_MANY));
        }
        cohort.add(student.grades()?);
        last = student.place.line;
        first.get_or_insert(last);
        Ok(())
    })?;
    left_out.first.iter().for_each(|line| used.aside.add(*line));
    used.aside.count += left_out.count - left_out.first.len();
    let first = first.ok_or_else(|| Reader::still_needed(words::A_STUDENT))?;
    used.notes(cohort.students, first, last)
        .chain(unusual.note(words::unusual))
        .for_each(|note| reader.note(note));
    Ok(cohort)
}
