//! One polynomial, typed whole or coefficient by coefficient.

use std::ops::Range;
use std::rc::Rc;

use yew::prelude::*;

use super::math;
use super::words;
use crate::exercises::homework::derivative::form::FormState;
use crate::exercises::homework::derivative::words::{coefficient, coefficients};
use crate::exercises::homework::derivative::{HIGHEST_DEGREE, NAMES, typed};
use crate::i18n::Text;
use crate::web::pages::homework::pager::Pager;
use crate::web::widgets::Field;
use crate::web::{LiveText, store, use_lang, use_store};

const FIELDS_SHOWN: usize = 16;

#[derive(Properties, PartialEq)]
pub struct Props {
    /// 0 for f, 1 for g.
    pub which: usize,
    pub text: Rc<str>,
    pub live: LiveText,
}

#[component]
pub fn Form(props: &Props) -> Html {
    use_lang();
    let (which, name) = (props.which, NAMES[props.which]);
    let draft = FormState::read(&props.text);
    let fields = draft.0[which].clone();
    let degree = fields.len() - 1;

    // What could not be read stays in its field until this polynomial changes some other way.
    let unread = use_store(|| None, store::replace);
    let keep = unread.clone();
    let on_text = props.live.editing_with(move |text, written: String| {
        let (form, polynomial) = (FormState::read(text), typed::polynomial(&written));
        keep.send(polynomial.clone().err().map(|reason| (form.0[which].clone(), written, reason)));
        Some(form.with_polynomial(which, &polynomial.ok()?))
    });
    let unread = unread.as_ref().filter(|(beside, ..)| *beside == fields);
    let value = match unread {
        Some((_, written, _)) => written.clone(),
        None => draft.polynomial(which).map(|polynomial| polynomial.written(" ")).unwrap_or_default(),
    };

    let stepper =
        |sign: &'static str, label: Text, is_at_end: bool, change: fn(FormState, usize) -> String| {
            let onclick = props.live.editing(move |text| change(FormState::read(text), which));
            html! {
                <button class="square" aria-label={label} aria-disabled={is_at_end.to_string()} {onclick}>
                    { sign }
                </button>
            }
        };
    let live = props.live.clone();
    let draw = move |shown: Range<usize>| {
        let field = |at: usize| {
            let value = fields[at].clone();
            let on_text = live
                .editing_with(move |text, typed: String| FormState::read(text).with_field(which, at, &typed));
            let invalid = value.parse::<i32>().map_or(!value.is_empty(), |c| c == 0 && at == 0 && degree > 0);
            let power_and_plus =
                html! { <>{ math::power_of_x(degree - at) }<mo form="infix">{ "+" }</mo></> };
            html! {
                <span class="coefficient" style={format!("--digits:{}", value.len().clamp(3, 11))}>
                    <Field label={coefficient(name, degree - at)} {value} {on_text} {invalid} />
                    if at < degree { { math::inline(power_and_plus) } }
                </span>
            }
        };
        html! { <div class="row coefficients">{ for shown.map(field) }</div> }
    };
    html! {
        <div class="polynomial-form">
            <div class="row">
                { math::inline(html! { <>{math::symbols(&format!("{name}(x)"))}<mo>{"="}</mo></> }) }
                <Field
                    class="mono whole"
                    label={words::as_polynomial(name)}
                    placeholder="3x^2 - x + 1"
                    {value}
                    {on_text}
                    invalid={unread.is_some()}
                />
                <span class="row degree">
                    <span class="muted">{ words::DEGREE }</span>
                    { stepper("−", words::lower_degree(name), degree == 0, FormState::lowered) }
                    <b>{ degree }</b>
                    { stepper("+", words::raise_degree(name), degree >= HIGHEST_DEGREE, FormState::raised) }
                </span>
            </div>
            <Pager name={coefficients(name)} total={degree + 1} size={FIELDS_SHOWN} {draw} />
            <div role="status">
                if let Some((.., reason)) = unread { <p class="note warn">{ reason.clone() }</p> }
            </div>
        </div>
    }
}
