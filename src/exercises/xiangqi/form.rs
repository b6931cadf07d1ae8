//! The board and the number in a text that may be unfinished or refused, and that text with them changed.

use crate::i18n::Text;
use crate::input::{COMFORTABLE_SIZE, Line, Reader, Transcript, for_form};
use crate::xiangqi::format::{self, Format};
use crate::xiangqi::{Point, Setup, Side, words};

#[derive(Debug, Clone, PartialEq)]
pub struct FormState {
    /// `None` where the text holds no whole board.
    pub setup: Option<Setup>,
    format: Format,
    /// The tools' last line.
    pub number: Option<u8>,
    /// Where a FEN and its moves end.
    fen_length: Option<usize>,
}

impl FormState {
    pub fn read(text: &str) -> Self {
        let text = for_form(text);
        let mut reader = Reader::new(text, Transcript::NONE);
        let (setup, format) = format::read(&mut reader).ok().unzip();
        let is_fen = matches!(format, Some(Format::Fen | Format::WxfFen));
        let number_on = |line: Line| line.words().ok()?.next()?.text.parse().ok();
        // A line of moves that begins with a slip may still lie before the number.
        let rest: Vec<_> = std::iter::from_fn(|| reader.line()).collect();
        let last = match format {
            Some(_) => {
                rest.iter().find(|line| number_on(**line).is_some()).or(rest.last()).filter(|_| is_fen)
            }
            None => rest.last(),
        };
        Self {
            setup,
            format: format.unwrap_or(Format::Grid),
            number: last.copied().and_then(number_on),
            fen_length: is_fen.then(|| last.map_or(text.len(), |line| line.start)),
        }
    }

    /// A tool's input with another number. A FEN and its moves stay as they were typed.
    pub fn renumbered(text: &str, number: u8) -> Option<String> {
        let form = Self::read(text);
        Some(match form.fen_length {
            Some(length) => format!("{}\n{number}\n", text[..length].trim_end()),
            None => form.task_text(form.setup.as_ref()?, number),
        })
    }

    /// The exercise's input, in the format that it had. Red is always to move.
    pub fn board_text(&self, setup: &Setup) -> String {
        let needs_codes =
            self.format != Format::Initialiser && Point::all().any(|point| setup.is_unknown(point));
        (if needs_codes { Format::Grid } else { self.format })
            .write(&Setup { mover: Side::Red, ..setup.clone() })
    }

    /// A tool's input, in the dialect that it had.
    pub fn task_text(&self, setup: &Setup, number: u8) -> String {
        let format = if self.format == Format::WxfFen { Format::WxfFen } else { Format::Fen };
        format!("{}{number}\n", format.write(setup))
    }
}

/// A board pasted in any format. Where it is to become a FEN, it may hold no unknown code.
pub fn pasted(text: &str, as_fen: bool) -> Result<Setup, Text> {
    if text.len() > COMFORTABLE_SIZE {
        return Err(words::TOO_LONG.into());
    }
    let (setup, _) =
        format::read_whole(&mut Reader::new(text, Transcript::NONE)).map_err(|refusal| refusal.text())?;
    match Point::all().find(|point| as_fen && setup.is_unknown(*point)) {
        Some(point) => Err(words::unknown_code(point, setup.code(point))),
        None => Ok(setup),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_edit_keeps_the_format() {
        for format in [Format::Fen, Format::WxfFen, Format::Grid, Format::Initialiser] {
            let text = format.write(&Setup::start());
            assert_eq!(FormState::read(&text).board_text(&Setup::start().colours_swapped()), text);
        }
    }

    #[test]
    fn an_unknown_code_is_never_lost_in_a_fen() {
        let mut setup = Setup::start();
        setup.codes[4][4] = 99;
        assert!(FormState::read(&Format::Fen.write(&setup)).board_text(&setup).contains("99"));
        let grid = Format::Grid.write(&setup);
        assert!(pasted(&grid, true).is_err() && pasted(&grid, false) == Ok(setup));
    }

    #[test]
    fn another_number_keeps_the_moves() {
        let text = "[Event \"a\"]\n1. h2e2 h9g7\n";
        assert_eq!(FormState::read(&format!("{text}3")).number, Some(3));
        for typed in [text, &format!("{text}3")] {
            assert_eq!(FormState::renumbered(typed, 2), Some(format!("{text}2\n")));
        }
        assert_eq!(FormState::renumbered("startpos\nhe2 h9g7\n3", 2).unwrap(), "startpos\nhe2 h9g7\n2\n");
    }

    #[test]
    fn the_number_outlives_a_broken_board_and_the_board_a_broken_number() {
        assert_eq!(FormState::read("4k4/9\n3").number, Some(3));
        assert_eq!(FormState::read(&Format::Grid.write(&Setup::start())).number, None);
        assert!(FormState::read("9/9/9/9/9/9/9/9/9/9 b\nx").setup.is_some());
    }
}
