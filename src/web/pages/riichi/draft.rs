//! A hand that is being built. The text is the state, but it cannot say everything about an unfinished hand,
//! such as a pair picked before its groups. So the last draft is kept while the text is the one it wrote.

use std::ops::Deref;
use std::rc::Rc;

use yew::prelude::*;

use crate::input::for_form;
use crate::web::{LiveText, Store, browser, replace_text, store, use_store};

/// Takes the focus when a button in it removes itself.
pub const HAND_ID: &str = "riichi-hand";

/// Dereferences to the draft that is on show. Handlers get the current one.
#[derive(Clone)]
pub struct Draft<D> {
    shown: Rc<D>,
    kept: Store<Option<Rc<D>>, Option<Rc<D>>>,
    live: LiveText,
    format: Format<D>,
}

/// How a draft is read from the text, and written.
type Format<D> = (fn(&str) -> D, fn(&D) -> String);

#[hook]
pub fn use_draft<D>(text: &str, live: &LiveText, format: Format<D>) -> Draft<D>
where
    D: 'static,
{
    let kept = use_store(|| None, store::replace);
    Draft { shown: draft_of(text, &kept, format), kept, live: live.clone(), format }
}

fn draft_of<D>(text: &str, kept: &Option<Rc<D>>, (read, write): Format<D>) -> Rc<D> {
    let kept = kept.clone().filter(|draft| write(draft) == text);
    kept.unwrap_or_else(|| Rc::new(read(for_form(text))))
}

impl<D: Clone + 'static> Draft<D> {
    /// A handler that replaces the draft with what `make` gives, if anything.
    pub fn replacing<T>(&self, make: impl Fn(&D, T) -> Option<D> + 'static) -> Callback<T> {
        let Self { kept, live, format, .. } = self.clone();
        Callback::from(move |value| {
            let Some(next) = make(&draft_of(&live.current(), &kept, format), value) else { return };
            let text = format.1(&next);
            kept.send(Some(next.into()));
            replace_text(text);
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
