use super::*;
use crate::exercises::mahjong_table::riichi_game::saves::Saves;
use crate::exercises::registry;
use crate::exercises::riichi::carry;
use crate::i18n::Lang;
use crate::testing::{damaged, for_all};

fn play(seed: u64, moves: &str, wish: Wish, auto_pass: bool) -> Option<Update> {
    Play { seed, moves: moves.to_owned(), wish, auto_pass }.run(&mut |_| ())
}

/// Every update of a game in which the person plays as a bot would.
fn whole_game(seed: u64, auto_pass: bool) -> Vec<Update> {
    let first = play(seed, "", Wish::Resume, auto_pass);
    let next = |update: &Update| {
        let table = restore(seed, &update.moves, &mut |_, _| ()).unwrap();
        let wish = bot::decide(&table).map_or(Wish::NextHand, Wish::Act);
        update.final_scores.is_none().then(|| play(seed, &update.moves, wish, auto_pass).unwrap())
    };
    std::iter::successors(first, next).collect()
}

#[test]
fn a_game_resumes_where_it_was_and_exports_as_it_was_played() {
    let updates = whole_game(3, false);
    for update in &updates {
        let resumed = play(3, &update.moves, Wish::Resume, false).unwrap();
        assert_eq!(resumed.frames[0].picture, update.frames.last().unwrap().picture);
        assert_eq!(
            (&resumed.moves, &resumed.options, &resumed.sheet),
            (&update.moves, &update.options, &update.sheet)
        );
    }
    let log = Export { seed: 3, moves: updates.last().unwrap().moves.clone() }.run(&mut |_| ());
    assert_eq!(log.unwrap(), bot::self_play_log(3).replace("Bamboo", "You"));
}

#[test]
fn nothing_sent_to_the_page_shows_a_bots_hand_during_play() {
    for update in whole_game(4, true).iter().filter(|update| !update.options.is_empty()) {
        assert!(!update.options.contains(&Action::Pass) || update.options.contains(&Action::Win));
        for frame in &update.frames[1..] {
            let mut hidden =
                frame.picture.sides[1..].iter().flat_map(|side| side.concealed.iter().chain(&side.drawn));
            assert!(hidden.all(Option::is_none));
            let say = frame.say.in_lang(Lang::En);
            assert!(!say.contains("drew") || say.starts_with("You") || say.contains("drew a tile"), "{say}");
        }
    }
}

#[test]
fn a_wish_that_is_not_on_offer_changes_nothing() {
    let start = play(1, "", Wish::Resume, false);
    for wish in [Wish::Act(Action::Win), Wish::Act(Action::Pass), Wish::NextHand] {
        assert_eq!(play(1, "", wish, false), start);
    }
}

#[test]
fn each_win_links_to_the_same_value_in_the_calculator() {
    let calculator = registry::find(carry::POINTS_SLUG).unwrap();
    let wins: Vec<_> = (0..3)
        .flat_map(|seed| whole_game(seed, false).pop().unwrap().sheet)
        .flat_map(|hand| hand.wins)
        .collect();
    assert!(wins.len() > 5);
    for win in wins {
        let (output, value) = (calculator.output(&win.calculator).unwrap(), win.value.in_lang(Lang::En));
        assert!(
            output.contains(&format!("Total: {}", value.split(" ·").next().unwrap())),
            "{output} {value}"
        );
    }
}

/// The updates of a game's first hand for a person who makes every call and declines every win.
fn careless_hand(seed: u64) -> impl Iterator<Item = Update> {
    std::iter::successors(play(seed, "", Wish::Resume, false), move |update| {
        let best = update.advice.best_discard();
        let is_wanted = |option: &&Action| match option {
            Action::Discard { tile, riichi, .. } => Some(*tile) == best && !riichi,
            other => matches!(other, Action::Call(_) | Action::Pass),
        };
        play(seed, &update.moves, Wish::Act(update.options.iter().find(is_wanted)?.clone()), false)
    })
}

#[test]
fn a_barred_win_is_explained() {
    for reason in ["No yaku", "among its own discards", "until this hand's next discard"] {
        let frames = (0..60).flat_map(careless_hand).flat_map(|update| update.frames);
        let mut reasons = frames.filter_map(|frame| frame.barred);
        assert!(reasons.any(|said| said.in_lang(Lang::En).contains(reason)), "{reason}");
    }
}

const FROZEN: &str = include_str!("../tests/save-1.txt");

#[test]
fn a_version_1_save_opens_for_ever() {
    let saves = Saves::read(FROZEN).unwrap();
    let seed = saves.latest().unwrap();
    let update = play(seed, saves.moves(seed), Wish::Resume, false).unwrap();
    assert_eq!((seed, update.final_scores), (134, Some([34_600, 29_100, 9900, 26_400])));
}

#[test]
fn a_damaged_save_is_refused_or_resumed_but_never_panics() {
    for_all(200, damaged(vec![FROZEN.to_owned()]), |text| {
        let Some((seed, saves)) = Saves::read(&text).and_then(|saves| Some((saves.latest()?, saves))) else {
            return;
        };
        assert!(
            play(seed, saves.moves(seed), Wish::Resume, false).is_none_or(|update| !update.frames.is_empty())
        );
    });
    assert_eq!(play(1, "0w", Wish::Resume, false), None);
}
