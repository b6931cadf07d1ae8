//! The form in which a game's seed is chosen.

use yew::prelude::*;

use super::words;
use crate::input::typed_number;
use crate::web::widgets::Field;
use crate::web::{browser, store, use_lang, use_store};

#[derive(Properties, PartialEq)]
pub struct SeedFormProps {
    pub label: AttrValue,
    pub on_seed: Callback<u64>,
}

/// A seed to accept or type over. It offers a fresh one after each use.
#[component]
pub fn SeedForm(props: &SeedFormProps) -> Html {
    use_lang();
    let typed = use_store(|| browser::fresh_seed().to_string(), store::replace);
    let seed = typed_number::<u64>(&typed);
    let (own, on_seed) = (typed.clone(), props.on_seed.clone());
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        if let Some(seed) = typed_number(&own) {
            own.send(browser::fresh_seed().to_string());
            on_seed.emit(seed);
        }
    };
    html! {
        <form class="row mj-seed" {onsubmit}>
            <span aria-hidden="true">{ words::SEED }</span>
            <Field
                digits=true
                value={(*typed).clone()}
                label={words::SEED}
                on_text={typed.callback(|text| text)}
                invalid={seed.is_none()}
            />
            <button class="primary" type="submit">{ props.label.clone() }</button>
            if seed.is_none() { <span role="alert">{ words::BAD_SEED }</span> }
        </form>
    }
}
