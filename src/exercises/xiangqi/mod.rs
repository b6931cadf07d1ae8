//! The xiangqi exercise and tools.

super::list::modules!(xiangqi);
pub mod form;

use std::ops::RangeInclusive;

use crate::i18n::{Phrase, Text};
use crate::input::{Reader, Refusal};
use crate::xiangqi::{Fault, Position, format};

/// The input of both tools: a valid FEN with any moves, then a number.
fn read_task(
    reader: &mut Reader,
    what: Phrase,
    range: RangeInclusive<u8>,
) -> Result<(Position, u8), Refusal> {
    /// The board on the page names them all.
    const MOST_FAULTS: usize = 3;
    let place = reader.clone().line().map(|line| line.place());
    let position = Position::new(&format::read_fen(reader)?).map_err(|faults| Refusal {
        place,
        unfinished: faults.iter().all(|fault| matches!(fault, Fault::NoGeneral(_))),
        reason: Text::sentences(faults.iter().take(MOST_FAULTS).map(Fault::text)),
    })?;
    let number = reader.int(what, range)?;
    reader.finish(what)?;
    Ok((position, number))
}
