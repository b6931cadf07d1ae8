//! The open files, between the browser's storage and the link.

use std::cell::RefCell;
use std::rc::Rc;

use yew::prelude::*;

use super::Visit;
use super::keys::{BUG, CODE, CODE_SUM, DEBUG};
use super::lasting::{Left, use_lasting_store};
use crate::check::draft::{self, Draft};
use crate::check::open_files::keeping::{KeptFiles, Storage};
use crate::check::open_files::{Action, OpenFiles};
use crate::check::task::{Mode, Task};
use crate::link::{self, Link};
use crate::web::store::Store;
use crate::web::{address, storage, use_link};

thread_local! {
    static LEFT: Left<KeptFiles> = Left::default();
}

pub struct Device;

impl Storage for Device {
    fn load(&self, key: &str) -> Option<String> {
        storage::load(key)
    }

    fn save(&self, key: &str, value: &str) -> bool {
        storage::save_work(key, value)
    }
}

/// For a visit, which leaves no trace. It holds a student's draft while that is opened.
struct Nowhere(Option<String>);

impl Storage for Nowhere {
    fn load(&self, _: &str) -> Option<String> {
        self.0.clone()
    }

    fn save(&self, _: &str, _: &str) -> bool {
        true
    }
}

#[derive(Clone)]
pub struct Drafts {
    store: Store<KeptFiles, Option<Action>>,
    /// The link's code, from when it is received until it leaves the address.
    received: Rc<RefCell<Option<String>>>,
}

#[hook]
pub fn use_drafts(task: &Task, is_hunt: bool, visit: Option<Rc<Visit>>) -> Drafts {
    let link = use_link();
    let key = draft::key(&task.slug, is_hunt);
    let skeleton = task.bug.as_ref().filter(|_| is_hunt).unwrap_or(&task.skeleton);
    use_memo((), |()| LEFT.with_borrow_mut(|left| left.retain(|_, kept| !kept.is_cleared(&Device))));
    let open = || {
        if let Some(visit) = &visit {
            let draft = Draft::of("").with(visit.request.files.clone(), "").ok();
            return KeptFiles::open(key.clone(), "", &Nowhere(draft.map(|draft| draft.write())));
        }
        let mut kept = KeptFiles::open(key.clone(), skeleton, &Device);
        kept.files.examples = task.examples();
        kept
    };
    let is_visit = visit.is_some();
    let act = |kept: &mut KeptFiles, action| kept.act(action, &Device);
    let act = if is_visit { |kept: &mut KeptFiles, action| kept.act(action, &Nowhere(None)) } else { act };
    let store = use_lasting_store(&LEFT, (!is_visit).then(|| key.clone()), open, act);
    let drafts = Drafts { store: store.clone(), received: use_mut_ref(|| None) };
    use_effect_with((), move |()| {
        store.send(Some(match visit.and_then(|visit| visit.report.as_ref()?.place().cloned()) {
            Some((file, line)) => Action::GoTo { file, line },
            None => Action::Select(store.files.current),
        }));
        let watching = storage::watch(move || store.send(None));
        move || drop(watching)
    });
    let (own, route) = (drafts.clone(), link.route.clone());
    let has_hunt = task.bug.is_some();
    // The link in the context may trail an edit, so it only says when to look.
    use_effect_with(link.get(CODE), move |_| {
        let link = address::current();
        if link.route == route && !(is_hunt || is_visit || has_hunt && link.is_on(BUG)) {
            own.receive(&link);
        }
    });
    drafts
}

/// `None` where there is no work to carry, or too much. On the scratchpad even the starter is carried, since
/// the reader may have a draft of their own.
pub fn with_code(task: &Task, link: Link) -> Option<Link> {
    let stored = storage::load(&draft::key(&task.slug, false));
    let draft = stored.map_or_else(|| Some(Draft::of(&task.skeleton)), |text| Draft::read(&text))?;
    let code = link::pack(&draft.to_share(if matches!(task.mode, Mode::Free { .. }) {
        ""
    } else {
        &task.skeleton
    })?);
    let sum = link::sum_of(&code);
    Some(link.with(CODE, code).with(CODE_SUM, sum))
}

pub fn without_code(link: Link) -> Link {
    link.without(CODE).without(CODE_SUM)
}

impl Drafts {
    /// As they are now, however long ago this was made.
    pub fn kept(&self) -> &KeptFiles {
        &self.store
    }

    pub fn files(&self) -> &OpenFiles {
        &self.store.files
    }

    /// A link's code leaves the address once it is taken or declined. Left there, it would be passed on
    /// unasked, and come back at a reload as if it were newer than the draft.
    pub fn send(&self, action: Action) {
        // A step of the link's program means nothing in another.
        if matches!(action, Action::Answer(false)) && self.files().linked().is_some() {
            address::edit(|link| link.remove(DEBUG));
        }
        self.store.send(Some(action));
        if self.files().linked().is_none()
            && let Some(code) = self.received.take()
            && address::current().get(CODE) == Some(code)
        {
            address::edit(|link| *link = without_code(link.clone()));
        }
    }

    pub fn callback<Event>(&self, make: impl Fn(Event) -> Action + 'static) -> Callback<Event> {
        let drafts = self.clone();
        Callback::from(move |event| drafts.send(make(event)))
    }

    fn receive(&self, link: &Link) {
        let Some(code) = link.get(CODE) else { return };
        let text = link::unpack(&code, &link.get(CODE_SUM).unwrap_or_default()).ok();
        self.received.replace(Some(code));
        self.send(Action::Receive(text));
    }
}
