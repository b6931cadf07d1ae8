//! The page's input, for handlers. A second key or click may come before the page has been drawn again, so a
//! handler that built on the text of the last render would undo the first.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::utils::window;
use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::address;
use crate::link::Link;
use crate::link::keys::STEP;
use crate::link::undo::{Cause, Undo};

thread_local! {
    /// By slug.
    static UNDO: RefCell<Vec<(String, Undo)>> = RefCell::default();
    /// The field whose typing made the last change.
    static LAST_FIELD: RefCell<Option<web_sys::EventTarget>> = RefCell::default();
}

/// Reads and replaces the input as it is when an event comes. It is equal from render to render.
#[derive(Clone, PartialEq)]
pub struct LiveText {
    /// What a link without input shows.
    pub(super) first_sample: Rc<str>,
}

impl LiveText {
    pub fn current(&self) -> Rc<str> {
        address::current().input().unwrap_or(&self.first_sample).clone()
    }

    /// A handler that replaces the text with `make(text)`, whatever its event.
    pub fn editing<Event>(&self, make: impl Fn(&str) -> String + 'static) -> Callback<Event> {
        self.editing_with(move |text, _| make(text))
    }

    /// A handler that replaces the text with `make(text, value)`. Where that is `None`, the text stays.
    pub fn editing_with<T, Made: Into<Option<String>>>(
        &self,
        make: impl Fn(&str, T) -> Made + 'static,
    ) -> Callback<T> {
        let live = self.clone();
        Callback::from(move |value| make(&live.current(), value).into().into_iter().for_each(replace_text))
    }
}

/// Replaces the input, in a way that can be undone.
pub fn replace_text(text: String) {
    let event: Option<Event> = window().event().dyn_into().ok();
    let field = event.filter(|event| event.type_() == "input").and_then(|event| event.target());
    let is_same_field = LAST_FIELD.replace(field.clone()).is_some_and(|last| Some(last) == field);
    change(text.into(), if is_same_field { Cause::MoreTyping } else { Cause::Edit });
}

/// Shows a sample. Over the reader's own work it makes an entry in the history, so Back undoes it too.
pub fn offer_text(text: Rc<str>) {
    LAST_FIELD.take();
    change(text, Cause::Offer);
}

/// A handler that undoes or redoes a change to the input.
pub fn undoing<Event>(is_back: bool) -> Callback<Event> {
    Callback::from(move |_| {
        if let Some(text) = with_undo(|undo| undo.go(is_back, address::current().input())) {
            address::edit(|link| put(link, text));
        }
    })
}

/// That of the page on show. It outlasts a visit to another page or tab.
pub fn with_undo<T>(use_it: impl FnOnce(&mut Undo) -> T) -> T {
    let link = address::current();
    let slug = link.route.slug().unwrap_or_default();
    UNDO.with_borrow_mut(|pages| {
        let at = pages.iter().position(|(known, _)| known == slug).unwrap_or_else(|| {
            pages.push((slug.to_owned(), Undo::default()));
            pages.len() - 1
        });
        use_it(&mut pages[at].1)
    })
}

fn change(text: Rc<str>, cause: Cause) {
    let mut link = (*address::current()).clone();
    let was_own = with_undo(|undo| undo.record(link.input(), &text, cause));
    let is_displacing = cause == Cause::Offer && (was_own || link.has_own_keys());
    put(&mut link, text);
    if is_displacing { address::go(link) } else { address::edit(|own| *own = link) }
}

/// A lesson starts again, since its steps belonged to the old input.
fn put(link: &mut Link, text: Rc<str>) {
    link.set_input(text);
    if link.has(STEP) {
        link.set(STEP, 0);
    }
}
