//! Keeps the desk in step with storage and with the link.

use std::cell::RefCell;
use std::rc::Rc;

use yew::prelude::*;

use super::keys::{BUG, CODE};
use super::words;
use crate::check::draft;
use crate::check::open_files::{Action, OpenFiles};
use crate::check::task::Task;
use crate::link;
use crate::web::{address, browser, use_link};

struct Kept {
    desk: OpenFiles,
    /// The link's code as this page last saw or wrote it. Any other has come from outside.
    in_link: Option<String>,
}

fn storage_key(task: &Task) -> String {
    format!("xiti.v1.draft.{}", task.slug)
}

/// The program of a bug hunt may be edited, but is neither stored nor shared.
#[hook]
pub fn use_desk(task: &'static Task, is_hunt: bool) -> (OpenFiles, Callback<Action>) {
    let redraw = use_force_update();
    let link = use_link();
    let kept: Rc<RefCell<Kept>> = use_mut_ref(|| {
        let desk = match task.bug.filter(|_| is_hunt) {
            Some(bug) => OpenFiles::open(bug, None),
            None => OpenFiles::open(task.skeleton, browser::load(&storage_key(task))),
        };
        Kept { desk, in_link: None }
    });
    // The link in the context may trail an edit, so only a change in it is news.
    let seen = link.get(CODE).filter(|_| !is_hunt);
    use_memo(seen.clone(), |_| {
        let mut kept = kept.borrow_mut();
        let code = address::current().get(CODE).filter(|_| !is_hunt);
        if let Some(code) = code.as_ref().filter(|_| code != kept.in_link) {
            kept.desk.act(Action::Receive(link::unpack(code).ok()));
        }
        kept.in_link = code;
    });
    let own = kept.clone();
    use_effect_with(seen.is_none() && !is_hunt, move |is_bare| {
        if *is_bare
            && address::current().route.tab() == Some(link::Tab::Check)
            && !address::current().is_on(BUG)
        {
            share(&own);
        }
    });
    let own = kept.clone();
    let act = use_callback((), move |action: Action, ()| {
        let before = own.borrow().desk.clone();
        own.borrow_mut().desk.act(action);
        let after = own.borrow().desk.clone();
        let has_changed = before.draft != after.draft;
        if has_changed && !is_hunt && !browser::save(&storage_key(task), &after.draft.write()) {
            own.borrow_mut().desk.act(Action::Tell(words::NOT_STORED.into()));
        }
        if !is_hunt && (has_changed || (before.offer.is_some() && after.offer.is_none())) {
            share(&own);
        }
        redraw.force_update();
    });
    let desk = kept.borrow().desk.clone();
    (desk, act)
}

fn share(kept: &RefCell<Kept>) {
    let code = {
        let Kept { desk, in_link } = &mut *kept.borrow_mut();
        let fits = draft::check_files(desk.draft.files()).is_ok();
        *in_link = (fits && !desk.is_untouched()).then(|| link::pack(&desk.draft.write()));
        in_link.clone()
    };
    if address::current().get(CODE) != code {
        address::edit(|link| match code {
            Some(code) => link.set(CODE, code),
            None => link.remove(CODE),
        });
    }
}
