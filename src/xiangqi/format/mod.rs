//! A board as text: a FEN, the course's grid of codes, or a C initialiser.

mod fen;
mod grid;
#[cfg(test)]
mod tests;
mod words;

pub use fen::read as read_fen;

use super::Setup;
use crate::input::{Reader, Refusal};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Format {
    /// With `B`, `N` and `w`.
    Fen,
    /// With `E`, `H` and `r`.
    WxfFen,
    Grid,
    Initialiser,
}

impl Format {
    /// Ends in a newline. A FEN has no way to write an unknown code, and the others none for the turn.
    pub fn write(self, setup: &Setup) -> String {
        match self {
            Self::Fen | Self::WxfFen => fen::write(setup, self == Self::WxfFen) + "\n",
            Self::Grid => grid::write(setup),
            Self::Initialiser => grid::write_initialiser(setup),
        }
    }
}

/// Reads one board in any format, and leaves the reader on the line after it.
pub fn read(reader: &mut Reader) -> Result<(Setup, Format), Refusal> {
    let first = reader.clone().line().ok_or_else(|| Reader::still_needed(words::ANY_BOARD))?.text();
    let word = first.split(' ').next().unwrap_or_default();
    if !word.contains('/') || word.starts_with('/') || word.contains(['{', '[']) {
        return grid::read(reader);
    }
    let is_wxf = word.contains(['E', 'e', 'H', 'h']) || first.split_whitespace().nth(1) == Some("r");
    Ok((fen::read(reader)?, if is_wxf { Format::WxfFen } else { Format::Fen }))
}

/// As [`read`], for a text that holds nothing else.
pub fn read_whole(reader: &mut Reader) -> Result<(Setup, Format), Refusal> {
    let board = read(reader)?;
    reader.finish(words::THE_BOARD)?;
    Ok(board)
}
