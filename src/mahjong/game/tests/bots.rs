use super::script::{Setup, hands, tile};
use crate::mahjong::game::*;

#[test]
fn over_200_games_the_rates_are_those_of_sound_play() {
    let bot::trial::Trial { hands, drawn, dealt_in, riichi, called, .. } = bot::trial::Trial::of(200);
    assert!(drawn * 100 <= 25 * hands, "{drawn} of {hands}");
    assert!(dealt_in * 100 <= 15 * 4 * hands, "{dealt_in} of {hands}");
    assert!(riichi * 100 >= 12 * 4 * hands, "{riichi} of {hands}");
    assert!(called * 100 >= 15 * 4 * hands, "{called} of {hands}");
}

fn choice_of_seat_1(setup: &Setup, script: &str) -> Action {
    let hand = setup.play(script).unwrap().hand.unwrap();
    bot::choose(&bot::Sight::of(&hand, 1), &action::options(&hand, 1)).unwrap().clone()
}

#[test]
fn a_bot_calls_only_towards_a_yaku() {
    let setup = hands(["", "123m 99p 78s 33z 77z 15p", "", ""]);
    assert!(matches!(choice_of_seat_1(&setup, "=7z"), Action::Call(_)));
    assert_eq!(choice_of_seat_1(&setup, "=3z"), Action::Pass);
    assert_eq!(choice_of_seat_1(&setup, "=9s"), Action::Pass);
}

#[test]
fn against_a_riichi_a_bot_folds_when_far_and_pushes_when_ready() {
    let against =
        |hand| choice_of_seat_1(&hands(["24m 234678p 23488s", hand, "", ""]), "+6m riichi -6m accept +9s");
    assert!(
        matches!(against("567m 159p 147s 1234z"), Action::Discard { tile: safe, .. } if safe == tile("6m"))
    );
    assert_eq!(
        against("567m 123789p 23s 11z"),
        Action::Discard { tile: tile("9s"), just_drawn: true, riichi: true }
    );
}
