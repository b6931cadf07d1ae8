//! What each step says: the leap years, the count of days, Zeller's congruence, then briefly the layout.

use super::month::{Month, is_leap};
use super::weekday::{DayCount, LEAP_DIVISORS, Zeller, leap_tests};
use super::{Scene, Sheet, words};
use crate::exercises::{Question, Step, Trace};
use crate::i18n::{Phrase, Text};

/// The line of the listing that holds all three tests.
const LEAP_RULE: &str = "year % 400";

pub fn teach(sheet: &Sheet, trace: &mut impl Trace<Scene>) {
    let Sheet { month, ref count, ref zeller, .. } = *sheet;
    let start = Step::new(words::starts(words::month_name(month))).code("scanf");
    trace.milestone(|| (start.var("year", month.year()).var("month", month.number()), Scene::Start));
    test_the_year(month.year(), trace);
    count_years(month.year(), count, trace);
    count_months(month, count, trace);
    apply_zeller(month, zeller, trace);
    start_layout(month, count.column(), trace);
    place_days(sheet, trace);
}

fn test_the_year(year: i32, trace: &mut impl Trace<Scene>) {
    let tests = leap_tests(year);
    for divisor in tests {
        let say = match (divisor, year % divisor == 0) {
            (4, true) => words::divides_by_4(year),
            (4, false) => words::common_year(year),
            (100, true) => words::divides_by_100(year),
            (100, false) => words::leap_year(year),
            (_, true) => words::leap_century(year),
            (_, false) => words::common_century(year),
        };
        let question = (tests.last() == Some(divisor))
            .then(|| Question::choice(words::ask_february(year), [28, 29], 28 + i32::from(is_leap(year))));
        let step = Step::new(say).code(LEAP_RULE).ask(question).var("year", year);
        let step = step.var(&format!("year % {divisor}"), year % divisor);
        trace.milestone(|| (step, Scene::LeapTest(*divisor)));
    }
}

fn count_years(year: i32, count: &DayCount, trace: &mut impl Trace<Scene>) {
    let mut keep = |scene, step: Step| trace.milestone(|| (step.var("year", year), scene));
    if count.years == 0 {
        return keep(Scene::NewYear, Step::new(words::NO_YEARS).code("int days = 0").var("days", 0));
    }
    let (years, leap_days, days) = (count.years.abs(), count.leap_days().abs(), count.days_to_new_year());
    let (code, whole_years) = match count.years {
        1.. => ("days += 365", words::years_after(years, leap_days, days)),
        _ => ("days -= 365", words::years_before(years, leap_days, days)),
    };
    keep(Scene::Years, Step::new(words::YEARS_MOVE_THE_WEEKDAY).code(code));

    let (from, to) = (count.span.start, count.span.end - 1);
    let [fourth, hundredth, four_hundredth] = LEAP_DIVISORS.map(|divisor| count.multiples_of(divisor));
    let steps = [
        Step::new(words::multiples_of_4(from, to, fourth)),
        Step::new(words::multiples_of_100(hundredth, fourth - hundredth))
            .ask(Question::typed(words::ask_centuries(from, to), hundredth)),
        Step::new(words::multiples_of_400(four_hundredth, leap_days))
            .ask(Question::typed(words::ask_leap_years(from, to), leap_days)),
    ];
    for (divisor, step) in LEAP_DIVISORS.into_iter().zip(steps) {
        keep(Scene::Multiples(divisor), step.code(LEAP_RULE));
    }

    let say = Text::sentences([whole_years, words::new_year(days.rem_euclid(7), weekday(days))]);
    let question = Question::choice(words::ask_weekday(days), words::WEEKDAYS, weekday(days));
    keep(Scene::NewYear, Step::new(say).code(code).ask(question).var("days", days));
}

fn count_months(month: Month, count: &DayCount, trace: &mut impl Trace<Scene>) {
    let mut days = count.days_to_new_year();
    for earlier in month.earlier() {
        let (m, length) = (earlier.number(), earlier.length());
        let [name, next] = [m - 1, m].map(|at| words::MONTHS[at as usize]);
        days += length;
        let say = words::month_passes(name, length, length % 7, next, weekday(days));
        let question = (m == 2 || m + 1 == month.number())
            .then(|| Question::choice(words::ask_next_month(name, next), words::WEEKDAYS, weekday(days)));
        let step = Step::new(say).code("days += month_length").ask(question).var("m", m).var("days", days);
        trace.milestone(|| (step, Scene::Month(m + 1)));
    }

    let first = count.column();
    let say = if days % 7 < 0 {
        words::negative_remainder(days % 7, first, weekday(first))
    } else {
        words::remainder(days, first, weekday(first))
    };
    let step = Step::new(say).code("days % 7").var("days", days).var("first", first);
    trace.milestone(|| (step, Scene::Remainder));
}

fn apply_zeller(month: Month, zeller: &Zeller, trace: &mut impl Trace<Scene>) {
    let mut keep = |scene, step: Step| {
        trace.milestone(|| (step.var("m", zeller.m).var("j", zeller.j()).var("k", zeller.k()), scene));
    };
    let step = if zeller.year == month.year() {
        Step::new(words::no_shift(zeller.m, zeller.j(), zeller.k())).code("year / 100")
    } else {
        Step::new(words::shifts(zeller.m, zeller.year)).code("m += 12")
    };
    keep(Scene::Shift, step.ask(Question::typed(words::ASK_M, zeller.m)));
    keep(Scene::Terms, Step::new(words::terms(zeller.sum())).code("13 * (m + 1)").var("sum", zeller.sum()));
    let step = Step::new(words::congruence(zeller.h(), weekday(zeller.column()))).code("(h + 5) % 7");
    keep(Scene::Congruence, step.var("h", zeller.h()));
}

fn start_layout(month: Month, first: i32, trace: &mut impl Trace<Scene>) {
    let (year, length) = (month.year(), month.length());
    let mut keep =
        |scene, step: Step| trace.milestone(|| (step.var("first", first).var("length", length), scene));
    let say = if month.number() == 2 { words::february(year, length) } else { words::fixed_length(length) };
    keep(Scene::Length, Step::new(say).code("LENGTHS[month - 1]"));
    keep(Scene::Heading, Step::new(words::HEADING).code("Mon Tue"));
    let say = if first == 0 { words::NO_BLANKS.into() } else { words::blanks(first, weekday(first)) };
    let question = Question::choice(words::ASK_BLANKS, 0..7, first);
    keep(Scene::Blanks, Step::new(say).code("blank < first").ask(question));
}

/// The first week, the full weeks together, and the last.
fn place_days(sheet: &Sheet, trace: &mut impl Trace<Scene>) {
    let mut keep = |day: i32, column: i32, step: Step| {
        trace.milestone(|| (step.var("day", day).var("column", column), Scene::Day(day)));
    };
    let (length, first_sunday) = (sheet.month.length(), 7 - sheet.count.column());
    keep(first_sunday, 6, Step::new(words::first_week(first_sunday)).code("%3d"));
    let full_weeks = sheet.weeks.len() as i32 - 2;
    let sunday = first_sunday + 7 * full_weeks;
    keep(sunday, 6, Step::new(words::full_weeks(full_weeks, sunday)).code("int column ="));
    let column = length - sunday - 1;
    let question = Question::choice(words::ask_last(length), words::WEEKDAYS, weekday(column));
    keep(
        length,
        column,
        Step::new(words::last_day(length, weekday(column))).code("day == length").ask(question),
    );
}

/// So many days after a Monday.
fn weekday(days: i32) -> Phrase {
    words::WEEKDAYS[days.rem_euclid(7) as usize]
}
