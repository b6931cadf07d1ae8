//! The xiangqi pages.

crate::exercises::list::modules!(xiangqi);
mod board_modes;
mod keys;

use std::ops::RangeInclusive;

use yew::prelude::*;

use crate::exercises::xiangqi::form::FormState;
use crate::i18n::Phrase;
use crate::link::Declaration;
use crate::web::LiveText;
use crate::web::board::{Picture, look};
use crate::xiangqi::diagram::Diagram;

const KEYS: &[&[Declaration]] = &[keys::KEYS, look::KEYS];

/// An input's board, for a worksheet.
fn figure(input: &str) -> Html {
    let diagram = Diagram::of(FormState::read(input).setup.unwrap_or_default());
    html! { <div class="xq-figure"><Picture {diagram} /></div> }
}

/// Buttons for the number on a tool's last line. They wait for a whole board, so as not to replace a
/// half-typed one.
fn number_setting(name: Phrase, range: RangeInclusive<u8>, text: &str, live: &LiveText) -> Html {
    let shown = FormState::read(text);
    let buttons = range.map(|number| {
        let onclick = live.editing_with(move |text, _| FormState::renumbered(text, number));
        html! {
            <button
                aria-pressed={(shown.number == Some(number)).to_string()}
                disabled={shown.setup.is_none()}
                {onclick}
            >
                { number }
            </button>
        }
    });
    html! {
        <div class="xq-setting" role="group" aria-label={name}>
            <span aria-hidden="true">{ name }</span>
            <div class="segmented xq-numbers">{ for buttons }</div>
        </div>
    }
}
