//! The main button, which on a phone stays above the keyboard, beside the keys that C needs most.

use yew::prelude::*;

use super::words;
use crate::web::widgets::{Icon, icon};

/// `static/js/check/keys.js` does what each `data-key` says.
pub fn dock(button: Html) -> Html {
    let symbol = |symbol: &'static str| html! { <button data-key={symbol}>{ symbol }</button> };
    html! {
        <div class="check-dock" data-once="false">
            <div class="check-keys" role="group" aria-label={words::KEYS}>
                <button data-key="Tab">{ "Tab" }</button>
                { for ["{", "}", "(", ")", ";", "&", "\""].map(symbol) }
                <button data-key="Undo" aria-label={words::UNDO}>{ icon(Icon::Undo) }</button>
            </div>
            { button }
        </div>
    }
}
