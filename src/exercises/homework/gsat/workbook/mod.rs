//! An `.xlsx` workbook as one CSV text a sheet, in which lines and cells keep the sheet's own numbers.

mod markup;
mod meter;

use calamine::{DataRef, Reader as _, SheetType, SheetVisible, Xlsx};

use self::meter::{File, Meter};
use super::files::{Source, words};
use super::read::UNSAVED;
use crate::input::{Refusal, SIZE_LIMIT};

const MOST_SHEETS: usize = 1000;

pub fn sheets(bytes: &[u8]) -> Result<Vec<Source>, Refusal> {
    let meter = Meter::new(bytes)?;
    let sources = visible_sheets(&meter);
    meter.verdict().and(sources)
}

fn visible_sheets(meter: &Meter) -> Result<Vec<Source>, Refusal> {
    let mut workbook = Xlsx::new(meter.file()).map_err(|_| damaged())?;
    if workbook.sheets_metadata().len() > MOST_SHEETS {
        return Err(Refusal::new(words::too_many_sheets(MOST_SHEETS)));
    }
    let shown = workbook
        .sheets_metadata()
        .iter()
        .filter(|sheet| sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible);
    let names: Vec<_> = shown.map(|sheet| sheet.name.clone()).collect();
    meter.rehearse(|| names.iter().for_each(|name| drop(workbook.worksheet_cells_reader(name))));

    let mut room = SIZE_LIMIT;
    let mut sources = Vec::new();
    for name in names {
        let text = sheet_text(&mut workbook, &name, meter.is_stale.get(), &mut room)?;
        if !text.is_empty() {
            sources.push(Source { name, text });
        }
    }
    if sources.is_empty() { Err(Refusal::new(words::NO_CELLS)) } else { Ok(sources) }
}

fn damaged() -> Refusal {
    Refusal::new(words::NOT_A_WORKBOOK)
}

fn sheet_text(
    workbook: &mut Xlsx<File>,
    name: &str,
    is_stale: bool,
    room: &mut usize,
) -> Result<String, Refusal> {
    let mut cells = workbook.worksheet_cells_reader(name).map_err(|_| damaged())?;
    let mut csv = Csv::new();
    while let Some(cell) = cells.next_cell_with_formula_metadata().map_err(|_| damaged())? {
        // A program that cannot work a formula out saves nothing for it, or else 0.
        let is_unsaved = cell.value == DataRef::Empty || (is_stale && cell.value == DataRef::Float(0.0));
        let value = if cell.formula.is_some() && is_unsaved { UNSAVED.into() } else { written(&cell.value) };
        if let DataRef::SharedString(text) = cell.value {
            // One long run of spaces may be shared by any number of cells.
            *room = room.checked_sub(text.len() - value.len()).ok_or_else(Refusal::too_large)?;
        }
        if !value.is_empty() {
            csv.put(cell.pos.0 as usize, cell.pos.1 as usize, &value, *room)?;
        }
    }
    let text = csv.finish(*room)?;
    *room -= text.len();
    Ok(text)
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
