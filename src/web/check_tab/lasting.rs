//! State that outlasts a visit to another tab or page.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::thread::LocalKey;

use yew::prelude::*;

use crate::web::{Store, use_store};

/// The states of components that have gone, by key.
pub type Left<S> = RefCell<BTreeMap<String, S>>;

/// [`use_store`], which starts where the last component with this `key` ended. Without one, nothing lasts.
#[hook]
pub fn use_lasting_store<S, A, F>(
    left: &'static LocalKey<Left<S>>,
    key: Option<String>,
    start: F,
    apply: fn(&mut S, A),
) -> Store<S, A>
where
    S: Clone + 'static,
    A: 'static,
    F: FnOnce() -> S,
{
    let store =
        use_store(|| left.with_borrow_mut(|left| left.remove(key.as_ref()?)).unwrap_or_else(start), apply);
    let own = store.clone();
    use_effect_with((), move |()| {
        move || left.with_borrow_mut(|left| left.extend(key.map(|key| (key, (*own).clone()))))
    });
    store
}
