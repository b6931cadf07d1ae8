//! Reads tiles, with or without spaces between them.

use super::card::{Card, Suit};
use super::{HAND, ReadyHand, words};
use crate::exercises::{Exercise, spaced};
use crate::input::{Reader, Refusal, Word};

pub fn hand(reader: &mut Reader) -> Result<[Card; HAND], Refusal> {
    tiles(reader)?
        .try_into()
        .map_err(|cards: Vec<_>| Reader::still_needed(words::more_tiles(HAND - cards.len())))
}

/// The tiles that can be read, for the picker. One bad tile does not hide those after it.
pub fn draft(text: &str) -> Vec<Card> {
    let words = Reader::new(text, ReadyHand::TRANSCRIPT).all_words();
    let letters: Vec<char> = words.iter().flat_map(|word| word.text.chars()).collect();
    let card = |pair: &[char]| Card::new(Suit::read(pair[1])?, read_rank(pair[0])?);
    letters.windows(2).filter_map(card).take(HAND).collect()
}

pub fn write(cards: &[Card]) -> String {
    if cards.is_empty() { String::new() } else { spaced(cards) + "\n" }
}

fn tiles(reader: &mut Reader) -> Result<Vec<Card>, Refusal> {
    let mut cards = Vec::new();
    // A rank whose suit has not come yet. It may be in the next word: `4 B`.
    let mut rank = None;
    while let Some(word) = reader.word()? {
        let mut tile_start = 0;
        for (at, letter) in word.text.char_indices() {
            let from_here = || Word { text: word.text[tile_start..].into(), place: word.place.clone() };
            if cards.len() == HAND {
                return Err(word.refuse(words::too_many(from_here().quoted())));
            }
            match rank.take() {
                None => rank = Some(read_rank(letter).ok_or_else(|| from_here().unexpected(words::A_TILE))?),
                Some(rank) => {
                    let card = Suit::read(letter).and_then(|suit| Card::new(suit, rank));
                    cards.push(card.ok_or_else(|| from_here().unexpected(words::suit_after(rank)))?);
                    tile_start = at + letter.len_utf8();
                }
            }
        }
        if cards.len() == HAND {
            return reader.finish(words::FOUR_TILES).map(|()| cards);
        }
    }
    rank.map_or(Ok(cards), |rank| Err(Reader::still_needed(words::suit_after(rank))))
}

fn read_rank(letter: char) -> Option<u8> {
    let position = |ranks: &str| ranks.chars().position(|rank| rank == letter);
    position("123456789").or_else(|| position("一二三四五六七八九")).map(|index| index as u8 + 1)
}
