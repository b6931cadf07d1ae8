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
use crate::web::{LiveText, use_lang};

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
    let given = FormState::read(&props.text).0[which].clone();
    let (fields, degree) = (given.fields.clone(), given.fields.len() - 1);
    let on_text = props
        .live
        .editing_with(move |text, written: String| FormState::read(text).with_whole(which, &written));
    let finished = given.unread.as_deref().filter(|written| !typed::is_unfinished(written));
    let reason = finished.and_then(|written| typed::polynomial(written).err());
    let value =
        given.polynomial().map(|polynomial| polynomial.written(" ")).or(given.unread).unwrap_or_default();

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
            let [on_text, on_several] = [FormState::with_field, FormState::with_pasted].map(|with| {
                live.editing_with(move |text, typed: String| with(FormState::read(text), which, at, &typed))
            });
            let invalid = value.parse::<i32>().map_or(!value.is_empty(), |c| c == 0 && at == 0 && degree > 0);
            let power_and_plus =
                html! { <>{ math::power_of_x(degree - at) }<mo form="infix">{ "+" }</mo></> };
            html! {
                <span class="coefficient" style={format!("--digits:{}", value.len().clamp(3, 11))}>
                    <Field label={coefficient(name, degree - at)} {value} {on_text} {on_several} {invalid} />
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
                    invalid={reason.is_some()}
                />
                <span class="row degree">
                    <span class="muted">{ words::DEGREE }</span>
                    { stepper("−", words::lower_degree(name), degree == 0, FormState::lowered) }
                    <b>{ degree }</b>
                    { stepper("+", words::raise_degree(name), degree >= HIGHEST_DEGREE, FormState::raised) }
                </span>
            </div>
            <Pager name={coefficients(name)} total={degree + 1} size={FIELDS_SHOWN} {draw} />
            <div role="status">if let Some(reason) = reason { <p class="note warn">{ reason }</p> }</div>
        </div>
    }
}
