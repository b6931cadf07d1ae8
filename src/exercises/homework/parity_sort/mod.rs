//! Evens descending, then odds ascending. The numbers are dealt into two lanes, and each lane is bubble
//! sorted for as long as a class would watch. Merge sort finishes a longer one.

mod block;
pub mod check;
pub mod form;
mod merge;
pub mod scene;
mod signs;
mod sort;
pub mod words;

use serde::{Deserialize, Serialize};

use self::scene::Scene;
use crate::exercises::blurb::{Blurb, Level, Topic};
use crate::exercises::{Entry, Exercise, Guide, Trace, Untraced, Wire, catalogue, spaced};
use crate::i18n::{Phrase, phrase};
use crate::input::{Reader, Refusal};
use crate::random::Rng;

pub const ENTRY: Entry = Entry {
    slug: "parity-sort",
    course: &catalogue::HOMEWORK,
    title: phrase!("Even-odd sort", "奇偶排序", "奇偶排序"),
};

pub const BLURB: Blurb = Blurb {
    summary: phrase!(
        "Evens going down, then odds going up.",
        "偶數由大到小，奇數由小到大。",
        "偶数从大到小，奇数从小到大。"
    ),
    skills: phrase!(
        "sorting|comparison functions|header files",
        "排序|比較函式|標頭檔",
        "排序|比较函数|头文件"
    ),
    place: Some((Topic::Sorting, Level::Medium)),
};

const MOST_NUMBERS: usize = 1_000_000;

pub struct ParitySort;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Lane {
    Even,
    Odd,
}

impl Lane {
    pub const BOTH: [Self; 2] = [Self::Even, Self::Odd];

    pub fn of(number: i32) -> Self {
        if number % 2 == 0 { Self::Even } else { Self::Odd }
    }

    pub fn name(self) -> Phrase {
        [words::EVENS, words::ODDS][self as usize]
    }

    pub fn order(self) -> Phrase {
        [words::LARGEST_FIRST, words::SMALLEST_FIRST][self as usize]
    }

    fn is_before(self, a: i32, b: i32) -> bool {
        if self == Self::Even { a > b } else { a < b }
    }
}

#[derive(Serialize, Deserialize)]
pub struct Sorted {
    #[serde(with = "block")]
    numbers: Vec<i32>,
    evens: usize,
}

impl Sorted {
    pub fn lane(&self, lane: Lane) -> &[i32] {
        let (evens, odds) = self.numbers.split_at(self.evens);
        [evens, odds][lane as usize]
    }
}

impl Exercise for ParitySort {
    const ENTRY: &'static Entry = &ENTRY;
    const GUIDE: &'static Guide = &words::GUIDE;
    const WIRE: Option<Wire<Self>> = Some(Wire::SERDE);

    type Input = Vec<i32>;
    type Answer = Sorted;
    type Scene = Scene;

    fn parse(reader: &mut Reader) -> Result<Vec<i32>, Refusal> {
        let mut numbers = Vec::new();
        while let Some(word) = reader.word()? {
            if numbers.len() == MOST_NUMBERS {
                return Err(word.refuse(words::TOO_MANY));
            }
            let starts_line = word.place.word == Some(1);
            if starts_line && reader.is_transcript() && repeats_sorted(&word.text, reader, &numbers) {
                reader.set_aside_answer(word.place.line);
                break;
            }
            numbers.push(word.int(words::A_NUMBER, i32::MIN..=i32::MAX)?);
        }
        Ok(numbers)
    }

    fn solve(numbers: Vec<i32>, trace: &mut impl Trace<Scene>) -> Sorted {
        sort::sort(numbers, trace)
    }

    fn print(sorted: &Sorted) -> String {
        spaced(&sorted.numbers) + "\n"
    }

    fn is_slow(numbers: &Vec<i32>) -> bool {
        numbers.len() > 5000
    }

    fn random(rng: &mut Rng) -> String {
        spaced((0..rng.range(7..=10)).map(|_| rng.range(-20..=50))) + "\n"
    }
}

/// The answer has no heading, so in a transcript it is known as a last line that holds all the numbers
/// before it, in their sorted order. `first` is its first word.
fn repeats_sorted(first: &str, reader: &Reader, numbers: &[i32]) -> bool {
    if numbers.len() < 2 || reader.clone().line().is_some() {
        return false;
    }
    let mut ahead = reader.clone();
    let rest = std::iter::from_fn(|| ahead.word().ok()?).map(|word| word.text.parse().ok());
    let sorted = sort::sort(numbers.to_vec(), &mut Untraced).numbers;
    std::iter::once(first.parse().ok()).chain(rest).eq(sorted.into_iter().map(Some))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::scene::Slot;
    use super::*;
    use crate::exercises::{Step, contract, solve};
    use crate::i18n::Lang;
    use crate::testing::for_all;

    fn output(text: &str) -> String {
        solve::<ParitySort>(text, false).unwrap().0.output
    }

    #[test]
    fn keeps_the_contract() {
        contract::holds::<ParitySort>();
    }

    #[test]
    fn agrees_with_a_sort_by_key() {
        let number = prop_oneof![any::<i32>(), -4..4];
        for_all(100, prop::collection::vec(number, 0..200), |mut numbers| {
            let (solution, _) = solve::<ParitySort>(&spaced(&numbers), numbers.len() % 8 == 0).unwrap();
            numbers.sort_by_key(|&n| if n & 1 == 0 { (0, -i64::from(n)) } else { (1, i64::from(n)) });
            assert_eq!(solution.output, spaced(numbers) + "\n");
        });
    }

    #[test]
    #[cfg(not(target_arch = "wasm32"))]
    fn the_listing_agrees() {
        let program = crate::testing::gcc::Program::compile(&[
            ("mysort.c", &words::GUIDE.listing.source(Lang::En).unwrap()),
            (
                "mysort.h",
                "void mysort(int32_t array[], int32_t size);\nvoid myprint(int32_t array[], int32_t size);",
            ),
            (
                "main.c",
                "#include <stdint.h>\n#include <stdio.h>\n#include \"mysort.h\"\n\
                 int main(void) { int32_t a[99], n = 0; while (scanf(\"%d\", a + n) == 1) n++;\n\
                 mysort(a, n); myprint(a, n); }",
            ),
        ]);
        for input in contract::inputs::<ParitySort>(30).into_iter().chain([String::new()]) {
            assert_eq!(program.run(&input), output(&input), "{input}");
        }
    }

    #[test]
    fn a_pasted_answer_is_set_aside_only_in_a_transcript() {
        assert_eq!(output("$ ./hw0401\n1 2 4\n4 2 1\n$ "), "4 2 1\n");
        assert_eq!(output("$ ./hw0401\n1 2 4\n4 2 3\n"), "4 4 2 2 1 3\n");
        assert_eq!(output("1 2 4\n4 2 1\n"), "4 4 2 2 1 1\n");
    }

    #[test]
    fn the_number_past_the_limit_is_named() {
        let refusal = solve::<ParitySort>(&"0 ".repeat(MOST_NUMBERS + 1), false).err().unwrap();
        assert_eq!(refusal.place.unwrap().word, Some(MOST_NUMBERS + 1));
    }

    #[test]
    fn the_lesson_names_both_traps() {
        let (solution, _) = solve::<ParitySort>("-3 2147483647", true).unwrap();
        let says = |part| solution.steps.iter().any(|step| step.say.in_lang(Lang::En).contains(part));
        assert!(says("`-3 % 2` is -1") && says("`a - b`"));
    }

    #[test]
    fn a_short_lane_is_sorted_by_swapping_neighbours_in_full_view() {
        let odds = |scene: &Scene| -> Vec<i32> {
            let value =
                |slot: &Slot| if let Slot::Card(card, _) = slot { card.value } else { panic!("a gap") };
            scene.lanes[Lane::Odd as usize].iter().map(value).collect()
        };
        for_all(40, prop::collection::vec((-9..9).prop_map(|n| 2 * n + 1), 2..=16), |mut numbers| {
            let (solution, detail) = solve::<ParitySort>(&spaced(&numbers), true).unwrap();
            let is_comparison = |step: &Step| step.variables.iter().any(|(name, _)| name == "j");
            let mut shown = solution.steps.iter().zip(&detail.scenes).filter(|(step, _)| is_comparison(step));
            for last in (1..numbers.len()).rev() {
                for j in 0..last {
                    let (step, scene) = shown.next().unwrap();
                    let swaps = numbers[j] > numbers[j + 1];
                    numbers[j..j + 2].sort();
                    assert_eq!(odds(scene), numbers);
                    assert!(step.question.iter().all(|question| question.accepts("Swap") == swaps));
                }
            }
            assert!(shown.next().is_none() && solution.steps.iter().all(|step| step.skipped == 0));
        });
    }

    #[test]
    fn a_lane_too_long_to_watch_says_what_bubble_sort_would_cost() {
        let (solution, _) = solve::<ParitySort>(&"1 ".repeat(100_000), true).unwrap();
        assert!(solution.steps.iter().any(|step| step.say.in_lang(Lang::En).contains(" 4999950000 ")));
    }

    #[test]
    fn a_long_lesson_is_summarised_in_small_scenes() {
        let (solution, detail) =
            solve::<ParitySort>(&spaced((0..5000).map(|n| n * 7919 % 5003)), true).unwrap();
        assert!(solution.steps.len() < 400 && solution.steps.iter().any(|step| step.skipped > 0));
        assert!(detail.scenes.iter().flat_map(|scene| &scene.lanes).all(|lane| lane.len() <= 30));
    }
}
