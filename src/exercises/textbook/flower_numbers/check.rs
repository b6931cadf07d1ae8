//! How a program is checked: on all five lengths that the course allows.

use super::FlowerNumbers;
use crate::check::compare::Words;
use crate::check::rows;
use crate::check::{Range, USUAL_STEPS};
use crate::exercises::checks::Check;
use crate::i18n::{Phrase, phrase};
use crate::random::Rng;

const DUTY: Phrase = phrase!(
    "Trying every number will do, though for N = 7 that can take half a minute here.",
    "可以逐一嘗試每個數，不過 N = 7 時在這裡可能要跑半分鐘。",
    "可以逐一尝试每个数，不过 N = 7 时在这里可能要运行半分钟。",
);

const INPUT: Phrase = phrase!(
    "One whole number N, from 3 to 7.",
    "一個整數 N，在 3 到 7 之間。",
    "一个整数 N，在 3 到 7 之间。",
);

pub const CHECK: Check = Check::judged::<FlowerNumbers, Lengths, Words>(
    INPUT,
    include_str!("skeleton.c"),
    [include_str!("sample.txt"), include_str!("sample.out")],
)
.with_bug(include_str!("bug.c"))
.with_clues("narcissistic|armstrong|% 10|%10|/= 10|/=10|鲜花|鮮花|水仙")
.with_duty(DUTY)
.with_signs(super::signs::SIGNS);

#[derive(Default)]
struct Lengths;

impl Range for Lengths {
    type Input = u32;

    fn write(&self, digits: &u32) -> String {
        format!("{digits}\n")
    }

    fn read(&self, text: &str) -> Option<u32> {
        let [digits] = rows::read_line(text)?.try_into().ok()?;
        digits.try_into().ok()
    }

    fn admits(&self, digits: &u32) -> bool {
        (3..=7).contains(digits)
    }

    fn corners(&self) -> Vec<u32> {
        (3..=7).collect()
    }

    fn random(&self, _: &mut Rng) -> Option<u32> {
        None
    }

    fn simpler(&self, digits: &u32) -> Vec<u32> {
        (3..*digits).collect()
    }

    /// Enough to try every number, with a loop for each power.
    fn steps(&self, digits: &u32) -> u64 {
        USUAL_STEPS + 800 * 10_u64.pow(*digits)
    }
}
