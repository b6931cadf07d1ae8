//! A month of the Gregorian calendar.

use std::ops::RangeInclusive;

pub const YEARS: RangeInclusive<i32> = 1..=9999;
pub const NAMES: [&str; 12] = [
    "JANUARY",
    "FEBRUARY",
    "MARCH",
    "APRIL",
    "MAY",
    "JUNE",
    "JULY",
    "AUGUST",
    "SEPTEMBER",
    "OCTOBER",
    "NOVEMBER",
    "DECEMBER",
];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Month {
    year: i32,
    number: i32,
}

impl Month {
    pub fn new(year: i32, number: i32) -> Option<Self> {
        (YEARS.contains(&year) && (1..=12).contains(&number)).then_some(Self { year, number })
    }

    pub fn year(self) -> i32 {
        self.year
    }

    /// January is 1.
    pub fn number(self) -> i32 {
        self.number
    }

    /// `None` past either end of the calendar.
    pub fn plus(self, months: i32) -> Option<Self> {
        let index = self.year * 12 + self.number - 1 + months;
        Self::new(index.div_euclid(12), index.rem_euclid(12) + 1)
    }

    pub fn length(self) -> i32 {
        match self.number {
            2 => 28 + i32::from(is_leap(self.year)),
            4 | 6 | 9 | 11 => 30,
            _ => 31,
        }
    }

    /// The months of its year that come before it.
    pub fn earlier(self) -> impl Iterator<Item = Self> {
        (1..self.number).map(move |number| Self { number, ..self })
    }

    /// The first line of the output.
    pub fn title(self) -> String {
        format!("{}. {}", &NAMES[self.number as usize - 1][..3], self.year)
    }

    /// As input.
    pub fn text(self) -> String {
        format!("{} {}\n", self.year, self.number)
    }
}

pub fn is_leap(year: i32) -> bool {
    year % 4 == 0 && (year % 100 != 0 || year % 400 == 0)
}
