//! The lesson's picture: the year with its leap tests, the two methods side by side, and the month.

use yew::prelude::*;

use super::{LEAP_YEAR, grid, short};
use crate::exercises::textbook::calendar::month::{Month, is_leap};
use crate::exercises::textbook::calendar::weekday::{DayCount, LEAP_DIVISORS, Zeller, leap_tests};
use crate::exercises::textbook::calendar::{Scene, Sheet, words};
use crate::i18n::{Arg, phrases};
use crate::web::prose;

phrases! {
    days(length): "{length} days", "{length} 天", "{length} 天";
    COMMON_YEAR: "Not a leap year", "平年", "平年";
    WEEKDAY_PREFIX: "", "週", "周";
    COUNTING: "Counting from 1900", "從 1900 年數起", "从 1900 年数起";
    ZELLER: "Zeller's congruence", "蔡勒公式", "蔡勒公式";
    multiples_row(divisor): "multiples of {divisor}", "{divisor} 的倍數", "{divisor} 的倍数";
    NEW_YEAR_ROW: "to 1 January", "到 1 月 1 日", "到 1 月 1 日";
    MONTHS_ROW: "months", "月份", "月份";
    FIRST_ROW: "the 1st", "1 日", "1 日";
}

pub fn view(sheet: &Sheet, scene: Scene) -> Html {
    let month = sheet.month;
    html! {
        <div class={classes!("month-scene", (scene >= Scene::Length).then_some("laying-out"))}>
            { year(month, scene) }
            { counting(month, &sheet.count, scene) }
            { congruence(&sheet.zeller, scene) }
            <div class="month-sheet">
                <h2>
                    { words::month_name(month) }
                    if scene >= Scene::Length {
                        { " " }
                        <span class="badge appear">{ days(month.length()) }</span>
                    }
                </h2>
                { grid(Some(sheet), Some(scene)) }
            </div>
        </div>
    }
}

/// The leap tests, then each month's length and the weekday that it starts on.
fn year(month: Month, scene: Scene) -> Html {
    let (year, tests) = (month.year(), leap_tests(month.year()));
    let test = |&divisor: &i32| {
        stage(scene, Scene::LeapTest(divisor), prose(format!("`{year} % {divisor}` → {}", year % divisor)))
    };
    let is_settled = tests.iter().all(|divisor| scene >= Scene::LeapTest(*divisor));
    let cell = |own: Month| {
        let number = own.number();
        let at = if number == 1 { Scene::NewYear } else { Scene::Month(number) };
        let is_known = scene >= at && number <= month.number();
        let length = if number == 2 && !is_settled { days('?') } else { days(own.length()) };
        let first = words::WEEKDAYS[DayCount::to(own).column() as usize];
        html! {
            <li class={classes!((own == month).then_some("wanted"))}>
                if number > 1 && scene == at { { cursor() } }
                <span>{ short(words::MONTHS[number as usize - 1]) }</span>
                <span class="muted">{ length }</span>
                <b class={(!is_known).then_some("later")}>{ WEEKDAY_PREFIX }{ short(first) }</b>
            </li>
        }
    };
    html! {
        <div class="month-method month-year">
            <div class="month-tests">
                <h2>{ year }</h2>
                { for tests.iter().map(test) }
                <span class={classes!("badge", (!is_settled).then_some("later"))}>
                    { if is_leap(year) { LEAP_YEAR } else { COMMON_YEAR } }
                </span>
            </div>
            <ol>{ for (1..=12).filter_map(|number| Month::new(year, number)).map(cell) }</ol>
        </div>
    }
}

fn counting(month: Month, count: &DayCount, scene: Scene) -> Html {
    let leap_term = |(divisor, term): (i32, i32)| {
        let term = if term == 0 { term.to_string() } else { format!("{term:+}") };
        stage(scene, Scene::Multiples(divisor), row(multiples_row(divisor), term))
    };
    let passed = month.earlier().filter(|earlier| scene >= Scene::Month(earlier.number() + 1));
    let months = row(MONTHS_ROW, format!("{:+}", passed.map(Month::length).sum::<i32>()));
    let remainder = [result("`days`", count.days()), row("mod 7", count.column()), first(count.column())];
    html! {
        <div class="month-method">
            <h2>{ COUNTING }</h2>
            { stage(scene, Scene::Years, row(format!("{} × 365", count.years), 365 * count.years)) }
            { for LEAP_DIVISORS.into_iter().zip(count.leap_terms()).map(leap_term) }
            { stage(scene, Scene::NewYear, result(NEW_YEAR_ROW, count.days_to_new_year())) }
            { stage(scene, Scene::Month(1), months) }
            { stage(scene, Scene::Remainder, Html::from_iter(remainder)) }
        </div>
    }
}

fn congruence(zeller: &Zeller, scene: Scene) -> Html {
    let shifted = format!("m={} j={} k={}", zeller.m, zeller.j(), zeller.k());
    let terms = ["`1`", "`13*(m+1)/5`", "`k`", "`k/4`", "`j/4`", "`5*j`"].into_iter().zip(zeller.terms());
    let terms = terms.map(|(term, value)| row(term, value)).chain([result("`sum`", zeller.sum())]);
    let remainder = [row("mod 7", zeller.h()), first(zeller.column())];
    html! {
        <div class="month-method">
            <h2>{ ZELLER }</h2>
            { stage(scene, Scene::Shift, html! { <p class="mono">{ shifted }</p> }) }
            { stage(scene, Scene::Terms, terms.collect()) }
            { stage(scene, Scene::Congruence, Html::from_iter(remainder)) }
        </div>
    }
}

/// Working that appears once the lesson is `at` it.
fn stage(scene: Scene, at: Scene, working: Html) -> Html {
    html! {
        <div class={classes!("month-stage", (scene < at).then_some("later"))}>
            if scene == at { { cursor() } }
            { working }
        </div>
    }
}

fn cursor() -> Html {
    html! { <i class="textbook-cursor" data-flip="cursor" /> }
}

fn first(column: i32) -> Html {
    html! { <div class="month-first">{ row(FIRST_ROW, words::WEEKDAYS[column as usize]) }</div> }
}

fn row(name: impl Arg, value: impl Arg) -> Html {
    html! { <p class="month-row"><span>{ prose(name) }</span><span>{ prose(value) }</span></p> }
}

fn result(name: impl Arg, value: impl Arg) -> Html {
    html! { <div class="month-result">{ row(name, value) }</div> }
}
