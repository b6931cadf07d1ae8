//! The pictures of the lesson.

use yew::prelude::*;

use super::{heading, parts, words};
use crate::exercises::textbook::flower_numbers::decimal::Decimal;
use crate::exercises::textbook::flower_numbers::search::Cut;
use crate::exercises::textbook::flower_numbers::{Flowers, Scene, digit_counts};
use crate::i18n::Text;
use crate::web::widgets::{Icon, icon};

/// The sum shows this many of its latest terms.
const MOST_TERMS: usize = 7;

pub fn view(flowers: &Flowers, scene: &Scene) -> Html {
    match *scene {
        Scene::Powers => {
            let line = |digit: usize| parts::line(parts::power(digit, flowers.n), flowers.powers[digit]);
            html! { <div class="flower-sum">{ for (0..10).map(line) }</div> }
        }
        Scene::Peel { number, peeled, sum, judged } => html! {
            <>
                { digits(number, |place| (place < peeled && !judged).then_some("peeled"), true) }
                { terms(flowers, number, peeled, sum) }
                <div class={(!judged).then_some("later")}>
                    { verdict(sum == number, if sum == number { words::EQUAL } else { words::NOT_EQUAL }) }
                </div>
            </>
        },
        Scene::Work { methods } => parts::work(flowers, methods),
        Scene::Counts { number, sum } => counts(flowers, number, sum),
        Scene::Cut(cut) => dropped_branch(cut),
        Scene::Numbers => {
            let bloom = |number: &Decimal| {
                html! {
                    <li class="flower-head appear">
                        { parts::blossom(*number) }
                        <b class="flower-figure">{ number.to_string() }</b>
                    </li>
                }
            };
            html! {
                <>
                    <h2>{ heading(flowers) }</h2>
                    <ul class="flower-bunch">{ for flowers.numbers.iter().map(bloom) }</ul>
                </>
            }
        }
    }
}

/// Digits that `glide` are where the terms of the sum fly in from.
fn digits(number: Decimal, class: impl Fn(usize) -> Option<&'static str>, glide: bool) -> Html {
    let card = |place: usize| {
        html! {
            <span class={class(place)} data-flip={glide.then(|| format!("digit {place}"))}>
                { number.digit(place) }
            </span>
        }
    };
    html! {
        <div class="flower-digits" role="img" aria-label={number.to_string()}>
            { for (0..number.width()).rev().map(card) }
        </div>
    }
}

fn terms(flowers: &Flowers, number: Decimal, peeled: usize, sum: Decimal) -> Html {
    let first = peeled.saturating_sub(MOST_TERMS);
    let term = |place: usize| {
        let digit = number.digit(place);
        if place >= peeled {
            return html! {
                <div key={place} class="later">
                    { parts::line(parts::power(0, flowers.n), Decimal::ZERO) }
                </div>
            };
        }
        // Where terms have scrolled away, the top line stands for them all.
        if place == first && first > 0 {
            let earlier = flowers.peel(number).nth(place).map_or(Decimal::ZERO, |term| term.sum);
            return html! { <div key={place}>{ parts::line("…".into(), earlier) }</div> };
        }
        let name = html! {
            <span
                class="flower-term"
                data-flip={format!("term {place}")}
                data-from={format!("digit {place}")}
            >
                { parts::power(digit, flowers.n) }
            </span>
        };
        html! {
            <div key={place} class={(place + 1 == peeled).then_some("latest")}>
                { parts::line(name, flowers.powers[digit]) }
            </div>
        }
    };
    html! {
        <div class="flower-sum">
            <div>{ for (first..first + flowers.n.min(MOST_TERMS)).map(term) }</div>
            <div class="flower-total">{ parts::line("total".into(), sum) }</div>
        </div>
    }
}

fn counts(flowers: &Flowers, number: Decimal, sum: Decimal) -> Html {
    let counts = digit_counts(number);
    let matches = digit_counts(sum) == counts;
    let cell = |count: usize| html! { <td class={(count > 0).then_some("used")}>{ count }</td> };
    html! {
        <>
            <table class="data flower-counts">
                <tbody>
                    <tr>
                        <th scope="row">{ words::DIGIT }</th>
                        { for (0..10).rev().map(|digit| html! { <th scope="col">{digit}</th> }) }
                    </tr>
                    <tr>
                        <th scope="row">{ words::HOW_MANY }</th>
                        { for counts.into_iter().rev().map(cell) }
                    </tr>
                </tbody>
            </table>
            { parts::gathered_sum(flowers, number) }
            { verdict(matches, if matches { words::SAME_DIGITS } else { words::OTHER_DIGITS }) }
        </>
    }
}

fn dropped_branch(cut: Cut) -> Html {
    let shared = cut.low.places_apart(cut.high);
    let class =
        |place: usize| if place == cut.place { Some("spare") } else { (place < shared).then_some("unknown") };
    html! {
        <>
            <h2>{ words::LOWEST }</h2>
            { digits(cut.low, class, false) }
            <h2>{ words::HIGHEST }</h2>
            { digits(cut.high, class, false) }
            { verdict(false, words::one_too_many(cut.low.digit(cut.place), cut.copies)) }
        </>
    }
}

fn verdict(is_good: bool, said: impl Into<Text>) -> Html {
    html! {
        <p class={classes!("badge", if is_good { "good" } else { "bad" })}>
            { icon(if is_good { Icon::Tick } else { Icon::Close }) }
            { said.into() }
        </p>
    }
}
