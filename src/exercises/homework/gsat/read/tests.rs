use super::survey::Survey;
use super::*;
use crate::exercises::homework::gsat::Gsat;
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
    "columns: B C D E F G\n1 1 2 3 4 5 6\n2 7 8 9 - 11 12",
    "$ ./hw0403\n1 2 3 4 5 6\n7 8 9 - 11 12\n        CHINESE | ENGLISH | MATH_A  | MATH_B\nTOP 12%     7",
];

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
    for_all(2000, damaged(FORMS.iter().map(|form| form.to_string()).collect()), |text| {
        Survey::of(&text).choose(&text, &names::USUAL_COLUMNS);
        if let Err(refusal) = Parsed::<Gsat>::read(&text) {
            assert!(refusal.place.is_none_or(|place| text.get(place.bytes).is_some()));
        }
    });
}
