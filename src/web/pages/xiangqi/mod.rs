//! The pages of the `xiangqi` download.

crate::exercises::list::modules!(xiangqi);
mod board_modes;
mod keys;

use std::ops::RangeInclusive;

use yew::prelude::*;

use crate::exercises::xiangqi::form::FormState;
use crate::i18n::Phrase;
use crate::link::Declaration;
use crate::web::board::{Picture, look};
use crate::xiangqi::diagram::Diagram;

const KEYS: &[&[Declaration]] = &[keys::KEYS, look::KEYS];

/// An input's board, for a worksheet.
fn figure(input: &str) -> Html {
    let diagram = Diagram::of(FormState::read(input).setup.unwrap_or_default());
    html! { <div class="xq-figure"><Picture {diagram} /></div> }
}

/// Buttons for the number on a tool's second line. They wait for a whole board, so as not to replace a
/// half-typed one.
fn number_setting(
    name: Phrase,
    range: RangeInclusive<u8>,
    draft: &FormState,
    edit: &Callback<String>,
) -> Html {
    let buttons = range.map(|number| {
        let text = draft.setup.as_ref().map(|setup| draft.task_text(setup, number));
        html! {
            <button
                aria-pressed={(draft.number == Some(number)).to_string()}
                disabled={text.is_none()}
                onclick={edit.reform(move |_| text.clone().unwrap_or_default())}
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
