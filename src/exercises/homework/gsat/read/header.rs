//! Headers of two rows. A merged cell is saved in its first column alone, so a subject's name may stand over
//! its rank, with the grade in the column beside it.

use super::names::{self, Columns};
use super::{cells, words};
use crate::exercises::homework::gsat::cohort::SUBJECTS;
use crate::input::{Refusal, Word};

/// Whether `lower` goes on with the header, as `A, B` under `數學` or `班排, 級分` under `國文` do.
pub fn is_second_row(upper: &[Word], lower: &[Word]) -> bool {
    let is_heading = |cell: &Word| cells::grade(&cell.text).is_none();
    let is_value = |cell: &Word| {
        cells::is_number_grade(cell) || cell.text.starts_with(|c: char| c.is_ascii_digit() || c == '#')
    };
    let is_under_span = |at: &usize| {
        let upper = |at: usize| upper.get(at).map_or("", |cell| &*cell.text);
        is_heading(&lower[*at]) && (upper(*at).is_empty() || upper(*at) == upper(at - 1))
    };
    !lower.iter().any(is_value) && (1..lower.len()).any(|at| is_under_span(&at))
}

/// The columns that the two rows name together, and a doubt where several may be a subject's grade.
pub fn columns(upper: &[Word], lower: &[Word]) -> (Columns, Option<Refusal>) {
    let mut best = [(0, None); 6];
    let mut rivals = [None; 6];
    let mut over = "";
    for at in 0..upper.len().max(lower.len()) {
        let [own, under] = [upper, lower].map(|row| row.get(at).map_or("", |cell| &*cell.text));
        if !own.is_empty() || under.is_empty() {
            over = own;
        }
        let named = names::subject(under).or_else(|| names::subject(&format!("{over} {under}")));
        let Some(subject) = named.or_else(|| names::subject(over)) else { continue };
        // Beside a grade, a score is the raw one.
        let is_score = ["score", "成績", "成绩"].iter().any(|word| under.to_ascii_lowercase().contains(word));
        let rank = if named.is_none() { 1 } else { 3 - u8::from(is_score) };
        if rank > best[subject].0 {
            (best[subject], rivals[subject]) = ((rank, Some(at)), None);
        } else if rank == best[subject].0 {
            rivals[subject] = lower.get(at).or(upper.get(at));
        }
    }
    let doubt = (0..6).find_map(|at| Some(rivals[at]?.refuse(words::several_under(SUBJECTS[at]))));
    (best.map(|(_, column)| column), doubt)
}

/// A doubt where subjects' names each span columns of numbers that nothing tells apart.
pub fn bare_spans(headings: &[Word], columns: &Columns, students: &[Vec<Word>]) -> Option<Refusal> {
    let mut spanning = (0..6).filter_map(|subject| {
        let at = columns[subject]?;
        let has_numbers = students.iter().any(|row| row.get(at + 1).is_some_and(cells::is_number_grade));
        (has_numbers && headings.get(at + 1)?.text.is_empty()).then_some((subject, at))
    });
    let (subject, at) = spanning.next()?;
    spanning.next().map(|_| headings[at].refuse(words::several_under(SUBJECTS[subject])))
}
