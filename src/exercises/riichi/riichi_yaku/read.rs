//! Reads the answers to the course's prompts, and stops at the first that is unreasonable.

use super::{FormState, RiichiYaku, course, words};
use crate::exercises::Exercise;
use crate::i18n::{Arg, Text};
use crate::input::{Place, Reader, Refusal};
use crate::mahjong::{KINDS, Meld, Tile, Wind};

pub struct Typed {
    /// What was read before any fault.
    pub state: FormState,
    /// Why the course says `Unreasonable case`.
    pub fault: Option<Refusal>,
}

impl Typed {
    pub fn of(text: &str) -> Self {
        Self::read(&mut Reader::new(text, RiichiYaku::TRANSCRIPT))
    }

    pub fn read(reader: &mut Reader) -> Self {
        let mut state = FormState::default();
        let fault = read_hand(reader, &mut state).err();
        if fault.is_none()
            && let Err(rest) = reader.finish(words::ROUND_WIND)
        {
            reader.note(Refusal { reason: words::REST_NOT_READ.into(), ..rest }.text());
        }
        Self { state, fault }
    }
}

fn read_hand(reader: &mut Reader, state: &mut FormState) -> Result<(), Refusal> {
    while state.groups.len() < 4 && state.form().is_none() {
        read_meld(reader, state)?;
    }
    if state.form().is_none() {
        let (first, _) = read_tile(reader, &words::PAIR_TILES)?;
        let (second, place) = read_tile(reader, &words::PAIR_TILES)?;
        if first != second {
            return Err(Refusal::at(place, words::unequal_pair(first, second)));
        } else if state.counts()[first.kind()] > 2 {
            return Err(Refusal::at(place, state.why_no_copy(first)));
        }
        state.pair = Some(first);
    }
    let (winning, place) = read_tile(reader, &words::WINNING_TILE)?;
    state.winning = Some(winning);
    state.reading().ok_or_else(|| Refusal::at(place, state.why_not_winning(winning)))?;
    for (wind, what) in state.winds.iter_mut().zip([words::SEAT_WIND, words::ROUND_WIND]) {
        *wind = Wind::ALL[reader.int(what, 0..=3_usize)?];
    }
    Ok(())
}

fn read_meld(reader: &mut Reader, state: &mut FormState) -> Result<(), Refusal> {
    let nth = state.groups.len() + 1;
    let end = loop {
        let word = reader.expect_word(if state.loose.is_empty() {
            words::meld(nth)
        } else {
            words::rest_of_meld(nth)
        })?;
        let number = word.int(words::tile_of_meld(nth), 0..=KINDS)?;
        if number == 0 {
            break word;
        } else if state.counts()[course::tile(number).kind()] == 4 {
            return Err(word.refuse(state.why_no_copy(course::tile(number))));
        } else if state.loose.len() == if nth == 1 { 14 } else { 4 } {
            return Err(word.refuse(words::meld_too_long(nth)));
        }
        state.loose.push(course::tile(number));
    };
    if state.loose.len() == 14 {
        return state.form().map(drop).ok_or_else(|| end.refuse(words::NEITHER_SPECIAL_HAND));
    }
    let group = Meld::of(&state.loose, false).ok_or_else(|| {
        end.refuse(match state.loose.len() {
            3 | 4 => words::not_a_group(Text::list(&state.loose)),
            count => words::meld_size(nth, count),
        })
    })?;
    state.loose.clear();
    state.groups.push(group);
    state.groups[nth - 1].open = reader.int(words::open_flag(nth), 0..=1_u8)? == 1;
    Ok(())
}

fn read_tile(reader: &mut Reader, what: &dyn Arg) -> Result<(Tile, Place), Refusal> {
    let word = reader.expect_word(what)?;
    Ok((course::tile(word.int(what, 1..=KINDS)?), word.place))
}
