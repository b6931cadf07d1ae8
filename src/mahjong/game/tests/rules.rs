//! Rules that recorded games seldom reach.

use super::script::{Setup, hands, tile};
use crate::mahjong::game::wall::Wall;
use crate::mahjong::game::*;
use crate::mahjong::tile::tiles;

#[test]
fn different_yakuman_add_up_and_none_is_double() {
    // All honours, big four winds and four concealed triplets on a single wait.
    let setup = hands(["", "1112223334445z", "", ""]);
    assert_eq!(setup.changes("=5z 1:win"), [-96_000, 96_000, 0, 0]);
}

#[test]
fn pao_covers_every_yakuman_in_the_hand() {
    let setup = hands(["", "556677z 1112z 123m", "", ""]);
    let fed = "=5z 1:pon:55z -1m =6z 1:pon:66z -2m =9m =7z 1:pon:77z -3m";
    assert_eq!(setup.changes(&format!("{fed} =2z 1:win")), [0, 64_000, -32_000, -32_000]);
    assert_eq!(setup.changes(&format!("{fed} =9m =9m =9m +2z 1:win")), [0, 64_000, 0, -64_000]);
}

/// Seat 0 discards a 3 man, and each other seat takes its strongest option or passes. Gives the events after.
fn claimed(setup: &Setup, claimants: &[Seat], riichi: bool) -> Vec<Event> {
    let wall = Wall::prepared(setup.deal("+3m").hands.map(Option::unwrap), &tiles("3m"));
    let mut referee = Referee::with_first_wall(wall, 0, [""; 4], &mut |_, _| ());
    let mut events = Vec::new();
    assert!(referee.act(&Action::Discard { tile: tile("3m"), just_drawn: true, riichi }, &mut |_, _| ()));
    while let Some((seat, options)) = referee.asked().filter(|_| events.is_empty()) {
        let action = if claimants.contains(&seat) {
            options.iter().max_by_key(|option| option.priority()).unwrap().clone()
        } else {
            Action::Pass
        };
        assert!(referee.act(&action, &mut |event, _| events.push(event.clone())));
    }
    events
}

#[test]
fn ron_beats_pon_and_kan_which_beat_chi() {
    let setup = hands(["", "12m", "33m", "24m 234567p 23488s"]);
    assert!(matches!(claimed(&setup, &[1, 2, 3], false)[0], Event::Win { seat: 3, .. }));
    assert!(matches!(claimed(&setup, &[1, 2], false)[0], Event::Call { seat: 2, .. }));
    assert!(matches!(claimed(&setup, &[1], false)[0], Event::Call { seat: 1, .. }));
    let events = claimed(&hands(["", "12m", "", "333m"]), &[1, 3], false);
    assert!(matches!(&events[0], Event::Call { seat: 3, call } if call.kind == CallKind::OpenKan));
}

#[test]
fn the_table_takes_the_stick_before_a_call_and_not_before_a_ron() {
    let setup = hands(["1112223334446z", "12m", "", "24m 234567p 23488s"]);
    assert!(matches!(
        claimed(&setup, &[1], true)[..],
        [Event::RiichiAccepted(0), Event::Call { seat: 1, .. }]
    ));
    assert!(matches!(claimed(&setup, &[1, 3], true)[0], Event::Win { seat: 3, .. }));
}

#[test]
fn the_table_pays_two_rons_and_aborts_on_three() {
    let setup = hands(["", "24m 234678p 23488s", "24m 234678p 23488s", "24m 234678p 23466s"]);
    let double = claimed(&setup, &[1, 3], false);
    assert!(matches!(double[..], [Event::Win { seat: 1, .. }, Event::Win { seat: 3, .. }, Event::EndHand]));
    assert_eq!(claimed(&setup, &[1, 2, 3], false)[0], Event::NoWinner(Some(DrawReason::TripleRon)));
    assert_eq!(setup.fault("=3m 3:win 1:win"), Some(Fault::RonOutOfOrder));
    assert_eq!(setup.fault("=3m 1:win 2:win 3:win 2:win"), Some(Fault::RonOutOfOrder));
}

#[test]
fn a_kan_needs_a_draw_left_and_fewer_than_four_kans() {
    let setup = hands(["111122223333m 4m", "111p", "", ""]);
    assert_eq!(setup.fault("left:2 +9p ankan:1m"), None);
    assert_eq!(setup.fault("left:1 +9p ankan:1m"), Some(Fault::KanWithoutDraw));
    let four = "+4m ankan:1m dora:9s +4m ankan:2m dora:9s +4m ankan:3m dora:9s +1z ankan:4m dora:9s +2z -2z";
    assert_eq!(setup.fault(&format!("{four} +1p ankan:1p")), Some(Fault::FifthKan));
    assert_eq!(
        hands(["111122223333m 4m", "222z", "", ""]).fault(&format!("{four} 1:kan:222z")),
        Some(Fault::FifthKan)
    );
}

#[test]
fn a_waiting_indicator_turns_before_an_added_kans_replacement() {
    let setup = hands(["", "11m 222p 9s", "23m 456789p 11z 567s", ""]);
    let second_kan = "=1m 1:pon:11m -9s =2p 1:kan:222p +1m add:1m";
    assert_eq!(setup.fault(&format!("{second_kan} +9m")), Some(Fault::IndicatorDue));
    assert_eq!(setup.fault(&format!("{second_kan} dora:8m dora:8m")), Some(Fault::IndicatorEarly));
    assert_eq!(setup.fault(&format!("{second_kan} dora:8m +9m -9m")), Some(Fault::IndicatorDue));
    assert_eq!(setup.fault(&format!("{second_kan} dora:8m +9m dora:8m -9m")), None);
    let robbed = setup.play(&format!("{second_kan} 2:win")).unwrap();
    assert_eq!(robbed.hand.unwrap().indicators.len(), 1);
}

#[test]
fn a_discard_that_was_called_still_makes_furiten() {
    let setup = hands(["34m 234678p 23488s", "22m 9s", "", ""]);
    assert_eq!(setup.fault("=2m 1:pon:22m -9s =5m 0:win"), Some(Fault::FuritenDiscarded(tile("2m"))));
    assert_eq!(setup.fault("=1z =9s =5m 0:win"), None);
}

#[test]
fn copies_in_ones_own_melds_count_towards_the_four() {
    let ending = "=2m 1:pon:22m -7s =8s =8s left:1 =8s abort";
    let play = |hand| hands(["", hand, "", ""]).changes(ending);
    assert_eq!(play("222m 123456789p 7s"), [0; 4]);
    assert_eq!(play("223m 123456789p 7s"), [-1000, 3000, -1000, -1000]);
}

#[test]
fn nagashi_mangan_is_lost_when_a_discard_is_called() {
    let setup = hands(["", "11z 2s", "", ""]);
    assert_eq!(setup.changes("=1z =2s =3s left:1 =4s abort"), [12_000, -4000, -4000, -4000]);
    assert_eq!(setup.changes("=1z 1:pon:11z -2s =3s left:1 =4s abort"), [0; 4]);
}

#[test]
fn nine_terminals_needs_no_call_or_kan_before_it() {
    let setup = hands(["222p", "22s 3s", "19m19p19s123z", ""]);
    assert_eq!(setup.fault("=2s =4s +4s abort"), None);
    assert_eq!(setup.fault("=2s 1:pon:22s -3s +4s abort"), Some(Fault::NineTerminalsLate));
    assert_eq!(setup.fault("+2p ankan:2p dora:4s =2s =4s +4s abort"), Some(Fault::NineTerminalsLate));
}

#[test]
fn four_winds_needs_no_kan_between() {
    let setup = hands(["", "222p", "", ""]);
    assert_eq!(setup.fault("=4z =4z =4z =4z +1m"), Some(Fault::MustEnd(DrawReason::FourWinds)));
    assert_eq!(setup.fault("=4z +2p ankan:2p dora:4s =4z =4z =4z abort"), Some(Fault::DrawDue(0)));
    assert_eq!(setup.fault("=7z =7z =7z =7z +1m"), None);
}

/// The dealer, seat 3, pays seat 1 a small hand.
fn after_small_ron(length: Length, round: usize, scores: Scores) -> Stage {
    let setup = Setup { length, round, scores, ..hands(["", "24m 234678p 23488s", "", ""]) };
    setup.play("=3m 1:win end").unwrap().stage
}

#[test]
fn an_east_south_game_ends_at_south_4_and_extends_through_west() {
    let (decided, level) = ([40_000, 20_000, 20_000, 20_000], [29_000, 16_000, 29_000, 26_000]);
    assert_eq!(after_small_ron(Length::East, 3, decided), Stage::AfterLastHand);
    assert!(matches!(after_small_ron(Length::EastSouth, 3, decided), Stage::Before(next) if next.round == 4));
    assert_eq!(after_small_ron(Length::EastSouth, 7, decided), Stage::AfterLastHand);
    assert!(matches!(after_small_ron(Length::EastSouth, 7, level), Stage::Before(next) if next.round == 8));
    assert_eq!(after_small_ron(Length::EastSouth, 11, level), Stage::AfterLastHand);
}

#[test]
fn ties_rank_by_seat_for_the_sticks_and_for_the_dealer_stop() {
    let drawn = "=2s =3s =4s left:1 =6s abort end";
    let setup = Setup { round: 3, sticks: 2, scores: [19_000, 30_000, 30_000, 19_000], ..hands([""; 4]) };
    assert_eq!(setup.play(&format!("{drawn} final")).unwrap().scores, [19_000, 32_000, 30_000, 19_000]);

    let dealer_ready =
        |scores| Setup { round: 3, scores, ..hands(["", "", "", "1112223334445z"]) }.play(drawn);
    assert!(matches!(dealer_ready([34_000, 18_000, 18_000, 30_000]).unwrap().stage, Stage::Before(_)));
    assert_eq!(dealer_ready([33_900, 18_100, 18_000, 30_000]).unwrap().stage, Stage::AfterLastHand);
}

#[test]
fn a_riichi_win_needs_its_ura_indicators() {
    let setup = hands(["24m 234678p 23488s", "", "", ""]);
    assert_eq!(setup.fault("+1z riichi -1z accept =3m 0:win"), Some(Fault::UraCount(1)));
}

#[test]
fn a_seeds_walls_are_frozen() {
    let first_hand = |number| crate::mahjong::tile::write_tiles(Wall::new(1, number).hands()[0]);
    let mut wall = Wall::new(1, 0);
    let others = [wall.draw(false), wall.draw(true), wall.indicator(0), wall.ura(1)[0]];
    assert_eq!(
        format!("{} {} {others:?}", first_hand(0), first_hand(1)),
        "14m4579p58s11247z 158m3478p50668s5z [4z, 1s, 9m, 3p]"
    );
}
