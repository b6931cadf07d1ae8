//! The pictures of the steps: the grid, the power rule and the quotient rule.

use std::iter::Rev;
use std::ops::RangeInclusive;

use yew::prelude::*;

use super::math::{equation, fraction, inline, polynomial, symbols, term};
use crate::exercises::homework::derivative::working::{Stage, Working};

/// Of a longer polynomial, the powers near the action are drawn.
const GRID_SIDE: usize = 5;
const TERMS_IN_ROW: usize = 9;

/// Up to `count` powers round `focus`, from the highest down, and whether any are cut off at each end.
fn powers(degree: usize, focus: usize, count: usize) -> (Rev<RangeInclusive<usize>>, [bool; 2]) {
    let high = (focus + count / 2).max(count - 1).min(degree);
    let low = high.saturating_sub(count - 1);
    ((low..=high).rev(), [high < degree, low > 0])
}

fn with_dots([before, after]: [bool; 2], cells: impl Iterator<Item = Html>) -> Html {
    html! {
        <>
            if before { <td class="dots">{ "⋯" }</td> }
            { for cells }
            if after { <td class="dots">{ "⋯" }</td> }
        </>
    }
}

/// `summed` is the lowest power whose diagonal has been added up.
pub fn grid(working: &Working, summed: Option<usize>) -> Html {
    let Working { f, g, product, .. } = working;
    let top = f.degree() + g.degree();
    let focus = summed.unwrap_or(top);
    let middle = (focus.saturating_sub(g.degree()) + focus.min(f.degree())) / 2;
    let (rows, rows_cut) = powers(f.degree(), middle, GRID_SIDE);
    let (columns, columns_cut) = powers(g.degree(), focus - middle, GRID_SIDE);
    let state = |power| match summed {
        Some(now) if power == now => "now",
        Some(now) if power > now => "done",
        _ => "ahead",
    };
    let row = |i: usize| {
        let cell = |j: usize| {
            html! {
                <td class={state(i + j)} data-flip={format!("{i},{j}")}>
                    { term(f.coefficient(i) * g.coefficient(j), i + j) }
                </td>
            }
        };
        html! {
            <tr>
                <th scope="row">{ term(f.coefficient(i), i) }</th>
                { with_dots(columns_cut, columns.clone().map(cell)) }
            </tr>
        }
    };
    let dots = |is_cut: bool| html! { if is_cut { <tr><td class="dots">{ "⋮" }</td></tr> } };
    let headings = columns.clone().map(|j| html! { <th scope="col">{ term(g.coefficient(j), j) }</th> });
    let origin = format!("{middle},{}", focus - middle);
    html! {
        <>
            <table class="terms">
                <tbody>
                    <tr>
                        <td class="dots">{ inline(symbols("f×g")) }</td>
                        { with_dots(columns_cut, headings) }
                    </tr>
                    { dots(rows_cut[0]) }
                    { for rows.map(row) }
                    { dots(rows_cut[1]) }
                </tbody>
            </table>
            <table class="terms">
                <tbody>
                    { term_row("fg", top, focus, &|power| {
                        let sum = term(product.coefficient(power), power);
                        revealed(state(power), format!("fg{power}"), origin.clone(), sum)
                    }) }
                </tbody>
            </table>
        </>
    }
}

pub fn deriving(working: &Working, now: usize) -> Html {
    let Working { product, product_derivative, .. } = working;
    let state = |power: usize| ["ahead", "now", "done"][(power.cmp(&now) as i8 + 1) as usize];
    let given = |power| {
        html! {
            <td class={state(power)} data-flip={format!("fg{power}")}>
                { term(product.coefficient(power), power) }
            </td>
        }
    };
    let derived = |power: usize| {
        let lower = power.checked_sub(1);
        let after = lower.map_or(term(0, 0), |lower| term(product_derivative.coefficient(lower), lower));
        revealed(state(power), format!("d{power}"), format!("fg{power}"), after)
    };
    let arrow = |power| html! { <td class="dots">{ format!("↓ ×{power}") }</td> };
    html! {
        <table class="terms">
            <tbody>
                { term_row("fg", product.degree(), now, &given) }
                { term_row("", product.degree(), now, &arrow) }
                { term_row("(fg)′", product.degree(), now, &derived) }
            </tbody>
        </table>
    }
}

fn term_row(name: &str, degree: usize, focus: usize, cell: &dyn Fn(usize) -> Html) -> Html {
    let (shown, cut) = powers(degree, focus, TERMS_IN_ROW);
    html! { <tr><td class="dots">{ inline(symbols(name)) }</td>{ with_dots(cut, shown.map(cell)) }</tr> }
}

/// A term that keeps its room while hidden, and then glides in from `origin`.
fn revealed(state: &'static str, id: String, origin: String, term: Html) -> Html {
    let is_known = state != "ahead";
    html! {
        <td class={state}>
            <div
                class={(!is_known).then_some("to-come")}
                data-flip={is_known.then_some(id)}
                data-from={origin}
            >
                { term }
            </div>
        </td>
    }
}

pub fn quotient(working: &Working, now: Stage) -> Html {
    let [over, under] = working.quotient.each_ref().map(polynomial);
    let whole = fraction(polynomial(&working.numerator), polynomial(&working.square));
    let result =
        html! { <>if working.cancelled > 0 { { whole }<mo>{ "=" }</mo> }{ fraction(over, under) }</> };
    let lines = [
        (Stage::Df, "f′", polynomial(&working.df)),
        (Stage::Dg, "g′", polynomial(&working.dg)),
        (Stage::GDf, "gf′", polynomial(&working.g_df)),
        (Stage::FDg, "fg′", polynomial(&working.f_dg)),
        (Stage::Numerator, "gf′−fg′", polynomial(&working.numerator)),
        (Stage::Square, "g²", polynomial(&working.square)),
        (Stage::Cancel, "(f/g)′", result),
    ];
    let line = |(stage, name, value)| {
        html! {
            <div class={classes!("line", (stage > now).then_some("ahead"))}>
                { equation(symbols(name), value) }
                if stage == now { <i data-flip="line" /> }
            </div>
        }
    };
    html! {
        <div class="quotient-rule">
            <div class="equations">
                { equation(symbols("f"), polynomial(&working.f)) }
                { equation(symbols("g"), polynomial(&working.g)) }
                { equation(symbols("(f/g)′"), fraction(symbols("gf′−fg′"), symbols("g²"))) }
            </div>
            <div class="equations">{ for lines.map(line) }</div>
        </div>
    }
}
