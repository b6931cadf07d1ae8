//! Small controls that any page may use.

mod copy;
mod dialog;
mod field;
mod icons;

pub use copy::CopyButton;
pub use dialog::Dialog;
pub use field::{Field, on_typed};
pub use icons::{Icon, icon};
use yew::prelude::*;

use super::{prose, words};
use crate::i18n::Arg;
use crate::jobs::Progress;

/// A tick box with its label. `on_change` is given the new state.
pub fn switch(label: impl Arg, is_on: bool, on_change: Callback<bool>) -> Html {
    html! {
        <label class="switch">
            <input type="checkbox" checked={is_on} onchange={on_change.reform(move |_| !is_on)} />
            <span>{prose(label)}</span>
        </label>
    }
}

/// A bar, what the worker last said, and Cancel.
pub fn progress(progress: &Progress, on_cancel: Callback<MouseEvent>) -> Html {
    let said = progress.say.to_string();
    html! {
        <div class="working">
            <progress max="1000" aria-label={words::WORKING} value={progress.permille.map(|done| done.to_string())} />
            <span>{if said.is_empty() { words::WORKING.to_string() } else { said }}</span>
            <button onclick={on_cancel}>{words::CANCEL}</button>
        </div>
    }
}

/// What to show for `Status::Failed`.
pub fn worker_failed(on_retry: Callback<MouseEvent>) -> Html {
    html! {
        <div class="note bad row" role="alert">
            <span>{words::WORKER_FAILED}</span>
            <button onclick={on_retry}>{words::TRY_AGAIN}</button>
        </div>
    }
}
