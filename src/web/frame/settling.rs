//! Spares the picture a drawing without its answer, where a worker is about to send one.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::Same;
use crate::link::Link;
use crate::web::page::State;

/// Too short to be seen as a lag.
const PATIENCE_MILLISECONDS: u32 = 50;

/// The state to draw the picture from. Just after an edit that is the last one, input and answer together.
#[hook]
pub fn use_settled(state: &State, link: &Link, is_running: bool) -> State {
    let (last, redraw) = (use_mut_ref(|| None::<(State, Link)>), use_force_update());
    let own = last.clone();
    use_effect_with(is_running.then(|| Same(state.text.clone())), move |waiting| {
        let give_up = move || {
            if own.take().is_some() {
                redraw.force_update();
            }
        };
        let patience = waiting.is_some().then(|| Timeout::new(PATIENCE_MILLISECONDS, give_up));
        move || drop(patience)
    });
    // The picture reads the link's other keys for itself, and they belong with the new input.
    let keys = link.clone().with_input("");
    let mut last = last.borrow_mut();
    match last.as_ref() {
        Some((before, known)) if is_running && *known == keys && !Rc::ptr_eq(&before.text, &state.text) => {
            before.clone()
        }
        _ => {
            *last = (!is_running).then(|| (state.clone(), keys));
            state.clone()
        }
    }
}
