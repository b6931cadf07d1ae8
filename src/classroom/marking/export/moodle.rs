//! Moodle's grading worksheet, filled in. Its headings are translated, so the teacher confirms the columns.

use std::collections::BTreeMap;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{BYTE_ORDER_MARK, notes, written};
use crate::classroom::marking::reading::System;
use crate::classroom::marking::rows::Row;
use crate::classroom::marking::scheme::Points;
use crate::classroom::marking::words;
use crate::i18n::{Lang, Text};
use crate::input::table::{self, Table, cell};
use crate::jobs::{Job, Progress, Worker};

/// Whole headings, in small letters.
const GRADE_HEADINGS: [&str; 7] = ["grade", "成績", "成绩", "分數", "分数", "評分", "评分"];
/// Parts of headings.
const FEEDBACK_HEADINGS: [&str; 8] = ["feedback", "comment", "回饋", "反馈", "評語", "评语", "評論", "评论"];

#[derive(Serialize, Deserialize)]
pub struct ReadWorksheet(#[serde(with = "serde_bytes")] pub Vec<u8>);

impl Job for ReadWorksheet {
    const WORKER: Worker = Worker::Judge;
    const NAME: &'static str = "grading worksheet";
    type Output = Result<Worksheet, Text>;

    fn run(self, _: &mut dyn FnMut(Progress)) -> Self::Output {
        Worksheet::read(&self.0)
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Worksheet {
    pub headings: Vec<String>,
    /// The first cell of each is like `Participant 123`.
    lines: Rc<Table>,
    pub grade: usize,
    pub feedback: Option<usize>,
}

pub enum Choice {
    Grade(usize),
    Feedback(Option<usize>),
}

impl Worksheet {
    pub fn read(bytes: &[u8]) -> Result<Self, Text> {
        let mut table = table::read(bytes)?;
        let is_student = |line: &Vec<String>| line.len() > 1 && participant(line).is_some();
        let first = (1..table.len()).find(|at| is_student(&table[*at]) && table[at - 1].len() > 1);
        let lines = table.split_off(first.ok_or(words::NOT_A_WORKSHEET)?);
        let headings = table.pop().unwrap_or_default();
        let small: Vec<_> = headings.iter().map(|heading| heading.trim().to_lowercase()).collect();
        let last = headings.len() - 1;
        let is_empty = |column: usize| lines.iter().all(|line| cell(line, column).is_empty());
        // In any language, the grade comes just before the maximum, which is the same for all.
        let is_maximum = |column: usize| {
            Points::read(cell(&lines[0], column)).is_some()
                && lines.iter().all(|line| cell(line, column) == cell(&lines[0], column))
        };
        let grade = (1..=last).find(|column| GRADE_HEADINGS.contains(&small[*column].as_str()));
        let grade = grade.or((1..last).rfind(|column| is_maximum(column + 1))).unwrap_or(last);
        let is_feedback = |column: &usize| FEEDBACK_HEADINGS.iter().any(|part| small[*column].contains(part));
        let feedback = (1..=last).rfind(is_feedback).or(is_empty(last).then_some(last));
        Ok(Self {
            headings,
            grade,
            feedback: feedback.filter(|column| *column != grade),
            lines: lines.into(),
        })
    }

    /// The first column is never written over, and no column takes both.
    pub fn choose(&mut self, choice: Choice) {
        let is_column = |column: &usize| (1..self.headings.len()).contains(column);
        match choice {
            Choice::Grade(column) => self.grade = Some(column).filter(is_column).unwrap_or(self.grade),
            Choice::Feedback(column) => self.feedback = column.filter(is_column),
        }
        self.feedback.take_if(|column| *column == self.grade);
    }

    pub fn size(&self) -> usize {
        self.lines.len()
    }

    /// For each line, the row with points that is that student's: by Moodle's number, or else by a cell that
    /// holds a group's name or the roster's number.
    pub fn owners<'a>(&self, rows: &'a [Row]) -> Vec<Option<&'a Row>> {
        let (mut by_id, mut by_cell) = (BTreeMap::new(), BTreeMap::<_, Vec<_>>::new());
        for row in rows.iter().filter(|row| row.points.is_some()) {
            let identity = &row.student.identity;
            match (identity.system, identity.id.as_str()) {
                (System::Moodle, "") => by_cell.entry(identity.name.as_str()).or_default().push(row),
                (System::Moodle, id) => drop(by_id.insert(id, row)),
                _ => by_cell.entry(row.student.number()).or_default().push(row),
            }
        }
        by_cell.retain(|text, rows| !text.is_empty() && rows.len() == 1);
        let owner = |line: &Vec<String>| {
            let by_id = participant(line).and_then(|id| by_id.get(id).copied());
            by_id.or_else(|| (1..self.grade).find_map(|column| Some(by_cell.get(cell(line, column))?[0])))
        };
        self.lines.iter().map(owner).collect()
    }

    /// The worksheet's maximum, where someone has more, which Moodle would refuse.
    pub fn exceeded_maximum(&self, rows: &[Row]) -> Option<Points> {
        let maximum = Points::read(cell(self.lines.first()?, self.grade + 1))?;
        self.owners(rows).into_iter().flatten().any(|row| row.points > Some(maximum)).then_some(maximum)
    }

    /// Every other cell stays as Moodle wrote it.
    pub fn filled(&self, rows: &[Row], lang: Lang) -> String {
        let fill = |(line, owner): (&Vec<String>, Option<&Row>)| {
            let mut line = line.clone();
            line.resize(line.len().max(self.headings.len()), String::new());
            if let Some(row) = owner {
                line[self.grade] = row.written_points();
                self.feedback.into_iter().for_each(|column| line[column] = html(&notes::feedback(row, lang)));
            }
            line
        };
        let lines = self.lines.iter().zip(self.owners(rows)).map(fill);
        [BYTE_ORDER_MARK, &written([self.headings.clone()].into_iter().chain(lines))].concat()
    }
}

/// The number in a line's first cell. Not every language puts a space before it.
fn participant(line: &[String]) -> Option<&str> {
    cell(line, 0).split(|letter: char| !letter.is_ascii_digit()).rfind(|digits| !digits.is_empty())
}

/// Moodle shows feedback as HTML, and this holds what a student's program printed.
fn html(text: &str) -> String {
    let escaped = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    format!("<pre>{}</pre>", escaped.replace('\r', "").replace('\n', "<br>"))
}
