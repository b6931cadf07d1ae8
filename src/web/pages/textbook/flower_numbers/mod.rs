//! N, its flower numbers, and each one's sum of powers.

mod chooser;
mod parts;
mod scene;
mod words;

use yew::prelude::*;

use self::chooser::Chooser;
use super::edit_button;
use crate::exercises;
use crate::exercises::textbook::flower_numbers::decimal::Decimal;
use crate::exercises::textbook::flower_numbers::words::name;
use crate::exercises::textbook::flower_numbers::{FlowerNumbers, Flowers, MOST_DIGITS, Scene, typed_n};
use crate::i18n::Phrase;
use crate::input::for_form;
use crate::link::keys::FOCUS;
use crate::web::widgets::{Field, on_typed};
use crate::web::{Page, View, address, replace_text};

/// Up to here a sum is written out digit by digit; longer ones are gathered by digit.
const MOST_WRITTEN_OUT: usize = 8;

impl Page for FlowerNumbers {
    fn explore(view: &View<Self>) -> Html {
        html! {
            <div class="stack">
                { controls(view) }
                if let Some(flowers) = &view.answer {
                    <h2>{ heading(flowers) }</h2>
                    <ul class="flower-list" style={parts::sizing(flowers)}>
                        { for flowers.numbers.iter().map(|number| card(flowers, *number)) }
                    </ul>
                    { Self::lesson_tools(flowers) }
                    { parts::work(flowers, 3) }
                }
            </div>
        }
    }

    fn scene(flowers: &Flowers, scene: &Scene) -> Html {
        html! {
            <div class="flower-scene" style={parts::sizing(flowers)}>{ scene::view(flowers, scene) }</div>
        }
    }

    fn lesson_tools(flowers: &Flowers) -> Html {
        let link = address::current();
        let chosen = flowers.example(link.get(FOCUS).as_deref());
        html! { <Chooser key={chosen.to_string()} {chosen} /> }
    }
}

/// N as it is typed, and its value if that is in range.
fn field(text: &str) -> (String, Option<usize>) {
    let typed = typed_n(for_form(text));
    let n = typed.parse().ok().filter(|n| (1..=MOST_DIGITS).contains(n));
    (typed, n)
}

fn controls(view: &View<FlowerNumbers>) -> Html {
    let (typed, n) = field(&view.text);
    let set = Callback::from(|n: String| replace_text(exercises::field::word(&n) + "\n"));
    let nudge = |by: isize, label: Phrase, sign: &'static str| {
        let after = move |text: &str| {
            let next = field(text).1.unwrap_or(0).checked_add_signed(by)?;
            (1..=MOST_DIGITS).contains(&next).then(|| format!("{next}\n"))
        };
        let onclick = after(&view.text).map(|_| view.live.editing_with(move |text, _| after(text)));
        edit_button(onclick, "square", label.into(), html! { { sign } })
    };
    html! {
        <div class="row flower-controls">
            <label for="digits"><b>{ words::DIGITS }</b></label>
            { nudge(-1, words::FEWER, "−") }
            <Field
                id="digits"
                label={words::DIGITS}
                digits=true
                invalid={n.is_none() && !typed.is_empty()}
                value={typed}
                on_text={set.clone()}
            />
            { nudge(1, words::MORE, "+") }
            <input
                type="range"
                min="1"
                max={MOST_DIGITS.to_string()}
                value={n.unwrap_or(1).to_string()}
                aria-label={words::SLIDER}
                oninput={on_typed(set.clone())}
            />
        </div>
    }
}

fn heading(flowers: &Flowers) -> Html {
    html! {
        <>
            { words::found(flowers.numbers.len(), flowers.n) }
            if let Some(name) = name(flowers.n) { { " " }<span class="badge">{ name }</span> }
        </>
    }
}

fn card(flowers: &Flowers, number: Decimal) -> Html {
    let digits = || (0..flowers.n).rev().map(|place| number.digit(place));
    let chain = |term: &dyn Fn(usize) -> Html| {
        let terms = digits().enumerate().map(|(at, digit)| {
            html! { <><span>{ if at == 0 { "= " } else { "+ " } }{ term(digit) }</span>{ " " }</> }
        });
        html! { <p class="flower-chain">{ for terms }</p> }
    };
    html! {
        <li>
            <div class="flower-head">
                { parts::blossom(number) }
                <b class="flower-figure">{ number.to_string() }</b>
            </div>
            if flowers.n <= MOST_WRITTEN_OUT {
                { chain(&|digit| parts::power(digit, flowers.n)) }
                { chain(&|digit| flowers.powers[digit].to_string().into()) }
            } else {
                { parts::gathered_sum(flowers, number) }
            }
        </li>
    }
}
