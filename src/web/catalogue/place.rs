//! The reader's place in the catalogue. The link holds it, so that Back returns there and it can be shared.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::utils::{document, window};
use yew::prelude::*;

use super::AT;
use crate::link::Link;
use crate::web::{address, browser};

/// What this page last wrote as `at`, to which it need not be brought.
#[derive(Clone)]
pub struct Place(Rc<RefCell<Option<String>>>);

/// The id of a group's heading or a card's link.
pub fn id(name: &str) -> String {
    ["at-", name].concat()
}

fn reveal(name: &str) {
    if let Some(element) = document().get_element_by_id(&id(name)) {
        element.scroll_into_view();
        browser::focus(&id(name));
    }
}

#[hook]
pub fn use_place(link: &Link) -> Place {
    let written = use_mut_ref(|| None);
    let own = written.clone();
    use_effect_with((), |()| window().scroll_to_with_x_and_y(0.0, 0.0));
    use_effect_with(link.get(AT), move |at| {
        if own.take() != *at {
            at.iter().for_each(|at| reveal(at));
        }
    });
    Place(written)
}

impl Place {
    fn note(&self, name: &str) {
        self.0.replace(Some(name.into()));
        address::edit(|link| link.set(AT, name.into()));
    }

    /// For a card, which is about to be left.
    pub fn noting(&self, slug: &str) -> Callback<MouseEvent> {
        let (place, slug) = (self.clone(), slug.to_owned());
        Callback::from(move |_| place.note(&slug))
    }

    pub fn jumping(&self, group: &'static str) -> Callback<MouseEvent> {
        let place = self.clone();
        Callback::from(move |_| {
            place.note(group);
            reveal(group);
        })
    }
}
