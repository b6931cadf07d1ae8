//! How a program is checked: on months from 1900 to 9999.

use super::Calendar;
use crate::check::compare::Lines;
use crate::check::rows;
use crate::check::simplify::nearer;
use crate::check::{Range, USUAL_STEPS};
use crate::exercises::checks::Check;
use crate::i18n::{Phrase, phrase};
use crate::random::Rng;

const INPUT: Phrase = phrase!(
    "One line: a year from 1900 to 9999, a space, and a month from 1 to 12.",
    "一行兩個整數，以空格隔開：年份（1900 到 9999）和月份（1 到 12）。",
    "一行两个整数，用空格隔开：年份（1900 到 9999）和月份（1 到 12）。",
);

pub const CHECK: Check = Check::judged::<Calendar, Months, Lines>(
    INPUT,
    include_str!("skeleton.c"),
    [include_str!("sample.txt"), include_str!("sample.out")],
)
.with_bug(include_str!("bug.c"))
.with_clues("mon tue|\"jan|1900|leap|月历|月曆")
.with_signs(super::signs::SIGNS);

#[derive(Default)]
struct Months;

type YearMonth = (i64, i64);

impl Range for Months {
    type Input = YearMonth;

    fn write(&self, &(year, month): &YearMonth) -> String {
        rows::write_line(&[year, month])
    }

    fn read(&self, text: &str) -> Option<YearMonth> {
        <[_; 2]>::try_from(rows::read_line(text)?).ok().map(YearMonth::from)
    }

    fn admits(&self, &(year, month): &YearMonth) -> bool {
        (1900..=9999).contains(&year) && (1..=12).contains(&month)
    }

    fn corners(&self) -> Vec<YearMonth> {
        let whole_years =
            [1900, 2000, 2024].into_iter().flat_map(|year| (1..=12).map(move |month| (year, month)));
        let years = [1901, 1904, 1999, 2001, 2010, 2021, 2100, 2101, 2200, 2400, 2401, 4000, 9999];
        let turns = years.into_iter().flat_map(|year| [1, 2, 3, 12].map(|month| (year, month)));
        whole_years.chain(turns).collect()
    }

    fn random(&self, rng: &mut Rng) -> Option<YearMonth> {
        let year = match rng.below(20) {
            0 => rng.range(1900..=9999),
            1..=3 => 100 * rng.range(19..=32) + rng.range(0..=1),
            _ => rng.range(1900..=2200),
        };
        Some((year, if rng.one_in(4) { rng.range(2..=3) } else { rng.range(1..=12) }))
    }

    /// Weekdays repeat after 28 years within a century, and the whole calendar after 400.
    fn simpler(&self, &(year, month): &YearMonth) -> Vec<YearMonth> {
        let centuries = (1900..2400).step_by(100).flat_map(|century| [century, century + 1]);
        let cycles = [1900 + (year - 1900) % 400, year - 400, year - 100, year - 28, year - 4];
        let years = (1900..1928).chain(centuries).chain(cycles).chain(nearer(year, 1900));
        let earlier = years.filter(|earlier| *earlier < year).flat_map(|year| [(year, 1), (year, month)]);
        earlier.chain((1..month).map(|month| (year, month))).collect()
    }

    /// Enough to count every day up to 9999.
    fn steps(&self, (year, _): &YearMonth) -> u64 {
        USUAL_STEPS + 30_000 * year.abs_diff(1900)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::exercises::checks::testing::shrunk;

    #[test]
    fn shrinking_finds_the_first_false_leap_year() {
        let false_leap = |text: &str| {
            Months.read(text).is_some_and(|(year, month)| year % 100 == 0 && year > 2000 && month > 1)
        };
        assert_eq!(shrunk(&CHECK, "7300 11", |case| false_leap(&case.input)), "2100 2\n");
    }
}
