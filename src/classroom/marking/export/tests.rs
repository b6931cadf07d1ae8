use super::moodle::{Choice, Worksheet};
use super::notes::Notes;
use super::*;
use crate::check::report::Report;
use crate::classroom::marking::scheme::{Points, Scheme};
use crate::classroom::marking::testing::{marked, passed, wrong};
use crate::input::table;
use crate::testing;

fn rows(paths: &[&str], roster: Option<&str>, reports: Vec<Report>) -> Vec<Row> {
    marked(paths, roster, reports).rows(&Scheme::default())
}

#[test]
fn the_spreadsheet_keeps_zeros_and_starts_no_formula() {
    let layout = Report { is_layout_only: true, ..wrong("-5 3\n7\n", "") };
    let rows = rows(&["007.c", "=SUM(A1).c", "z.c"], Some("007,甲"), vec![passed(), layout]);
    let expected = "\u{feff}Student,Student number,ID,Verdict,State,Fault,Layout only,Points,Set by hand,\
        Smallest failing input,Alike,Late,Remarks\r\n\
        甲,'007,,Passed,pass,,,100,,,,,\r\n\
        '=SUM(A1),,,Only the layout is wrong,wrong,,Yes,80,,\"'-5 3\n7\",,,\r\n\
        z,,,Not marked,unmarked,,,,,,,,\r\n";
    assert_eq!(spreadsheet(&rows, Lang::En), expected);
}

#[test]
fn no_cell_starts_a_formula_however_it_is_split() {
    testing::for_all(1000, "[-=+@＝ \t\r\n;,\"a1]{0,8}", |text| {
        let safe = guarded(&text);
        assert_eq!(safe.replace('\'', ""), text);
        assert!(!safe.starts_with(['\t', '\r']));
        assert!(safe.split([';', '\t']).all(|cell| !cell.trim().starts_with(['-', '=', '+', '@', '＝'])));
    });
}

#[test]
fn canvas_gets_four_columns_and_only_its_own_numbers() {
    let paths = ["aann_11_501_a.c", "anon_x7Qk2_502_a.c", "zzed_13_503_a.c"];
    let rows =
        rows(&paths, Some("Student,ID\n\"A, Ann\",11\n\"B, Bo\",12\nZed,13"), vec![passed(), wrong("", "")]);
    let expected =
        "Student,ID,Section,\"Sum, again\"\r\n\"A, Ann\",11,,100\r\nanon,,,0\r\n\"B, Bo\",12,,0\r\n";
    assert_eq!(canvas(&rows, "Sum, again"), expected);
}

#[test]
fn notes_have_safe_names_of_their_own_and_show_the_failure() {
    let reports = vec![wrong("1 2\n", "4\n"), passed(), passed(), passed()];
    let Notes(files) =
        Notes::new(&rows(&["a:b.c", "A?b.c", "con.c", "甲.c", "龜.c"], None, reports), "Sum", Lang::Hant);
    assert_eq!(
        Vec::from_iter(files.iter().map(|file| &file.0)),
        ["a_b.txt", "A_b (2).txt", "_con.txt", "甲.txt"]
    );
    let expected = "\u{feff}Sum\na:b\n\n結果：答案錯誤\n分數：0\n\nFailed.\n\n輸入：\n1 2\n\n預期輸出：\nright\n\n實際輸出：\n4\n";
    assert_eq!(files[0].1, expected);
}

#[test]
fn a_worksheet_in_any_language_is_filled_in_by_number() {
    let text = "ID,Nom,Groupe,Note,Note maximale,Modifié,Avis\n\
        Participant12,Ann,,,\"20,00\",-,\n參與者7,Ann,,,\"20,00\",-,\nParticipant 9,Cy,Team,,\"20,00\",-,\n\
        Participant 120,Di,,3,\"20,00\",-,\n";
    let paths = [
        "Ann_7_assignsubmission_file/a.c",
        "Ann_12_assignsubmission_file/a.c",
        "Team_assignsubmission_file/a.c",
    ];
    let rows = rows(&paths, None, vec![passed(), wrong("1", "<b>"), passed()]);
    let mut worksheet = Worksheet::read(text.as_bytes()).unwrap();
    assert_eq!((worksheet.grade, worksheet.feedback), (3, Some(6)));
    assert_eq!(worksheet.exceeded_maximum(&rows), Points::read("20"));
    let filled = table::read(worksheet.filled(&rows, Lang::En).as_bytes()).unwrap();
    assert_eq!(Vec::from_iter(filled.iter().map(|line| &line[3])), ["Note", "0", "100", "100", "3"]);
    assert!(filled[1][6].ends_with("Got:<br>&lt;b&gt;</pre>"));
    assert_eq!(filled[4], ["Participant 120", "Di", "", "3", "20,00", "-", ""]);
    worksheet.choose(Choice::Grade(6));
    worksheet.choose(Choice::Grade(0));
    assert_eq!((worksheet.grade, worksheet.feedback), (6, None));
}

#[test]
fn a_damaged_worksheet_is_refused_or_keeps_its_first_column() {
    let rows = rows(&["Ann_7_assignsubmission_file/a.c"], None, vec![passed()]);
    let text =
        "Identifier,Grade,Maximum Grade,Feedback comments\nParticipant 7,,100.00,\nParticipant 8,,100.00,\n";
    assert!(Worksheet::read(b"Name\nAnn").is_err());
    testing::for_all(500, testing::damaged(vec![text.into()]), |text| {
        if let Ok(worksheet) = Worksheet::read(text.as_bytes()) {
            assert!(worksheet.grade > 0 && worksheet.feedback != Some(worksheet.grade));
            assert!(worksheet.filled(&rows, Lang::En).lines().count() > worksheet.size());
        }
    });
}
