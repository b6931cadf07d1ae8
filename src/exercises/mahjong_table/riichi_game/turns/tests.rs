use super::*;
use crate::exercises::mahjong_table::riichi_game::saves::Saves;
use crate::exercises::mahjong_table::riichi_game::session::Session;
use crate::exercises::mahjong_table::sheet::Cause;
use crate::exercises::registry;
use crate::exercises::riichi::carry;
use crate::i18n::Lang;
use crate::mahjong::game::{SEATS, STICK, mjai, place};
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
    assert_eq!(export(3, &updates.last().unwrap().moves), bot::self_play_log(3).replace("Bamboo", "You"));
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

#[test]
fn every_column_of_the_score_sheet_adds_up_at_every_frame() {
    let mut games_with_sticks_left = 0;
    for seed in 10..22 {
        let mut updates = whole_game(seed, false).into_iter();
        let mut session = Session::new(updates.next().unwrap());
        loop {
            let (sheet, picture) = (session.sheet(), &session.frame().picture);
            assert_eq!(sheet.sums(), sheet.totals, "{seed}");
            if !session.has_caught_up() || session.update.final_scores.is_none() {
                assert_eq!(sheet.totals, picture.sides.each_ref().map(|side| side.score), "{seed}");
            }
            if !session.has_caught_up() {
                session.advance();
            } else if let Some(update) = updates.next() {
                session.receive(update);
            } else {
                break;
            }
        }
        let (sheet, last) = (session.sheet(), session.update.sheet.last().unwrap());
        assert_eq!((Some(sheet.totals), sheet.totals.iter().sum()), (session.update.final_scores, 100_000));
        let taken =
            SEATS.map(|seat| if place(last.scores, seat) == 0 { last.position.sticks * STICK } else { 0 });
        assert_eq!(sheet.changes_by(Cause::SticksLeft), (last.position.sticks > 0).then_some(taken));
        assert_eq!(sheet.changes_by(Cause::HandSoFar), None);
        games_with_sticks_left += usize::from(last.position.sticks > 0);
    }
    assert!(games_with_sticks_left > 0);
}

fn is_legal(log: &str) -> bool {
    let entries: Result<Vec<_>, _> = log.lines().map(mjai::read).collect();
    entries.is_ok_and(|entries| mjai::follow(&entries).is_ok())
}

fn export(seed: u64, moves: &str) -> String {
    Export { seed, moves: moves.to_owned() }.run(&mut |_| ()).unwrap()
}

#[test]
fn an_export_has_finished_hands_in_full_and_the_hand_in_play_as_the_person_saw_it() {
    for seed in 0..3 {
        let whole = bot::self_play_log(seed).replace("Bamboo", "You");
        for update in whole_game(seed, false) {
            let log = export(seed, &update.moves);
            let is_in_play = !update.options.is_empty();
            let in_play_from =
                if is_in_play { log.rfind(r#"{"type":"start_kyoku""#).unwrap() } else { log.len() };
            assert!(whole.starts_with(&log[..in_play_from]));
            for line in log[in_play_from..].lines().map(|line| line.parse::<serde_json::Value>().unwrap()) {
                if let Some(hands) = line["tehais"].as_array() {
                    assert!(hands[1..].iter().all(|hand| *hand == serde_json::json!(vec!["?"; 13])));
                } else if line["type"] == "tsumo" {
                    assert_eq!(line["pai"] == "?", line["actor"] != PERSON);
                }
            }
            assert!(is_legal(&log));
        }
    }
}

#[test]
fn the_bots_stop_short_of_a_hand_that_the_person_has_yet_to_finish() {
    let whole = bot::self_play_log(3);
    for update in whole_game(3, false).into_iter().step_by(7).chain(whole_game(3, false).pop()) {
        let is_under_way = !update.moves.is_empty() && update.final_scores.is_none();
        let log = SelfPlay { seed: 3, saved_moves: update.moves }.run(&mut |_| ());
        assert_eq!((log.is_cut_short, log.text != whole), (is_under_way, is_under_way));
        assert!(!is_under_way || log.text.matches("start_kyoku").count() == update.sheet.len());
        assert!(whole.starts_with(&log.text) && is_legal(&log.text));
    }
}

#[test]
fn the_sticks_left_in_a_game_of_seed_18_have_a_row() {
    let saves = Saves::read(include_str!("../tests/sticks-left.txt")).unwrap();
    let sheet = Session::new(play(18, saves.moves(18), Wish::Resume, false).unwrap()).sheet();
    assert_eq!(sheet.changes_by(Cause::SticksLeft), Some([1000, 0, 0, 0]));
    assert_eq!([sheet.sums(), sheet.totals], [[41_300, 14_000, 33_500, 11_200]; 2]);
}
