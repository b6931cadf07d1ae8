//! Tells students from rows of averages, totals and full marks. It weighs a row's label, whether it has a
//! number as the others do, its place and its values; where those disagree it asks.

use std::collections::VecDeque;

use super::figures::Figures;
use super::label::{self, Says, says};
use super::names::Columns;
use super::{Student, Verdict, Visit};
use crate::exercises::homework::gsat::cohort::{Cohort, Counts, Grades};
use crate::input::{Refusal, Word};

/// No sheet has more rows of statistics under its last student.
const LONGEST_FOOT: usize = 40;
const MOST_NAMING_COLUMNS: usize = 8;
const TELLING_CLASS: u32 = 8;

/// Whether a row has a seat or student number.
#[derive(Clone, Copy, PartialEq)]
enum Id {
    Own,
    Lacking,
    /// Nor has it a name, where the others have one or the other.
    Blank,
    /// The table has no such numbers.
    NotUsed,
}

struct Row<'a> {
    student: Student<'a>,
    grades: Option<Grades>,
    says: Says,
    id: Id,
}

#[derive(Default)]
pub struct Roster<'a> {
    /// The columns that say who a row is; and of those, the ones with a number or a name for each student.
    naming: Vec<usize>,
    ids: Vec<usize>,
    names: Vec<usize>,
    is_named_on_the_right: bool,
    /// The last row that is surely a student, and those after it. They may yet be the foot of the table.
    waiting: VecDeque<Row<'a>>,
    so_far: Cohort,
    follows_summary: bool,
}

fn has_digit(cell: &str) -> bool {
    cell.contains(|c: char| c.is_ascii_digit())
}

fn column(cell: &Word) -> usize {
    cell.place.word.map_or(0, |word| word - 1)
}

fn label<'s>(student: &'s Student, at: usize) -> Option<&'s str> {
    // `?` is the name of a student whom the page added.
    let cell = student.labels.iter().find(|cell| column(cell) == at);
    cell.map(|cell| &*cell.text).filter(|text| *text != "?")
}

impl<'a> Roster<'a> {
    pub fn new(columns: &Columns, width: usize, headings: &[Word], sample: &[Student]) -> Self {
        let is_naming = |at: &usize| {
            !columns.contains(&Some(*at))
                && !headings.get(*at).is_some_and(|cell| label::heads_remarks(&cell.text))
        };
        let is_used = |at: &usize| sample.iter().any(|row| label(row, *at).is_some());
        let first_subject = columns.iter().flatten().min().copied().unwrap_or(0);
        let mut naming: Vec<_> =
            (0..width).filter(is_naming).filter(is_used).take(MOST_NAMING_COLUMNS).collect();
        let is_named_on_the_right = naming.first().is_none_or(|at| *at > first_subject);
        naming.retain(|at| is_named_on_the_right || *at < first_subject);

        let says_of = |row: &Student| naming.iter().filter_map(|at| label(row, *at)).map(says).max();
        let likely: Vec<_> =
            sample.iter().filter(|row| says_of(row).is_some_and(|says| says < Says::Partly)).collect();
        let are_own = |at: usize, is_number: bool| {
            let cells = likely.iter().filter_map(|row| label(row, at));
            let cells: Vec<_> = cells.filter(|cell| has_digit(cell) == is_number).collect();
            // Seat numbers start again in each class, so a number need only differ from the one above.
            let above = |nth: usize| &cells[if is_number { nth.saturating_sub(1) } else { 0 }..nth];
            let different = (0..cells.len()).filter(|nth| !above(*nth).contains(&cells[*nth])).count();
            cells.len() > usize::from(is_number)
                && 2 * cells.len() >= likely.len()
                && 2 * different > cells.len()
        };
        let ids: Vec<_> = naming.iter().copied().filter(|at| are_own(*at, true)).collect();
        let names = naming.iter().copied().filter(|at| !ids.contains(at) && are_own(*at, false)).collect();
        Self { naming, ids, names, is_named_on_the_right, ..Self::default() }
    }

    /// `grades` are the row's, if it is well formed. Rows reach `visit` in order, each with its verdict.
    pub fn add(
        &mut self,
        mut student: Student<'a>,
        grades: Option<Grades>,
        visit: Visit<'_, 'a>,
    ) -> Result<(), Refusal> {
        let (says, id) = self.identify(&student);
        student.labels.retain(|cell| self.naming.contains(&column(cell)));
        let is_sure = student.verdict != Verdict::Skipped
            && grades.is_some_and(|grades| grades != [None; 6])
            && says == Says::Nothing
            && matches!(id, Id::Own | Id::NotUsed);
        self.release(if is_sure { 0 } else { LONGEST_FOOT }, false, visit)?;
        self.waiting.push_back(Row { student, grades, says, id });
        Ok(())
    }

    pub fn finish(mut self, visit: Visit<'_, 'a>) -> Result<(), Refusal> {
        self.release(0, true, visit)
    }

    fn release(&mut self, keeping: usize, is_foot: bool, visit: Visit<'_, 'a>) -> Result<(), Refusal> {
        while self.waiting.len() > keeping
            && let Some(mut row) = self.waiting.pop_front()
        {
            if row.student.verdict == Verdict::Student && row.student.fault.is_none() {
                row.student.verdict = self.judge(&row, is_foot);
            }
            match (row.student.verdict, row.grades) {
                (Verdict::Summary, _) => self.follows_summary = self.so_far.students > 0,
                (verdict, Some(grades)) if verdict.is_used() => {
                    self.so_far.add(grades);
                    self.follows_summary &= is_foot;
                }
                _ => {}
            }
            visit(row.student)?;
        }
        Ok(())
    }

    fn identify(&self, student: &Student) -> (Says, Id) {
        let labels = self.naming.iter().filter_map(|at| Some((says(label(student, *at)?), *at)));
        let Some((mut most, said_at)) = labels.max() else {
            // With no name, even a remark may say what the row is.
            let most = student.labels.iter().map(|cell| says(&cell.text)).max().unwrap_or(Says::Nothing);
            return if self.naming.is_empty() {
                (most.min(Says::Perhaps), Id::NotUsed)
            } else {
                (most, Id::Blank)
            };
        };
        if most >= Says::Partly {
            // Beside a name, "average" is said of a student.
            let is_name = |at: &&usize| label(student, **at).is_some_and(|name| says(name) < Says::Partly);
            match self.names.iter().find(is_name) {
                Some(at) if *at < said_at => most = Says::Perhaps,
                None if !self.is_named_on_the_right => {}
                _ => most = Says::Partly,
            }
        }
        let is_id = |cell| has_digit(cell) && (most < Says::Partly || says(cell) < Says::Partly);
        let has_id = self.ids.iter().filter_map(|at| label(student, *at)).any(is_id);
        let lacking = if self.ids.is_empty() { Id::NotUsed } else { Id::Lacking };
        (most, if has_id { Id::Own } else { lacking })
    }

    fn judge(&self, &Row { ref student, grades, says, id }: &Row, is_foot: bool) -> Verdict {
        use {
            Id::*,
            Says::*,
            Verdict::{Doubtful, Summary, Unusual},
        };

        let (is_head, is_labelled) = (self.so_far.students == 0, !self.naming.is_empty());
        if grades == Some([None; 6]) {
            // Such a row changes no standard. It is often a signature or a date.
            return if id == Lacking || (says == Plainly && id != Own) { Summary } else { Verdict::Student };
        }
        if says == Nothing && !is_head && !is_foot && !self.follows_summary && matches!(id, Own | NotUsed) {
            return Verdict::Student;
        }
        let figures = Figures::of(student);
        let is_edge = is_head || is_foot;
        let fits = (figures.are_full_marks() && (is_head || says > Nothing))
            || figures.are_a_statistic(&self.so_far);
        let is_derived = fits && !figures.are_full_marks();
        let fractions = figures.fractions();
        match (says, id) {
            (Plainly, Lacking | Blank | NotUsed) => Summary,
            (Plainly | Partly, _) if fractions > 1 => Summary,
            (Plainly, Own) if is_edge && fits => Summary,
            (Plainly, Own) if is_edge => Doubtful,
            (Partly, Own) if is_edge && fits => Doubtful,
            (Plainly | Partly, Own) => Unusual,
            (Partly, _) | (Perhaps, Lacking | Blank) if fits || fractions > 0 => Summary,
            (Partly, _) => Doubtful,
            (_, Own) => Verdict::Student,

            (_, Lacking | Blank) if is_edge && fractions > 1 => Summary,
            (_, Lacking) if is_edge && fits => Summary,
            (_, Lacking) if is_edge || fits => Doubtful,
            (_, Blank) if is_edge && fits && (is_head || self.so_far.students > 2) => Summary,
            (_, Lacking | Blank) => Unusual,

            // With no numbers to go by, a row that reads as a student is never left out for its values alone.
            _ if is_foot && fits && grades.is_none() => Summary,
            (Perhaps, _) if fits && self.follows_summary => Summary,
            (Perhaps, _) if (is_edge && fits) || self.follows_summary => Doubtful,
            _ if !is_labelled => Verdict::Student,
            _ if is_foot && (self.follows_summary || (is_derived && self.is_telling())) => Doubtful,
            _ if self.follows_summary || (is_foot && is_derived) || (is_head && fits) => Unusual,
            _ => Verdict::Student,
        }
    }

    /// In a small or uniform class, a student may well have the mean in every subject.
    fn is_telling(&self) -> bool {
        let varies = |counts: &Counts| counts.iter().filter(|count| **count > 0).count() > 2;
        self.so_far.students >= TELLING_CLASS && self.so_far.counts.iter().any(varies)
    }
}
