//! Small controls that any page may use.

mod copy;
mod dialog;
mod field;
mod folded;
mod icons;

pub use copy::CopyButton;
pub use dialog::Dialog;
pub use field::{Field, on_typed};
pub use folded::Folded;
pub use icons::{Icon, icon};
use yew::prelude::*;

use super::{prose, words};
use crate::i18n::Arg;
use crate::input::decode::{Decoded, read_in};
use crate::jobs::Progress;

/// A tick box with its label. `on_change` is given the new state.
pub fn switch(label: impl Arg, is_on: bool, on_change: Callback<bool>) -> Html {
    let is_ticked = |event: Event| event.target_unchecked_into::<web_sys::HtmlInputElement>().checked();
    html! {
        <label class="switch">
            <input type="checkbox" checked={is_on} onchange={on_change.reform(is_ticked)} />
            <span>{ prose(label) }</span>
        </label>
    }
}

/// A bar, what the worker last said, and Cancel.
pub fn progress(progress: &Progress, on_cancel: Callback<MouseEvent>) -> Html {
    let said = progress.say.to_string();
    html! {
        <div class="working">
            <progress
                max="1000"
                aria-label={words::WORKING}
                value={progress.permille.map(|done| done.to_string())}
            />
            <span>{ if said.is_empty() { words::WORKING.to_string() } else { said } }</span>
            <button onclick={on_cancel}>{ words::CANCEL }</button>
        </div>
    }
}

/// What to show for `Status::Failed`.
pub fn worker_failed(on_retry: Callback<MouseEvent>) -> Html {
    html! {
        <div class="note bad row" role="alert">
            <span>{ words::WORKER_FAILED }</span>
            <button onclick={on_retry}>{ words::TRY_AGAIN }</button>
        </div>
    }
}

/// Says which of a file's two `readings` was taken, the first, and offers the other with a glimpse of each.
pub fn other_reading(name: &str, readings: &[Decoded], on_swap: Callback<MouseEvent>) -> Html {
    let glimpse = |Decoded { text, .. }: &Decoded| {
        let start = text.find(|letter: char| !letter.is_ascii()).unwrap_or(0);
        let letters = text[start..].chars().take_while(|letter| !matches!(letter, '\n' | '\r')).take(16);
        html! { <code>{ String::from_iter(letters) }</code> }
    };
    html! {
        <div class="note stack readings">
            <p role="status">{ read_in(name, &readings[0].encoding) }{ " " }{ glimpse(&readings[0]) }</p>
            <p class="row">
                <button onclick={on_swap}>{ words::read_instead(&readings[1].encoding) }</button>
                { glimpse(&readings[1]) }
            </p>
        </div>
    }
}

/// One callback for the component's life, which passes each value to the newest `callback`.
#[hook]
pub fn use_latest<T: 'static>(callback: Callback<T>) -> Callback<T> {
    let latest = use_mut_ref(Callback::noop);
    latest.replace(callback);
    use_callback((), move |value, ()| {
        let callback = latest.borrow().clone();
        callback.emit(value);
    })
}
