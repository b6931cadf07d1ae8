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
    let mut csv = Csv::new();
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
    text.trim().replace(['\r', '\n', '\t'], " ")
}

/// Cells in reading order. The widest row is known only at the end, so rows are padded then.
struct Csv {
    /// The rows that hold anything.
    writer: csv::Writer<Vec<u8>>,
    /// How many cells each row has, up to its last filled one.
    widths: Vec<u16>,
}

impl Csv {
    const ROWS: usize = 1 << 20;
    const COLUMNS: usize = 1 << 14;

    fn new() -> Self {
        Self { writer: csv::WriterBuilder::new().flexible(true).from_writer(Vec::new()), widths: Vec::new() }
    }

    fn put(&mut self, row: usize, column: usize, value: &str, room: usize) -> Result<(), Refusal> {
        if row >= Self::ROWS || column >= Self::COLUMNS || row + 1 < self.widths.len() {
            return Err(damaged());
        }
        if row >= self.widths.len() {
            self.end_row()?;
            self.widths.resize(row + 1, 0);
        }
        let gap = column.checked_sub(self.widths[row].into()).ok_or_else(damaged)?;
        self.widths[row] = column as u16 + 1;
        let mut cells = std::iter::repeat_n("", gap).chain([value]);
        cells.try_for_each(|cell| self.writer.write_field(cell)).map_err(|_| damaged())?;
        if self.writer.get_ref().len() > room { Err(Refusal::too_large()) } else { Ok(()) }
    }

    fn end_row(&mut self) -> Result<(), Refusal> {
        if self.widths.is_empty() {
            Ok(())
        } else {
            self.writer.write_record(None::<&str>).map_err(|_| damaged())
        }
    }

    fn finish(mut self, room: usize) -> Result<String, Refusal> {
        self.end_row()?;
        let written = self.writer.into_inner().ok().and_then(|bytes| String::from_utf8(bytes).ok());
        let written = written.ok_or_else(damaged)?;
        let widest = self.widths.iter().max().copied().unwrap_or(0);
        let (mut lines, mut padded) = (written.lines(), String::with_capacity(written.len()));
        for width in self.widths {
            if width > 0 {
                padded.extend(lines.next());
                padded.extend(std::iter::repeat_n(',', usize::from(widest - width)));
            }
            padded.push('\n');
            if padded.len() > room {
                return Err(Refusal::too_large());
            }
        }
        Ok(padded)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cells_keep_their_rows_and_columns() {
        let mut csv = Csv::new();
        for (row, column, value) in [(1, 0, "a,b"), (2, 1, "6\" tall"), (2, 2, "7"), (4, 0, "\"")] {
            csv.put(row, column, value, 99).unwrap();
        }
        assert_eq!(csv.put(4, 0, "again", 99), Err(damaged()));
        assert_eq!(csv.finish(99).unwrap(), "\n\"a,b\",,\n,\"6\"\" tall\",7\n\n\"\"\"\",,\n");
        assert_eq!(Csv::new().finish(99).unwrap(), "");
    }
}
