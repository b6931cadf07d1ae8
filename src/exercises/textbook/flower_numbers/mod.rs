//! Numbers of N digits that equal the sum of the N-th powers of their digits.
//!
//! The order of the digits does not change that sum, so the search chooses digit counts, not numbers.

mod branch;
pub mod check;
pub mod decimal;
mod lesson;
mod level;
#[cfg(test)]
mod plain_search;
pub mod search;
mod signs;
mod tally;
#[cfg(test)]
mod tests;
mod window;
pub mod words;

use serde::{Deserialize, Serialize};

use crate::exercises::blurb::{Blurb, Level, Topic};
use crate::exercises::{Entry, Exercise, Guide, Trace, Wire, catalogue};
use crate::i18n::{Text, phrase};
use crate::input::{Reader, Refusal, Transcript, fold};
use crate::jobs::Progress;
use crate::random::Rng;
use decimal::Decimal;
pub use lesson::FIRST_PEELING_STEP;
use search::{Cut, Powers};

pub const ENTRY: Entry = Entry {
    slug: "flower-numbers",
    course: &catalogue::TEXTBOOK,
    title: phrase!("Flower numbers", "鮮花數（水仙花數）", "鲜花数（水仙花数）"),
};

pub const BLURB: Blurb = Blurb {
    summary: phrase!(
        "Numbers that equal the sum of powers of their own digits.",
        "各位數字的次方和，正好等於自己的數。",
        "各位数字的幂之和正好等于自身的数。"
    ),
    skills: phrase!("digits|loops|searching", "拆解位數|迴圈|搜尋", "数位拆分|循环|搜索"),
    place: Some((Topic::Loops, Level::Medium)),
};

pub const MOST_DIGITS: usize = Decimal::DIGITS;
/// Up to here the search takes a few thousand branches, which fits in a frame on a phone.
const MOST_QUICK_DIGITS: usize = 10;

pub struct FlowerNumbers;

#[derive(Serialize, Deserialize)]
pub struct Flowers {
    pub n: usize,
    pub powers: Powers,
    /// Ascending.
    pub numbers: Vec<Decimal>,
    /// How many branches the search looked at.
    pub branches: u64,
}

#[derive(Serialize, Deserialize)]
pub enum Scene {
    Powers,
    /// The lowest `peeled` digits are in `sum`. `judged` once the sum has been compared with the number.
    Peel {
        number: Decimal,
        peeled: usize,
        sum: Decimal,
        judged: bool,
    },
    /// The first `methods` of [`Flowers::work`].
    Work {
        methods: usize,
    },
    /// A choice of digit counts, those of `number`, and the sum that all their orders share.
    Counts {
        number: Decimal,
        sum: Decimal,
    },
    Cut(Cut),
    Numbers,
}

/// One turn of the loop that takes a number apart.
pub struct Term {
    pub digit: usize,
    /// The sum so far, this digit included.
    pub sum: Decimal,
}

impl Flowers {
    /// The digits of `number` from the units up, with the running sum of their powers.
    pub fn peel(&self, number: Decimal) -> impl Iterator<Item = Term> {
        (0..number.width()).scan(Decimal::ZERO, move |sum, place| {
            let digit = number.digit(place);
            *sum = *sum + self.powers[digit];
            Some(Term { digit, sum: *sum })
        })
    }

    pub fn power_sum(&self, number: Decimal) -> Decimal {
        self.peel(number).last().map_or(Decimal::ZERO, |term| term.sum)
    }

    /// How many cases each method looks at: every number, every choice of digit counts, the pruned search.
    pub fn work(&self) -> [String; 3] {
        [
            format!("9{}", "0".repeat(self.n - 1)),
            search::choices(self.n).to_string(),
            self.branches.to_string(),
        ]
    }

    /// The number that the lesson takes apart: the learner's, else the smallest flower number, else 1234….
    pub fn example(&self, chosen: Option<&str>) -> Decimal {
        let counting = || Decimal::parse(&"1234567890".repeat(4)[..self.n]).unwrap_or_default();
        let chosen = chosen.and_then(|text| read_number(text, self.n));
        chosen.or(self.numbers.first().copied()).unwrap_or_else(counting)
    }
}

impl Exercise for FlowerNumbers {
    const ENTRY: &'static Entry = &ENTRY;
    const GUIDE: &'static Guide = &words::GUIDE;
    const WIRE: Option<Wire<Self>> = Some(Wire::SERDE);

    type Input = usize;
    type Answer = Flowers;
    type Scene = Scene;

    fn parse(reader: &mut Reader) -> Result<usize, Refusal> {
        let n = reader.int(words::DIGIT_COUNT, 1..=MOST_DIGITS)?;
        reader.finish(words::DIGIT_COUNT)?;
        Ok(n)
    }

    fn solve(n: usize, trace: &mut impl Trace<Scene>) -> Flowers {
        let powers = search::powers(n);
        let outcome = search::search(n, &powers, &mut |permille, so_far| {
            trace.progress(|| Progress {
                permille: Some(permille),
                say: words::searching(grouped(so_far.branches), so_far.found.len()),
            });
        });
        let mut numbers = outcome.found.clone();
        numbers.sort_unstable();
        let flowers = Flowers { n, powers, numbers, branches: outcome.branches };
        if trace.is_on() {
            lesson::teach(&flowers, &outcome, trace);
        }
        flowers
    }

    fn print(flowers: &Flowers) -> String {
        flowers.numbers.iter().map(|number| format!("{number}\n")).collect()
    }

    fn random(rng: &mut Rng) -> String {
        format!("{}\n", rng.range(3..=7))
    }

    fn is_slow(n: &usize) -> bool {
        *n > MOST_QUICK_DIGITS
    }

    fn remarks(flowers: &Flowers) -> Vec<Text> {
        flowers.numbers.is_empty().then(|| words::none(flowers.n)).into_iter().collect()
    }
}

/// N as typed so far, right or wrong.
pub fn typed_n(text: &str) -> String {
    let first = Reader::new(text, Transcript::NONE).all_words().into_iter().next();
    first.map(|word| word.text.into_owned()).unwrap_or_default()
}

/// Reads a number that the learner wants taken apart, if it has exactly `n` digits.
pub fn read_number(text: &str, n: usize) -> Option<Decimal> {
    let plain = fold(text).replace([' ', ','], "");
    Decimal::parse(plain.trim_start_matches('+').trim_start_matches('0')).filter(|number| number.width() == n)
}

/// How many of each digit a number has.
pub fn digit_counts(number: Decimal) -> [usize; 10] {
    let mut counts = [0; 10];
    (0..number.width()).for_each(|place| counts[number.digit(place)] += 1);
    counts
}

/// With a comma between thousands.
pub fn grouped(number: impl ToString) -> String {
    let mut digits = number.to_string();
    (1..digits.len()).rev().skip(2).step_by(3).for_each(|at| digits.insert(at, ','));
    digits
}

/// Ten times the logarithm of a count, rounded down, from its length and its first two digits.
pub fn log_tenths(count: &str) -> usize {
    const TENTHS: [&str; 9] = ["13", "16", "20", "25", "32", "40", "50", "63", "79"];
    let padded = format!("{count}0");
    10 * count.len().saturating_sub(1) + TENTHS.iter().filter(|tenth| **tenth <= padded.as_str()).count()
}
