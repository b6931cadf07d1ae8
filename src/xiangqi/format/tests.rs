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
fn a_grid_may_come_from_a_sheet() {
    let grid = Format::Grid.write(&Setup::start());
    let quoted: String =
        grid.lines().map(|row| ["\"", &row.replace(' ', "\",\""), "\"\n"].concat()).collect();
    assert_eq!(parse(&quoted), parse(&grid));
    assert!(!parse(&grid.replacen('5', "#N/A", 1)).unwrap_err().contains("ranks"));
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

const START: &str = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR";

#[test]
fn an_exported_fen_has_six_fields() {
    assert_eq!(Format::Fen.export(&Setup::start()), format!("{START} w - - 0 1\n"));
    assert_eq!(parse(&Format::WxfFen.export(&Setup::start())), Ok((Setup::start(), Format::WxfFen)));
}

#[test]
fn moves_are_played_wherever_the_fen_stands() {
    let after = parse("rnbakab1r/9/1c4nc1/p1p1p1p1p/9/9/P1P1P1P1P/1C2C4/9/RNBAKABNR w");
    for text in [
        "@ w - - 0 1 moves h2e2 h9g7",
        "@ moves h2e2 h9g7",
        "@ w h2e2, h9g7",
        "@ w - - 0 1\nmoves h2e2\nh9g7",
        "position fen @ w - - 0 1 moves h2e2 h9g7",
        "Position startpos moves H2E2 H9G7",
        "Fen: @ w\nC2=5\nH8+7",
        "[Game \"Chinese Chess\"]\n[FEN \"@ w - - 0 1\"]\n[Date \"1/2\"]\n\n1. H2-E2 H9-G7 *",
        "[Event \"a\"]\n{first,\n2 (of 3} 1.炮二平五{!} (1. 兵七進一\n(1. x)) 1... 马８进７ $1\n1/2-1/2",
    ] {
        assert_eq!(parse(&text.replace('@', START)), after, "{text}");
    }
    for text in ["position startpos", "[FEN \"@ w - - 0 1\"]", "\"@ w\"", "@ w - - bm h2e2;", "@ w ;D1 44"] {
        assert_eq!(parse(&text.replace('@', START)), parse(START), "{text}");
    }
}

#[test]
fn a_bad_move_is_refused_by_name_and_place() {
    for (text, message) in [
        (
            "@ w moves h2e2 b9d8",
            "line 1, word 5: Move 2, “b9d8”, cannot be played: the piece on (9,2) blocks",
        ),
        ("@ w - - 0 1 h2e h9g7", "line 1, word 7: Move 1, “h2e”, cannot be played: it is not written"),
        ("@ b h10g8", "line 1, word 3: Move 1, “h10g8”"),
        ("@ w\n炮二平", "line 2, word 1: Move 1, “炮二平”"),
        ("@ w move h2e2", "line 1, word 3: Move 1, “move”"),
        ("startpos moves h3e3", "no piece stands on `h3`. Rows count from 0 here, so you may mean `h2e2`."),
        ("@\n1. 炮二平五 炮八平五", "line 2, word 3: Move 2, “炮八平五”, cannot be played: Black is to move"),
        ("3k5/9/9/9/R8/9/9/R8/9/4K4 w R9=5", "it could be any of"),
        ("4k4/9/9/9/9/9/9/9/9/4K4 w moves e0d0", "line 1, word 4: No move can be played"),
        ("@ w moves h2e2 {h9g7", "Still needed: the bracket"),
        ("[FEN \"@\"]\n[FEN \"@\"]", "line 2: This is a second FEN tag."),
        ("[Event \"a\"] [FEN \"@ b\"]\nh2e2", "line 1: Something follows this tag."),
        ("[Event \"a\"]\n3", "line 1: This PGN has neither"),
    ] {
        let refusal = parse(&text.replace('@', START)).unwrap_err();
        assert!(refusal.contains(message), "{refusal}");
    }
}
