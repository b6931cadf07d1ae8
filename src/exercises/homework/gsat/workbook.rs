//! An `.xlsx` workbook as one CSV text a sheet, in which lines and cells keep the sheet's own numbers.

use std::io::{self, Cursor, Read, Write};

use calamine::{DataRef, Reader as _, SheetType, SheetVisible, Xlsx};

use super::files::{Source, words};
use crate::input::{Refusal, SIZE_LIMIT};

/// A full sheet of grades unpacks to a little less. Sheets are streamed, so this bounds time alone.
const MOST_UNPACKED: u64 = 256 << 20;
/// No tag or cell is nearly this long, and the XML reader holds each one whole.
const LONGEST_RUN: usize = 1 << 20;

pub fn sheets(bytes: &[u8]) -> Result<Vec<Source>, Refusal> {
    check_unpacked_size(bytes)?;
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(|_| damaged())?;
    let shown = workbook
        .sheets_metadata()
        .iter()
        .filter(|sheet| sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible);
    let names: Vec<_> = shown.map(|sheet| sheet.name.clone()).collect();
    let mut room = SIZE_LIMIT;
    let mut sources = Vec::new();
    for name in names {
        let text = sheet_text(&mut workbook, &name, room)?;
        room -= text.len();
        if !text.is_empty() {
            sources.push(Source { name, text });
        }
    }
    if sources.is_empty() { Err(Refusal::new(words::NO_CELLS)) } else { Ok(sources) }
}

fn damaged() -> Refusal {
    Refusal::new(words::NOT_A_WORKBOOK)
}

/// Trusts the stated sizes to refuse at once, and then holds each part to the size it stated.
fn check_unpacked_size(bytes: &[u8]) -> Result<(), Refusal> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(|_| damaged())?;
    let (mut all, mut held) = (0_u64, 0_u64);
    for index in 0..archive.len() {
        let part = archive.by_index_raw(index).map_err(|_| damaged())?;
        all = all.saturating_add(part.size());
        let is_streamed = part.name_raw().starts_with(b"xl/worksheets/");
        held = held.saturating_add(if is_streamed { 0 } else { part.size() });
    }
    if all > MOST_UNPACKED || held > SIZE_LIMIT as u64 {
        return Err(Refusal::new(words::unpacks_too_large(MOST_UNPACKED >> 20, SIZE_LIMIT >> 20)));
    }
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(|_| damaged())?;
        let stated = part.size();
        if io::copy(&mut part.take(stated + 1), &mut Runs(0)).map_err(|_| damaged())? > stated {
            return Err(damaged());
        }
    }
    Ok(())
}

/// Throws bytes away, and fails once too many have gone by without a new tag.
struct Runs(usize);

impl Write for Runs {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0 = bytes.iter().rev().position(|byte| *byte == b'<').unwrap_or(self.0 + bytes.len());
        if self.0 > LONGEST_RUN { Err(io::ErrorKind::InvalidData.into()) } else { Ok(bytes.len()) }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn sheet_text(workbook: &mut Xlsx<Cursor<&[u8]>>, name: &str, room: usize) -> Result<String, Refusal> {
    let mut cells = workbook.worksheet_cells_reader(name).map_err(|_| damaged())?;
    let mut csv = Csv::default();
    while let Some(cell) = cells.next_cell().map_err(|_| damaged())? {
        let (row, column) = cell.get_position();
        let value = written(cell.get_value());
        if !value.is_empty() {
            csv.put(row as usize, column as usize, &value, room)?;
        }
    }
    csv.finish(room)
}

fn written(value: &DataRef) -> String {
    let text = match value {
        DataRef::Empty => "",
        DataRef::Int(number) => return number.to_string(),
        DataRef::Float(number) => return number.to_string(),
        DataRef::Bool(truth) => return truth.to_string(),
        DataRef::Error(error) => return error.to_string(),
        // The day's number could pass for a grade.
        DataRef::DateTime(_) => "(date)",
        DataRef::SharedString(text) => text,
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => text,
    };
    let text = text.trim().replace(['\r', '\n', '\t'], " ");
    if text.contains([',', '"']) { format!("\"{}\"", text.replace('"', "\"\"")) } else { text }
}

/// Cells in reading order. The widest row is known only at the end, so rows are padded then.
#[derive(Default)]
struct Csv {
    text: String,
    /// The last filled column of each row; `None` for an empty row.
    last_columns: Vec<Option<u16>>,
}

impl Csv {
    const ROWS: usize = 1 << 20;
    const COLUMNS: usize = 1 << 14;

    fn put(&mut self, row: usize, column: usize, value: &str, room: usize) -> Result<(), Refusal> {
        if row >= Self::ROWS || column >= Self::COLUMNS || row + 1 < self.last_columns.len() {
            return Err(damaged());
        }
        self.text.extend(std::iter::repeat_n('\n', row + 1 - self.last_columns.len().max(1)));
        self.last_columns.resize(row + 1, None);
        let commas = match self.last_columns[row].replace(column as u16).map(usize::from) {
            Some(last) if last >= column => return Err(damaged()),
            last => column - last.unwrap_or(0),
        };
        self.text.extend(std::iter::repeat_n(',', commas));
        self.text += value;
        if self.text.len() > room { Err(Refusal::too_large()) } else { Ok(()) }
    }

    fn finish(self, room: usize) -> Result<String, Refusal> {
        let widest = self.last_columns.iter().flatten().max().copied().unwrap_or(0);
        let mut padded = String::with_capacity(self.text.len() + 1);
        for (line, last) in self.text.split('\n').zip(self.last_columns) {
            padded += line;
            padded.extend(std::iter::repeat_n(',', last.map_or(0, |last| usize::from(widest - last))));
            padded.push('\n');
            if padded.len() > room {
                return Err(Refusal::too_large());
            }
        }
        Ok(padded)
    }
}
