//! Forsyth-Edwards notation: ten ranks from Black's side down, then whose turn it is.

use super::{Format, words};
use crate::input::{Refusal, Word};
use crate::xiangqi::{COLUMNS, Piece, ROWS, Setup, Side};

/// The first two fields, and their dialect.
pub fn read(board: &Word, turn: Option<&Word>) -> Result<(Setup, Format), Refusal> {
    if !board.text.contains('/') {
        return Err(board.unexpected(words::A_FEN));
    }
    let ranks = board.text.split('/').count();
    if ranks != ROWS {
        return Err(board.refuse(words::rank_count(ranks)));
    }
    let mut setup = Setup::default();
    for (index, rank) in board.text.split('/').enumerate() {
        setup.codes[ROWS - 1 - index] = read_rank(rank, index + 1, board)?;
    }
    if let Some(turn) = turn {
        setup.mover = match &*turn.text {
            "w" | "r" => Side::Red,
            "b" => Side::Black,
            _ => return Err(turn.unexpected(words::THE_TURN)),
        };
    }
    let is_wxf = board.text.contains(['E', 'e', 'H', 'h']) || turn.is_some_and(|turn| turn.text == "r");
    Ok((setup, if is_wxf { Format::WxfFen } else { Format::Fen }))
}

fn read_rank(rank: &str, number: usize, board: &Word) -> Result<[i32; COLUMNS], Refusal> {
    let mut codes = [0; COLUMNS];
    let (mut width, mut follows_digit) = (0, false);
    for letter in rank.chars() {
        let gap = letter.to_digit(10).filter(|gap| *gap > 0);
        match (gap, Piece::from_letter(letter)) {
            (Some(_), _) if follows_digit => return Err(board.refuse(words::two_digits(number))),
            (Some(gap), _) => width += gap as usize,
            (_, Some(piece)) => {
                if let Some(code) = codes.get_mut(width) {
                    *code = piece.code();
                }
                width += 1;
            }
            _ => {
                let letter = Word { text: letter.to_string().into(), place: board.place.clone() };
                return Err(board.refuse(words::unknown_letter(letter.quoted(), number)));
            }
        }
        follows_digit = gap.is_some();
    }
    if width == COLUMNS { Ok(codes) } else { Err(board.refuse(words::rank_width(number, width))) }
}

pub fn write(setup: &Setup, is_wxf: bool) -> String {
    let mut fen = String::new();
    for row in setup.codes.iter().rev() {
        for code in row {
            match Piece::from_code(*code) {
                Some(piece) if !is_wxf => fen.push(piece.fen_letter()),
                Some(Piece { side: Side::Red, kind }) => fen.push(kind.wxf_letter()),
                Some(Piece { kind, .. }) => fen.push(kind.wxf_letter().to_ascii_lowercase()),
                None => {
                    let gap = fen.bytes().last().filter(u8::is_ascii_digit);
                    fen.truncate(fen.len() - usize::from(gap.is_some()));
                    fen.push(char::from(gap.unwrap_or(b'0') + 1));
                }
            }
        }
        fen.push('/');
    }
    fen.pop();
    fen + match setup.mover {
        Side::Black => " b",
        Side::Red if is_wxf => " r",
        Side::Red => " w",
    }
}
