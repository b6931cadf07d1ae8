use proptest::prelude::*;

use super::*;
use crate::i18n::Lang;
use crate::testing::for_all;

const TRANSCRIPT: Transcript = Transcript { prompts: &["Enter row %d:"], answer_starts: &["The sum"] };

fn numbers(text: &str) -> Result<Vec<i32>, String> {
    let mut reader = Reader::new(text, TRANSCRIPT);
    let mut read =
        || -> Result<_, Refusal> { reader.word()?.map(|word| word.int("a score", -999..=999)).transpose() };
    let all: Result<_, _> = std::iter::from_fn(|| read().transpose()).collect();
    all.map_err(|refusal| refusal.text().in_lang(Lang::En).to_owned())
}

#[test]
fn reads_numbers_as_people_type_them() {
    for typed in [
        "\u{feff}1 -2\r\n30\r\n",
        "1\r-2\r\r30",
        "\u{200b}1\u{a0}−2\t3\u{200b}0 \u{200b}",
        "１\u{3000}－２，３０",
        "{+1; -02、030};",
        "[1,-2,30]",
        "```csv\nsep=;\n1.0;-2E+00;3.000000e+01\n```",
        "\u{feff}\"1\",\" -2 \",\"\"\r\n=\"30\"",
        "['1', “-2”, '30']",
        "$ ./a.out\nENTER  ROW 1 : 1 -2\nEnter row 2:Enter row 3: 30\nThe sum is 29\n7\n$",
        "amy@lab:~/hw$ ./a.out\n1 -2 30",
        "C:\\hw>a.exe\n1 -2 30",
    ] {
        assert_eq!(numbers(typed), Ok(vec![1, -2, 30]), "{typed:?}");
    }
}

#[test]
fn commas_separate_unless_they_could_be_thousands() {
    assert_eq!(numbers("100,200,300"), Ok(vec![100, 200, 300]));
    assert_eq!(numbers("[ 100,200 ]"), Ok(vec![100, 200]));
    assert_eq!(numbers("{100,200}, {300,400}"), Ok(vec![100, 200, 300, 400]));
    assert_eq!(numbers("1，234 5"), Ok(vec![1, 234, 5]));
    assert!(numbers("7 1,234").unwrap_err().starts_with("line 1, word 2: “1,234” could be one number"));
}

#[test]
fn what_may_be_thousands_or_rounded_is_refused() {
    for (typed, place) in [
        ("12\n-3,000\n7", "line 2, word 1"),
        ("100,200\n300,400", "line 1, word 1"),
        ("[\n1,234,\n5,678\n]", "line 2, word 1"),
        ("5\n100,200,300,400", "line 2, word 1"),
        ("\"1,2\"\n1,234", "line 1, word 1"),
        ("5;1,234", "line 1, word 2"),
        ("1,234、5", "line 1, word 1"),
        ("5,1\u{202f}234", "line 1, word 2"),
        ("7;1 234", "line 1, word 2"),
        ("1.000", "line 1, word 1"),
        ("1E+02", "line 1, word 1"),
        ("1.25E+01", "line 1, word 1"),
        ("1,200", "line 1, word 1"),
        ("100,000", "line 1, word 1"),
    ] {
        assert!(numbers(typed).unwrap_err().starts_with(place), "{typed:?}");
    }
    assert_eq!(numbers("100 200; 300 400"), Ok(vec![100, 200, 300, 400]));
    assert_eq!(numbers("100,200\n3,4"), Ok(vec![100, 200, 3, 4]));
    assert_eq!(numbers(&"100,200,300,400\n".repeat(2)), Ok([100, 200, 300, 400].repeat(2)));
}

#[test]
fn thousands_are_read_in_quotation_marks_and_otherwise_refused() {
    let grouped = |number: i32| match number.abs() {
        ..1000 => number.to_string(),
        size => format!("{},{:03}", number / 1000, size % 1000),
    };
    let gaps = prop::sample::select(vec!["\n", "\r\n", " ", "\t", ";", ", ", "，"]);
    for_all(300, (prop::collection::vec(-3000..3000, 2..6), gaps), |(values, gap)| {
        let read = |mark: &str| {
            let cells: Vec<_> = values.iter().map(|value| [mark, &grouped(*value), mark].concat()).collect();
            let text = cells.join(gap);
            let mut reader = Reader::new(&text, TRANSCRIPT);
            values.iter().map(|_| reader.int("a number", i32::MIN..=i32::MAX)).collect::<Result<Vec<_>, _>>()
        };
        assert_eq!(read("\"").unwrap(), values);
        assert!(read("").ok().is_none_or(|numbers| numbers == values));
    });
}

#[test]
fn refusals_say_what_where_and_what_was_expected() {
    assert_eq!(
        numbers("1\r\n\r\n2 x").unwrap_err(),
        "line 3, word 2: “x” is not a whole number. Expected a score, a whole number from -999 to 999."
    );
    assert!(numbers("99999999999999999999999").unwrap_err().contains("out of range"));
}

#[test]
fn a_place_marks_the_bytes_as_typed() {
    let typed = "Enter row 1: １２ ｘ";
    let words = Reader::new(typed, TRANSCRIPT).all_words();
    assert_eq!(&typed[words[1].place.bytes.clone()], "ｘ");
}

#[test]
fn extra_lines_are_an_answer_only_in_a_transcript() {
    let finish = |text| {
        let mut reader = Reader::new(text, TRANSCRIPT);
        reader.int("N", 1..=9).and_then(|_| reader.finish("N")).map(|()| reader.into_notes().len())
    };
    assert_eq!(finish("$ ./flower\n3\n153\n370"), Ok(2));
    assert!(finish("3\n153").is_err());
    assert!(finish("$ ./flower\n3 4").is_err());
    assert!(finish("Enter row 1: 3\nEnter row 2: 4").is_err());
}
