//! The page's state lives in one [`Link`], which the address bar follows.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::window;
use wasm_bindgen::JsValue;
use yew::prelude::*;

use crate::link::{Key, Link, Value};

/// Safari throws after 100 writes in 30 seconds. A burst of 30, then two a second, stays under that.
const BURST: f64 = 30.0;
const MILLISECONDS_PER_WRITE: f64 = 500.0;
/// Longer input is packed once typing pauses.
const PACKED_AT_ONCE: usize = 8 << 10;

#[derive(Default)]
struct Address {
    link: Rc<Link>,
    on_change: Callback<Rc<Link>>,
    /// What the address bar held when it was last read or written.
    known_hash: String,
    /// When the writes made so far will have been paid for.
    paid_off_at: f64,
    late_write: Option<Timeout>,
}

thread_local! {
    static ADDRESS: RefCell<Address> = RefCell::default();
}

/// The link as it is now, for event handlers. Components draw from [`use_link`].
pub fn current() -> Rc<Link> {
    ADDRESS.with_borrow(|address| address.link.clone())
}

#[hook]
pub fn use_link() -> Rc<Link> {
    use_context().unwrap_or_else(current)
}

/// Changes the state without a new entry in the history.
pub fn edit(change: impl FnOnce(&mut Link)) {
    let mut link = (*current()).clone();
    change(&mut link);
    let is_long = link.input().is_some_and(|text| text.len() > PACKED_AT_ONCE);
    show(link);
    let now = js_sys::Date::now();
    let must_wait =
        is_long || ADDRESS.with_borrow(|address| address.paid_off_at) - now > BURST * MILLISECONDS_PER_WRITE;
    let late_write = must_wait.then(|| Timeout::new(MILLISECONDS_PER_WRITE as u32, write));
    ADDRESS.with_borrow_mut(|address| address.late_write = late_write);
    if !must_wait {
        write();
    }
}

/// A callback that makes an [`edit`], whatever its event.
pub fn editing<E>(change: impl Fn(&mut Link) + 'static) -> Callback<E> {
    Callback::from(move |_| edit(&change))
}

/// A callback that sets `key` to the value that it is given.
pub fn setting<T: Value + 'static>(key: Key<T>) -> Callback<T> {
    Callback::from(move |value| edit(|link| link.set(key, value)))
}

/// An `onchange` handler for a menu whose options hold values of `key`, as a link writes them.
pub fn choosing<T: Value + 'static>(key: Key<T>) -> Callback<Event> {
    Callback::from(move |event| {
        if let Some(value) = T::read(&super::browser::value_of(&event)) {
            edit(|link| link.set(key, value));
        }
    })
}

/// Goes to `link` with a new entry in the history. Input too large for the address comes along.
pub fn go(link: Link) {
    if ADDRESS.with_borrow_mut(|address| address.late_write.take()).is_some() {
        write();
    }
    if link.route != current().route {
        let _ = window().location().set_hash(&link.hash());
    } else if let Ok(history) = window().history() {
        let _ = history.push_state_with_url(&JsValue::NULL, "", Some(&link.hash()));
        note_hash();
        show(link);
    }
}

/// The whole address of `link`, without what chat apps add before the `#`.
pub fn url_of(link: &Link) -> String {
    let here = window().location().href().unwrap_or_default();
    [here.split(['?', '#']).next().unwrap_or_default(), &link.hash()].concat()
}

/// Follows the address bar until the result is dropped.
pub(super) fn follow(link: Rc<Link>, on_change: Callback<Rc<Link>>) -> impl Sized {
    ADDRESS.with_borrow_mut(|address| *address = Address { link, on_change, ..Address::default() });
    note_hash();
    EventListener::new(&window(), "hashchange", move |_| {
        ADDRESS.with_borrow_mut(|address| address.late_write = None);
        note_hash();
        show(read());
    })
}

pub(super) fn read() -> Link {
    Link::parse(&hash())
}

fn hash() -> String {
    window().location().hash().unwrap_or_default()
}

fn note_hash() {
    ADDRESS.with_borrow_mut(|address| address.known_hash = hash());
}

fn show(link: Link) {
    let on_change = ADDRESS.with_borrow_mut(|address| {
        address.link = link.into();
        address.on_change.clone()
    });
    on_change.emit(current());
}

fn write() {
    // Back moves the address before `hashchange` says so, and a write in between would undo the move.
    if ADDRESS.with_borrow(|address| address.known_hash != hash()) {
        return;
    }
    let now = js_sys::Date::now();
    ADDRESS.with_borrow_mut(|address| {
        address.paid_off_at = address.paid_off_at.max(now) + MILLISECONDS_PER_WRITE
    });
    if let Ok(history) = window().history() {
        let _ = history.replace_state_with_url(&JsValue::NULL, "", Some(&current().hash()));
    }
    note_hash();
}
