//! A hand as far as it has been typed or picked, and what the picker can do to it.

use super::{course, words};
use crate::exercises::riichi::layout::{self, Part};
use crate::exercises::spaced;
use crate::i18n::Text;
use crate::mahjong::set::ORPHANS;
use crate::mahjong::{Counts, Form, KindSet, Meld, Reading, Shape, Tile, Wind, tile};

#[derive(Debug, Clone, PartialEq)]
pub struct FormState {
    pub groups: Vec<Meld>,
    /// The tiles of a special hand, or of a meld that is not yet ended.
    pub loose: Vec<Tile>,
    pub pair: Option<Tile>,
    pub winning: Option<Tile>,
    /// The player's, then the prevailing one.
    pub winds: [Wind; 2],
}

/// What picking a tile adds.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tool {
    Group(Shape),
    Pair,
    SevenPairs,
    ThirteenOrphans,
    Winning,
}

impl Default for FormState {
    fn default() -> Self {
        Self { groups: Vec::new(), loose: Vec::new(), pair: None, winning: None, winds: [Wind::East; 2] }
    }
}

impl FormState {
    /// `tiles` matter only for a special hand.
    pub fn of(reading: &Reading, tiles: &[Tile], winds: [Wind; 2]) -> Self {
        let pair = reading.form.pair();
        Self {
            groups: reading.form.groups().iter().map(|&group| Meld { red: false, ..group }).collect(),
            loose: tiles.iter().filter(|_| pair.is_none()).map(|tile| tile.plain()).collect(),
            pair,
            winning: Some(reading.winning.plain()),
            winds,
        }
    }

    pub fn counts(&self) -> Counts {
        let grouped = self.groups.iter().flat_map(|group| group.tiles());
        tile::counts(grouped.chain(self.loose.iter().copied()).chain(self.pair).chain(self.pair))
    }

    pub fn form(&self) -> Option<Form> {
        match (self.groups[..].try_into(), self.pair) {
            (Ok(groups), Some(pair)) => Some(Form::Groups { groups, pair }),
            _ if self.groups.is_empty() && self.loose.len() == 14 => Form::special(&self.counts()),
            _ => None,
        }
    }

    /// The grouping as typed. The winning tile goes where its wait is worth most,
    /// in a closed group if it can.
    pub fn reading(&self) -> Option<Reading> {
        let (form, winning) = (self.form()?, self.winning?);
        let groups =
            (0..).zip(&self.groups).filter(|(_, group)| group.shape != Shape::Kan && group.holds(winning));
        let elsewhere =
            (self.pair == Some(winning) || self.loose.contains(&winning)).then_some((false, None));
        let places = groups.map(|(at, group)| (group.open, Some(at))).chain(elsewhere);
        let readings = places.map(|(open, place)| (open, Reading { form, winning, place }));
        readings.min_by_key(|(open, reading)| (*open, reading.wait())).map(|(_, reading)| reading)
    }

    pub fn parts(&self) -> Vec<Part> {
        let mut loose = self.loose.clone();
        loose.sort_unstable();
        if let Some(reading) = self.reading() {
            loose.iter().position(|&tile| tile == reading.winning).map(|at| loose.remove(at));
            return layout::parts(&reading, &loose);
        }
        let groups = self.groups.iter().copied().map(Part::group);
        let pair = self.pair.map(|pair| Part::loose(&[pair; 2]));
        groups.chain(loose.chunk_by(Tile::eq).map(Part::loose)).chain(pair).collect()
    }

    /// As much as the course's fixed order can say: a pair picked early waits for the fourth group.
    pub fn text(&self) -> String {
        let numbers = |tiles: &mut dyn Iterator<Item = Tile>| spaced(tiles.map(course::number));
        let mut text = String::new();
        for group in &self.groups {
            text += &format!("{} 0 {}\n", numbers(&mut group.tiles()), u8::from(group.open));
        }
        text += &numbers(&mut self.loose.iter().copied());
        match self.form() {
            Some(Form::Groups { pair, .. }) => text += &(numbers(&mut [pair; 2].into_iter()) + "\n"),
            Some(_) => text += " 0\n",
            None => {}
        }
        if let Some(reading) = self.reading() {
            text += &format!(
                "{}\n{}\n",
                course::number(reading.winning),
                spaced(self.winds.map(|wind| wind as u8))
            );
        }
        text
    }

    /// What a user most likely adds next.
    pub fn next_tool(&self) -> Tool {
        match self.groups.len() {
            _ if self.form().is_some() => Tool::Winning,
            0 if !self.loose.is_empty() && self.has_only_pairs() => Tool::SevenPairs,
            4 => Tool::Pair,
            _ => Tool::Group(Shape::Sequence),
        }
    }

    fn has_only_pairs(&self) -> bool {
        self.loose.len() < 14
            && tile::counts(self.loose.iter().copied()).iter().all(|count| matches!(count, 0 | 2))
    }

    /// The hand after a pick, or why it cannot be made. Changing between the ordinary and the special
    /// forms starts afresh.
    pub fn picked(&self, tool: Tool, tile: Tile, open: bool) -> Result<Self, Text> {
        let mut next = self.base_for(tool);
        match tool {
            Tool::Group(_) if next.groups.len() == 4 => return Err(words::FOUR_GROUPS_ALREADY.into()),
            Tool::Group(Shape::Sequence) if tile.shifted(2).is_none() => {
                return Err(words::NO_SEQUENCE_FROM_HERE.into());
            }
            Tool::Group(shape) => next.groups.push(Meld::new(shape, tile, open)),
            Tool::Pair => next.pair = Some(tile),
            Tool::SevenPairs if next.loose.contains(&tile) => return Err(words::PAIRS_MUST_DIFFER.into()),
            Tool::SevenPairs => next.loose.extend([tile; 2]),
            Tool::ThirteenOrphans if !tile.is_orphan() => return Err(words::NOT_AN_ORPHAN.into()),
            Tool::ThirteenOrphans => next.loose = KindSet(ORPHANS).iter().chain([tile]).collect(),
            Tool::Winning if next.form().is_none() => return Err(words::FINISH_THE_HAND.into()),
            Tool::Winning => {
                next.winning = Some(tile);
                next.reading().ok_or_else(|| next.why_not_winning(tile))?;
            }
        }
        next.fifth_copy().map_or(Ok(next), |tile| Err(self.base_for(tool).why_no_copy(tile)))
    }

    /// What a pick with this tool builds on.
    pub fn base_for(&self, tool: Tool) -> Self {
        let fresh = Self { winds: self.winds, ..Self::default() };
        match tool {
            Tool::Group(_) | Tool::Pair if self.groups.is_empty() && !self.loose.is_empty() => fresh,
            Tool::Group(_) => Self { loose: Vec::new(), ..self.clone() },
            Tool::Pair => Self { loose: Vec::new(), pair: None, ..self.clone() },
            Tool::SevenPairs if self.has_only_pairs() => Self { loose: self.loose.clone(), ..fresh },
            Tool::SevenPairs | Tool::ThirteenOrphans => fresh,
            Tool::Winning => self.clone(),
        }
    }

    /// Takes away one of [`Self::parts`].
    pub fn remove(&mut self, at: usize) {
        let Some(first) = self.parts().get(at).map(Part::first) else { return };
        if at < self.groups.len() {
            self.groups.remove(at);
        } else if self.form() == Some(Form::ThirteenOrphans) {
            self.loose.clear();
        } else if self.loose.contains(&first) {
            self.loose.retain(|&tile| tile != first);
        } else {
            self.pair = None;
        }
        self.winning = self.winning.filter(|tile| self.counts()[tile.kind()] > 0);
    }

    pub fn fifth_copy(&self) -> Option<Tile> {
        self.counts().iter().position(|&count| count > 4).map(Tile::of_kind)
    }

    /// For a fifth copy. Names the triplet or kan that has the others.
    pub fn why_no_copy(&self, tile: Tile) -> Text {
        let set =
            (1..).zip(&self.groups).find(|(_, group)| group.shape != Shape::Sequence && group.holds(tile));
        let holder = set.map(|(nth, group)| match group.shape {
            Shape::Kan => words::already_kan(nth, tile),
            _ => words::already_triplet(nth, tile),
        });
        Text::sentences([words::fifth_copy(tile)].into_iter().chain(holder))
    }

    pub fn why_not_winning(&self, tile: Tile) -> Text {
        if self.counts()[tile.kind()] == 0 { words::winner_absent(tile) } else { words::winner_in_kan(tile) }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::exercises::riichi::riichi_yaku::Typed;
    use crate::testing::for_all;

    #[test]
    fn picks_in_any_order_never_write_an_unreasonable_hand() {
        let tools = [Shape::Sequence, Shape::Sequence, Shape::Triplet, Shape::Kan].map(Tool::Group);
        let others = [Tool::Pair, Tool::Winning, Tool::Winning];
        let tool = prop_oneof![
            40 => prop::sample::select([&tools[..], &others[..]].concat()),
            1 => prop::sample::select(vec![Tool::SevenPairs, Tool::ThirteenOrphans]),
        ];
        for_all(150, prop::collection::vec((tool, 0..34_usize, 0..40_usize), 0..40), |picks| {
            let mut state = FormState::default();
            for (tool, kind, dice) in picks {
                state = state.picked(tool, Tile::of_kind(kind), dice % 2 == 0).unwrap_or(state);
                state.remove(dice);
                let typed = Typed::of(&state.text());
                assert!(typed.fault.as_ref().is_none_or(|fault| fault.unfinished), "{state:?}");
                assert_eq!(typed.state.text(), state.text());
                assert_eq!(typed.fault.is_none(), state.reading().is_some());
            }
        });
    }
}
