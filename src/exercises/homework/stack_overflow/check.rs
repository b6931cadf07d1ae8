//! There is nothing to judge: a program is run, with a stack of the student's choice.

use crate::check::USUAL_STEPS;
use crate::check::request::Allowance;
use crate::check::task::StackChoice;
use crate::exercises::checks::Check;
use crate::i18n::{Phrase, phrase};

const DUTY: Phrase = phrase!(
    "There is nothing to judge here. The program is run with the stack size you choose and up to 1 GiB of memory. For larger sizes, use the exercise's own model.",
    "這一題不判對錯。程式會以你選的堆疊大小和最多 1 GiB 的記憶體執行；更大的情形請用題目本身的模型。",
    "这道题不判对错。程序会以你选的栈大小和最多 1 GiB 的内存运行；更大的情形请用题目本身的模型。",
);

const STACKS: StackChoice = StackChoice {
    sizes_mib: &[1, 8, 64, 256, 384, 512, 960],
    usual: Allowance { stack_mib: 8, memory_mib: 1024, steps: 40 * USUAL_STEPS },
};

pub const CHECK: Check = Check::only_run::<super::StackOverflow>(DUTY, include_str!("skeleton.c"), STACKS)
    .with_clues("100000000|hw0406");

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_stack_that_is_on_offer_can_be_chosen() {
        let stacks = [Some(512), Some(2000), None].map(|size| STACKS.allowance(size).stack_mib);
        assert_eq!(stacks, [512, 8, 8]);
    }
}
