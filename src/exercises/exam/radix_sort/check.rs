//! How a program is checked: on five two-digit numbers.

use super::RadixSort;
use crate::check::Range;
use crate::check::compare::ResultRows;
use crate::check::rows::{self, within};
use crate::check::simplify::{flatter, smaller, sorted, with};
use crate::exercises::checks::Check;
use crate::i18n::{Phrase, phrase};
use crate::random::Rng;

const CONTRACT: Phrase = phrase!(
    "Read five two-digit numbers, and print them after each of the two passes.",
    "讀入五個兩位數，在兩輪排序的每一輪之後把它們印出來。",
    "读入五个两位数，在两趟排序的每一趟之后把它们输出。",
);

pub const CHECK: Check = Check::judged::<RadixSort, Lists, ResultRows>(
    CONTRACT,
    include_str!("skeleton.c"),
    include_str!("sample.txt"),
)
.with_bug(include_str!("bug.c"))
.with_clues("after pass|bin[|2-digit|基數|基数");

#[derive(Default)]
struct Lists;

impl Range for Lists {
    type Input = Vec<i64>;

    fn write(&self, list: &Vec<i64>) -> String {
        rows::write_line(list)
    }

    fn read(&self, text: &str) -> Option<Vec<i64>> {
        rows::read_line(text)
    }

    fn admits(&self, list: &Vec<i64>) -> bool {
        list.len() == 5 && within(list, 10..=99)
    }

    fn corners(&self) -> Vec<Vec<i64>> {
        let lists = [
            [10; 5],
            [99; 5],
            [50, 40, 30, 20, 10],
            [19, 18, 17, 16, 15],
            [11, 22, 33, 44, 55],
            [99, 10, 90, 19, 99],
            [21, 12, 21, 12, 21],
        ];
        lists.map(Vec::from).to_vec()
    }

    /// Few different digits, so that bins fill up and numbers tie.
    fn random(&self, rng: &mut Rng) -> Option<Vec<i64>> {
        let mut digits = |least| -> Vec<_> { (0..=rng.below(8)).map(|_| rng.range(least..=9)).collect() };
        let (tens, units) = (digits(1), digits(0));
        Some((0..5).map(|_| 10 * rng.pick(&tens) + rng.pick(&units)).collect())
    }

    fn simpler(&self, list: &Vec<i64>) -> Vec<Vec<i64>> {
        let less_ten = (0..list.len()).map(|at| with(list, at, list[at] - 10)).collect();
        [flatter(list, 10), less_ten, smaller(list, 10), sorted(list)].concat()
    }
}
