//! A hand that is being built. Its text cannot say everything yet, such as a pair picked before its groups.
//! The rest, its picks, goes into the link beside the text.

use super::riichi_points::{self as points, Hand};
use super::riichi_yaku::{self as yaku, FormState};
use crate::input::for_form;
use crate::mahjong::Wind;
use crate::mahjong::tile::{read_tiles, write_tiles};

pub trait Unfinished: Clone + PartialEq {
    fn read(text: &str) -> Self;
    fn write(&self) -> String;
    fn picks(&self) -> String;
    fn with_picks(&self, picks: &str) -> Option<Self>;

    /// The text, and the picks if it needs any.
    fn save(&self) -> (String, Option<String>) {
        let text = self.write();
        let picks = (Self::read(&text) != *self).then(|| self.picks());
        (text, picks)
    }

    /// Picks that would change the text were made for another, and are ignored.
    fn restore(text: &str, picks: Option<&str>) -> Self {
        let read = Self::read(for_form(text));
        picks.and_then(|picks| read.with_picks(picks)).filter(|whole| whole.write() == text).unwrap_or(read)
    }
}

impl Unfinished for Hand {
    fn read(text: &str) -> Self {
        points::Typed::hand_in(text)
    }

    fn write(&self) -> String {
        self.text()
    }

    fn picks(&self) -> String {
        if self.situation.tsumo { "tsumo" } else { "ron" }.into()
    }

    fn with_picks(&self, picks: &str) -> Option<Self> {
        let mut hand = self.clone();
        hand.situation.tsumo = picks == "tsumo";
        Some(hand)
    }
}

/// Its picks are the two winds, the pair's tile and the winning tile, as in `SE-5z-`.
impl Unfinished for FormState {
    fn read(text: &str) -> Self {
        yaku::Typed::of(text).state
    }

    fn write(&self) -> String {
        self.text()
    }

    fn picks(&self) -> String {
        let winds = String::from_iter(self.winds.map(Wind::letter));
        [winds, write_tiles(self.pair), write_tiles(self.winning)].join("-")
    }

    fn with_picks(&self, picks: &str) -> Option<Self> {
        let (winds, tiles) = picks.split_once('-')?;
        let (pair, winning) = tiles.split_once('-')?;
        let wind = |at| Wind::ALL.into_iter().find(|wind| winds.chars().nth(at) == Some(wind.letter()));
        let tile = |text| read_tiles(text)?.first().map(|tile| tile.plain());
        let whole =
            Self { winds: [wind(0)?, wind(1)?], pair: tile(pair), winning: tile(winning), ..self.clone() };
        whole.fifth_copy().is_none().then_some(whole)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::mahjong::{Shape, Tile};
    use crate::testing::for_all;

    fn reloaded<D: Unfinished>(draft: &D) -> D {
        let (text, picks) = draft.save();
        D::restore(&text, picks.as_deref())
    }

    #[test]
    fn the_courses_hand_comes_back_whole_after_any_picks() {
        use yaku::Tool;
        let tools = [
            Tool::Group(Shape::Triplet),
            Tool::Group(Shape::Kan),
            Tool::Pair,
            Tool::Winning,
            Tool::SevenPairs,
        ];
        let pick = (prop::sample::select(tools.to_vec()), 0..34_usize, 0..20_usize);
        for_all(150, prop::collection::vec(pick, 0..20), |picks| {
            let mut state = FormState::default();
            for (tool, kind, dice) in picks {
                state = state.picked(tool, Tile::of_kind(kind), dice % 2 == 0).unwrap_or(state);
                state.winds[dice % 2] = Wind::ALL[kind % 4];
                state.remove(dice);
                assert_eq!(reloaded(&state), state);
            }
        });
    }

    #[test]
    fn tsumo_waits_for_its_tile_and_never_overrules_the_text() {
        let mut hand = Hand::read("123m");
        hand.situation.tsumo = true;
        assert_eq!((hand.save(), reloaded(&hand)), (("123m".into(), Some("tsumo".into())), hand));
        assert!(!Hand::restore("123m ron 4m", Some("tsumo")).situation.tsumo);
    }
}
