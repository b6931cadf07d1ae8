//! Reads a hand. It goes on past a bad word, so that the picker can show the rest.

use super::hand::{Counter, MOST_COUNTED, MOST_INDICATORS};
use super::terms::{Term, Terms};
use super::{Hand, rules, words};
use crate::i18n::{Arg, Text};
use crate::input::{Place, Reader, Refusal, Transcript};
use crate::mahjong::notation::{CALLS, DECLARED, call_word};
use crate::mahjong::tile::{self, read_tiles};
use crate::mahjong::{Meld, Tile, Wind, is_complete};

/// No valid input has as many words, or a word as long.
const ENOUGH: usize = 64;

#[derive(Default)]
pub struct Typed {
    pub hand: Hand,
    /// The first word that could not be read.
    fault: Option<Refusal>,
    /// Each keyword, and where it or its value stands.
    places: Vec<(String, Option<Place>)>,
    concealed_place: Option<Place>,
    /// Where the word last read stands.
    latest: Option<Place>,
}

impl Typed {
    /// Whatever can be made of a text.
    pub fn hand_in(text: &str) -> Hand {
        Self::read(&mut Reader::new(text, Transcript::NONE)).hand
    }

    pub fn read(reader: &mut Reader) -> Self {
        let mut typed = Self::default();
        let mut terms = Terms::new(reader);
        for nth in 0..ENOUGH {
            let outcome = match terms.keyword() {
                Ok(None) => break,
                Ok(Some(term))
                    if nth == 0 && term.means.starts_with(|first: char| first.is_ascii_digit()) =>
                {
                    typed.latest = Some(term.word.place.clone());
                    typed.concealed_place = typed.latest.clone();
                    tiles_of(&term).map(|tiles| typed.hand.concealed = tiles)
                }
                Ok(Some(term)) => typed.read_keyword(&term, &mut terms),
                Err(refusal) => Err(refusal),
            };
            let surplus = rules::too_many_copies(&typed.hand)
                .map(|reason| Refusal { place: typed.latest.clone(), ..Refusal::new(reason) });
            typed.fault = typed.fault.take().or(outcome.err()).or(surplus);
            if typed.fault.is_none()
                && terms.is_between_words()
                && let Some(line) = answer_line(terms.reader)
            {
                terms.reader.set_aside_answer(line);
            }
        }
        let hand = &mut typed.hand;
        hand.concealed.sort_unstable();
        hand.situation.tsumo |=
            hand.winning.is_none() && rules::BY_TSUMO.iter().any(|&yaku| hand.declares(yaku));
        typed
    }

    fn read_keyword(&mut self, term: &Term, terms: &mut Terms) -> Result<(), Refusal> {
        let (word, keyword) = (&term.word, term.means.clone());
        let hand = &mut self.hand;
        self.latest = Some(word.place.clone());
        let mut value = |what: &dyn Arg| {
            let value = terms.value(words::after(what, &*word.text));
            value.inspect(|value| self.latest = Some(value.word.place.clone()))
        };
        if let Some(&(shape, open)) = CALLS.iter().find(|&&(shape, open)| call_word(shape, open) == keyword) {
            let expected = [words::CHI_TILES, words::PON_TILES, words::KAN_TILES][shape as usize];
            let value = value(&expected)?;
            let tiles = tiles_of(&value)?;
            let meld = Meld::of(&tiles, open)
                .filter(|meld| meld.shape == shape)
                .ok_or_else(|| value.word.unexpected(expected))?;
            if let Some(&red) = tiles.iter().filter(|tile| tile.is_red()).nth(1) {
                return Err(value.word.refuse(words::too_many(red, 1)));
            } else if hand.melds.len() == 4 {
                return Err(word.refuse(words::FOUR_CALLS));
            }
            hand.melds.push(meld);
            return Ok(());
        }
        if self.places.iter().any(|(seen, _)| *seen == keyword) {
            return Err(word.refuse(words::repeated(word.quoted())));
        }
        let situation = &mut hand.situation;
        match keyword.as_str() {
            "ron" | "tsumo" if hand.winning.is_some() => return Err(word.refuse(words::RON_OR_TSUMO)),
            "ron" | "tsumo" => {
                hand.winning = Some(some_tiles(&value(&words::ONE_TILE)?, 1, &words::ONE_TILE)?[0]);
                situation.tsumo = keyword == "tsumo";
            }
            "dora" | "ura" => {
                let indicators =
                    some_tiles(&value(&words::INDICATORS)?, MOST_INDICATORS, &words::INDICATORS)?;
                // In Chinese the word could as well name the dora themselves.
                if term.is_chinese() && !word.text.contains('示') {
                    let dora = Text::list(indicators.iter().map(|tile| tile.indicated()));
                    terms.reader.note(words::read_as_indicators(word.quoted(), dora));
                }
                *(if keyword == "dora" { &mut hand.dora } else { &mut hand.ura }) = indicators;
            }
            "seat" => situation.seat = wind_of(&value(&words::A_WIND)?)?,
            "round" => situation.round = wind_of(&value(&words::A_WIND)?)?,
            "honba" | "sticks" => {
                let counter = if keyword == "honba" { Counter::Honba } else { Counter::Sticks };
                let typed = value(&words::A_COUNT)?;
                let count = count_of(&typed, &counter.name());
                hand.set_count(counter, count.clone().map_err(|_| typed.word.text.into_owned()));
                count?;
            }
            "double-yakuman" => situation.double_yakuman = true,
            _ => match DECLARED.iter().find(|(_, name)| *name == keyword) {
                Some(&(yaku, _)) => situation.declared = situation.declared.with(yaku, true),
                None if read_tiles(&keyword).is_some() => {
                    return Err(word.refuse(words::stray_tiles(word.quoted())));
                }
                None if keyword.starts_with('和') => return Err(word.refuse(words::how_won(word.quoted()))),
                None => return Err(word.unexpected(words::A_KEYWORD)),
            },
        }
        self.places.push((keyword, self.latest.clone()));
        Ok(())
    }

    /// The hand and its winning tile, if it is a possible win.
    pub fn into_win(self) -> Result<(Hand, Tile), Refusal> {
        let Self { hand, fault, places, concealed_place, .. } = self;
        let place_of =
            |word: &str| places.iter().find(|(seen, _)| seen == word).and_then(|(_, place)| place.clone());
        fault.map_or(Ok(()), Err)?;
        if hand.size() > 13 {
            let reason = words::too_many_tiles(hand.concealed.len(), 13 - 3 * hand.melds.len());
            return Err(Refusal { place: concealed_place, ..Refusal::new(reason) });
        } else if let Some(conflict) = rules::conflict(&hand) {
            return Err(Refusal { place: conflict.word.and_then(place_of), ..Refusal::new(conflict.reason) });
        } else if hand.size() < 13 {
            return Err(Reader::still_needed(words::more_tiles(13 - hand.size())));
        }
        let winning = hand.winning.ok_or_else(|| Reader::still_needed(words::THE_WIN))?;
        if !is_complete(&tile::counts(hand.concealed.iter().copied().chain([winning]))) {
            let place = place_of("ron").or_else(|| place_of("tsumo"));
            return Err(Refusal { place, ..Refusal::new(words::not_complete(winning)) });
        }
        Ok((hand, winning))
    }
}

/// The number of the next line, if the printed answer begins there. Its first words can be keywords, as
/// in `Riichi (1 han)`, so the whole line is looked at.
fn answer_line(reader: &Reader) -> Option<usize> {
    reader.clone().word().ok()?.filter(|next| next.place.word == Some(1))?;
    let line = reader.clone().line()?;
    let text = line.text().to_ascii_lowercase();
    let is_answer = text == "no yaku" || text.ends_with(" han)") || text.ends_with(" yakuman)");
    is_answer.then_some(line.number)
}

fn tiles_of(Term { word, means }: &Term) -> Result<Vec<Tile>, Refusal> {
    (means.len() < ENOUGH).then(|| read_tiles(means)).flatten().ok_or_else(|| word.unexpected(words::TILES))
}

fn some_tiles(term: &Term, most: usize, expected: &dyn Arg) -> Result<Vec<Tile>, Refusal> {
    tiles_of(term)
        .ok()
        .filter(|tiles| (1..=most).contains(&tiles.len()))
        .ok_or_else(|| term.word.unexpected(expected))
}

fn wind_of(term: &Term) -> Result<Wind, Refusal> {
    let is_typed = |wind: &Wind| {
        term.means.eq_ignore_ascii_case(&wind.letter().to_string())
            || (term.is_chinese() && term.means == wind.tile().to_string())
    };
    Wind::ALL.into_iter().find(is_typed).ok_or_else(|| term.word.unexpected(words::A_WIND))
}

fn count_of(Term { word, means }: &Term, what: &dyn Arg) -> Result<u32, Refusal> {
    means
        .parse()
        .ok()
        .filter(|count| *count <= MOST_COUNTED)
        .map_or_else(|| word.int(what, 0..=MOST_COUNTED), Ok)
}
