//! `xiti gsat` on files as people save them. The workbooks were written with openpyxl.
#![cfg(not(target_arch = "wasm32"))]

use std::io::{Cursor, Read, Write};
use std::process::Command;

use encoding_rs::{BIG5, GBK};
use zip::write::SimpleFileOptions;

const CLASS: &[u8] = include_bytes!("../src/exercises/homework/gsat/tests/class.xlsx");
const TWO_CLASSES: &[u8] = include_bytes!("../src/exercises/homework/gsat/tests/two-classes.xlsx");
const CLASS_GRADES: &str = "12 14 11 - 11 15\n9 6 - 10 13 -\n13 9 12 10 - 14\n10 11 - 15 12 -";
const CLASS_SHEET: &str = "xl/worksheets/sheet2.xml";

struct Run {
    code: Option<i32>,
    output: String,
    messages: String,
}

fn gsat(file: &[u8], options: &[&str]) -> Run {
    let mut saved = tempfile::NamedTempFile::new().unwrap();
    saved.write_all(file).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_xiti"));
    let run = command.args(["gsat", "--lang", "en"]).args(options).arg(saved.path()).output().unwrap();
    let [output, messages] = [run.stdout, run.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Run { code: run.status.code(), output, messages }
}

impl Run {
    #[track_caller]
    fn answers_as(self, plain: &str) -> Self {
        assert_eq!(self.output, xiti::run("gsat", plain).unwrap(), "{}", self.messages);
        self
    }

    #[track_caller]
    fn refuses(self) -> Self {
        assert_eq!((self.code, &*self.output), (Some(1), ""), "{}", self.messages);
        self
    }

    #[track_caller]
    fn says(self, part: &str) -> Self {
        assert!(self.messages.contains(part), "{}", self.messages);
        self
    }
}

/// The class's workbook with one part rewritten.
fn with_part(name: &str, edit: impl Fn(String) -> String) -> Vec<u8> {
    let mut old = zip::ZipArchive::new(Cursor::new(CLASS)).unwrap();
    let mut new = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for index in 0..old.len() {
        let (mut part, mut xml) = (old.by_index(index).unwrap(), String::new());
        part.read_to_string(&mut xml).unwrap();
        let own_name = String::from_utf8(part.name_raw().to_vec()).unwrap();
        new.start_file(&own_name, SimpleFileOptions::default()).unwrap();
        new.write_all(if own_name == name { edit(xml) } else { xml }.as_bytes()).unwrap();
    }
    new.finish().unwrap().into_inner()
}

/// Changes the unpacked size that the zip states for a part.
fn with_stated_size(mut workbook: Vec<u8>, name: &str, size: u32) -> Vec<u8> {
    let name_at = workbook.windows(name.len()).rposition(|bytes| bytes == name.as_bytes()).unwrap();
    let first_at = workbook.windows(name.len()).position(|bytes| bytes == name.as_bytes()).unwrap();
    workbook[first_at - 8..][..4].copy_from_slice(&size.to_le_bytes());
    workbook[name_at - 22..][..4].copy_from_slice(&size.to_le_bytes());
    workbook
}

#[test]
fn reads_text_in_every_encoding() {
    let csv = "姓名,英文,國文,數A,數B,社會,自然\r\n許功,2,1,3,4,5,6\r\n";
    let utf16 = |order: fn(u16) -> [u8; 2]| -> Vec<u8> {
        format!("\u{feff}{}", csv.replace(',', "\t")).encode_utf16().flat_map(order).collect()
    };
    gsat(format!("\u{feff}{csv}").as_bytes(), &[]).answers_as("1 2 3 4 5 6");
    gsat(&utf16(u16::to_le_bytes), &[]).answers_as("1 2 3 4 5 6").says("UTF-16LE");
    gsat(&utf16(u16::to_be_bytes), &[]).answers_as("1 2 3 4 5 6").says("UTF-16BE");
    gsat(&BIG5.encode(csv).0, &[]).answers_as("1 2 3 4 5 6").says("Big5");
    gsat(&GBK.encode(csv).0, &[]).answers_as("1 2 3 4 5 6").says("GBK");
}

#[test]
fn asks_where_the_encoding_changes_the_answer() {
    // Only in one of the two readings is the last row an average.
    let file =
        GBK.encode("Name,Chinese,English,MathA,MathB,Social,Science\nLi,1,2,3,4,5,6\n平均,9,9,9,9,9,9").0;
    gsat(&file, &[]).refuses().says("Big5:").says("GBK:").says("平均").says("--encoding");
    gsat(&file, &["--encoding", "gbk"]).answers_as("1 2 3 4 5 6");
    assert_eq!(gsat(&file, &["--encoding", "latin1"]).code, Some(2));
}

#[test]
fn finds_the_one_sheet_of_grades_and_says_what_it_used() {
    gsat(CLASS, &[])
        .answers_as(CLASS_GRADES)
        .says("“二班”")
        .says("lines 4 to 7")
        .says("Chinese (D)")
        .says("lines 1, 8");
}

#[test]
fn asks_which_of_two_classes() {
    gsat(TWO_CLASSES, &[]).refuses().says("學生戊").says("--sheet");
    gsat(TWO_CLASSES, &["--sheet", "三班"]).answers_as("1 2 3 4 5 6");
}

#[test]
fn asks_which_columns() {
    let file = b"1,7,8,9,10,11,12\n";
    gsat(file, &[]).refuses().says("\tA\tB\tC").says("--columns");
    gsat(file, &["--columns", "-,C,B,5,6,7"]).answers_as("- 8 7 10 11 12");
    assert_eq!(gsat(file, &["--columns", "B,B,C,D,E,F"]).code, Some(2));
}

#[test]
fn a_bad_cell_is_named_by_its_row_and_column() {
    let workbook = with_part(CLASS_SHEET, |xml| xml.replacen("<v>14</v>", "<v>41</v>", 1));
    gsat(&workbook, &[]).refuses().says("line 4, word 3: “41”");
}

#[test]
fn a_workbook_that_unpacks_too_large_is_refused() {
    gsat(&with_stated_size(CLASS.to_vec(), CLASS_SHEET, 1 << 30), &[]).refuses().says("256 MiB");
    gsat(&with_stated_size(CLASS.to_vec(), "xl/styles.xml", 40 << 20), &[]).refuses().says("32 MiB");
    let understated = with_part(CLASS_SHEET, |xml| xml + &"<!---->".repeat(10_000));
    gsat(&with_stated_size(understated, CLASS_SHEET, 4000), &[]).refuses().says("damaged");
    let endless_cell =
        with_part(CLASS_SHEET, |xml| xml.replacen("<v>14", &format!("<v>{}", "0".repeat(2 << 20)), 1));
    gsat(&endless_cell, &[]).refuses().says("limit of 1 MiB");
}

#[test]
fn a_part_counts_each_time_that_it_is_unpacked() {
    let with_sheets = |count| {
        with_part("xl/workbook.xml", |xml| {
            let sheet = |nth| format!(r#"<sheet name="copy {nth}" sheetId="9" r:id="rId2"/>"#);
            xml.replace("</sheets>", &((0..count).map(sheet).collect::<String>() + "</sheets>"))
        })
    };
    gsat(&with_sheets(100), &["--sheet", "copy 99"]).answers_as(CLASS_GRADES);
    gsat(&with_stated_size(with_sheets(100), CLASS_SHEET, 40 << 20), &[]).refuses().says("256 MiB");
    gsat(&with_sheets(1000), &[]).refuses().says("limit of 1000 sheets");
}

#[test]
fn what_the_reader_would_hold_is_limited() {
    for (part, before, piece, count, limit) in [
        (CLASS_SHEET, "<sheetData>", "<a>", 1000, "limit of 100."),
        (CLASS_SHEET, "<v>14", "<!-- < -->", 120_000, "limit of 1 MiB"),
        ("xl/styles.xml", "</cellXfs>", "<xf/>", 300_000, "limit of 300000 tags"),
    ] {
        let workbook = with_part(part, |xml| xml.replacen(before, &(piece.repeat(count) + before), 1));
        gsat(&workbook, &[]).refuses().says(limit);
    }
}

#[test]
fn a_formula_with_no_saved_value_is_not_an_absence() {
    let with_cell = |cell: &str| with_part(CLASS_SHEET, |xml| xml.replacen(r#" t="n"><v>14</v>"#, cell, 1));
    gsat(&with_cell("><f>7+7</f><v>14</v>"), &[]).answers_as(CLASS_GRADES);
    gsat(&with_cell(r#" t="str"><f>""</f><v></v>"#), &[]).answers_as(&CLASS_GRADES.replacen("14", "-", 1));
    for cell in ["><f>7+7</f><v/>", "><f>7+7</f>", r#"><f t="shared" si="0"/>"#, "><f>7+7</f><v>0</v>"] {
        gsat(&with_cell(cell), &[]).refuses().says("Cell C4 holds a formula");
    }
}

#[test]
fn asks_whether_a_row_is_a_student() {
    let file = b"No,Chinese,English,MathA,MathB,Social,Science\r\n1,1,2,3,4,5,6\r\n2,2,3,4,5,6,7\r\nGoal,9,9,9,9,9,9";
    gsat(file, &[]).refuses().says("line 4").says("--use 4").says("--skip 4");
    gsat(file, &["--skip", "2,4"]).answers_as("2 3 4 5 6 7");
    gsat(file, &["--use", "4", "--skip", "2"]).answers_as("2 3 4 5 6 7\n9 9 9 9 9 9");
    assert_eq!(gsat(file, &["--skip", "1"]).code, Some(2));
}

#[test]
fn a_stray_cell_in_the_far_corner_costs_nothing() {
    let corner =
        r#"<row r="1048576"><c r="XFD1048576" t="inlineStr"><is><t>x</t></is></c></row></sheetData>"#;
    gsat(&with_part(CLASS_SHEET, |xml| xml.replace("</sheetData>", corner)), &[]).answers_as(CLASS_GRADES);
}

#[test]
fn other_kinds_of_file_are_named() {
    gsat(b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", &[]).refuses().says(".xls");
    gsat(&CLASS[..CLASS.len() / 2], &[]).refuses().says("damaged");
}

#[test]
fn a_damaged_workbook_never_crashes() {
    let parts = [
        CLASS_SHEET,
        "xl/workbook.xml",
        "xl/sharedStrings.xml",
        "xl/styles.xml",
        "xl/_rels/workbook.xml.rels",
    ];
    for seed in 0..150_usize {
        let workbook = with_part(parts[seed % parts.len()], |xml| {
            let mut letters: Vec<_> = xml.chars().collect();
            let at = seed * 7919 % letters.len();
            letters.splice(
                at..(at + seed % 3).min(letters.len()),
                ["", "99999999999", "<", "\""][seed % 4].chars(),
            );
            letters.into_iter().collect()
        });
        let run = gsat(&workbook, &[]);
        assert!(matches!(run.code, Some(0 | 1)), "seed {seed}: {}", run.messages);
    }
}
