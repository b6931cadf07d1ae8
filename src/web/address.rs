//! The page's state lives in one [`Link`], which the address bar follows. An input that the address does not
//! carry whole is kept for the browser's tab, under an id that the entry in the history holds.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::window;
use yew::prelude::*;

use super::download::download;
use super::history::{self, Entry, hash};
use super::{Screen, browser, storage};
use crate::link::keys::HOMEWORK;
use crate::link::{self, Carried, Key, Link, Value};

/// Safari throws after 100 writes in 30 seconds. A burst of 30, then two a second, stays under that.
const BURST: f64 = 30.0;
const MILLISECONDS_PER_WRITE: f64 = 500.0;
/// Longer input is packed once typing pauses.
const PACKED_AT_ONCE: usize = 8 << 10;

#[derive(Default)]
struct Address {
    link: Rc<Link>,
    /// Those that have been downloaded.
    screens: Vec<Screen>,
    on_change: Callback<Rc<Link>>,
    /// What the address bar held when it was last read or written.
    known_hash: String,
    /// The key of the entry in the history that the link belongs to.
    entry_key: String,
    /// Whether the link has changed since that entry was reached.
    is_edited: bool,
    /// When the writes made so far will have been paid for.
    paid_off_at: f64,
    late_write: Option<Timeout>,
    kept: Option<Kept>,
    has_asked_for_packer: bool,
}

struct Kept {
    id: String,
    text: Rc<str>,
    /// Whether another entry in the history may hold this id.
    is_shared: bool,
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

/// Whether what would give the program away is hidden, by the link or by the site's settings.
pub fn is_homework() -> bool {
    let link = current();
    link.is_on(HOMEWORK) || link.route.slug().is_some_and(super::browser::is_set_as_homework)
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
    // Even a short write costs a tenth of a frame, so the answer is drawn first.
    let late_write = Timeout::new(if must_wait { MILLISECONDS_PER_WRITE as u32 } else { 0 }, write);
    ADDRESS.with_borrow_mut(|address| (address.late_write, address.is_edited) = (Some(late_write), true));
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

/// Goes to `link` with a new entry in the history.
pub fn go(link: Link) {
    catch_up();
    let link = anonymised(link);
    ADDRESS.with_borrow_mut(|address| {
        address.kept.iter_mut().for_each(|kept| kept.is_shared = true);
        (address.entry_key, address.is_edited) = (history::fresh_key(), false);
    });
    entry_for(&link).push();
    note_hash();
    show(link);
    ask_for_packer();
}

/// The whole address of `link`, without what chat apps add before the `#`.
pub fn url_of(link: &Link) -> String {
    let here = window().location().href().unwrap_or_default();
    [here.split(['?', '#']).next().unwrap_or_default(), &link.hash()].concat()
}

/// Reads the address bar, and follows it until the result is dropped.
pub(super) fn follow(on_change: Callback<Rc<Link>>) -> impl Sized {
    ADDRESS.with_borrow_mut(|address| address.on_change = on_change);
    arrive();
    let before_leaving = |event: &Event| {
        if browser::is_within(event, "a") {
            catch_up();
        }
    };
    [
        EventListener::new(&window(), "hashchange", |_| arrive()),
        // Two entries may differ only in what is kept.
        EventListener::new(&window(), "popstate", |_| {
            if !has_moved() {
                arrive();
            }
        }),
        EventListener::new(&window(), "click", before_leaving),
        EventListener::new(&window(), "pagehide", |_| {
            catch_up();
            // Even a write that was made may have come after a reload chose its address.
            if ADDRESS.with_borrow(|address| address.is_edited) {
                entry_for(&current()).set_aside();
            }
        }),
        // A page that comes back from the browser's cache still has its link, and may change it.
        EventListener::new(&window(), "pageshow", |_| {
            ADDRESS.with_borrow(|address| history::take_set_aside(&address.entry_key));
        }),
    ]
}

/// Reads the address again, since only a page's own code knows which of its input names people.
pub(super) fn meet(screen: Screen) {
    ADDRESS.with_borrow_mut(|address| address.screens.push(screen));
    // An equal link with another copy of the input would have the page solve it afresh at the next step.
    if anonymised((*current()).clone()) != *current() {
        catch_up();
        arrive();
    }
}

fn arrive() {
    let Entry { key, kept_id: id, hash } = Entry::reach();
    count_write();
    if ADDRESS.with_borrow(|address| address.late_write.is_some() && address.entry_key != key) {
        entry_for(&current()).set_aside();
    }
    note_hash();
    let whole = id.as_deref().and_then(storage::recall).map(Rc::<str>::from);
    let link = anonymised(Link::parse(&hash));
    let has_names_in_address = link.carried() != Carried::Whole;
    let link = if id.is_some() { link.restored(whole.clone()) } else { link };
    let kept = id.zip(whole).map(|(id, text)| Kept { id, text, is_shared: true });
    ADDRESS.with_borrow_mut(|address| {
        (address.kept, address.late_write) = (kept, None);
        (address.entry_key, address.is_edited) = (key, false);
    });
    show(link);
    if has_names_in_address {
        write();
    }
}

fn anonymised(link: Link) -> Link {
    let anonymiser = ADDRESS
        .with_borrow(|address| address.screens.iter().find_map(|screen| screen.anonymiser(&link.route)));
    link.anonymised_by(anonymiser)
}

fn entry_for(link: &Link) -> Entry {
    let key = ADDRESS.with_borrow(|address| address.entry_key.clone());
    Entry { key, kept_id: keep(link), hash: link.hash() }
}

/// Keeps an input that the address does not carry whole, and gives its id.
fn keep(link: &Link) -> Option<String> {
    let text = link.input().filter(|_| link.carried() != Carried::Whole)?;
    ADDRESS.with_borrow_mut(|address| {
        let kept = address.kept.take_if(|kept| Rc::ptr_eq(&kept.text, text)).unwrap_or_else(|| {
            let own_id = address.kept.take().filter(|kept| !kept.is_shared).map(|kept| kept.id);
            Kept { id: storage::keep(own_id, text), text: text.clone(), is_shared: false }
        });
        Some(address.kept.insert(kept).id.clone())
    })
}

fn catch_up() {
    if ADDRESS.with_borrow(|address| address.late_write.is_some()) {
        write();
    }
}

fn has_moved() -> bool {
    ADDRESS.with_borrow(|address| address.known_hash != hash())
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

/// Until it has come, a changed input is written plainly, which makes a longer link to the same page.
fn ask_for_packer() {
    let is_needed = current().input().is_some();
    if is_needed
        && !ADDRESS.with_borrow_mut(|address| std::mem::replace(&mut address.has_asked_for_packer, true))
    {
        wasm_bindgen_futures::spawn_local(async {
            let allow_packing = download!(packer, fn(), link::allow_packing).get().await;
            allow_packing();
            edit(|_| {});
        });
    }
}

fn write() {
    ADDRESS.with_borrow_mut(|address| address.late_write = None);
    ask_for_packer();
    // Back moves the address before `hashchange` says so, and a write in between would undo the move.
    if has_moved() {
        return entry_for(&current()).set_aside();
    }
    count_write();
    entry_for(&current()).replace();
    note_hash();
}

fn count_write() {
    let now = js_sys::Date::now();
    ADDRESS.with_borrow_mut(|address| {
        address.paid_off_at = address.paid_off_at.max(now) + MILLISECONDS_PER_WRITE
    });
}
