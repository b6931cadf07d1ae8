use gloo::timers::callback::Timeout;
use wasm_bindgen::prelude::Closure;
use yew::prelude::*;

use super::{Icon, icon};
use crate::i18n::Phrase;
use crate::web::{browser, store, use_lang, use_store, words};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub label: AttrValue,
    /// Called at the click, so that long text is not built at every render.
    pub text: Callback<(), String>,
    /// What it says once the text is on the clipboard.
    #[prop_or(words::COPIED)]
    pub done: Phrase,
}

#[component]
pub fn CopyButton(props: &Props) -> Html {
    use_lang();
    let copied = use_store(|| None::<bool>, store::replace);
    let (text, set, reset) = (props.text.clone(), copied.clone(), copied.clone());
    use_effect_with(*copied, |copied| {
        let timer = copied.map(|_| Timeout::new(2000, move || reset.send(None)));
        move || drop(timer)
    });
    let copy = move |_| {
        let set = set.clone();
        browser::copy(&text.emit(()), &Closure::once_into_js(move |worked: bool| set.send(Some(worked))));
    };
    html! {
        <span class="copy">
            <button class="quiet" onclick={copy}>
                { icon(if *copied == Some(true) { Icon::Tick } else { Icon::Copy }) }
                { props.label.clone() }
            </button>
            <span class="copy-outcome" role="status">
                if let Some(worked) = *copied { { if worked { props.done } else { words::NOT_COPIED } } }
            </span>
        </span>
    }
}
