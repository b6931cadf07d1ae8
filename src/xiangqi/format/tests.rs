use super::*;
use crate::i18n::Lang;
use crate::input::Transcript;
use crate::random::Rng;

fn parse(text: &str) -> Result<(Setup, Format), String> {
    read_whole(&mut Reader::new(text, Transcript::NONE))
        .map_err(|refusal| refusal.text().in_lang(Lang::En).into())
}

#[test]
fn every_format_reads_back() {
    for seed in 0..40 {
        let setup = Setup::random(&mut Rng::new(seed), seed as usize);
        for format in [Format::Fen, Format::WxfFen, Format::Grid, Format::Initialiser] {
            assert_eq!(parse(&format.write(&setup)), Ok((setup.clone(), format)));
        }
    }
}

#[test]
fn the_start_is_written_in_both_dialects() {
    let middle = "9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9";
    assert_eq!(Format::Fen.write(&Setup::start()), format!("rnbakabnr/{middle}/RNBAKABNR w\n"));
    assert_eq!(Format::WxfFen.write(&Setup::start()), format!("rheakaehr/{middle}/RHEAKAEHR r\n"));
}

#[test]
fn an_initialiser_is_read_as_students_write_it() {
    let expected = parse("4k4/9/9/9/9/9/9/9/9/3K5").unwrap().0;
    let text = "// my test, x = 1\nint board[10][9] =\n{ /* row 0,\n 1 2 */ {0,0,0,red_general,EMPTY,\n\
                0,0,0,0,}, // Red\n\
                {0},{0},{0},{0},{0},{0},{0},{EMPTY},\n{0,0,0,0,BLACK_GENERAL/**/,0,0,0,0}\n};\n";
    assert_eq!(parse(text), Ok((expected.clone(), Format::Initialiser)));
    assert_eq!(parse(&format!("{:?}", expected.codes)).unwrap().0, expected);
    assert_eq!(parse(&format!("board = {:?}", expected.codes.as_flattened())).unwrap().0, expected);
}

#[test]
fn refusals_say_what_and_where() {
    let row = "0 0 0 0 0 0 0 0 0\n";
    for (text, message) in [
        (format!("{row}0 0 0\n{row}"), "line 2: Row 1 has 3 codes. Expected 9."),
        (row.repeat(9), "Still needed: row 9 of rows 0 to 9"),
        (row.repeat(11), "line 11, word 1: “0” is one too many."),
        (
            "{{0, RED_QUEEN".into(),
            "line 1, word 2: “RED_QUEEN” does not fit here. Expected the code on (0,1)",
        ),
        ("4k4/45/9/9/9/9/9/9/9/3K5".into(), "line 1, word 1: Rank 2 of the FEN has two digits running."),
        ("4k4/9/9/9/9/9/9/9/9/3K5 x".into(), "line 1, word 2: “x” does not fit here."),
    ] {
        let refusal = parse(&text).unwrap_err();
        assert!(refusal.starts_with(message), "{refusal}");
    }
}
