use super::*;
use crate::exercises::{contract, solve};
use crate::i18n::Lang;
use crate::mahjong::Yaku;

fn near_miss(input: &str, yaku: Yaku) -> String {
    let (_, detail) = solve::<RiichiYaku>(input, false).unwrap();
    match &detail.answer.tests.iter().find(|test| test.named.0 == yaku).unwrap().verdict {
        Verdict::Near(why) => why.in_lang(Lang::En).to_owned(),
        other => format!("{other:?}"),
    }
}

#[test]
fn keeps_the_contract() {
    contract::holds::<RiichiYaku>();
}

#[test]
fn random_hands_are_reasonable() {
    for seed in 0..500 {
        assert_eq!(Typed::of(&RiichiYaku::random(&mut Rng::new(seed))).fault, None);
    }
}

#[test]
fn near_misses_are_explained() {
    let open = "1 2 3 0 1 4 5 6 0 0 7 8 9 0 0 2 3 4 0 0 8 8 4 1 0";
    assert_eq!(near_miss(open, Yaku::Pinfu), "It would count if the hand were closed.");
    assert_eq!(near_miss(open, Yaku::Honitsu), "Flush is scored instead.");
    assert_eq!(near_miss(open, Yaku::Toitoi), "No");
    let edge = "1 2 3 0 0 13 14 15 0 0 20 21 22 0 0 11 12 13 0 0 5 5 3 1 0";
    assert!(near_miss(edge, Yaku::Pinfu).ends_with("the 3 of 123 or the 7 of 789."));
    assert_eq!(near_miss(edge, Yaku::Tanyao), "One part does not fit: 1 pin, 2 pin, 3 pin.");
    assert_eq!(near_miss(edge, Yaku::SanshokuDoujun), "The hand has 2 of the 3 sets that it needs.");
    let pairs = "1 1 2 2 3 3 13 13 14 14 15 15 32 32 0 32 0 0";
    assert!(near_miss(pairs, Yaku::Ryanpeikou).contains("typed as four sequences"));
    assert!(near_miss(pairs, Yaku::Haku).contains("only a pair of White"));
    let orphans = "1 9 10 18 19 27 28 29 30 31 32 33 34 34 0 1 0 0";
    assert_eq!(near_miss(orphans, Yaku::Kokushi13), "It would count if the winning tile were Red.");
}

#[test]
fn an_unreasonable_case_says_where_and_why() {
    let (solution, _) = solve::<RiichiYaku>("1 1 1 0 0\n2 1 1 0", false).unwrap();
    let note = solution.notes[0].in_lang(Lang::En);
    assert!(note.contains("ine 2, word 3") && note.contains("a fifth 1 pin"), "{note}");
    assert!(solution.fault.is_some_and(|fault| !fault.unfinished && fault.place.is_some()));
}

#[test]
fn an_unfinished_hand_is_asked_for_calmly() {
    let (solution, _) = solve::<RiichiYaku>("1 1 1 0 0", false).unwrap();
    assert!(solution.output.contains("Unreasonable case") && solution.notes.is_empty());
    let fault = solution.fault.unwrap();
    assert!(fault.unfinished && fault.text().in_lang(Lang::En).contains("meld 2 of 4"));
}

#[test]
fn what_follows_the_winds_is_pointed_out() {
    let (solution, _) =
        solve::<RiichiYaku>(&format!("{}99 x", guide::GUIDE.samples[0].input), false).unwrap();
    assert!(solution.output.ends_with("Total: 4 Han\n"));
    assert!(solution.notes[0].in_lang(Lang::En).contains("Nothing after the prevailing wind"));
}

#[test]
fn a_fifth_copy_names_the_set_that_has_the_others() {
    let state = Typed::of("1 2 3 0 0 9 9 9 0 1").state;
    let picked = state.picked(Tool::Group(crate::mahjong::Shape::Kan), course::tile(9), true).unwrap_err();
    let typed = |text| Typed::of(text).fault.unwrap().reason;
    for (reason, holder) in [
        (picked, "Meld 2 is already a triplet of 9 pin."),
        (typed("9 9 9 0 1 9 9 9 9 0 1"), "Meld 1 is already a triplet of 9 pin."),
        (typed("9 9 9 9 0 0 7 8 9 0 1"), "Meld 1 is already a kan of 9 pin."),
    ] {
        assert!(reason.in_lang(Lang::En).ends_with(holder), "{reason:?}");
    }
}
