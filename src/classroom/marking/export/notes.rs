//! A note for each student, which names no other.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{BYTE_ORDER_MARK, safe_name};
use crate::check::{Breakdown, pack};
use crate::classroom::marking::rows::{Row, shortened};
use crate::classroom::marking::{headings, words};
use crate::compiler::{Diagnostic, Severity};
use crate::i18n::{Lang, Phrase, Text};
use crate::jobs::{Job, Progress, Worker};

const LONGEST_TEXT: usize = 4000;
const MOST_REMARKS: usize = 5;

/// Paths and texts, to be zipped.
#[derive(Serialize, Deserialize)]
pub struct Notes(pub Vec<(String, String)>);

impl Job for Notes {
    const WORKER: Worker = Worker::Judge;
    const NAME: &'static str = "notes";
    type Output = Result<Vec<u8>, Text>;

    fn run(self, _: &mut dyn FnMut(Progress)) -> Self::Output {
        pack::zipped(&self.0).map_err(|cause| Breakdown::Archive(cause.to_string()).text())
    }
}

impl Notes {
    /// For those who have points.
    pub fn new(rows: &[Row], title: &str, lang: Lang) -> Self {
        let mut taken = BTreeSet::new();
        let file = |row: &Row| {
            let (name, id) = (row.student.full_name(), row.student.id());
            let who = if id.is_empty() || id == name { name.to_owned() } else { format!("{name} {id}") };
            let (stem, mut count) = (safe_name(&who), 1);
            let mut path = format!("{stem}.txt");
            while !taken.insert(path.to_lowercase()) {
                count += 1;
                path = format!("{stem} ({count}).txt");
            }
            (path, format!("{BYTE_ORDER_MARK}{title}\n{who}\n\n{}\n", feedback(row, lang)))
        };
        Self(rows.iter().filter(|row| row.points.is_some()).map(file).collect())
    }
}

/// Paragraphs of plain text.
pub fn feedback(row: &Row, lang: Lang) -> String {
    let say = |text: &Text| text.in_lang(lang).to_owned();
    let printout = |heading: Phrase, text: &str| {
        format!("{}\n{}", say(&words::labelled(heading, "")).trim_end(), shortened(text, LONGEST_TEXT))
    };
    let remark = |Diagnostic { place, message, .. }: &Diagnostic| match place {
        Some((file, line)) => say(&words::labelled(words::at_line(file, line), message)),
        None => say(message),
    };
    let verdict = words::labelled(headings::VERDICT, row.verdict());
    let mut paragraphs =
        vec![say(&(verdict + "\n" + words::labelled(headings::POINTS, row.written_points())))];
    paragraphs.extend(row.student.notes.iter().map(say));
    let Some(report) = row.report() else { return paragraphs.join("\n\n") };
    paragraphs.push(say(&report.summary));
    if let Some(trial) = row.failure() {
        paragraphs
            .extend(trial.causes().take(MOST_REMARKS).map(remark).chain(trial.explanations.iter().map(say)));
        paragraphs.extend(report.likeness.iter().map(|likeness| say(&likeness.text())));
        paragraphs.extend(report.is_judged.then(|| printout(headings::INPUT, &trial.input)));
        paragraphs.extend(trial.expected.iter().map(|expected| printout(headings::EXPECTED, &expected.text)));
        paragraphs.push(printout(headings::GOT, &trial.got.text));
    }
    let of_note = report.diagnostics.iter().filter(|diagnostic| diagnostic.severity != Severity::Adjusted);
    paragraphs.extend(of_note.take(MOST_REMARKS).map(remark));
    paragraphs.join("\n\n")
}
