//! The page's input, for handlers. A second key or click may come before the page has been drawn again, so a
//! handler that built on the text of the last render would undo the first.

use std::rc::Rc;

use yew::prelude::*;

use super::address;
use crate::link::keys::STEP;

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

/// Replaces the input. A lesson starts again, since its steps belonged to the old one.
pub fn replace_text(text: String) {
    address::edit(|link| {
        link.set_input(text);
        if link.has(STEP) {
            link.set(STEP, 0);
        }
    });
}
