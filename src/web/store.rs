//! A component's state: plain Rust, changed only by actions.

use std::any::Any;
use std::ops::Deref;
use std::rc::Rc;

use yew::prelude::*;

/// `use_store(Tally::default, Tally::apply)`, where `apply` is `fn(&mut self, Action)`.
///
/// It is Yew's reducer without the state's type, so that a download holds that code once.
#[hook]
pub fn use_store<S, A, F>(start: F, apply: fn(&mut S, A)) -> Store<S, A>
where
    S: Clone + 'static,
    A: 'static,
    F: FnOnce() -> S,
{
    let mut start = Some(start);
    let state = use_untyped(&mut || Untyped(Box::new(start.take().expect("a store starts once")())));
    Store { state, apply }
}

/// The reducer of a state that is one value: `use_store(String::new, replace)`.
pub fn replace<T>(state: &mut T, next: T) {
    *state = next;
}

/// The reducer of a count, such as how often Try again was pressed.
pub fn count(state: &mut u32, (): ()) {
    *state += 1;
}

#[hook]
fn use_untyped(start: &mut dyn FnMut() -> Untyped) -> UseReducerHandle<Untyped> {
    use_reducer(start)
}

/// Dereferences to the state as it is now, even in a handler that was made several actions ago.
pub struct Store<S, A> {
    state: UseReducerHandle<Untyped>,
    apply: fn(&mut S, A),
}

impl<S: Clone + 'static, A: 'static> Store<S, A> {
    /// Applies `action` at once, and has the component drawn again.
    pub fn send(&self, action: A) {
        let apply = self.apply;
        self.state.dispatch(Box::new(move |old| {
            let mut state = old.typed::<S>().clone();
            apply(&mut state, action);
            Untyped(Box::new(state))
        }));
    }

    /// A handler that sends the action that `make` gives for its event.
    pub fn callback<Event>(&self, make: impl Fn(Event) -> A + 'static) -> Callback<Event> {
        let store = self.clone();
        Callback::from(move |event| store.send(make(event)))
    }
}

impl<S: 'static, A> Deref for Store<S, A> {
    type Target = S;

    fn deref(&self) -> &S {
        self.state.typed()
    }
}

impl<S, A> Clone for Store<S, A> {
    fn clone(&self) -> Self {
        Self { state: self.state.clone(), apply: self.apply }
    }
}

struct Untyped(Box<dyn Any>);

impl Untyped {
    fn typed<S: 'static>(&self) -> &S {
        self.0.downcast_ref().expect("a store keeps the type that it started with")
    }
}

impl Reducible for Untyped {
    type Action = Box<dyn FnOnce(&Self) -> Self>;

    fn reduce(self: Rc<Self>, action: Self::Action) -> Rc<Self> {
        Rc::new(action(&self))
    }
}
