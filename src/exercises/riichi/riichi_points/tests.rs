use proptest::prelude::*;

use super::hints::{Advise, finishes};
use super::sheet::Section;
use super::*;
use crate::exercises::{contract, solve};
use crate::i18n::{Arg, Lang};
use crate::jobs::Job;
use crate::mahjong::notation::{CALLS, DECLARED};
use crate::mahjong::tile::{read_tiles, tiles, write_tiles};
use crate::mahjong::{KINDS, Shape};
use crate::random::Rng;
use crate::testing::for_all;

fn refusal(input: &str) -> Refusal {
    solve::<RiichiPoints>(input, false).err().unwrap()
}

#[test]
fn keeps_the_contract() {
    contract::holds::<RiichiPoints>();
}

#[test]
fn random_hands_survive_the_text_and_their_sheets_add_up() {
    for seed in 0..400 {
        let hand = random_hand(&mut Rng::new(seed));
        let answer = solve::<RiichiPoints>(&hand.text(), false).unwrap().1.answer;
        assert_eq!(answer.hand, hand);
        assert_eq!(hand.win_on(hand.winning.unwrap()).score(), Some(answer.scores[0]));
        for section in [Section::Yaku, Section::Fu] {
            let rows = |is_total| {
                answer.sheet.iter().filter(move |row| row.section == section && row.is_total == is_total)
            };
            assert_eq!(
                rows(false).map(|row| row.value).sum::<u32>(),
                rows(true).map(|row| row.value).sum::<u32>()
            );
        }
    }
}

#[test]
fn a_pasted_answer_is_set_aside() {
    for input in [
        "34m406p234789s99p tsumo 2m\ndouble-riichi",
        "13m406p234789s99p ron 2m riichi",
        "13m406p234789s99p ron 2m",
    ] {
        let output = solve::<RiichiPoints>(input, false).unwrap().0.output;
        let (pasted, _) = solve::<RiichiPoints>(&format!("{input}\n{output}"), false).unwrap();
        assert_eq!((pasted.output, pasted.notes.len()), (output, 1));
    }
}

#[test]
fn a_refusal_marks_the_word_at_fault() {
    for (input, marked) in [
        ("23m456p234789s99p ron 1m ippatsu", "ippatsu"),
        ("23m456p234789s99p ron 5m", "5m"),
        ("23m456p234789s99p dora 999p ron 1m", "999p"),
        ("23m456p234789s pon 005p ron 1m", "005p"),
        ("23m456p 234789s99p ron 1m", "234789s99p"),
        ("23m456p234789s99p榮和１萬一發寶牌東", "一發"),
        ("23m456p234789s99p榮和1m立直平和", "平和"),
        ("23m456p234789s99p 胡1m", "胡1m"),
        ("23m456p234789s99p ron 1m 立直 riichi", "riichi"),
        ("123m456p234789s99p", "123m456p234789s99p"),
    ] {
        assert_eq!(&input[refusal(input).place.unwrap().bytes], marked);
    }
    assert!(
        ["", "23m", "23m456p234789s99p", "23m456p234789s99p ron"]
            .iter()
            .all(|input| refusal(input).unfinished)
    );
}

#[test]
fn any_hand_reads_the_same_in_chinese_with_or_without_spaces() {
    let names = "tsumo 自摸 自摸 ron 榮和 荣和 chi 吃 吃 pon 碰 碰 kan 明槓 杠 ankan 暗槓 暗杠 seat 自風 门风 \
                 round 場風 圈风 dora 寶牌 宝牌指示牌 ura 裏寶牌 里宝 honba 本場 本场 sticks 立直棒 供托 \
                 riichi 立直 立直 double-riichi 兩立直 双立直 ippatsu 一發 一发 haitei 海底撈月 海底 \
                 houtei 河底撈魚 河底 rinshan 嶺上開花 杠上开花 chankan 搶槓 抢杠 tenhou 天和 天胡 \
                 chiihou 地和 地胡 double-yakuman 雙倍役滿 双倍役满 E 東 东风 S 南 南风 W 西 西风 N 北 北风";
    let names: Vec<_> = names.split(' ').collect();
    let mut rng = Rng::new(1);
    for _ in 0..300 {
        let mut hand = random_hand(&mut rng);
        for _ in 0..3 {
            hand = hand.toggled(rng.pick(&DECLARED).0).unwrap_or(hand);
        }
        let (script, gap) = (1 + rng.below(2), *rng.pick(&["", " ", "，"]));
        let translate = |word: &str| match (names.chunks(3).find(|row| row[0] == word), read_tiles(word)) {
            (Some(row), _) => row[script].to_owned(),
            (_, Some(tiles)) if rng.one_in(2) => {
                tiles.iter().map(|tile| tile.word(Lang::ALL[script])).collect()
            }
            _ => word.to_owned(),
        };
        let text = hand.text().split(' ').map(translate).collect::<Vec<_>>().join(gap);
        assert_eq!(
            solve::<RiichiPoints>(&text, false).map(|solved| solved.1.answer.hand.clone()),
            Ok(hand),
            "{text}"
        );
    }
}

#[test]
fn chinese_has_its_own_ways_to_say_winds_and_counts() {
    for (chinese, english) in [
        ("123萬55筒78條 碰紅中紅中紅中 自摸：９索。", "123m55p78s pon 777z tsumo 9s"),
        ("南風場西家", "round S seat W"),
        ("南二局 莊家 十二本場 兩根立直棒", "round S seat E honba 12 sticks 2"),
        ("11m自摸東1本場立直一發", "11m tsumo 1z honba 1 riichi ippatsu"),
        ("2 本場 自風E 寶牌發白", "honba 2 seat E dora 65z"),
    ] {
        assert_eq!(Typed::hand_in(chinese), Typed::hand_in(english), "{chinese}");
    }
}

#[test]
fn choices_never_make_an_impossible_hand() {
    let tools = [
        [Tool::Hand; 6].to_vec(),
        CALLS.map(|(shape, open)| Tool::Call(shape, open)).to_vec(),
        vec![Tool::Winning, Tool::Dora, Tool::Ura],
    ];
    let choice = (prop::sample::select(tools.concat()), 0..KINDS, any::<bool>(), 0..40_usize);
    for_all(100, prop::collection::vec(choice, 0..40), |choices| {
        let mut hand = Hand::default();
        for (tool, kind, red, dice) in choices {
            let tile = if red { Tile::of_kind(kind).reddened() } else { Tile::of_kind(kind) };
            hand = DECLARED
                .get(dice)
                .map_or_else(|| hand.picked(tool, tile, red), |&(yaku, _)| hand.toggled(yaku))
                .unwrap_or(hand);
            assert!(rules::conflict(&hand).is_none() && hand.size() <= 13, "{hand:?}");
            assert_eq!(Typed::hand_in(&hand.text()), hand);
        }
    });
}

#[test]
fn a_full_hand_lends_its_tiles_to_a_call_or_to_the_win() {
    let hand = Typed::hand_in("23m456p234789s99p ron 1m");
    let picked = |tool, tile| hand.picked(tool, tiles(tile)[0], false).map(|hand| hand.text());
    assert_eq!(picked(Tool::Call(Shape::Sequence, true), "7s").unwrap(), "23m45699p234s chi 789s ron 1m");
    assert_eq!(picked(Tool::Winning, "2m").unwrap(), "13m45699p234789s ron 2m");
    assert_eq!(picked(Tool::Call(Shape::Triplet, true), "1z"), Err(words::NO_ROOM_FOR_CALL.into()));
}

#[test]
fn each_wait_is_scored_by_ron_and_by_tsumo() {
    let found = finishes(&Typed::hand_in("34m456p234678s88p"));
    assert_eq!(write_tiles(found.iter().map(|finish| finish.tile)), "250m");
    let gains = |at: usize| found[at].wins.each_ref().map(|win| win.as_ref().unwrap().1.winnings());
    assert_eq!((gains(0), gains(2)), ([2000, 2700], [3900, 5200]));
    assert!(finishes(&Typed::hand_in("34m456p234678s88p haitei"))[0].wins[0].is_none());
}

#[test]
fn an_unfinished_hand_gets_its_distance_and_useful_tiles() {
    let advice = |text| Advise::of(&Typed::hand_in(text)).map(|job| job.run(&mut |_| ()));
    let (_, outlook) = &advice("34m45p234678s88p1z dora 2m").unwrap()[0];
    assert_eq!((outlook.distance, outlook.copies()), (1, 15));
    assert_eq!(advice("34m456p234678s88p ron 1z").unwrap()[0].0, Some(tiles("1z")[0]));
    assert!(advice("34m456p234678s88p").is_none());
}

#[test]
fn a_count_that_cannot_be_read_is_refused_and_changes_nothing_else() {
    let hand = Typed::hand_in("123m456p789s1122z ron 1z honba 2 sticks 3");
    let typed = crate::exercises::field::keystrokes().chain(["abc", "150", "2立直"]);
    for (counter, typed) in typed.flat_map(|typed| Counter::ALL.map(|counter| (counter, typed))) {
        let next = hand.with_count(counter, typed);
        let read = Typed::hand_in(&next.text());
        assert_eq!(read.with_count(counter, &hand.count(counter)), hand, "{typed}");
        let is_count = next.unread_counts[counter as usize].is_none();
        assert_eq!(crate::exercises::solve::<RiichiPoints>(&next.text(), false).is_ok(), is_count, "{typed}");
        assert!(!is_count || !["-1", "1.5", "abc", "150"].contains(&typed));
    }
}

#[test]
fn a_refused_pick_of_a_call_names_its_cause() {
    let [chi, pon, kan] = [Shape::Sequence, Shape::Triplet, Shape::Kan].map(|shape| Tool::Call(shape, true));
    for (hand, tool, tile, red, causes) in [
        ("23m406p234789s99p ron 1m", chi, "4p", false, ["holds the red 5 pin", "Turn on"]),
        ("23m456p234789s99p ron 1m", chi, "4p", true, ["asks for the red 5 pin", "Turn off"]),
        ("23m055p234789s99p ron 1m", pon, "5p", false, ["holds the red 5 pin", "Pick the red 5 pin"]),
        ("23m555p234789s99p ron 1m", pon, "0p", false, ["holds a plain five", "Pick the plain 5 pin"]),
        (
            "5p",
            pon,
            "5p",
            false,
            ["needs 3, and too many are already in use in the hand", "Pick the red 5 pin"],
        ),
        ("pon 555p", chi, "3p", false, ["in another call", "Turn on"]),
        ("chi 406p", chi, "3p", true, ["needs the red 5 pin", "Turn off"]),
        ("1m dora 0p", kan, "5p", false, ["needs the red 5 pin", "as an indicator"]),
        ("23m456p234s99p pon 777z ron 1m", kan, "7z", false, ["already a pon of Red", "take the pon out"]),
        ("pon 555p", kan, "5p", false, ["already a pon of 5 pin", "take the pon out"]),
        ("pon 111m", pon, "1m", false, ["already a pon of 1 man", "too few"]),
        ("ankan 1111m", chi, "1m", false, ["already a kan of 1 man", "all four"]),
        ("23m456p234789s99p ron 1m", chi, "1m", false, ["1 man", "the winning tile"]),
        ("23m456p234789s99p ron 1m riichi", pon, "1z", false, ["Riichi", "closed hand"]),
        ("9p pon 111z pon 222z pon 333z chi 123m", pon, "4z", false, ["at most", "four calls"]),
    ] {
        let reason = Typed::hand_in(hand).picked(tool, tiles(tile)[0], red).unwrap_err();
        let reason = reason.in_lang(Lang::En);
        assert!(causes.iter().all(|cause| reason.contains(cause)), "{hand}: {reason}");
    }
}

#[test]
fn a_refused_call_in_the_text_names_its_cause() {
    for (input, cause) in [
        ("pon 777z kan 7777z", "already a pon of Red"),
        ("pon 555p kan 0555p", "already a pon of 5 pin"),
        ("ankan 1111m chi 123m", "already a kan of 1 man"),
        ("kan 5555p", "The fourth is red"),
        ("pon 555p chi 456p", "The fourth is red"),
        ("0p chi 406p", "only 1 of red 5 pin"),
    ] {
        let reason = refusal(input).reason;
        assert!(reason.in_lang(Lang::En).contains(cause), "{input}: {reason:?}");
    }
}

#[test]
fn room_is_blamed_only_where_making_some_lets_the_call_in() {
    for seed in 0..30 {
        let hand = random_hand(&mut Rng::new(seed));
        let emptied = Hand { concealed: Vec::new(), ..hand.clone() };
        for (tile, (shape, open)) in Tile::kinds().flat_map(|tile| CALLS.map(|call| (tile, call))) {
            let pick = |hand: &Hand, red| hand.picked(Tool::Call(shape, open), tile, red);
            match pick(&hand, false).map_err(|reason| reason.in_lang(Lang::En).to_owned()) {
                Err(reason) if reason.contains("no room") => {
                    assert!(pick(&emptied, false).is_ok() && pick(&hand, true).is_err(), "{hand:?} {tile}");
                }
                Err(reason) if reason.contains("Turn on") => assert!(pick(&hand, true).is_ok()),
                Err(reason) => assert!(!reason.contains(" ."), "{reason}"),
                Ok(_) => {}
            }
        }
    }
}
