//! Polynomials as MathML.

use yew::prelude::*;

use crate::exercises::homework::derivative::polynomial::Polynomial;
use crate::exercises::homework::derivative::working::passes_64_bits;

/// A longer polynomial keeps its two ends; the output has it whole.
const TERMS_SHOWN: usize = 12;

pub fn inline(content: Html) -> Html {
    html! { <math displaystyle="true">{ content }</math> }
}

/// Two cells of an `.equations` grid, so that the equals signs line up.
pub fn equation(left: Html, right: Html) -> Html {
    html! { <><div>{ inline(html! { <>{left}<mo>{"="}</mo></> }) }</div><div>{ inline(right) }</div></> }
}

pub fn fraction(over: Html, under: Html) -> Html {
    html! { <mfrac>{ over }{ under }</mfrac> }
}

/// A formula of letters and signs, such as `gf′−fg′` or `g²`.
pub fn symbols(formula: &str) -> Html {
    let mut parts = Vec::new();
    for symbol in formula.chars() {
        let part = match symbol {
            '²' => html! { <msup>{ parts.pop() }<mn>{ 2 }</mn></msup> },
            'a'..='z' => html! { <mi>{ symbol }</mi> },
            '−' => html! { <mo>{ symbol }</mo> },
            _ => html! { <mo stretchy="false" lspace="0.06em" rspace="0.06em">{ symbol }</mo> },
        };
        parts.push(part);
    }
    html! { <mrow>{ for parts }</mrow> }
}

pub fn polynomial(polynomial: &Polynomial) -> Html {
    let count = polynomial.terms().count();
    let left_out = if count > TERMS_SHOWN { TERMS_SHOWN / 2..count - 3 } else { 0..0 };
    let terms = polynomial.terms().enumerate().filter_map(|(at, (power, coefficient))| {
        if left_out.contains(&at) {
            (at == left_out.start).then(|| html! { <><mo>{ "+" }</mo><mo>{ "⋯" }</mo></> })
        } else {
            Some(signed_term(coefficient, power, at > 0))
        }
    });
    html! { <mrow>{ for terms }if count == 0 { <mn>{ 0 }</mn> }</mrow> }
}

pub fn term(coefficient: i128, power: usize) -> Html {
    inline(signed_term(coefficient, power, false))
}

pub fn power_of_x(power: usize) -> Html {
    match power {
        0 => Html::default(),
        1 => html! { <mi>{ "x" }</mi> },
        _ => html! { <msup><mi>{ "x" }</mi><mn>{ power }</mn></msup> },
    }
}

fn signed_term(coefficient: i128, power: usize, follows: bool) -> Html {
    let class = passes_64_bits(coefficient).then_some("wide");
    html! {
        <>
            if coefficient < 0 || follows {
                <mo form={if follows { "infix" } else { "prefix" }}>
                    { if coefficient < 0 { "−" } else { "+" } }
                </mo>
            }
            if coefficient.abs() != 1 || power == 0 {
                <mn {class}>{ coefficient.abs().to_string() }</mn>
            }
            if coefficient != 0 { { power_of_x(power) } }
        </>
    }
}
