use proptest::prelude::*;

use super::survey::Survey;
use super::*;
use crate::exercises::homework::gsat::Gsat;
use crate::exercises::homework::gsat::form::FormState;
use crate::exercises::{Parsed, solve};
use crate::i18n::Lang;
use crate::testing::{damaged, for_all};

/// Each is the same two students, the second absent from Math B.
pub const FORMS: &[&str] = &[
    "1 2 3 4 5 6\n7 8 9 - 11 12",
    "\t1 2 3 4 5 6\t\n+7  08 9.0 缺考 11 12 ",
    "1,2,3,4,5,6\r7,8,9,,11,12",
    "1，2，3，4，5，6\n7、8、9、－、11、12",
    "1\t2\t3\t4\t5\t6\n7\t8\t9\t\t11\t12",
    "1\t2\t3\t4\t5\t6\n7\t\t8\t9\t-\t11\t12",
    "1\t\t2\t\t3\t\t4\t\t5\t\t6\n7\t\t8\t\t9\t\t-\t\t11\t\t12",
    "1,0;2,0;3,0;4,0;5,0;6,0\n7,0;8,0;9,0;;11,0;12,0",
    "1, 2, 3, 4, 5, 6,\n7, 8, 9, -, 11, 12,",
    "```\n1 2.0E+00 3 4 5 6\n7 8 9 - 1.10E+01 1.2e1\n```",
    ",1,2,3,4,5,6\n,7,8,9,,11,12",
    "Class 3\nAmy,1,2,3,4,5,6\nMax,7,8,9,,11,12",
    "11230001 1 2 3 4 5 6\n11230002 7 8 9 - 11 12",
    "[[1,2,3,4,5,6],[7,8,9,-,11,12]]",
    "{1,2,3,4,5,6},\n{7,8,9,-,11,12},",
    "int score[2][6] = { /* a */ {2,1,3,4,5,6}, // b\n{8,7,9,-,\n11,12} };\n#define CHINESE 1\n#define ENGLISH 0",
    "int score[][6] = {\n1,2,3,4,5,6,\n7,8,9,-,11,12\n};",
    "No Chinese English Math A Math B Social Science\n1 1 2 3 4 5 6\n2 7 8 9 - 11 12",
    "sep=;\n自然;社會;數B;數A;英文;國文（級分）\n6;5;4;3;2;1\n;;;;;\n12;11;;9;8;7\nPrinted on Monday",
    "國文 英文 成績\n姓名,\"國文\n級分\",英文,數學A,數學B,社會,自然\n\"a,\n\"\"b\"\"\",\"1\",=\"2\",'3,4,5,6\nc、d,7,8,9,,11,12\n平均,4,5,6,4,8,9",
    "n,chinese,english,math_a,math_b,social,science\n1,1,2,3,4,5,6\nn,chinese,english,math_a,math_b,social,science\n2,7,8,9,,11,12",
    "號,國文,,英文,,數A,,數B,,社會,,自然,\n,排名,級分,級分,排名,成績,級分,排名,級分,排名,級分,排名,級分\n1,9,1,2,9,9,3,9,4,9,5,9,6\n2,1,7,8,1,1,9,,,1,11,1,12",
    "No,Chinese,English,Math,,Social,Science\n,,,A,B,,\n1,1,2,3,4,5,6\nNo,Chinese,English,Math,,Social,Science\n,,,A,B,,\n2,7,8,9,,11,12",
    "號,語文,,數學,,其他,\n,國文,英文,A,B,社會,自然\n1,1,2,3,4,5,6\n2,7,8,9,,11,12",
    "名,國文,英文,數A,數B,社會,自然,註\nA,1,2,3,4,5,6,\"\nB,7,8,9,,11,12,\"",
    "校,班,國文,英文,數A,數B,社會,自然,名次\nX,Y,1,2,3,4,5,6,2\n\",\",7,8,9,,11,12,1",
    "班,國文,英文,數A,數B,社會,自然\n\",1,2,3,4,5,6\n\",7,8,9,,11,12",
    "名,國文,英文,數A,數B,社會,自然,註\nA,1,2,3,4,5,6,\"a, b, c, 1, 2,\n\nd, e\"\nB,7,8,9,,11,12,",
    "1 2 3 4 5 6\nSKIP:9 9 9\nuse: 7 8 9 - 11 12\nClass average 4 5 6 4 8 9",
    "columns: B C D E F G\n1 1 2 3 4 5 6\n2 7 8 9 - 11 12",
    "$ ./hw0403\n1 2 3 4 5 6\n7 8 9 - 11 12\n        CHINESE | ENGLISH | MATH_A  | MATH_B\nTOP 12%     7",
];

/// Numbered and unnumbered tables of three students, whose means are 4, 5, 6, 7, 8 and 9.
const NUMBERED: &str = "No,Name,國文,英文,數A,數B,社會,自然,Remark\n^1,A,1,2,3,4,5,6,\n~2,B,3,4,5,6,7,8,\n3,C,8,9,10,11,12,13,\n";
const NAMED: &str =
    "Name,國文,英文,數A,數B,社會,自然,Remark\n^Al,1,2,3,4,5,6,\n~Bo,3,4,5,6,7,8,\nCy,8,9,10,11,12,13,\n";

/// A table, where a row goes in it (`^` first, `~` second, `$` last), the row and its verdict.
const VERDICTS: &[(&str, char, &str, Verdict)] = &[
    (NUMBERED, '$', ",班級平均,9,9,9,9,9,9,", Verdict::Summary),
    (NUMBERED, '~', "301平均,,9,9,9,9,9,9,", Verdict::Summary),
    (NUMBERED, '$', "標準差,,2.9,2.9,2.9,2.9,2.9,2.9,", Verdict::Summary),
    (NUMBERED, '$', ",,9,9,9,9,9,9,全校平均", Verdict::Summary),
    (NUMBERED, '$', "4,Average,4,5,6,7,8,9,", Verdict::Summary),
    (NUMBERED, '$', "Schnitt,,4,5,6,7,8,9,", Verdict::Summary),
    (NUMBERED, '$', "Sat,,3,3,3,3,3,3,", Verdict::Summary),
    (NUMBERED, '$', ",Best,8,9,10,11,12,13,", Verdict::Summary),
    (NUMBERED, '$', ",,4,5,6,7,8,9,", Verdict::Summary),
    (NUMBERED, '$', "Signed,,,,,,,,", Verdict::Summary),
    (NUMBERED, '^', "Out of,,15,15,15,15,15,15,", Verdict::Summary),
    (NUMBERED, '$', "Goal,,9,9,9,9,9,9,", Verdict::Doubtful),
    (NUMBERED, '^', ",D,9,9,9,9,9,9,", Verdict::Doubtful),
    (NUMBERED, '$', "4,Average,9,9,9,9,9,9,", Verdict::Doubtful),
    (NUMBERED, '~', ",D,9,9,9,9,9,9,", Verdict::Unusual),
    (NUMBERED, '$', ",,9,9,9,9,9,9,", Verdict::Unusual),
    (NUMBERED, '$', "4,某平均,9,9,9,9,9,9,", Verdict::Unusual),
    (NUMBERED, '$', "4,D,4,5,6,7,8,9,average", Verdict::Student),
    (NUMBERED, '$', "4,Max,15,15,15,15,15,15,滿分", Verdict::Student),
    (NAMED, '^', "滿級分,15,15,15,15,15,15,", Verdict::Summary),
    (NAMED, '$', "Class mean,9,9,9,9,9,9,", Verdict::Summary),
    (NAMED, '$', "到考人數,9,9,9,9,9,9,", Verdict::Summary),
    (NAMED, '$', "Sum,12,15,18,21,24,27,", Verdict::Summary),
    (NAMED, '$', "某校平均,9,9,9,9,9,9,", Verdict::Doubtful),
    (NAMED, '$', "Max,8,9,10,11,12,13,", Verdict::Doubtful),
    (NAMED, '$', "Max,9,9,9,9,9,9,", Verdict::Student),
    (NAMED, '$', "Di,4,5,6,7,8,8,average", Verdict::Student),
    (NAMED, '$', "Di,4,5,6,7,8,9,", Verdict::Unusual),
    (NAMED, '^', "Points Possible,15,15,15,15,15,15,", Verdict::Summary),
    (NAMED, '^', "配分,15,15,15,15,15,15,", Verdict::Summary),
    (NAMED, '^', "Out of,15,15,15,15,15,15,", Verdict::Doubtful),
    (NAMED, '^', "Di,15,15,15,15,15,15,", Verdict::Unusual),
];

pub fn sheets() -> impl Iterator<Item = String> {
    VERDICTS.iter().map(|(table, place, row, _)| {
        format!("{table}$").replace(*place, &format!("{row}\n")).replace(['^', '~', '$'], "")
    })
}

#[test]
fn a_row_is_judged_by_its_label_shape_place_and_values() {
    for (text, (_, _, row, verdict)) in sheets().zip(VERDICTS) {
        let form = FormState::read(&text).unwrap();
        let at = form.rows.iter().position(|own| text[own.place.bytes.clone()] == **row).unwrap();
        let mut expected = [Verdict::Student; 4];
        expected[at] = *verdict;
        assert_eq!(form.rows.iter().map(|row| row.verdict).collect::<Vec<_>>(), expected, "{text}");
        match verdict {
            Verdict::Doubtful => assert!(refusal(&text).contains("could be a student")),
            _ => assert_eq!(rows(&text).len(), 3 + usize::from(verdict.is_used())),
        }
        assert_eq!(rows(&form.with_row_used(at, false)).len(), 3);
    }
}

#[test]
fn what_follows_the_averages_is_asked_about_unless_it_has_a_seat() {
    let named = NAMED.replace(['^', '~'], "") + "Average,4,5,6,7,8,9,\nMax,8,9,10,11,12,13,\n";
    assert_eq!(rows(&named).len(), 3);
    assert!(refusal(&(named + "Goal,9,9,9,9,9,9,")).starts_with("line 7: “Goal” could be"));
    let class = |name| format!("{name},1,1,2,3,4,5,6\n{name},2,3,4,5,6,7,8\n{name},平均,2,3,4,5,6,7\n");
    let classes = format!("班,號,國文,英文,數A,數B,社會,自然\n{}{}", class(301), class(302));
    assert_eq!(rows(&classes).len(), 4);
    assert!(refusal(&(classes + "302,Goal,9,9,9,9,9,9")).starts_with("line 8:"));
}

#[test]
fn numbered_students_are_all_used_and_their_means_never() {
    let name = prop::sample::select(vec!["", "A", "Max", "Sum", "某", "\""]);
    let remark = prop::sample::select(vec!["", "average", "平均", "\"", "6\" tall"]);
    let class = prop::collection::vec((name, prop::array::uniform6(0..16_u8), remark), 3..70);
    for_all(200, (class, "(Zz|某某|平均)?"), |(class, label)| {
        let mut text = String::from("No,Name,國文,英文,數A,數B,社會,自然,Other\n");
        for (seat, (name, grades, remark)) in class.iter().enumerate() {
            text += &format!("{seat},{name},{},{remark}\n", grades.map(|grade| grade.to_string()).join(","));
        }
        let mean = |at: usize| class.iter().map(|row| usize::from(row.1[at])).sum::<usize>() / class.len();
        text += &format!(",{label},{},\n", [0, 1, 2, 3, 4, 5].map(|at| mean(at).to_string()).join(","));
        let mut expected = Cohort::default();
        class.iter().for_each(|row| expected.add(row.1.map(Some)));
        assert_eq!(Parsed::<Gsat>::read(&text).map(|parsed| parsed.input), Ok(expected));
    });
}

fn rows(text: &str) -> Vec<Grades> {
    Parsed::<Gsat>::read(text).unwrap_or_else(|refusal| panic!("{text:?}: {refusal:?}")).input.first_rows
}

fn refusal(text: &str) -> String {
    Parsed::<Gsat>::read(text)
        .err()
        .unwrap_or_else(|| panic!("{text:?} was read"))
        .text()
        .in_lang(Lang::En)
        .into()
}

#[test]
fn every_form_gives_the_same_students() {
    let expected = [[1, 2, 3, 4, 5, 6].map(Some), [Some(7), Some(8), Some(9), None, Some(11), Some(12)]];
    for text in FORMS {
        assert_eq!(rows(text), expected, "{text:?}");
    }
}

#[test]
fn a_slip_is_refused_and_never_skipped() {
    let header = "name,國文,英文,數A,數B,社會,自然\n";
    for (text, start) in [
        ("1 2 x 4 5 6\n1 2 3 4 5 6", "line 1, word 3: “x” is not a grade"),
        ("O 2 3 4 5 6\n1 2 3 4 5 6", "line 1, word 1:"),
        ("1 2 3 4 5 6\nhello", "line 2: This student has 1 entry"),
        ("1 2 3 4 5 1.25E+01", "line 1, word 6:"),
        (&format!("{header}Li,x,,,,,"), "line 2, word 2:"),
        (&format!("{header}Li{}", ",#N/A".repeat(6)), "line 2, word 2:"),
        (&format!("{header}Li,1,2,3,4,5,6\nMax,1,2,x,4,5,6"), "line 3, word 4:"),
        ("1 2 3 4 5 12.5", "line 1, word 6:"),
        ("1 2 3 4 5 6\n1 2 3 4 5 6 7", "line 2: This student has 7"),
        (&format!("{header}Li, 1,1,2,3,4,5,6"), "line 2: This row has 8 cells"),
        (&format!("{header}Li,1,2,3,4,5"), "line 2: This row has 6 cells"),
        (&format!("{header}\"Li,1,2,3,4,5,6\n\"Wu\",1,2,3,4,5,16"), "line 3, word 7:"),
        (&format!("{header}Li,1,2,3,4,5,6\nname,英文,國文,數A,數B,社會,自然"), "line 3, word 2:"),
        ("#define CHINESE 1\nint s[][6] = {{1,2,3,4,5,6}};", "line 1, word 4: Another subject"),
        ("int s[][6] = {{1,2,3,4,5,6},\n{1,2,3}};", "line 2: This student has 3"),
        ("int s[][6] = {{1,2,3,4,5,6},", "Still needed"),
    ] {
        assert!(refusal(text).starts_with(start), "{text:?}: {}", refusal(text));
    }
}

#[test]
fn doubtful_columns_are_asked_about_and_a_choice_settles_them() {
    for text in [
        "9 1 2 3 4 5 6",
        "9\t1\t2\t3\t4\t\t6\n8\t1\t2\t3\t4\t\t6",
        "號,國文,,英文,,數A,數B,社會,自然\n,甲,乙,甲,乙,,,,\n9,1,2,3,4,5,6,7,8",
        "號,國文,,英文,,數A,數B,社會,自然\n9,1,2,3,4,5,6,7,8",
        "id,a,b,c,d,e,f\n9,1,2,3,4,5,6",
        "號,國文,英文,數學,數學,社會,自然\n9,1,2,3,4,5,6",
        "國文,國文,英文,數A,數B,社會,自然\n9,1,2,3,4,5,6",
    ] {
        let survey = Survey::of(text);
        assert!(survey.is_in_doubt && refusal(text).contains("choose the columns"), "{text:?}");
        let once = survey.choose(text, &names::USUAL_COLUMNS);
        let twice = Survey::of(&once).choose(&once, &names::parse_columns("b,3,D,E,-,G").unwrap());
        assert_eq!(twice, format!("columns: B C D E - G\n{text}"));
        assert_eq!(rows(&twice)[0], [Some(1), Some(2), Some(3), Some(4), None, Some(6)], "{text:?}");
    }
}

#[test]
fn says_which_rows_and_columns_were_used() {
    let text = "Class 3\n\nNo,英文,國文,數A,數B,社會,自然\n1,1,2,3,4,5,6\n2,1,2,3,4,5,6\nAverage,1,2,3,4,5,6";
    let notes = Text::sentences(solve::<Gsat>(text, false).unwrap().0.notes);
    assert_eq!(
        notes.in_lang(Lang::En),
        "Read 2 students from lines 4 to 5. Columns, under the header on line 3: Chinese (C), English (B), \
         Math A (D), Math B (E), Social (F), Science (G). \
         Set aside 2 rows of titles, remarks or totals: lines 1, 6."
    );
}

#[test]
fn damage_never_panics() {
    for_all(2000, damaged(FORMS.iter().map(|form| form.to_string()).chain(sheets()).collect()), |text| {
        Survey::of(&text).choose(&text, &names::USUAL_COLUMNS);
        if let Err(refusal) = Parsed::<Gsat>::read(&text) {
            assert!(refusal.place.is_none_or(|place| text.get(place.bytes).is_some()));
        }
    });
}
