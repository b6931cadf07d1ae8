//! Arrow keys, Space and a presenter's clicker, wherever on the page the focus is not using them.

use gloo::events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use super::Action;

pub fn listen(act: Callback<Action>) -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(&gloo::utils::document(), "keydown", options, move |event| {
        if let Some(action) = event.dyn_ref().and_then(action_for) {
            event.prevent_default();
            act.emit(action);
        }
    })
}

fn action_for(event: &KeyboardEvent) -> Option<Action> {
    let target = event.target()?.dyn_into::<Element>().ok()?;
    let within = |selector| target.closest(selector).is_ok_and(|found| found.is_some());
    let modified = event.alt_key() || event.ctrl_key() || event.meta_key() || event.shift_key();
    if modified || event.is_composing() || event.default_prevented() || within("dialog, textarea") {
        return None;
    }
    Some(match event.key().as_str() {
        "PageDown" => Action::Next,
        "PageUp" => Action::Back,
        _ if within("select, input:not([type=range], [type=checkbox]), .printout, .scroll") => return None,
        "ArrowRight" => Action::Next,
        "ArrowLeft" => Action::Back,
        "Home" => Action::Seek(0),
        "End" => Action::Seek(usize::MAX),
        " " if !within("button, summary, [type=checkbox]") => Action::PlayOrPause,
        _ => return None,
    })
}
