//! How a program is checked: on any four tiles, in any order.

use super::ReadyHand;
use crate::check::Range;
use crate::check::compare::Words;
use crate::check::rows::within;
use crate::check::simplify::{sorted, with};
use crate::exercises::checks::Check;
use crate::exercises::spaced;
use crate::i18n::{Phrase, phrase};
use crate::random::Rng;

const INPUT: Phrase = phrase!(
    "One line of four tiles in any order, with spaces between. A tile is its rank and then `T` for bamboo, `B` for circles or `W` for characters.",
    "一行四張牌，順序不定，以空格隔開。每張牌是一個數字加上花色：`T` 是條，`B` 是餅，`W` 是萬。",
    "一行四张牌，顺序不定，用空格隔开。每张牌是一个数字加上花色：`T` 是条，`B` 是饼，`W` 是万。",
);

pub const CHECK: Check = Check::judged::<ReadyHand, Hands, Words>(
    INPUT,
    include_str!("skeleton.c"),
    [include_str!("sample.txt"), include_str!("sample.out")],
)
.with_bug(include_str!("bug.c"))
.with_clues("jiaor|'t'|'b'|'w'|纸牌|紙牌|mahjong")
.with_signs(super::signs::SIGNS);

/// A tile is nine times its suit, plus its rank less one.
#[derive(Default)]
struct Hands;

const SUITS: [char; 3] = ['T', 'B', 'W'];

impl Range for Hands {
    type Input = Vec<i64>;

    fn write(&self, hand: &Vec<i64>) -> String {
        spaced(hand.iter().map(|tile| format!("{}{}", tile % 9 + 1, SUITS[*tile as usize / 9]))) + "\n"
    }

    fn read(&self, text: &str) -> Option<Vec<i64>> {
        let tile = |word: &str| match *word.as_bytes() {
            [rank @ b'1'..=b'9', suit] => Some(
                9 * SUITS.iter().position(|known| *known == char::from(suit))? as i64
                    + i64::from(rank - b'1'),
            ),
            _ => None,
        };
        text.split_whitespace().map(tile).collect()
    }

    fn admits(&self, hand: &Vec<i64>) -> bool {
        hand.len() == 4 && within(hand, 0..=26)
    }

    fn corners(&self) -> Vec<Vec<i64>> {
        // Pairs, triplets, fifth copies and runs at both ends of a suit, and across the gap to the next.
        let shapes = [
            [0, 0, 1, 1],
            [0, 0, 0, 1],
            [0, 1, 1, 1],
            [0, 0, 0, 0],
            [0, 1, 2, 3],
            [0, 0, 1, 2],
            [0, 0, 0, 2],
        ];
        let moved = [0, 1, 5, 6, 7, 8, 9, 16, 17, 18, 23, 24, 25, 26]
            .into_iter()
            .flat_map(|by| shapes.map(|shape| shape.map(|tile| tile + by)));
        [[0, 1, 14, 14], [0, 16, 16, 16]]
            .into_iter()
            .chain(moved)
            .map(Vec::from)
            .filter(|hand| self.admits(hand))
            .collect()
    }

    /// Most hands wait for nothing, so most are made of neighbours.
    fn random(&self, rng: &mut Rng) -> Option<Vec<i64>> {
        let (near, far) = (rng.range(0..=26), rng.range(0..=26));
        let kind = rng.below(6);
        let mut beside = |tile: i64| (tile + rng.range(-2..=2)).clamp(0, 26);
        let mut hand = match kind {
            0 => vec![far, far, near, beside(near)],
            1 => vec![far, near, beside(near), beside(near)],
            2 => vec![beside(far), beside(far), beside(near), beside(near)],
            3 => vec![near, near, near, far],
            _ => vec![near, beside(near), beside(near), beside(near)],
        };
        rng.shuffle(&mut hand);
        Some(hand)
    }

    fn random_count(&self) -> usize {
        700
    }

    fn simpler(&self, hand: &Vec<i64>) -> Vec<Vec<i64>> {
        let lower = |moves: &dyn Fn(i64) -> bool| -> Vec<Vec<i64>> {
            let by = |by| hand.iter().map(|tile| if moves(*tile) { tile - by } else { *tile }).collect();
            (1..27).rev().map(by).collect()
        };
        let suits = hand.iter().flat_map(|one| lower(&|tile| tile / 9 == one / 9)).collect();
        let copies = hand.iter().flat_map(|one| lower(&|tile| tile == *one)).collect();
        let singles = (0..4).flat_map(|at| (0..hand[at]).map(move |tile| with(hand, at, tile))).collect();
        [sorted(hand), lower(&|_| true), suits, copies, singles].concat()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::exercises::checks::testing::shrunk;

    #[test]
    fn shrinking_lowers_and_sorts_the_tiles() {
        assert_eq!(shrunk(&CHECK, "7W 8W 8W 7W", |case| case.expected.len() == 7), "1T 1T 1T 2T\n");
    }
}
