//! Carries a hand to either calculator, as input text. Other pages know the calculators only through this.

use super::riichi_points::{self as points, Hand};
use super::riichi_yaku::{self as yaku, FormState};
use crate::mahjong::Wait;

pub const POINTS_SLUG: &str = points::ENTRY.slug;
pub const COURSE_SLUG: &str = yaku::ENTRY.slug;

/// `None` while the hand is unreasonable. A closed triplet that holds the winning tile is concealed in the
/// course, so that hand arrives as a tsumo.
pub fn to_points(answer: &yaku::Answer) -> Option<String> {
    let state = &answer.typed.state;
    let reading = state.reading().filter(|_| answer.typed.fault.is_none())?;
    let tiles: Vec<_> = answer.parts.iter().flat_map(|part| part.tiles.clone()).collect();
    let mut hand = Hand::of(&reading, &tiles, state.winds);
    let won_in_closed_part = answer.parts.iter().any(|part| part.winning.is_some() && !part.open);
    hand.situation.tsumo = reading.wait() == Wait::Triplet && won_in_closed_part;
    Some(hand.text())
}

/// The best reading, with its groups as they are drawn.
pub fn to_course(answer: &points::Answer) -> String {
    let best = &answer.scores[0];
    let tiles: Vec<_> = answer.parts.iter().flat_map(|part| part.tiles.clone()).collect();
    FormState::of(&best.reading, &tiles, [best.situation.seat, best.situation.round]).text()
}

#[cfg(test)]
mod tests {
    use super::points::RiichiPoints;
    use super::yaku::RiichiYaku;
    use super::*;
    use crate::exercises::{Exercise, solve};
    use crate::random::Rng;

    fn there(course: &str) -> String {
        to_points(&solve::<RiichiYaku>(course, false).unwrap().1.answer).unwrap()
    }

    #[test]
    fn a_hand_keeps_its_tiles_both_ways() {
        for input in (0..300).map(|seed| RiichiYaku::random(&mut Rng::new(seed))) {
            let back = to_course(&solve::<RiichiPoints>(&there(&input), false).unwrap().1.answer);
            let [before, after] = [&input, &back].map(|text| yaku::Typed::of(text));
            assert_eq!(after.fault, None, "{back}");
            assert_eq!(
                (before.state.counts(), before.state.winning),
                (after.state.counts(), after.state.winning)
            );
        }
    }

    #[test]
    fn a_call_cannot_hold_the_winning_tile_and_a_fourth_five_is_red() {
        assert_eq!(
            there("32 32 32 0 1 5 5 5 5 0 0 10 11 12 0 1 19 20 21 0 0 9 9 32 0 1"),
            "123m99p55z ankan 0555p chi 123s ron 5z seat E round S"
        );
    }
}
