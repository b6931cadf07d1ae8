//! What each step says: the count of days, Zeller's congruence, then the layout.

use super::month::{Month, is_leap};
use super::weekday::{DayCount, Zeller};
use super::{Scene, words};
use crate::exercises::{Question, Step, Trace};
use crate::i18n::Phrase;

pub fn count_days(month: Month, count: &DayCount, trace: &mut Trace<Scene>) {
    let (year, number) = (month.year(), month.number());
    let mut keep = |scene, step: Step| trace.milestone(|| (step, scene));
    let start = Step::new(words::starts(words::month_name(month))).code("scanf");
    keep(Scene::Start, start.var("year", year).var("month", number));

    let days = count.days_to_new_year();
    let step = match count.years {
        0 => Step::new(words::NO_YEARS).code("int days = 0"),
        1.. => Step::new(words::years_after(count.years, count.leap_days, days)).code("days += 365"),
        _ => Step::new(words::years_before(-count.years, -count.leap_days, days)).code("days -= 365"),
    };
    keep(Scene::Years, step.var("year", year).var("days", days));

    let say =
        if number == 1 { words::NO_MONTHS.into() } else { words::months(number - 1, count.days_this_year) };
    let step = Step::new(say).code("days += month_length");
    keep(Scene::Months, step.var("month", number).var("days", count.days()));

    let (days, first) = (count.days(), count.column());
    let say = if days % 7 < 0 {
        words::negative_remainder(days % 7, first, weekday(first))
    } else {
        words::remainder(days, first, weekday(first))
    };
    let question = Question::choice(words::ask_weekday(days), words::WEEKDAYS, weekday(first));
    let step = Step::new(say).code("days % 7").ask(question);
    keep(Scene::Remainder, step.var("days", days).var("first", first));
}

pub fn apply_zeller(month: Month, zeller: &Zeller, trace: &mut Trace<Scene>) {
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

pub fn start_layout(month: Month, first: i32, trace: &mut Trace<Scene>) {
    let (year, length) = (month.year(), month.length());
    let mut keep =
        |scene, step: Step| trace.milestone(|| (step.var("first", first).var("length", length), scene));
    let step = match (month.number(), is_leap(year), year % 100 == 0) {
        (2, true, true) => Step::new(words::leap_century(year)).code("year % 400"),
        (2, false, true) => Step::new(words::common_century(year)).code("year % 400"),
        (2, true, false) => Step::new(words::leap_year(year)).code("year % 400"),
        (2, false, false) => Step::new(words::common_year(year)).code("year % 400"),
        _ => Step::new(words::fixed_length(length)).code("LENGTHS[month - 1]"),
    };
    keep(Scene::Length, step.ask(Question::choice(words::ASK_LENGTH, 28..=31, length)));
    keep(Scene::Heading, Step::new(words::HEADING).code("Mon Tue"));
    let say = if first == 0 { words::NO_BLANKS.into() } else { words::blanks(first, weekday(first)) };
    let question = Question::choice(words::ASK_BLANKS, 0..7, first);
    keep(Scene::Blanks, Step::new(say).code("blank < first").ask(question));
}

/// `cells` is how many blanks and days are already on the page.
pub fn places(month: Month, day: i32, cells: i32) -> (Step, Scene) {
    let column = cells % 7;
    let step = if day == month.length() {
        let question = Question::choice(words::ask_last(day), words::WEEKDAYS, weekday(column));
        Step::new(words::last_day(day, weekday(column))).code("day == length").ask(question)
    } else if column == 6 {
        Step::new(words::sunday(day)).code("column == 6")
    } else {
        Step::new(words::places(day, weekday(column))).code("%3d")
    };
    (step.var("day", day).var("column", column), Scene::Day(day))
}

fn weekday(column: i32) -> Phrase {
    words::WEEKDAYS[column as usize]
}
