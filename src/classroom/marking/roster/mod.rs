//! Who is in the class, from a table whose columns may be in any order and under any headings.

mod matching;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

pub use matching::{Matched, key_of};
use serde::{Deserialize, Serialize};

use super::{MOST_STUDENTS, words};
use crate::i18n::Text;
use crate::input::table::{self, cell};
use crate::input::{fold, is_grouped};
use crate::jobs::{Job, Progress, Worker};

const MOST_COLUMNS: usize = 30;
/// A shorter one may as well be a row's, a seat's or an exercise's.
const LONG_NUMBER: usize = 4;
/// Parts of headings, in small letters.
const NUMBER_HEADINGS: [&str; 8] =
    ["學號", "学号", "student n", "student id", "studentid", "student_id", "id number", "sis user"];
const NAME_HEADINGS: [&str; 5] = ["name", "姓", "名字", "全名", "名稱"];
/// Whole headings, that say less.
const VAGUE_HEADINGS: [&str; 8] = ["id", "number", "no", "no.", "座號", "座号", "編號", "编号"];

#[derive(Serialize, Deserialize)]
pub struct ReadRoster(#[serde(with = "serde_bytes")] pub Vec<u8>);

impl Job for ReadRoster {
    const WORKER: Worker = Worker::Judge;
    const NAME: &'static str = "roster";
    type Output = Result<Roster, Text>;

    fn run(self, _: &mut dyn FnMut(Progress)) -> Self::Output {
        Roster::read(&self.0)
    }
}

/// The students as each column of numbers gives them, the likeliest column first. There is at least one.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Roster(Vec<Vec<Enrolled>>);

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Enrolled {
    pub number: String,
    /// It may be empty.
    pub name: String,
}

impl Roster {
    pub fn read(bytes: &[u8]) -> Result<Self, Text> {
        let table = table::read(bytes)?;
        let header_at = table.iter().take(10).rposition(|row| is_header(row));
        let header = header_at.iter().flat_map(|at| &table[*at]);
        let headings: Vec<_> = header.map(|heading| heading.trim().to_lowercase()).collect();
        let rows = &table[header_at.map_or(0, |at| at + 1)..];
        let width = rows.iter().map(Vec::len).max().unwrap_or(0).min(MOST_COLUMNS);
        let names = name_columns(&headings, rows, width);
        let mut lists: Vec<_> = (0..width).map(|column| (column, enrolled(rows, column, &names))).collect();
        let longest = lists.iter().map(|(_, list)| list.len()).max().unwrap_or(0);
        lists.retain(|(_, list)| 2 * list.len() > longest);
        lists.sort_by_key(|(column, list)| {
            let heading = cell(&headings, *column);
            let shortest = list.iter().map(|student| student.number.len()).min();
            let is_headed = (has_any(heading, &NUMBER_HEADINGS), VAGUE_HEADINGS.contains(&heading));
            Reverse((is_headed.0, shortest >= Some(LONG_NUMBER), is_headed.1, list.len()))
        });
        let rounded = |list: &[Enrolled]| list.iter().find(|student| has_exponent(&student.number)).cloned();
        if let Some(student) = lists.first().and_then(|(_, likeliest)| rounded(likeliest)) {
            return Err(words::rounded_number(student.number));
        }
        lists.retain(|(_, list)| rounded(list).is_none());
        match longest {
            0 => Err(words::NO_NUMBERS.into()),
            1..=MOST_STUDENTS => Ok(Self(lists.into_iter().map(|(_, list)| list).collect())),
            _ => Err(words::too_many_students(MOST_STUDENTS)),
        }
    }

    pub fn size(&self) -> usize {
        self.0.first().map_or(0, Vec::len)
    }
}

fn has_any(heading: &str, parts: &[&str]) -> bool {
    parts.iter().any(|part| heading.contains(part))
}

fn is_header(row: &[String]) -> bool {
    let is_heading = |text: &String| {
        let text = text.trim().to_lowercase();
        has_any(&text, &NUMBER_HEADINGS) || has_any(&text, &NAME_HEADINGS) || VAGUE_HEADINGS.contains(&&*text)
    };
    row.iter().any(is_heading) && row.iter().take(2).all(|text| number_in(text).is_none())
}

/// Those headed as names, or else the one whose words differ most.
fn name_columns(headings: &[String], rows: &[Vec<String>], width: usize) -> Vec<usize> {
    let is_name = |column: &usize| {
        let heading = cell(headings, *column);
        has_any(heading, &NAME_HEADINGS) && !has_any(heading, &["user", "group", "class", "course", "課程"])
    };
    let headed: Vec<_> = (0..width).filter(is_name).take(2).collect();
    let variety = |column: usize| {
        let texts = rows.iter().map(|row| cell(row, column));
        BTreeSet::from_iter(texts.filter(|text| !text.is_empty() && number_in(text).is_none())).len()
    };
    let varied = (0..width).rev().max_by_key(|column| variety(*column));
    if headed.is_empty() {
        Vec::from_iter(varied.filter(|at| 2 * variety(*at) >= rows.len()))
    } else {
        headed
    }
}

/// As in `2.02312E+11`, which is all that a spreadsheet saves of a long number.
fn has_exponent(text: &str) -> bool {
    text.contains(['E', 'e']) && text.contains('+') && text.replace(',', ".").parse::<f64>().is_ok()
}

/// The student number in a cell, such as `B0123`, `="007"` or `Participant 12`, and the words beside it.
fn number_in(text: &str) -> Option<(String, String)> {
    const THOUSANDS_MARKS: [char; 4] = [',', '.', ' ', '\''];
    let text = fold(text);
    if has_exponent(&text) {
        return Some((text.into(), String::new()));
    }
    let is_one_number = is_grouped(&text.replace(THOUSANDS_MARKS, ","));
    let text = if is_one_number { text.replace(THOUSANDS_MARKS, "").into() } else { text };
    let text = text.split('@').next().unwrap_or_default();
    let is_gap = |letter: char| !letter.is_ascii_alphanumeric() && letter != '-';
    let number = text.split(is_gap).find(|word| word.contains(|letter: char| letter.is_ascii_digit()))?;
    let rest = text.replacen(number, "", 1);
    Some((
        number.trim_matches('-').into(),
        rest.trim_matches(|letter: char| !letter.is_alphanumeric()).into(),
    ))
}

/// Without repeats, nor rows such as a title or a total, whose cell has words that the others lack.
fn enrolled(rows: &[Vec<String>], column: usize, names: &[usize]) -> Vec<Enrolled> {
    let numbered: Vec<_> = rows.iter().filter_map(|row| Some((row, number_in(cell(row, column))?))).collect();
    let mut counts = BTreeMap::new();
    numbered.iter().for_each(|(_, (_, rest))| *counts.entry(rest.as_str()).or_insert(0) += 1);
    let usual = counts.into_iter().find(|(_, count)| 2 * count > numbered.len()).map(|(rest, _)| rest);
    let mut seen = BTreeSet::new();
    let student = |(row, (number, rest)): &(&Vec<String>, (String, String))| {
        let parts = names.iter().map(|column| cell(row, *column)).filter(|part| !part.is_empty());
        let name =
            if names.is_empty() && usual.is_none() { rest.clone() } else { Vec::from_iter(parts).join(" ") };
        let is_student = rest.is_empty() || usual.is_none_or(|usual| usual == rest);
        (is_student && (seen.insert(key_of(number)) || has_exponent(number)))
            .then(|| Enrolled { number: number.clone(), name })
    };
    numbered.iter().filter_map(student).collect()
}
