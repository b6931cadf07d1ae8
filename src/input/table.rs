//! A CSV file as people save it. The tables of encodings are large, so only a worker reads one.

use std::collections::BTreeMap;

use super::decode;
use crate::i18n::{Text, phrases};

/// Of those that fit equally the last is taken, since a comma is the likeliest to stand inside a cell.
const DELIMITERS: [u8; 3] = *b",;\t";
const MOST_ROWS: usize = 20_000;

phrases! {
    WORKBOOK: "This is a workbook or a zip. Save the sheet as CSV, and open that.", "這是活頁簿或 zip 檔。請把工作表另存為 CSV 再開啟。", "这是工作簿或 zip 文件。请把工作表另存为 CSV 再打开。";
    too_long(most): "This table is past the limit of {most} rows.", "這個表格超過 {most} 列的上限。", "这个表格超过 {most} 行的上限。";
}

/// Rows of cells, which need not be equally long. None is empty.
pub type Table = Vec<Vec<String>>;

pub fn read(bytes: &[u8]) -> Result<Table, Text> {
    if let [b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..] = bytes {
        return Err(WORKBOOK.into());
    }
    let text = decode::text(bytes).map_err(|refusal| refusal.text())?;
    // Excel's line that names the delimiter.
    let text =
        text.split_once('\n').filter(|(first, _)| first.starts_with("sep=")).map_or(&*text, |two| two.1);
    let tables = DELIMITERS.into_iter().map(|delimiter| split(text, delimiter));
    let table = tables.max_by_key(regularity).unwrap_or_default();
    if table.len() > MOST_ROWS { Err(too_long(MOST_ROWS)) } else { Ok(table) }
}

fn split(text: &str, delimiter: u8) -> Table {
    let mut builder = csv::ReaderBuilder::new();
    let reader = builder.has_headers(false).flexible(true).delimiter(delimiter).from_reader(text.as_bytes());
    let records = reader.into_records().flatten();
    let filled = records.filter(|record| record.iter().any(|cell| !cell.trim().is_empty()));
    filled.take(MOST_ROWS + 1).map(|record| record.iter().map(String::from).collect()).collect()
}

/// How many rows share the commonest width above one, and that width.
fn regularity(table: &Table) -> Option<(usize, usize)> {
    let mut counts = BTreeMap::new();
    table.iter().filter(|row| row.len() > 1).for_each(|row| *counts.entry(row.len()).or_insert(0) += 1);
    counts.into_iter().map(|(width, count)| (count, width)).max()
}

/// Empty where the row is too short.
pub fn cell(row: &[String], column: usize) -> &str {
    row.get(column).map_or("", |cell| cell.trim())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_delimiter_and_encoding_gives_the_same_cells() {
        let cells = [["學號", "姓名"], ["001", "甲, 同學"], ["002", "乙同學"]];
        let comma = "學號,姓名\r\n\r\n001,\"甲, 同學\"\r\n,\r\n002,乙同學\r\n";
        let tabs = "\u{feff}學號\t姓名\n001\t甲, 同學\n002\t乙同學";
        for bytes in [
            encoding_rs::BIG5.encode(comma).0.into_owned(),
            tabs.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            "sep=;\r\n學號;姓名\r001;甲, 同學\r002;乙同學".into(),
        ] {
            assert_eq!(read(&bytes).unwrap(), cells);
        }
    }

    #[test]
    fn what_is_no_table_is_refused_by_name() {
        assert_eq!(read(b"PK\x03\x04"), Err(WORKBOOK.into()));
        assert_eq!(read("1\n".repeat(MOST_ROWS + 1).as_bytes()), Err(too_long(MOST_ROWS)));
    }
}
