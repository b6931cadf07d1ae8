//! Least-significant-digit radix sort. Each pass deals the numbers into ten bins by one digit and collects
//! them in order. A bin keeps the order of arrival, so ties stay sorted by the digits already done.

pub mod check;
pub mod form;
pub mod paper;
mod signs;
pub mod words;

use crate::exercises::blurb::{Blurb, Level, Topic};
use crate::exercises::{Entry, Exercise, Guide, Question, Step, Trace, catalogue, spaced};
use crate::i18n::phrase;
use crate::input::{Reader, Refusal, Transcript};
use crate::random::Rng;

pub const ENTRY: Entry = Entry {
    slug: "radix-sort",
    course: &catalogue::EXAM,
    title: phrase!("Radix sort", "基數排序", "基数排序"),
};

pub const BLURB: Blurb = Blurb {
    summary: phrase!(
        "Sort with ten bins, and never compare two numbers.",
        "用十個桶子排序，完全不必比較大小。",
        "用十个桶排序，完全不用比较大小。"
    ),
    skills: phrase!("2-D arrays|/ and %", "二維陣列|/ 與 %", "二维数组|/ 与 %"),
    place: Some((Topic::Sorting, Level::Medium)),
};

pub const MOST_NUMBERS: usize = 100;
pub const LARGEST: u32 = 999_999;

pub struct RadixSort;

/// A number, and its place in the input, which tells equal numbers apart.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Card {
    pub id: usize,
    pub value: u32,
}

pub struct Pass {
    /// 1, 10, 100…
    pub place: u32,
    pub before: Vec<Card>,
    /// `(key, k)` for each card of `before`.
    pub slots: Vec<(usize, usize)>,
    pub after: Vec<Card>,
}

#[derive(Clone, Copy, Default)]
pub struct Scene {
    pub pass: usize,
    /// How many cards have gone into the bins.
    pub dealt: usize,
    /// How many of those have come out again.
    pub collected: usize,
    /// The card being looked at, by its index in `before`.
    pub card: Option<usize>,
    pub bin: Option<usize>,
}

impl Exercise for RadixSort {
    const ENTRY: &'static Entry = &ENTRY;
    const GUIDE: &'static Guide = &words::GUIDE;
    const TRANSCRIPT: Transcript = Transcript {
        prompts: &["No.of positive integers to be sorted: %d", "Enter a %d-digit integer:"],
        answer_starts: &["After pass"],
    };
    /// Room for the longest input.
    const STEP_LIMIT: usize = 1400;

    type Input = Vec<u32>;
    type Answer = Vec<Pass>;
    type Scene = Scene;

    fn parse(reader: &mut Reader) -> Result<Vec<u32>, Refusal> {
        let mut numbers = vec![reader.int(words::A_NUMBER, 0..=LARGEST)?];
        while let Some(word) = reader.word()? {
            if numbers.len() == MOST_NUMBERS {
                return Err(word.refuse(words::too_many(word.quoted(), MOST_NUMBERS)));
            }
            numbers.push(word.int(words::A_NUMBER, 0..=LARGEST)?);
        }
        Ok(numbers)
    }

    fn solve(numbers: Vec<u32>, trace: &mut impl Trace<Scene>) -> Vec<Pass> {
        let largest = numbers.iter().copied().max().unwrap_or(0);
        let count = largest.max(1).ilog10() as usize + 1;
        trace.milestone(|| {
            let step = Step::new(words::starts(largest, count)).code("largest = data[n]");
            (step.var("n", numbers.len()).var("largest", largest), Scene::default())
        });
        let mut cards: Vec<_> =
            numbers.into_iter().enumerate().map(|(id, value)| Card { id, value }).collect();
        let run = |pass| {
            let done = deal_and_collect(pass, pass + 1 == count, std::mem::take(&mut cards), trace);
            cards.clone_from(&done.after);
            done
        };
        (0..count).map(run).collect()
    }

    fn print(passes: &Vec<Pass>) -> String {
        let lines =
            |(at, pass): (usize, &Pass)| format!("After pass {} :\n{}\n", at + 1, values(&pass.after));
        passes.iter().enumerate().map(lines).collect()
    }

    fn random(rng: &mut Rng) -> String {
        spaced((0..5).map(|_| rng.range(10..=99))) + "\n"
    }
}

pub fn values(cards: &[Card]) -> String {
    spaced(cards.iter().map(|card| card.value))
}

fn deal_and_collect(pass: usize, is_last: bool, before: Vec<Card>, trace: &mut impl Trace<Scene>) -> Pass {
    let place = 10_u32.pow(pass as u32);
    let step = |say, code| Step::new(say).code(code).var("place", place);
    let mut scene = Scene { pass, ..Scene::default() };
    let mut bins: [Vec<Card>; 10] = Default::default();
    trace.milestone(|| (step(words::clears(pass + 1, words::PLACES[pass]), "bin[b][k] = EMPTY"), scene));

    let mut slots = Vec::new();
    for (i, &card) in before.iter().enumerate() {
        let key = (card.value / place % 10) as usize;
        let k = bins[key].len();
        let about_card = |say, code| step(say, code).var("i", i).var("data[i]", card.value).var("key", key);
        (scene.card, scene.bin) = (Some(i), Some(key));
        trace.step(|| {
            let question = Question::choice(words::ask_bin(card.value), 0..10_usize, key);
            let say = words::finds_key(card.value, words::PLACES[pass], place, key);
            (about_card(say, "int key =").ask(question), scene)
        });
        bins[key].push(card);
        slots.push((key, k));
        scene.dealt += 1;
        trace.step(|| {
            let say =
                if k == 0 { words::drops(card.value, key) } else { words::drops_behind(card.value, key, k) };
            (about_card(say, "bin[key][k] = data[i]").var("k", k), scene)
        });
    }

    let mut after = Vec::new();
    for (b, bin) in bins.iter().enumerate().filter(|(_, bin)| !bin.is_empty()) {
        let question = after.is_empty().then(|| Question::typed(words::ASK_FIRST_OUT, bin[0].value));
        after.extend(bin);
        (scene.card, scene.bin, scene.collected) = (None, Some(b), after.len());
        trace.step(|| {
            let step = step(words::collects(b, values(bin)), "data[next++]");
            (step.var("b", b).var("next", after.len()).ask(question), scene)
        });
    }
    let say = || if is_last { words::SORTED.into() } else { words::ends_pass(pass + 1) };
    trace.milestone(|| (step(say(), "After pass"), Scene { bin: None, ..scene }));
    Pass { place, before, slots, after }
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;

    use super::*;
    use crate::exercises::Untraced;
    use crate::exercises::contract;
    use crate::testing::for_all;

    #[test]
    fn keeps_the_contract() {
        contract::holds::<RadixSort>();
    }

    #[test]
    #[cfg(not(target_arch = "wasm32"))]
    fn the_listing_agrees() {
        let mut inputs = contract::inputs::<RadixSort>(30);
        inputs.extend(["0".into(), "999999 ".repeat(MOST_NUMBERS)]);
        contract::listing_agrees::<RadixSort>(&inputs);
    }

    #[test]
    fn each_pass_is_a_stable_sort_by_the_digits_so_far() {
        for_all(100, vec(0..=LARGEST, 1..=MOST_NUMBERS), |numbers| {
            for pass in RadixSort::solve(numbers.clone(), &mut Untraced) {
                let mut expected = numbers.clone();
                expected.sort_by_key(|number| number % (pass.place * 10));
                assert_eq!(values(&pass.after), spaced(expected));
            }
        });
    }
}
