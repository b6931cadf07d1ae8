//! What the course's fixed order cannot hold yet: the two winds, the pair's tile and the winning tile, as in
//! `SE-5z-`.

use super::{FormState, Typed};
use crate::exercises::riichi::picks::Unfinished;
use crate::mahjong::Wind;
use crate::mahjong::tile::{read_tiles, write_tiles};

impl Unfinished for FormState {
    fn read(text: &str) -> Self {
        Typed::of(text).state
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
    use crate::exercises::riichi::picks::reloaded;
    use crate::exercises::riichi::riichi_yaku::Tool;
    use crate::mahjong::{Shape, Tile};
    use crate::testing::for_all;

    #[test]
    fn the_courses_hand_comes_back_whole_after_any_picks() {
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
}
