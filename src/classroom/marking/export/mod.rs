//! The marks as files: for a spreadsheet, for Canvas, for Moodle and for each student.

pub mod moodle;
pub mod notes;
#[cfg(test)]
mod tests;

use super::headings::*;
use super::reading::System;
use super::rows::{Row, shortened};
use super::scheme::Grade;
use crate::i18n::{Lang, Text};
use crate::input::fold_char;

/// Without it, Excel reads a file in the computer's own encoding.
const BYTE_ORDER_MARK: &str = "\u{feff}";
/// A spreadsheet's cell takes little more.
const LONGEST_CELL: usize = 30_000;
/// A spreadsheet shows a longer number with an exponent.
const MOST_DIGITS: usize = 11;

fn written(table: impl IntoIterator<Item = Vec<String>>) -> String {
    let mut builder = csv::WriterBuilder::new();
    let mut writer = builder.flexible(true).terminator(csv::Terminator::CRLF).from_writer(Vec::new());
    // Writing to memory cannot fail.
    table.into_iter().for_each(|row| drop(writer.write_record(row)));
    String::from_utf8(writer.into_inner().unwrap_or_default()).unwrap_or_default()
}

/// With an apostrophe wherever a spreadsheet would start a formula, even one that splits at `;` or at tabs,
/// and before a number that it would not show as it is.
fn guarded(text: &str) -> String {
    let is_digits = text.bytes().all(|byte| byte.is_ascii_digit());
    if is_digits && (text.len() > MOST_DIGITS || text.len() > 1 && text.starts_with('0')) {
        return format!("'{text}");
    }
    let guard = |piece: &str| {
        let first =
            piece.chars().filter_map(fold_char).find(|letter| !letter.is_whitespace() && *letter != '"');
        [if first.is_some_and(|first| "=+-@".contains(first)) { "'" } else { "" }, piece].concat()
    };
    let pieces: String = text.split_inclusive([';', '\t']).map(guard).collect();
    if pieces.starts_with(['\t', '\r']) { format!("'{pieces}") } else { pieces }
}

pub fn spreadsheet(rows: &[Row], lang: Lang) -> String {
    let headings = [
        STUDENT,
        NUMBER,
        ID,
        VERDICT,
        STATE,
        FAULT,
        LAYOUT_ONLY,
        POINTS,
        BY_HAND,
        FAILING_INPUT,
        ALIKE,
        LATE,
        REMARKS,
    ];
    let yes = |is_so: bool| if is_so { YES.in_lang(lang) } else { "" };
    let line = |row: &Row| {
        let student = &row.student;
        Vec::from(
            [
                student.full_name(),
                student.number(),
                &student.identity.id,
                row.verdict().in_lang(lang),
                row.state(),
                row.fault_title().map_or("", |title| title.in_lang(lang)),
                yes(row.grade() == Some(Grade::Layout)),
                &row.written_points(),
                yes(row.is_by_hand),
                row.failure().map_or("", |trial| &trial.input),
                &student.alike.map(|set| set.to_string()).unwrap_or_default(),
                yes(student.is_late),
                Text::sentences(row.remarks()).in_lang(lang),
            ]
            .map(|cell| guarded(&shortened(cell, LONGEST_CELL))),
        )
    };
    let header = headings.map(|heading| heading.in_lang(lang).to_owned()).to_vec();
    [BYTE_ORDER_MARK, &written([header].into_iter().chain(rows.iter().map(line)))].concat()
}

/// Any other number could be another user's in Canvas.
pub fn canvas_id(row: &Row) -> Option<&str> {
    let identity = &row.student.identity;
    (identity.system == System::Canvas).then_some(&identity.id)
}

/// Canvas takes any further column for an assignment. A student without points is left out, since an empty
/// cell would clear their mark.
pub fn canvas(rows: &[Row], title: &str) -> String {
    let line = |row: &Row| {
        let id = canvas_id(row).unwrap_or_default().into();
        Some(vec![guarded(row.student.full_name()), id, String::new(), row.points?.to_string()])
    };
    let header = vec!["Student".into(), "ID".into(), "Section".into(), guarded(title)];
    written([header].into_iter().chain(rows.iter().filter_map(line)))
}

/// A name that any system takes for a file's, without its extension.
pub fn safe_name(wanted: &str) -> String {
    const MOST_LETTERS: usize = 60;
    const DEVICES: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];
    let is_safe = |letter: char| letter.is_alphanumeric() || " -_".contains(letter);
    let safe = wanted.chars().take(MOST_LETTERS).map(|letter| if is_safe(letter) { letter } else { '_' });
    let stem = String::from_iter(safe).trim_matches([' ', '-']).to_owned();
    let is_device =
        DEVICES.contains(&stem.to_lowercase().trim_end_matches(|last: char| last.is_ascii_digit()));
    if stem.is_empty() || is_device { format!("_{stem}") } else { stem }
}
