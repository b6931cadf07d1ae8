//! Keeps the open files in step with storage and with the link.

use std::cell::RefCell;
use std::rc::Rc;

use yew::prelude::*;

use super::keys::{BUG, CODE};
use super::words;
use crate::check::open_files::{Action, OpenFiles};
use crate::check::task::Task;
use crate::link::{self, Tab};
use crate::web::store::Store;
use crate::web::{address, browser, use_link, use_store};

#[derive(Clone)]
pub struct Drafts {
    store: Store<OpenFiles, Action>,
    /// `None` for the program of a bug hunt, which may be edited but is neither stored nor shared.
    storage_key: Option<Rc<str>>,
    /// The link's code as this page last saw or wrote it. Any other has come from outside.
    in_link: Rc<RefCell<Option<String>>>,
}

#[hook]
pub fn use_drafts(task: &Task, is_hunt: bool) -> Drafts {
    let link = use_link();
    let storage_key = (!is_hunt).then(|| Rc::from(format!("xiti.v1.draft.{}", task.slug)));
    let in_link = use_mut_ref(|| address::current().get(CODE));
    let open = || {
        let Some(key) = &storage_key else { return OpenFiles::open(task.bug.as_deref().unwrap_or(""), None) };
        let mut files = OpenFiles::open(&task.skeleton, browser::load(key));
        in_link.borrow().iter().for_each(|code| files.act(receive(code)));
        files
    };
    let store = use_store(open, OpenFiles::act);
    let drafts = Drafts { store, storage_key, in_link };
    let own = drafts.clone();
    // The link in the context may trail an edit, so it only says when to look.
    use_effect_with(link.get(CODE), move |_| own.follow_link());
    drafts
}

fn receive(code: &str) -> Action {
    Action::Receive(link::unpack(code).ok())
}

impl Drafts {
    /// As they are now, however long ago this was made.
    pub fn files(&self) -> &OpenFiles {
        &self.store
    }

    pub fn send(&self, action: Action) {
        let (draft, was_asking) = (self.store.draft.clone(), self.store.offer.is_some());
        self.store.send(action);
        let Some(key) = &self.storage_key else { return };
        let has_changed = draft != self.store.draft;
        if has_changed && !browser::save(key, &self.store.draft.write()) {
            self.store.send(Action::Tell(words::NOT_STORED.into()));
        }
        if has_changed || (was_asking && self.store.offer.is_none()) {
            self.share();
        }
    }

    pub fn callback<Event>(&self, make: impl Fn(Event) -> Action + 'static) -> Callback<Event> {
        let drafts = self.clone();
        Callback::from(move |event| drafts.send(make(event)))
    }

    fn follow_link(&self) {
        let link = address::current();
        if self.storage_key.is_none() || link.route.tab() != Some(Tab::Check) {
            return;
        }
        let code = link.get(CODE);
        let known = self.in_link.replace(code.clone());
        match &code {
            Some(new) if code != known => self.store.send(receive(new)),
            None if !link.is_on(BUG) => self.share(),
            _ => {}
        }
    }

    fn share(&self) {
        let code = self.store.to_share().map(|text| link::pack(&text));
        self.in_link.replace(code.clone());
        if address::current().get(CODE) != code {
            address::edit(|link| match code {
                Some(code) => link.set(CODE, code),
                None => link.remove(CODE),
            });
        }
    }
}
