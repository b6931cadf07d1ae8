//! Prints a month. All it takes is the weekday of the 1st, found in two ways, and the month's length.

pub mod check;
mod lesson;
pub mod month;
pub mod read;
mod signs;
#[cfg(test)]
mod tests;
pub mod weekday;
pub mod words;

use crate::exercises::blurb::{Blurb, Level, Topic};
use crate::exercises::{Entry, Exercise, Guide, Trace, catalogue};
use crate::i18n::{Text, phrase};
use crate::input::{Reader, Refusal};
use crate::random::Rng;
use month::Month;
use weekday::{DayCount, Zeller};

pub const ENTRY: Entry = Entry {
    slug: "calendar",
    course: &catalogue::TEXTBOOK,
    title: phrase!("Month calendar", "月曆", "月历"),
};

pub const BLURB: Blurb = Blurb {
    summary: phrase!(
        "Find the weekday of the 1st, then lay out the month.",
        "算出 1 日是星期幾，再排出整個月。",
        "算出 1 日是星期几，再排出整个月。"
    ),
    skills: phrase!(
        "leap years|lookup tables|printf widths",
        "閏年|查表|printf 寬度",
        "闰年|查表|printf 宽度"
    ),
    place: Some((Topic::Loops, Level::Medium)),
};

/// The first full year of the Gregorian calendar.
const FIRST_GREGORIAN_YEAR: i32 = 1583;

pub struct Calendar;

pub struct Sheet {
    pub month: Month,
    pub count: DayCount,
    pub zeller: Zeller,
    /// Each starts on a Monday. Blanks before the 1st are `None`, and the last week may be short.
    pub weeks: Vec<Vec<Option<i32>>>,
}

/// How far the lesson has come. The picture shows everything up to here.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Scene {
    Start,
    /// The year itself is divided by this.
    LeapTest(i32),
    Years,
    /// The years in between that divide by this are counted.
    Multiples(i32),
    NewYear,
    /// The count reaches the 1st of this month.
    Month(i32),
    Remainder,
    Shift,
    Terms,
    Congruence,
    Length,
    Heading,
    Blanks,
    /// The days are printed up to this one.
    Day(i32),
}

impl Exercise for Calendar {
    const ENTRY: &'static Entry = &ENTRY;
    const GUIDE: &'static Guide = &words::GUIDE;

    type Input = Month;
    type Answer = Sheet;
    type Scene = Scene;

    fn parse(reader: &mut Reader) -> Result<Month, Refusal> {
        read::month(reader)
    }

    fn solve(month: Month, trace: &mut impl Trace<Scene>) -> Sheet {
        let (count, zeller) = (DayCount::to(month), Zeller::of(month));
        let mut cells = vec![None; count.column() as usize];
        cells.extend((1..=month.length()).map(Some));
        let sheet = Sheet { month, count, zeller, weeks: cells.chunks(7).map(<[_]>::to_vec).collect() };
        if trace.is_on() {
            lesson::teach(&sheet, trace);
        }
        sheet
    }

    fn print(sheet: &Sheet) -> String {
        let cell = |day: &Option<i32>| day.map_or("   ".to_owned(), |day| format!("{day:3}"));
        let line = |week: &Vec<_>| week.iter().map(cell).collect::<Vec<_>>().join(" ") + "\n";
        let weeks: String = sheet.weeks.iter().map(line).collect();
        format!("{}\nMon Tue Wed Thu Fri Sat Sun\n{}\n{weeks}", sheet.month.title(), "-".repeat(27))
    }

    fn random(rng: &mut Rng) -> String {
        let year = if rng.one_in(6) { 100 * rng.range(19..=24) } else { rng.range(1900..=2100) };
        format!("{year} {}\n", if rng.one_in(5) { 2 } else { rng.range(1..=12) })
    }

    fn remarks(sheet: &Sheet) -> Vec<Text> {
        (sheet.month.year() < FIRST_GREGORIAN_YEAR).then(|| words::PROLEPTIC.into()).into_iter().collect()
    }
}
