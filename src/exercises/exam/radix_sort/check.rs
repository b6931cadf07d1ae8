//! How a program is checked: on five two-digit numbers.

use super::RadixSort;
use crate::check::Range;
use crate::check::compare::ResultRows;
use crate::check::rows::{self, within};
use crate::check::simplify::{flatter, smaller, sorted, with};
use crate::exercises::checks::Check;
use crate::i18n::{Phrase, phrase};
use crate::random::Rng;

const INPUT: Phrase = phrase!(
    "One line of five whole numbers, each from 10 to 99.",
    "一行五個整數，每個都在 10 到 99 之間。",
    "一行五个整数，每个都在 10 到 99 之间。",
);

const OUTPUT: Phrase = phrase!(
    "The line `After pass 1 :` and a line with the five numbers as that pass leaves them. Then the same for pass 2.",
    "先印出一行 `After pass 1 :`，下一行是第一輪之後的五個數；第二輪的格式相同。",
    "先输出一行 `After pass 1 :`，下一行是第一趟之后的五个数；第二趟的格式相同。",
);

pub const CHECK: Check = Check::judged::<RadixSort, Lists, ResultRows>(
    INPUT,
    include_str!("skeleton.c"),
    [include_str!("sample.txt"), include_str!("sample.out")],
)
.with_bug(include_str!("bug.c"))
.with_clues("after pass|bin[|2-digit|基數|基数")
.with_output(OUTPUT)
.with_signs(super::signs::SIGNS);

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
