//! Students who fail in the same way.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::rows::Row;
use super::scheme::Grade;
use crate::check::report::Excerpt;
use crate::i18n::Lang;

/// The places of each group's rows. The largest group comes first, and no group is empty.
pub fn groups(rows: &[Row]) -> Vec<Vec<usize>> {
    let mut by_failure = BTreeMap::<_, Vec<_>>::new();
    for (at, row) in rows.iter().enumerate() {
        if let Some(failure) = failure(row) {
            by_failure.entry(failure).or_default().push(at);
        }
    }
    let mut groups = Vec::from_iter(by_failure.into_values());
    groups.sort_by_key(|group| (Reverse(group.len()), group[0]));
    groups
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Failure<'a> {
    Refused(&'a str),
    Ran { grade: Grade, fault: Option<&'a str>, part: Option<&'a str>, input: &'a str, answer: Vec<&'a str> },
}

fn failure(row: &Row) -> Option<Failure<'_>> {
    if let Some(error) = row.first_error() {
        return Some(Failure::Refused(error.message.in_lang(Lang::En)));
    }
    let (grade, fault, trial) = (row.grade()?, row.fault().map(|kind| kind.name()), row.failure()?);
    let answer = if matches!(grade, Grade::Wrong | Grade::Layout) { answer(&trial.got) } else { Vec::new() };
    Some(Failure::Ran { grade, fault, part: trial.part.as_deref(), input: &trial.input, answer })
}

/// Its words without the prompts, which are each student's own.
fn answer(got: &Excerpt) -> Vec<&str> {
    let starts = [0].into_iter().chain(got.prompts.iter().map(|prompt| prompt.end));
    let ends = got.prompts.iter().map(|prompt| prompt.start).chain([got.text.len()]);
    starts
        .zip(ends)
        .filter_map(|(start, end)| got.text.get(start..end))
        .flat_map(str::split_whitespace)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::report::{Report, State};
    use crate::classroom::marking::scheme::Scheme;
    use crate::classroom::marking::testing::{marked, passed, wrong};
    use crate::compiler::{Diagnostic, Severity};
    use crate::i18n::Text;

    #[test]
    fn the_same_input_and_answer_or_the_same_first_error_make_a_group() {
        let refused = |message: &str, line| Report {
            diagnostics: vec![Diagnostic::new(Severity::Error, Text::of(message)).at("a.c", line)],
            ..Report::new(State::CompileError, Text::default())
        };
        let mut prompting = wrong("0\n", "n? 1\n");
        prompting.trial.as_mut().unwrap().got.prompts.push(0..3);
        let reports = vec![
            wrong("0\n", "2\n"),
            refused("no ;", 3),
            wrong("0\n", "1\n"),
            passed(),
            prompting,
            refused("no ;", 9),
            wrong("0\n", "1"),
            wrong("5\n", "1\n"),
            refused("no }", 3),
        ];
        let session =
            marked(&["a.c", "b.c", "c.c", "d.c", "e.c", "f.c", "g.c", "h.c", "i.c", "j.c"], None, reports);
        assert_eq!(groups(&session.rows(&Scheme::default())), [&[2, 4, 6][..], &[1, 5], &[0], &[7], &[8]]);
    }
}
