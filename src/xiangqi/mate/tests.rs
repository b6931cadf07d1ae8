use std::cell::Cell;

use super::aim::Aim;
use super::refuge::Refuges;
use super::*;
use crate::random::Rng;
use crate::testing::for_all;
use crate::xiangqi::bits::{bit, points};
use crate::xiangqi::tests::{play, position};
use crate::xiangqi::{Kind, Setup};

fn plain_keys(position: &Position, length: u8) -> Vec<Move> {
    let mates = |after: Position| match length {
        1 => after.moves().is_empty(),
        _ => after.moves().iter().all(|reply| !plain_keys(&after.after(*reply), length - 1).is_empty()),
    };
    let mut keys: Vec<_> = position.moves().into_iter().filter(|key| mates(position.after(*key))).collect();
    keys.sort_by_key(|key| key.iccs());
    keys
}

/// Red keeps its pieces and Black few, so that mates and stalemates are common.
fn lopsided(seed: u64, pieces: usize) -> Option<Position> {
    let mut rng = Rng::new(seed);
    let mut setup = Setup::random(&mut rng, pieces);
    for point in crate::xiangqi::Point::all() {
        if setup.code(point) > 11 && !rng.one_in(3) {
            setup.put(point, None);
        }
    }
    Position::new(&setup).ok()
}

#[test]
fn the_shortcuts_of_the_last_move_miss_no_mate_and_no_check() {
    for_all(4000, (0..u64::MAX, 2..31_usize), |(seed, pieces)| {
        let Some(position) = lopsided(seed, pieces) else { return };
        assert_eq!(mates_in_one(&position), !plain_keys(&position, 1).is_empty());
        let aim = Aim::at_general(&position);
        for play in position.moves().into_iter().filter(|play| position.after(*play).is_check()) {
            assert_ne!(aim.destinations(position.kind_on(play.from), play.from) & bit(play.to), 0);
        }
    });
}

#[test]
fn no_move_that_a_refuge_rules_out_mates_within_two() {
    let ruled_out = Cell::new(0);
    for_all(3000, (0..u64::MAX, 2..31_usize), |(seed, pieces)| {
        let Some(position) = lopsided(seed, pieces) else { return };
        let refuges = Refuges::new(&position);
        position.for_each_piece(&mut |kind, from, targets| {
            for to in points(targets & !refuges.threats(kind, from, targets)) {
                let after = position.after(Move { from, to });
                let holds = |reply: &Move| plain_keys(&after.after(*reply), 1).is_empty();
                let mut steps =
                    after.moves().into_iter().filter(|reply| after.kind_on(reply.from) == Kind::General);
                assert!(steps.any(|step| holds(&step)), "{from} to {to} in {position:?}");
                ruled_out.set(ruled_out.get() + 1);
            }
        });
    });
    assert!(ruled_out.get() > 10_000);
}

#[test]
fn the_search_agrees_with_plain_minimax() {
    for_all(60, (0..u64::MAX, 3..12_usize), |(seed, pieces)| {
        let Some(position) = lopsided(seed, pieces) else { return };
        let mut plain = (1..=3).map(|length| Mate { length, keys: plain_keys(&position, length) });
        assert_eq!(Search::new(&mut |_| ()).shortest(&position, 3), plain.find(|mate| !mate.keys.is_empty()));
    });
}

#[test]
fn a_wrong_first_move_meets_a_defence_that_holds() {
    let start = position("2b1k1b2/4a4/5a3/1N7/9/9/9/8C/9/4K4 w");
    let mut silent = |_| ();
    let mut search = Search::new(&mut silent);
    assert_eq!(search.longest_defence(&start.after(play("b6d7")), 1), Some((play("e9d9"), Some(1))));
    assert_eq!(search.longest_defence(&start.after(play("i2i1")), 1).unwrap().1, None);
}
