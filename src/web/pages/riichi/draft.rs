//! A hand that is being built, from the text and the link's picks.

use std::ops::Deref;
use std::rc::Rc;

use yew::prelude::*;

use crate::exercises::riichi::picks::Unfinished;
use crate::link::declare_keys;
use crate::web::{LiveText, address, browser, replace_text, use_link};

declare_keys! {
    /// See [`Unfinished`].
    PICKS: String = "picks", Page;
}

/// Takes the focus when a button in it removes itself.
pub const HAND_ID: &str = "riichi-hand";

/// Dereferences to the draft that is on show. Handlers get the current one.
#[derive(Clone)]
pub struct Draft<D> {
    shown: Rc<D>,
    live: LiveText,
}

#[hook]
pub fn use_draft<D>(text: &str, live: &LiveText) -> Draft<D>
where
    D: Unfinished,
{
    Draft { shown: D::restore(text, use_link().get(PICKS).as_deref()).into(), live: live.clone() }
}

impl<D: Unfinished + 'static> Draft<D> {
    /// A handler that replaces the draft with what `make` gives, if anything.
    pub fn replacing<T>(&self, make: impl Fn(&D, T) -> Option<D> + 'static) -> Callback<T> {
        let live = self.live.clone();
        Callback::from(move |value| {
            let known = address::current().get(PICKS);
            let Some(next) = make(&D::restore(&live.current(), known.as_deref()), value) else { return };
            let (text, picks) = next.save();
            replace_text(text);
            if picks != known {
                address::edit(|link| match picks {
                    Some(picks) => link.set(PICKS, picks),
                    None => link.remove(PICKS),
                });
            }
        })
    }

    pub fn changing(&self, change: impl Fn(&mut D) + 'static) -> Callback<MouseEvent> {
        self.replacing(move |draft, _| {
            let mut next = draft.clone();
            change(&mut next);
            Some(next)
        })
    }

    /// The same, for a button that the change takes away.
    pub fn removing(&self, change: impl Fn(&mut D) + 'static) -> Callback<MouseEvent> {
        self.changing(move |next| {
            browser::focus(HAND_ID);
            change(next);
        })
    }
}

impl<D> Deref for Draft<D> {
    type Target = D;

    fn deref(&self) -> &D {
        &self.shown
    }
}

impl<D: PartialEq> PartialEq for Draft<D> {
    fn eq(&self, other: &Self) -> bool {
        self.shown == other.shown
    }
}
