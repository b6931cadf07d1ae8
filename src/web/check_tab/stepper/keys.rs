//! The keys that stepping adds to the player's: Shift for over and out, and ↓ and ↑ within a pane.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use crate::check::stepping::search::Way;
use crate::check::stepping::{Action, Move};

pub fn listen(act: Callback<Action>) -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(&document(), "keydown", options, move |event| {
        if let Some(leap) = event.dyn_ref().and_then(leap_for) {
            event.prevent_default();
            act.emit(Action::Move(leap));
        }
    })
}

fn leap_for(event: &KeyboardEvent) -> Option<Move> {
    let target = event.target()?.dyn_into::<Element>().ok()?;
    let is_typing = target.closest("dialog, textarea, select, input:not([type=range])").ok()?.is_some();
    if !event.shift_key() || event.alt_key() || event.ctrl_key() || event.meta_key() || is_typing {
        return None;
    }
    Some(match event.key().as_str() {
        "ArrowRight" => Move::Over(Way::Forward),
        "ArrowLeft" => Move::Over(Way::Back),
        "ArrowDown" => Move::Out(Way::Forward),
        "ArrowUp" => Move::Out(Way::Back),
        _ => return None,
    })
}

/// Whether it is a plain ↓ or ↑, and which. The pane then does not scroll by it.
pub fn is_down(event: &KeyboardEvent) -> Option<bool> {
    let is_down = ["ArrowUp", "ArrowDown"].iter().position(|key| *key == event.key())? == 1;
    (!event.shift_key() && !event.alt_key()).then(|| event.prevent_default()).map(|()| is_down)
}

/// A pane is one stop for Tab, however many buttons it has. From the pane itself, these start at the present.
pub fn rove(event: KeyboardEvent) {
    let moved = || {
        let target = event.target_dyn_into::<Element>()?;
        let pane = target.closest("[tabindex='0']").ok()??;
        let buttons = pane.query_selector_all("button").ok()?;
        let position = |wanted: &Element| {
            (0..buttons.length()).find(|at| wanted.is_same_node(buttons.get(*at).as_ref()))
        };
        let next = match (is_down(&event)?, position(&target)) {
            (true, Some(at)) => at + 1,
            (false, Some(at)) => at.checked_sub(1)?,
            (_, None) => {
                pane.query_selector("[data-in-view] button").ok()?.as_ref().and_then(position).unwrap_or(0)
            }
        };
        buttons.get(next)?.unchecked_into::<HtmlElement>().focus().ok()
    };
    moved();
}
