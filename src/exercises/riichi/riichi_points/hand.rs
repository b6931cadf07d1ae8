//! A hand as far as it has been typed or picked, and what the picker can do to it.

use super::{calls, rules, words};
use crate::exercises::{HOLE, field};
use crate::i18n::{Phrase, Text};
use crate::mahjong::{Counts, Meld, Reading, Shape, Situation, Tile, Win, Wind, Yaku, notation, tile};

pub const MOST_INDICATORS: usize = 5;
pub const MOST_COUNTED: u32 = 99;

#[derive(Debug, Clone, PartialEq, Default)]
pub struct Hand {
    /// Without the winning tile.
    pub concealed: Vec<Tile>,
    pub melds: Vec<Meld>,
    pub winning: Option<Tile>,
    pub dora: Vec<Tile>,
    pub ura: Vec<Tile>,
    pub situation: Situation,
    /// What was typed for each [`Counter`], where that is no count. It stays in the text, to be refused.
    pub unread_counts: [Option<String>; 2],
}

#[derive(Debug, Clone, Copy)]
pub enum Counter {
    Honba,
    Sticks,
}

impl Counter {
    pub const ALL: [Self; 2] = [Self::Honba, Self::Sticks];

    pub fn name(self) -> Phrase {
        [words::HONBA, words::STICKS][self as usize]
    }
}

/// What picking a tile adds.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tool {
    /// A concealed tile, or the winning tile once the hand is full.
    Hand,
    Winning,
    /// The flag says whether it is open.
    Call(Shape, bool),
    Dora,
    Ura,
}

impl Hand {
    /// A win by ron with these plain tiles, calls included. One of four fives becomes red.
    pub fn of(reading: &Reading, tiles: &[Tile], [seat, round]: [Wind; 2]) -> Self {
        let (mut concealed, mut melds) = reading.concealed_and_calls(tiles);
        let all = tile::counts(tiles.iter().copied());
        for five in Tile::kinds().filter(|tile| tile.reddened().is_red() && all[tile.kind()] == 4) {
            if let Some(tile) = concealed.iter_mut().rfind(|tile| **tile == five) {
                *tile = five.reddened();
            } else if let Some(meld) = melds.iter_mut().find(|meld| meld.holds(five)) {
                meld.red = true;
            }
        }
        let situation = Situation { seat, round, ..Situation::default() };
        Self { concealed, melds, winning: Some(reading.winning), situation, ..Self::default() }
    }

    pub fn text(&self) -> String {
        let indicators = [&self.dora[..], &self.ura];
        let mut text =
            notation::write(&self.concealed, &self.melds, self.winning, indicators, &self.situation);
        for (keyword, unread) in ["honba", "sticks"].iter().zip(&self.unread_counts) {
            text.extend(unread.iter().map(|unread| format!(" {keyword} {unread}")));
        }
        text
    }

    /// As its field shows it.
    pub fn count(&self, counter: Counter) -> String {
        let count = [self.situation.honba, self.situation.sticks][counter as usize];
        self.unread_counts[counter as usize].clone().unwrap_or_else(|| count.to_string())
    }

    pub fn set_count(&mut self, counter: Counter, count: Result<u32, String>) {
        *[&mut self.situation.honba, &mut self.situation.sticks][counter as usize] =
            *count.as_ref().unwrap_or(&0);
        self.unread_counts[counter as usize] = count.err();
    }

    /// After typing in a counter's field. An empty one means none.
    pub fn with_count(&self, counter: Counter, typed: &str) -> Self {
        let word = field::word(typed);
        let count =
            if word.is_empty() { Some(0) } else { word.parse().ok().filter(|count| *count <= MOST_COUNTED) };
        // Unmarked, Chinese would be split into further terms of the hand.
        let unread = if word.is_ascii() || word.starts_with(HOLE) { word } else { [HOLE, &word].concat() };
        let mut next = self.clone();
        next.set_count(counter, count.ok_or(unread));
        next
    }

    pub fn win_on(&self, tile: Tile) -> Win<'_> {
        let Self { concealed, melds, dora, ura, situation, .. } = self;
        Win { concealed, melds, tile, dora, ura, situation: *situation }
    }

    /// Without the winning tile, and with three for a kan. A ready hand has 13.
    pub fn size(&self) -> usize {
        self.concealed.len() + 3 * self.melds.len()
    }

    pub fn is_full(&self) -> bool {
        self.size() >= 13 && self.winning.is_some()
    }

    /// Every tile in the input, indicators included.
    pub fn seen(&self) -> impl Iterator<Item = Tile> {
        let called = self.melds.iter().flat_map(|meld| meld.tiles());
        [&self.concealed, &self.dora, &self.ura]
            .into_iter()
            .flatten()
            .copied()
            .chain(called)
            .chain(self.winning)
    }

    pub fn seen_counts(&self) -> Counts {
        tile::counts(self.seen())
    }

    /// A red five and a plain five are counted apart.
    pub fn copies_left(&self, tile: Tile) -> u8 {
        rules::copies(tile).saturating_sub(self.seen().filter(|&seen| seen == tile).count()) as u8
    }

    pub fn declares(&self, yaku: Yaku) -> bool {
        self.situation.declared.contains(yaku)
    }

    pub fn has_riichi(&self) -> bool {
        self.declares(Yaku::Riichi) || self.declares(Yaku::DoubleRiichi)
    }

    /// The hand after a change, or why the change cannot be made. A hand that is already impossible may
    /// change freely, so that it can be mended.
    pub fn changed(&self, change: impl FnOnce(&mut Self)) -> Result<Self, Text> {
        let mut next = self.clone();
        change(&mut next);
        match rules::conflict(&next) {
            Some(conflict) if rules::conflict(self).is_none() => Err(conflict.reason),
            _ => Ok(next),
        }
    }

    /// Switches a yaku that comes from play. Ippatsu and ura dora go with the riichi.
    pub fn toggled(&self, yaku: Yaku) -> Result<Self, Text> {
        self.changed(|next| {
            let mut declared = self.situation.declared.with(yaku, !self.declares(yaku));
            match yaku {
                Yaku::Riichi => declared = declared.with(Yaku::DoubleRiichi, false),
                Yaku::DoubleRiichi => declared = declared.with(Yaku::Riichi, false),
                _ => {}
            }
            next.situation.declared = declared;
            if self.has_riichi() && !next.has_riichi() {
                next.situation.declared = declared.with(Yaku::Ippatsu, false);
                next.ura.clear();
            }
        })
    }

    /// The hand after a pick, or why it cannot be made. `red_in_chi` asks for the red five in a sequence.
    pub fn picked(&self, tool: Tool, tile: Tile, red_in_chi: bool) -> Result<Self, Text> {
        let mut next = self.clone();
        match tool {
            Tool::Hand if self.size() < 13 => next.concealed.push(tile),
            Tool::Hand if self.is_full() => return Err(words::HAND_IS_FULL.into()),
            Tool::Hand | Tool::Winning => next.win_with(tile),
            Tool::Call(shape, open) => return calls::picked(self, shape, open, tile, red_in_chi),
            Tool::Dora | Tool::Ura => {
                let indicators = if tool == Tool::Dora { &mut next.dora } else { &mut next.ura };
                if indicators.len() >= MOST_INDICATORS {
                    return Err(words::FIVE_INDICATORS.into());
                }
                indicators.push(tile);
            }
        }
        next.concealed.sort_unstable();
        rules::too_many_copies(&next).map_or_else(|| self.changed(|hand| *hand = next), Err)
    }

    /// In a full hand, a tile that is already there changes places with the winning tile.
    fn win_with(&mut self, tile: Tile) {
        let held = self.concealed.iter().position(|&held| held == tile);
        if let (Some(old), Some(at)) = (self.winning.replace(tile), held) {
            self.concealed[at] = old;
        }
    }

    /// Throws one tile from a hand of 14, which leaves 13 and no winning tile.
    pub fn discard(&mut self, tile: Tile) {
        self.concealed.extend(self.winning.take());
        self.concealed.sort_unstable();
        self.concealed
            .iter()
            .position(|held| held.plain() == tile.plain())
            .map(|at| self.concealed.remove(at));
    }
}
