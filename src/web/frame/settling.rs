//! Spares the picture a drawing without its answer, where a worker is about to send one.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::Same;
use crate::link::Link;

/// Too short to be seen as a lag.
const PATIENCE_MILLISECONDS: u32 = 50;

/// The parts of a page that follow the answer.
#[derive(Clone)]
pub struct Drawn {
    pub picture: Html,
    pub analysis: Option<Html>,
    pub extras: Html,
}

/// What `draw` gives, but just after an edit the last drawing, whose input and answer belong together.
#[hook]
pub fn use_settled(text: &Rc<str>, link: &Link, is_running: bool, draw: &dyn Fn() -> Drawn) -> Drawn {
    let (last, redraw) = (use_mut_ref(|| None::<(Drawn, Link)>), use_force_update());
    let own = last.clone();
    use_effect_with(is_running.then(|| Same(text.clone())), move |waiting| {
        let give_up = move || {
            if own.take().is_some() {
                redraw.force_update();
            }
        };
        let patience = waiting.is_some().then(|| Timeout::new(PATIENCE_MILLISECONDS, give_up));
        move || drop(patience)
    });
    // The picture reads the link's other keys for itself, and they belong with the new input.
    let keys = link.clone().without_input();
    if let Some((drawn, _)) = last.borrow().as_ref().filter(|(_, known)| is_running && *known == keys) {
        return drawn.clone();
    }
    let drawn = draw();
    last.replace((!is_running).then(|| (drawn.clone(), keys)));
    drawn
}
