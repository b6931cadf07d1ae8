//! Two ways to find the weekday of the 1st. Both give a column, with Monday as 0.

use super::month::{Month, is_leap};

/// Its 1 January was a Monday.
const ANCHOR: i32 = 1900;

/// The days from 1 January 1900 to the 1st of the month.
pub struct DayCount {
    /// Whole years, and the leap days in them. Both are negative before 1900.
    pub years: i32,
    pub leap_days: i32,
    pub days_this_year: i32,
}

impl DayCount {
    pub fn to(month: Month) -> Self {
        let years = month.year() - ANCHOR;
        let between = month.year().min(ANCHOR)..month.year().max(ANCHOR);
        let leap_days = between.filter(|year| is_leap(*year)).count() as i32 * years.signum();
        Self { years, leap_days, days_this_year: month.earlier().map(Month::length).sum() }
    }

    pub fn days_to_new_year(&self) -> i32 {
        365 * self.years + self.leap_days
    }

    pub fn days(&self) -> i32 {
        self.days_to_new_year() + self.days_this_year
    }

    pub fn column(&self) -> i32 {
        self.days().rem_euclid(7)
    }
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
