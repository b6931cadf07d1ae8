//! Two ways to find the weekday of the 1st. Both give a column, with Monday as 0.

use std::ops::Range;

use super::month::Month;

/// Its 1 January was a Monday.
const ANCHOR: i32 = 1900;

/// A multiple of 4 is a leap year, unless it is one of 100, unless it is one of 400.
pub const LEAP_DIVISORS: [i32; 3] = [4, 100, 400];

/// The days from 1 January 1900 to the 1st of the month.
pub struct DayCount {
    /// The whole years in between, which are counted backwards before 1900.
    pub span: Range<i32>,
    /// Negative before 1900.
    pub years: i32,
    pub days_this_year: i32,
}

impl DayCount {
    pub fn to(month: Month) -> Self {
        Self {
            span: month.year().min(ANCHOR)..month.year().max(ANCHOR),
            years: month.year() - ANCHOR,
            days_this_year: month.earlier().map(Month::length).sum(),
        }
    }

    /// How many of the whole years divide by `divisor`.
    pub fn multiples_of(&self, divisor: i32) -> i32 {
        (self.span.end - 1) / divisor - (self.span.start - 1) / divisor
    }

    /// What the multiples of each of [`LEAP_DIVISORS`] add to the count.
    pub fn leap_terms(&self) -> [i32; 3] {
        let [fourth, hundredth, four_hundredth] = LEAP_DIVISORS.map(|divisor| self.multiples_of(divisor));
        [fourth, -hundredth, four_hundredth].map(|term| term * self.years.signum())
    }

    /// Negative before 1900.
    pub fn leap_days(&self) -> i32 {
        self.leap_terms().iter().sum()
    }

    pub fn days_to_new_year(&self) -> i32 {
        365 * self.years + self.leap_days()
    }

    pub fn days(&self) -> i32 {
        self.days_to_new_year() + self.days_this_year
    }

    pub fn column(&self) -> i32 {
        self.days().rem_euclid(7)
    }
}

/// The tests that settle whether `year` is a leap year: each divisor up to the first that leaves a remainder.
pub fn leap_tests(year: i32) -> &'static [i32] {
    let passed = LEAP_DIVISORS.iter().take_while(|divisor| year % **divisor == 0).count();
    &LEAP_DIVISORS[..LEAP_DIVISORS.len().min(passed + 1)]
}

/// Zeller's congruence, in the form with `+ 5j` for `- 2j`, which is never negative.
pub struct Zeller {
    /// January and February are months 13 and 14 of the year before.
    pub m: i32,
    pub year: i32,
}

impl Zeller {
    pub fn of(month: Month) -> Self {
        let shift = i32::from(month.number() < 3);
        Self { m: month.number() + 12 * shift, year: month.year() - shift }
    }

    pub fn j(&self) -> i32 {
        self.year / 100
    }

    pub fn k(&self) -> i32 {
        self.year % 100
    }

    pub fn terms(&self) -> [i32; 6] {
        [1, 13 * (self.m + 1) / 5, self.k(), self.k() / 4, self.j() / 4, 5 * self.j()]
    }

    pub fn sum(&self) -> i32 {
        self.terms().iter().sum()
    }

    /// Saturday is 0.
    pub fn h(&self) -> i32 {
        self.sum() % 7
    }

    pub fn column(&self) -> i32 {
        (self.h() + 5) % 7
    }
}
