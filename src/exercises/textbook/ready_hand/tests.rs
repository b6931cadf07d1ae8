use std::collections::{BTreeMap, BTreeSet};

use super::*;
use crate::exercises::{contract, solve};
use crate::i18n::Lang;

fn output(text: &str) -> Result<String, String> {
    let solved = solve::<ReadyHand>(text, false);
    solved.map(|(solution, _)| solution.output).map_err(|refusal| refusal.text().in_lang(Lang::En).to_owned())
}

/// A tile as (suit, rank), so that the second method shares no code with the first.
type Plain = (usize, usize);

fn kinds() -> Vec<Plain> {
    (0..3).flat_map(|suit| (1..=9).map(move |rank| (suit, rank))).collect()
}

fn code(&(suit, rank): &Plain) -> String {
    format!("{rank}{}", &"TBW"[suit..=suit])
}

fn every_hand() -> Vec<Vec<Plain>> {
    (0..HAND).fold(vec![Vec::new()], |hands, _| {
        let extended = hands.iter().flat_map(|hand: &Vec<Plain>| {
            kinds()
                .into_iter()
                .filter(|kind| hand.last() <= Some(kind))
                .map(|kind| [hand, &[kind][..]].concat())
        });
        extended.collect()
    })
}

/// Works backwards: builds every winning five, and takes each tile out in turn.
fn waits_by_building() -> BTreeMap<Vec<Plain>, BTreeSet<Plain>> {
    let triplets = kinds().into_iter().map(|kind| [kind; 3]);
    let runs = kinds().into_iter().filter(|kind| kind.1 <= 7).map(|(s, r)| [(s, r), (s, r + 1), (s, r + 2)]);
    let mut waits = BTreeMap::<_, BTreeSet<_>>::new();
    for meld in triplets.chain(runs) {
        for pair in kinds().into_iter().filter(|pair| meld != [*pair; 3]) {
            for missing in 0..5 {
                let mut tiles = [&meld[..], &[pair; 2]].concat();
                let wait = tiles.remove(missing);
                tiles.sort_unstable();
                waits.entry(tiles).or_default().insert(wait);
            }
        }
    }
    waits
}

fn text(hand: &[Plain]) -> String {
    hand.iter().map(code).collect::<Vec<_>>().join(" ")
}

#[test]
fn all_27_405_hands_agree_with_building_every_winning_hand() {
    let (hands, waits) = (every_hand(), waits_by_building());
    assert_eq!(hands.len(), 27_405);
    let mut rng = Rng::new(1);
    for mut hand in hands {
        let expected =
            waits.get(&hand).map_or("No jiaor".to_owned(), |w| w.iter().map(|t| code(t) + ".").collect());
        rng.shuffle(&mut hand);
        assert_eq!(output(&text(&hand)), Ok(expected + "\n"), "{hand:?}");
    }
}

#[test]
fn keeps_the_contract() {
    contract::holds::<ReadyHand>();
}

#[test]
#[cfg(not(target_arch = "wasm32"))]
fn the_listing_agrees() {
    let mut inputs = contract::inputs::<ReadyHand>(100);
    // Every hand round the join between two suits.
    let at_the_join = |hand: &&Vec<Plain>| hand.iter().all(|tile| ((0, 7)..=(1, 3)).contains(tile));
    inputs.extend(every_hand().iter().filter(at_the_join).map(|hand| text(hand)));
    contract::listing_agrees::<ReadyHand>(&inputs);
}

#[test]
fn reads_tiles_as_people_write_them() {
    for typed in [
        "4b4b3t4t",
        "4餅 4饼，3條4条",
        "四筒 四筒 三索 四索",
        "4 B\n4B 3T 4 T",
        "$ ./a.out\n4B 4B 3T 4T\n2T.5T.\n$",
    ] {
        assert_eq!(output(typed).as_deref(), Ok("2T.5T.\n"), "{typed:?}");
    }
}

#[test]
fn refusals_point_at_the_tile() {
    for (typed, start) in [
        ("1T 2T 3X 4T", "line 1, word 3: “3X” does not fit here. Expected a suit after the 3"),
        ("1T2T0T4T", "line 1, word 1: “0T4T” does not fit here. Expected a tile"),
        ("1T 10T 3T 4T", "line 1, word 2: “10T”"),
        ("1T2T3T4T5T", "line 1, word 1: “5T” comes after the fourth tile"),
        ("1T 2T 3T 4T 5T", "line 1, word 5: “5T” is one too many"),
        ("1T 2T 3T", "Still needed: 1 more tile,"),
        ("1T 2T 3", "Still needed: a suit after the 3"),
    ] {
        assert!(output(typed).unwrap_err().starts_with(start), "{:?}", output(typed));
    }
}

#[test]
fn the_picker_keeps_what_was_read_before_a_fault() {
    assert_eq!(read::write(&read::draft("4b 9万 3")), "4B 9W\n");
    assert_eq!(read::write(&read::draft("4B 4X 3T 4T")), "4B 3T 4T\n");
    assert_eq!(read::write(&read::draft("1T 2T 3T 4T 5T")), "1T 2T 3T 4T\n");
}

#[test]
fn the_lesson_decides_every_candidate_and_tries_both_pairs() {
    let (solution, detail) = solve::<ReadyHand>("1T 1T 2T 2T", true).unwrap();
    let decided: BTreeSet<_> = detail.scenes.iter().map(|scene| scene.decided).collect();
    assert!(decided.into_iter().eq(0..=Card::KINDS));
    let said: Vec<_> = solution.steps.iter().map(|step| step.say.in_lang(Lang::En)).collect();
    assert!(said[2].contains("other pair"));
    assert!(said.contains(&"1T wins: the pair of 2T leaves the triplet 1T 1T 1T."));
}
