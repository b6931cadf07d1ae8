//! Our own logs, rewritten as other programs would write them.

use super::{Followed, follow, house_rules, read};
use crate::i18n::Lang;
use crate::mahjong::game::tests::script::{Setup, hands};
use crate::mahjong::game::{DrawReason, Event, Fault, Length, bot};

const THREE_WAITING: [&str; 4] = ["", "24m 234678p 23488s", "24m 234678p 23488s", "24m 234678p 23466s"];
const FOUR_READY: [&str; 4] =
    ["123456789m 1155z", "123456789m 2266z", "123456789p 1155z", "123456789p 2266z"];

fn followed(lines: &[String]) -> Result<Followed, (usize, String)> {
    let entries: Vec<_> = lines.iter().map(|line| read(line).unwrap()).collect();
    follow(&entries).map_err(|(index, reason)| (index, reason.in_lang(Lang::En).into()))
}

fn events(lines: &[String]) -> Vec<Event> {
    followed(lines).unwrap().events.into_iter().map(|(_, event)| event).collect()
}

fn replaced(lines: &[String], from: &str, to: &str) -> Vec<String> {
    lines.iter().map(|line| line.replace(from, to)).collect()
}

fn with(lines: &[String], more: &[&str]) -> Vec<String> {
    lines.iter().cloned().chain(more.iter().map(|&line| line.into())).collect()
}

#[test]
fn riichienvs_reasons_are_ours() {
    let draw = |reason: &str| read(&format!(r#"{{"type":"ryukyoku","reason":"{reason}"}}"#)).unwrap();
    for (theirs, ours) in [
        ("exhaustive_draw", "fanpai"),
        ("kyushu_kyuhai", "kyushukyuhai"),
        ("sufuurenta", "sufonrenta"),
        ("suukansansen", "sukaikan"),
        ("suucha_riichi", "suchareach"),
    ] {
        assert_eq!(draw(theirs), draw(ours));
    }
}

#[test]
fn whole_games_need_no_length_and_may_name_the_ura_otherwise() {
    for seed in 0..10 {
        let ours: Vec<_> = bot::self_play_log(seed).lines().map(String::from).collect();
        let theirs = replaced(&replaced(&ours, r#""kyoku_first":4,"#, ""), "ura_markers", "uradora_markers");
        assert_eq!(events(&theirs)[1..], events(&ours)[1..]);
    }
}

#[test]
fn without_a_length_a_game_ends_only_where_one_of_the_two_could() {
    let ends = |round, first_line: &str| {
        let scores = [35_000, 20_000, 20_000, 25_000];
        let setup =
            Setup { length: Length::EastSouth, round, scores, ..hands(["", THREE_WAITING[1], "", ""]) };
        let mut log = with(&setup.log("=3m 1:win end"), &[r#"{"type":"end_game"}"#]);
        log[0] = first_line.into();
        followed(&log).map(drop).map_err(|(_, reason)| reason.contains("another house rule"))
    };
    assert_eq!([2, 3, 7].map(|round| ends(round, r#"{"type":"start_game"}"#)), [Err(true), Ok(()), Ok(())]);
    assert_eq!(ends(3, r#"{"type":"start_game","kyoku_first":0}"#), Err(true));
}

#[test]
fn an_open_kans_indicator_may_come_before_a_closed_kan() {
    let ours = hands(["", "111m 222p", "", ""]).log("=1m 1:kan:111m +2p ankan:2p dora:8s dora:9s =7z");
    let mut theirs = ours.clone();
    theirs.swap(6, 7);
    assert!(theirs[6].contains("dora") && theirs[7].contains("ankan"));
    assert_eq!(events(&theirs), events(&ours));
}

#[test]
fn an_open_kans_indicator_may_come_after_the_discard_and_counts_for_a_ron() {
    let ours = hands(["", "111z", THREE_WAITING[2], ""]).log("=1z 1:kan:111z +3m dora:7s -3m 2:win");
    let mut theirs = ours.clone();
    theirs.swap(6, 7);
    assert!(theirs[6].contains("dahai") && theirs[7].contains("dora"));
    assert_eq!(events(&theirs), events(&ours));
    theirs.remove(7);
    assert_eq!(followed(&theirs).unwrap_err().0, 6);
}

#[test]
fn one_more_draw_may_come_before_four_riichi_end_the_hand() {
    let ours = hands(FOUR_READY).log(&("+1s riichi -1s accept ".repeat(4) + "abort end"));
    let mut theirs = ours.clone();
    let at = ours.len() - 2;
    theirs.insert(at, r#"{"type":"tsumo","actor":0,"pai":"9s"}"#.into());
    assert_eq!(events(&theirs), events(&ours));
    assert_eq!(followed(&theirs[..=at]).unwrap_err().0, at);
}

#[test]
fn three_wins_on_one_tile_are_all_paid() {
    let (setup, script) = (Setup { sticks: 1, ..hands(THREE_WAITING) }, "=3m 1:win 2:win 3:win end");
    let alone = [1, 2, 3].map(|seat| hands(THREE_WAITING).changes(&format!("=3m {seat}:win"))[seat]);
    assert_eq!(setup.changes(script), [-alone.iter().sum::<i32>(), alone[0] + 1000, alone[1], alone[2]]);
    assert_eq!(followed(&setup.log(script)).unwrap().notes.len(), 1);
}

#[test]
fn a_draw_without_a_reason_may_be_a_triple_ron() {
    let draw = [r#"{"type":"ryukyoku"}"#];
    let log = with(&hands(THREE_WAITING).log("=3m"), &draw);
    assert_eq!(events(&log).last(), Some(&Event::NoWinner(Some(DrawReason::TripleRon))));
    assert!(followed(&with(&hands(THREE_WAITING).log("=1z"), &draw)).is_err());
}

#[test]
fn an_error_stops_the_game_and_nothing_is_played_after_it() {
    let play = hands(THREE_WAITING).log("=1z");
    let stopped = with(&play, &[r#"{"type":"ryukyoku","reason":"error"}"#, r#"{"type":"end_kyoku"}"#]);
    let ended = with(&stopped, &[r#"{"type":"end_game"}"#]);
    assert_eq!((events(&ended), followed(&ended).unwrap().notes.len()), (events(&play), 1));
    let (index, reason) = followed(&with(&stopped, &[&play[1]])).unwrap_err();
    assert!(index == stopped.len() && reason.contains("no penalty"), "{reason}");
}

#[test]
fn a_double_yakuman_is_noted_and_then_refused_by_name() {
    let setup = hands(["", "1112223334445z", "", ""]);
    let doubled = replaced(&setup.log("=5z 1:win end"), "96000", "160000");
    assert!(followed(&doubled).unwrap().notes[0].1.in_lang(Lang::En).contains("160000"));

    let rich = Setup { scores: [200_000; 4], ..setup };
    let next = Setup { round: 1, scores: [40_000, 360_000, 200_000, 200_000], ..hands([""; 4]) }.log("+1m");
    let (_, reason) = followed(&with(&rich.log("=5z 1:win end"), &[&next[1]])).unwrap_err();
    assert!(reason.contains("no single yakuman is double"), "{reason}");
}

#[test]
fn a_wait_on_a_fifth_copy_is_named_as_the_rule_that_differs() {
    let setup = hands(["", "222m 123456789p 7s", "", ""]);
    let game = setup.play("=2m 1:pon:22m -7s =8s =8s left:1 =8s abort end").unwrap();
    let deal = Event::Deal(Box::new(setup.deal("")));
    let reason = house_rules::explain(Fault::WrongScores(game.scores), &deal, &game);
    assert!(reason.in_lang(Lang::En).contains("holds all four"));
}

#[test]
fn the_dealers_first_discard_may_be_said_to_come_from_the_hand() {
    let ours = hands([""; 4]).log("=1z =2z");
    let mut theirs = replaced(&ours, r#""tsumogiri":true"#, r#""tsumogiri":false"#);
    assert_eq!(followed(&theirs).unwrap_err().0, 3);
    theirs[0] = r#"{"type":"start_game"}"#.into();
    assert_eq!(events(&theirs[..5])[1..], events(&ours[..5])[1..]);
    assert_eq!(followed(&theirs).unwrap_err().0, 5);
}

#[test]
fn a_whole_number_may_have_a_point() {
    let riichi = |actor: &str| read(&format!(r#"{{"type":"reach","actor":{actor}}}"#));
    assert!(riichi("1.0") == riichi("1") && riichi("1.5").is_err());
}
