//! Arrow keys, Space, digits and a presenter's clicker, wherever on the page the focus is not using them.

use gloo::events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::Action;
use crate::exercises::Question;
use crate::web::browser::is_within;

/// These take letters and digits.
const FIELDS: &str = "select, input:not([type=range], [type=checkbox])";

pub fn listen(act: Callback<Action>) -> EventListener {
    listen_for(Box::new(action_for), act)
}

/// A digit answers `question`, where that is one of its choices.
pub(super) fn listen_for_choice(question: Question, act: Callback<Action>) -> EventListener {
    // Shift is allowed, since some keyboards need it for digits.
    let guess_for = move |event: &KeyboardEvent| {
        let choice = question.choice_for_key(&event.key())?;
        (!event.repeat() && !is_within(event, FIELDS)).then(|| Action::Guess(choice.to_owned()))
    };
    listen_for(Box::new(guess_for), act)
}

type Keymap = Box<dyn Fn(&KeyboardEvent) -> Option<Action>>;

fn listen_for(keymap: Keymap, act: Callback<Action>) -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(&gloo::utils::document(), "keydown", options, move |event| {
        if let Some(action) =
            event.dyn_ref::<KeyboardEvent>().filter(|event| is_free(event)).and_then(&keymap)
        {
            event.prevent_default();
            act.emit(action);
        }
    })
}

fn is_free(event: &KeyboardEvent) -> bool {
    let is_shortcut = event.alt_key() || event.ctrl_key() || event.meta_key();
    !(is_shortcut
        || event.is_composing()
        || event.default_prevented()
        || is_within(event, "dialog, textarea"))
}

fn action_for(event: &KeyboardEvent) -> Option<Action> {
    let within = |selector| is_within(event, selector);
    Some(match event.key().as_str() {
        _ if event.shift_key() => return None,
        "PageDown" => Action::Next,
        "PageUp" => Action::Back,
        _ if within(FIELDS) || within(".printout, .scroll") => return None,
        "ArrowRight" => Action::Next,
        "ArrowLeft" => Action::Back,
        "Home" => Action::Seek(0),
        "End" => Action::Seek(usize::MAX),
        " " if !within("button:not(.guess), summary, [type=checkbox]") => Action::PlayOrPause,
        _ => return None,
    })
}
