//! Brings the whole board into view. The focus alone would show the middle of a tall stage.

use std::cell::Cell;
use std::rc::Rc;

use gloo::utils::{document, document_element, window};
use yew::prelude::*;

use crate::link::Link;
use crate::web::{address, browser};

thread_local! {
    /// The link whose board was asked for. Drawing it may move the board.
    static WANTED: Cell<Option<Rc<Link>>> = const { Cell::new(None) };
}

/// For a press elsewhere on the page that has just changed the board.
pub fn show_board() {
    browser::focus("stage");
    scroll();
    WANTED.set(Some(address::current()));
}

#[hook]
pub(super) fn use_wanted_board(is_drawn: bool) {
    use_effect(move || {
        if is_drawn && WANTED.take().is_some_and(|wanted| wanted == address::current()) {
            scroll();
        }
    });
}

fn scroll() {
    let Ok(Some(board)) = document().query_selector("#stage .xq-board") else { return };
    let (place, height) = (board.get_bounding_client_rect(), f64::from(document_element().client_height()));
    if place.top() < 0.0 || place.bottom() > height {
        // Most of the spare room goes below, where a phone has the news and the buttons.
        let above = (height - place.height()).max(0.0) / 4.0;
        window().scroll_by_with_x_and_y(0.0, place.top() - above);
    }
}
