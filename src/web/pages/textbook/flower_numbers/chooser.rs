//! Lets the learner choose the number that the lesson takes apart. It goes in the link as `focus`.

use yew::prelude::*;

use super::words;
use crate::exercises::textbook::flower_numbers::decimal::Decimal;
use crate::exercises::textbook::flower_numbers::words::needs_digits;
use crate::exercises::textbook::flower_numbers::{FIRST_PEELING_STEP, read_number};
use crate::link::keys::{FOCUS, STEP};
use crate::web::widgets::Field;
use crate::web::{address, browser, use_lang, use_store};

#[derive(Properties, PartialEq)]
pub struct Props {
    /// Kept when the field is left empty.
    pub chosen: Decimal,
}

#[derive(Clone, Default)]
struct Entry {
    typed: String,
    is_refused: bool,
}

enum Action {
    Type(String),
    Refuse,
}

impl Entry {
    fn apply(&mut self, action: Action) {
        match action {
            Action::Type(typed) => *self = Self { typed, is_refused: false },
            Action::Refuse => self.is_refused = true,
        }
    }
}

#[component]
pub fn Chooser(&Props { chosen }: &Props) -> Html {
    use_lang();
    let n = chosen.width();
    let entry = use_store(Entry::default, Entry::apply);
    let own = entry.clone();
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        let number = if own.typed.trim().is_empty() { Some(chosen) } else { read_number(&own.typed, n) };
        let Some(number) = number else { return own.send(Action::Refuse) };
        address::go(
            (*address::current()).clone().with(FOCUS, number.to_string()).with(STEP, FIRST_PEELING_STEP),
        );
        browser::focus("stage");
    };
    html! {
        <form class="row flower-chooser" style={format!("--n:{n}")} {onsubmit}>
            <label for="chosen">{ words::NUMBER }</label>
            <Field
                id="chosen"
                label={words::NUMBER}
                value={entry.typed.clone()}
                placeholder={chosen.to_string()}
                digits=true
                invalid={entry.is_refused}
                on_text={entry.callback(Action::Type)}
            />
            <button>{ words::TAKE_APART }</button>
            <span role="status">{ entry.is_refused.then(|| needs_digits(n)) }</span>
        </form>
    }
}
