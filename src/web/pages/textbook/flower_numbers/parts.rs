//! Pieces that both the page and the lesson draw.

use yew::prelude::*;

use super::words;
use crate::exercises::textbook::flower_numbers::decimal::Decimal;
use crate::exercises::textbook::flower_numbers::words::METHODS;
use crate::exercises::textbook::flower_numbers::{Flowers, digit_counts, grouped, log_tenths};

/// More petals than this are too thin to hold a digit.
const MOST_LETTERED_PETALS: usize = 10;

/// Tells the style sheet how long the numbers are.
pub fn sizing(flowers: &Flowers) -> String {
    format!("--n:{}", flowers.n)
}

pub fn power(digit: usize, n: usize) -> Html {
    html! { <>{ digit }<span class="unseen">{ words::TO_THE_POWER }</span><sup>{ n }</sup></> }
}

/// One petal for each digit, clockwise from the top.
pub fn blossom(number: Decimal) -> Html {
    let n = number.width();
    let half_width = (84 / n).clamp(3, 17).to_string();
    let petal = |at: usize| {
        let angle = 360 * at / n;
        html! {
            <g transform={format!("rotate({angle}) translate(0 -28)")}>
                <ellipse rx={half_width.clone()} ry="20" />
                if n <= MOST_LETTERED_PETALS {
                    <text transform={format!("translate(0 -4) rotate(-{angle})")} dy=".35em">
                        { number.digit(n - 1 - at) }
                    </text>
                }
            </g>
        }
    };
    html! {
        <svg class="flower-blossom" viewBox="-50 -50 100 100" aria-hidden="true">
            { for (0..n).map(petal) }
            <circle r="12" />
        </svg>
    }
}

pub fn line(name: Html, value: Decimal) -> Html {
    html! {
        <p class="flower-line">
            <span>{ name }</span>
            <span class="flower-figure">{ value.to_string() }</span>
        </p>
    }
}

/// The sum of powers, with equal digits taken together.
pub fn gathered_sum(flowers: &Flowers, number: Decimal) -> Html {
    let counts = digit_counts(number);
    let term = |digit: usize| {
        let name = html! { <>{ counts[digit] }{ " × " }{ power(digit, flowers.n) }</> };
        line(name, flowers.powers[digit].times(counts[digit]))
    };
    html! {
        <div class="flower-sum">
            { for (0..10).rev().filter(|digit| counts[*digit] > 0).map(term) }
            <div class="flower-total">{ line("=".into(), flowers.power_sum(number)) }</div>
        </div>
    }
}

/// The work of the first `shown` methods, as bars on a logarithmic scale.
pub fn work(flowers: &Flowers, shown: usize) -> Html {
    let work = flowers.work();
    let decades = work.iter().map(String::len).max().unwrap_or(1);
    let bar = |(at, count): (usize, &String)| {
        html! {
            <div class={(at >= shown).then_some("later")}>
                <dt>{ METHODS[at] }</dt>
                <dd>
                    <b>{ grouped(count) }</b>
                    <i style={format!("--tenths:{}", if at < shown { log_tenths(count) } else { 0 })} />
                </dd>
            </div>
        }
    };
    html! {
        <div class="flower-work" style={format!("--decades:{decades}")}>
            <h2>{ words::WORK }</h2>
            <dl>{ for work.iter().enumerate().map(bar) }</dl>
            <p class="muted">{ words::LOG_SCALE }</p>
        </div>
    }
}
