//! The exam's own program and questions, for any input.

use super::{Pass, values, words};
use crate::exercises::Question;
use crate::i18n::Text;

/// The numbers after the last pass of a program that marks an empty slot with 0. It never collects a 0,
/// so the end of its array keeps what stood there before.
pub fn with_zero_as_empty(passes: &[Pass]) -> Vec<u32> {
    let mut data: Vec<u32> = passes[0].before.iter().map(|card| card.value).collect();
    for pass in passes {
        let in_bin =
            |bin| data.iter().copied().filter(move |value| *value != 0 && value / pass.place % 10 == bin);
        let collected: Vec<u32> = (0..10).flat_map(in_bin).collect();
        data[..collected.len()].copy_from_slice(&collected);
    }
    data
}

/// The questions about the program's text.
pub fn about_the_program(passes: &[Pass]) -> [Question; 5] {
    let n = passes[0].before.len();
    let define = format!("`#define NUM {n}`");
    let pick =
        |prompt: Text, choices: [&str; 3], right: usize| Question::choice(prompt, choices, choices[right]);
    let purposes = [words::TO_COUNT, words::TO_FORGET, words::TO_SORT];
    [
        pick(words::ASK_HOW_MANY.into(), ["`int bin[10][NUM];`", &define, "`key = data[i] % 10;`"], 1),
        Question::choice(words::ASK_PURPOSE, purposes, words::TO_FORGET),
        Question::typed(words::ask_body_runs(n), passes.len() * 10 * n),
        pick(words::ASK_TENS.into(), ["`data[i] / 10`", "`data[i] % 100`", "`data[i] / 10 % 10`"], 2),
        pick(words::ASK_HUNDREDS.into(), ["`data[i] / 100`", "`data[i] % 1000`", "`data[i] % 100 / 10`"], 0),
    ]
}

/// Each card's `key` and `k` in a pass.
pub fn slots(pass: &Pass) -> impl Iterator<Item = (u32, [Question; 2])> {
    pass.before.iter().zip(&pass.slots).map(|(card, &(key, k))| {
        let ask = |name: &str, answer: usize| Question::typed(words::slot_of(name, card.value), answer);
        (card.value, [ask("key", key), ask("k", k)])
    })
}

pub fn output(number: usize, pass: &Pass) -> Question {
    Question::typed(words::ask_output(number), values(&pass.after))
}

#[cfg(test)]
mod tests {
    use super::super::RadixSort;
    use super::*;
    use crate::exercises::Exercise;
    use crate::exercises::Untraced;

    fn passes(numbers: &[u32]) -> Vec<Pass> {
        RadixSort::solve(numbers.to_vec(), &mut Untraced)
    }

    #[test]
    fn the_exams_answers() {
        let passes = passes(&[37, 23, 43, 20, 15]);
        assert!(about_the_program(&passes)[2].accepts("100"));
        let (value, [key, k]) = slots(&passes[0]).nth(2).unwrap();
        assert!(value == 43 && key.accepts("3") && k.accepts("1"));
        assert!(output(1, &passes[0]).accepts("20, 23, 43, 15, 37"));
    }

    #[test]
    fn a_zero_is_lost_and_nothing_else_is() {
        assert_eq!(with_zero_as_empty(&passes(&[10, 0, 5])), [5, 5, 10]);
        assert_eq!(with_zero_as_empty(&passes(&[10, 20, 5])), [5, 10, 20]);
    }
}
