//! A board as text: a FEN with any moves, the course's grid of codes, or a C initialiser.

mod fen;
mod grid;
mod movetext;
mod record;
#[cfg(test)]
mod tests;
mod words;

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

    /// As [`Self::write`], for other programs: many refuse a FEN without all six fields.
    pub fn export(self, setup: &Setup) -> String {
        match self {
            Self::Fen | Self::WxfFen => fen::write(setup, self == Self::WxfFen) + " - - 0 1\n",
            Self::Grid | Self::Initialiser => self.write(setup),
        }
    }
}

/// Reads one board in any format, and leaves the reader on the line after it.
pub fn read(reader: &mut Reader) -> Result<(Setup, Format), Refusal> {
    let first = reader.clone().line().ok_or_else(|| Reader::still_needed(words::ANY_BOARD))?;
    if record::begins(first) { record::read(reader) } else { grid::read(reader) }
}

/// As [`read`], where only a FEN will do.
pub fn read_fen(reader: &mut Reader) -> Result<Setup, Refusal> {
    Ok(record::read(reader)?.0)
}

/// As [`read`], for a text that holds nothing else.
pub fn read_whole(reader: &mut Reader) -> Result<(Setup, Format), Refusal> {
    let board = read(reader)?;
    reader.finish(words::THE_BOARD)?;
    Ok(board)
}
