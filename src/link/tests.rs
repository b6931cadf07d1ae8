use proptest::prelude::any;

use super::carrying::WRITTEN_LIMIT;
use super::packing::UNPACKED_LIMIT;
use super::words::TOO_LARGE;
use super::*;
use crate::i18n::Lang;
use crate::testing::{damaged, for_all};

declare_keys! {
    SEED: u64 = "seed", Page;
    CURSOR: usize = "cursor", Tab;
}

fn input_of(hash: &str) -> String {
    Link::parse(hash).input().unwrap().to_string()
}

#[test]
fn reads_what_people_and_chat_apps_write() {
    let link = Link::parse("#/some-page&shareTo=weixin?in=1");
    assert_eq!((link.route.slug(), link.input()), (Some("some-page"), None));
    let link = Link::parse("#/a/check/?lang=zh-Hant&x&step=3");
    assert_eq!(
        (link.route.tab(), link.get(keys::LANG), link.step()),
        (Some(Tab::Check), Some(Lang::Hant), Some(3))
    );
    assert_eq!(input_of("#/a?in=37+23"), "37 23");
    assert_eq!(input_of("#/a?in=x^2+1"), "x^2+1");
    assert_eq!(input_of("#/a?in=+1%20+2"), "+1 +2");
    assert_eq!(input_of("#/a?in="), "");
}

#[test]
fn a_key_is_read_as_its_type() {
    let link = Link::parse("#/a?seed=x&cursor=7&embed=yes&spaces=1");
    assert_eq!((link.has(SEED), link.get(SEED), link.get(CURSOR)), (true, None, Some(7)));
    assert_eq!((link.is_on(keys::EMBED), link.is_on(keys::SPACES)), (false, true));
    assert_eq!(link.with(SEED, 5).with(keys::SPACES, false).hash(), "#/a?seed=5&cursor=7&embed=yes");
}

#[test]
fn a_step_past_all_counting_is_the_last() {
    let step = |text: &str| Link::parse(&format!("#/a?step={text}")).step();
    assert_eq!(step(&"9".repeat(30)), Some(usize::MAX));
    assert_eq!([step(""), step("-1"), step(&("9".repeat(30) + "x"))], [Some(0); 3]);
    assert_eq!(Link::parse("#/a").step(), None);
}

#[test]
fn each_key_stays_as_long_as_it_is_declared_to() {
    let link = Link::parse("#/a?in=1&step=2&cursor=3&seed=4&unknown=5&lang=en");
    assert_eq!(link.to_tab(Tab::Check, &[KEYS]).hash(), "#/a/check?in=1&seed=4&unknown=5&lang=en");
    assert_eq!(link.to("b").hash(), "#/b?lang=en");
}

#[test]
fn writes_the_shorter_form() {
    let hash = |text: &str| Link::default().to("a").with_input(text).hash();
    assert_eq!(hash("2019 9"), "#/a?in=2019%209");
    assert!(hash(&"1 ".repeat(40)).starts_with("#/a?z="));
}

#[test]
fn a_cut_link_is_a_fault() {
    let packed = pack(&"12 34 56 78 90\n".repeat(9));
    for cut in 0..packed.len() {
        assert_eq!(Link::parse(&format!("#/a?z={}", &packed[..cut])).fault, Some(DAMAGED), "{cut}");
    }
    assert_eq!(Link::parse("#/a?in=1%2").fault, Some(DAMAGED));
    assert_eq!(Link::parse("#/a?in=%E4%B8").fault, Some(DAMAGED));
}

#[test]
fn limits_hold_both_ways() {
    let at_limit = format!("#/a?z={}", pack(&"0".repeat(UNPACKED_LIMIT)));
    assert_eq!(Link::parse(&at_limit).hash(), at_limit);
    assert_eq!(unpack(&pack(&"0".repeat(UNPACKED_LIMIT + 1)), ""), Err(TOO_LARGE));
    assert_eq!(Link::default().with_input("0".repeat(WRITTEN_LIMIT + 1)).carried(), Carried::Nothing);
}

#[test]
fn only_the_last_input_is_read() {
    let link = Link::parse("#/a?z=damaged&in=1&in=2");
    assert_eq!((link.fault, link.input().map(|text| &**text)), (None, Some("2")));
}

#[test]
fn keys_past_the_limit_are_ignored() {
    let link = Link::parse(&(0..300_000).fold("#/a?".to_owned(), |hash, key| hash + &format!("{key}=1&")));
    assert_eq!((link.keys.len(), link.text_of("0")), (MOST_KEYS, Some("1")));
}

#[test]
fn any_state_survives_the_round_trip() {
    for_all(300, any::<(String, String)>(), |(text, value)| {
        let link = Link::default().to("a").with_input(text).with(keys::FOCUS, value);
        assert_eq!(Link::parse(&link.hash()), link);
    });
}

#[test]
fn damaged_links_never_panic() {
    let links = vec![format!("#/a?z={}&step=2", pack("1 2 3 1 2 3 1 2 3")), "#/a/b?in=%E6%A2%9D".into()];
    for_all(1000, damaged(links), |hash| assert!(Link::parse(&hash).hash().starts_with("#/")));
}

#[test]
fn a_sum_is_frozen_and_may_be_absent_or_cut() {
    let hash = Link::default().to("a").with_input("1 ".repeat(40)).hash();
    assert_eq!(hash, "#/a?z=rcGBDAAAAIAwlRTyl0uiXVwF&zsum=61570818");
    for end in hash.find('&').unwrap()..hash.len() {
        assert_eq!(input_of(&hash[..end]), "1 ".repeat(40));
    }
}

#[test]
fn no_changed_character_opens_other_input() {
    let text = "1 2 3 4\n5 6 7 8\n9 10 11 12\n13 14 15 16\n".repeat(2);
    let hash = Link::default().to("a").with_input(text.as_str()).hash();
    for at in hash.find('z').unwrap()..hash.len() {
        for letter in ('!'..='~').filter(|letter| *letter != '&' || at < hash.find('&').unwrap()) {
            let link = Link::parse(&format!("{}{letter}{}", &hash[..at], &hash[at + 1..]));
            assert!(link.fault.is_some() || link.input().is_some_and(|read| **read == text), "{at} {letter}");
        }
    }
}

const DIGITS_ONLY: Option<Anonymiser> = Some(Anonymiser(|text| {
    Some(text.replace(|letter: char| !letter.is_ascii_digit(), "")).filter(|digits| digits != text)
}));

#[test]
fn names_stay_out_of_every_address_of_their_page() {
    let link = Link::parse("#/a?in=Name12").anonymised_by(DIGITS_ONLY);
    assert_eq!((&**link.input().unwrap(), link.carried()), ("Name12", Carried::WithoutNames));
    assert_eq!(link.hash(), "#/a?in=12");
    assert_eq!(link.to_tab(Tab::Check, &[]).with_input("Name3").hash(), "#/a/check?in=3");
    assert_eq!(link.to("a").with_input("Name3").hash(), "#/a?in=3");
    assert_eq!(link.to("b").with_input("x3").hash(), "#/b?in=x3");
    assert_eq!(link.with_input("45").carried(), Carried::Whole);
    let large = Link::parse(&format!("#/a?z={}", pack(&("x".repeat(WRITTEN_LIMIT) + "7"))));
    assert_eq!(large.anonymised_by(DIGITS_ONLY).hash(), "#/a?in=7");
}

#[test]
fn what_an_address_left_out_is_put_back_or_missed() {
    let link = Link::parse("#/a?in=12").restored(Some("Name12".into()));
    assert_eq!((&**link.input().unwrap(), link.hash().as_str()), ("Name12", "#/a?in=12"));
    assert_eq!(Link::parse("#/a").restored(Some("large".into())).carried(), Carried::Nothing);
    assert_eq!(Link::parse("#/a?in=12").restored(None), Link::parse("#/a?in=12"));
    assert_eq!(Link::parse("#/a").restored(None).fault, Some(NOT_KEPT));
}
