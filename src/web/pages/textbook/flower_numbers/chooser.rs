//! Lets the learner choose the number that the lesson takes apart. It goes in the link as `focus`.

use yew::prelude::*;

use super::words;
use crate::exercises::textbook::flower_numbers::decimal::Decimal;
use crate::exercises::textbook::flower_numbers::words::needs_digits;
use crate::exercises::textbook::flower_numbers::{FIRST_PEELING_STEP, read_number};
use crate::link::keys::{FOCUS, STEP};
use crate::web::widgets::Field;
use crate::web::{address, browser, use_lang};

#[derive(Properties, PartialEq)]
pub struct Props {
    /// Kept when the field is left empty.
    pub chosen: Decimal,
}

#[component]
pub fn Chooser(&Props { chosen }: &Props) -> Html {
    use_lang();
    let n = chosen.width();
    let typed = use_state(String::new);
    let is_refused = use_state_eq(|| false);
    let number = if typed.trim().is_empty() { Some(chosen) } else { read_number(&typed, n) };
    let (refuse, forgive, keep) = (is_refused.setter(), is_refused.setter(), typed.setter());
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        let Some(number) = number else { return refuse.set(true) };
        address::go(
            (*address::current()).clone().with(FOCUS, number.to_string()).with(STEP, FIRST_PEELING_STEP),
        );
        browser::focus("stage");
    };
    let on_text = move |text| {
        forgive.set(false);
        keep.set(text);
    };
    html! {
        <form class="row flower-chooser" style={format!("--n:{n}")} {onsubmit}>
            <label for="chosen">{ words::NUMBER }</label>
            <Field
                id="chosen"
                label={words::NUMBER}
                value={(*typed).clone()}
                placeholder={chosen.to_string()}
                digits=true
                invalid={*is_refused}
                {on_text}
            />
            <button>{ words::TAKE_APART }</button>
            <span role="status">{ is_refused.then(|| needs_digits(n)) }</span>
        </form>
    }
}
