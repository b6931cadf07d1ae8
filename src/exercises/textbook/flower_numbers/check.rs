//! How a program is checked: on all five lengths that the course allows.

use super::FlowerNumbers;
use crate::check::compare::Words;
use crate::check::rows;
use crate::check::{Range, USUAL_STEPS};
use crate::exercises::checks::Check;
use crate::i18n::{Phrase, phrase};
use crate::random::Rng;

const CONTRACT: Phrase = phrase!(
    "Read N from 3 to 7, and print the N-digit flower numbers. Trying every number for N = 7 can take half a minute here.",
    "讀入 3 到 7 的 N，印出 N 位的鮮花數。N = 7 時逐一嘗試每個數，在這裡可能要半分鐘。",
    "读入 3 到 7 的 N，输出 N 位的鲜花数。N = 7 时逐一尝试每个数，在这里可能要半分钟。",
);

pub const CHECK: Check = Check::judged::<FlowerNumbers, Lengths, Words>(
    CONTRACT,
    include_str!("skeleton.c"),
    include_str!("sample.txt"),
)
.with_bug(include_str!("bug.c"))
.with_clues("narcissistic|armstrong|% 10|%10|/= 10|/=10|鲜花|鮮花|水仙");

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
