//! Ties a [`Stepper`] to the worker and to the link.

use std::cell::RefCell;
use std::rc::Rc;

use yew::prelude::*;

use crate::check::request::{Request, Work};
use crate::check::stepping::{Action, Session, Start, Stepper};
use crate::check::task::Task;
use crate::web::check_tab::drafts::Drafts;
use crate::web::check_tab::keys::DEBUG;
use crate::web::check_tab::{own_input, watchdog, workbench};
use crate::web::{Store, address, use_link, use_store};

#[derive(Clone)]
pub struct Stepping {
    pub store: Store<Stepper, Action>,
    task: Rc<Task>,
    drafts: Drafts,
    /// The step that this last put in the link. Any other came from outside, and waits for a press.
    written: Rc<RefCell<Option<u32>>>,
}

#[hook]
pub fn use_stepping(task: &Rc<Task>, drafts: &Drafts) -> Stepping {
    let (link, store) = (use_link(), use_store(Stepper::default, Stepper::act));
    let stepping = Stepping {
        store: store.clone(),
        task: task.clone(),
        drafts: drafts.clone(),
        written: use_mut_ref(|| None),
    };

    let (number, under_way) = (store.asked, store.under_way.clone());
    let hear = store.callback(move |news| Action::Hear(number, news));
    use_effect_with((number, under_way.is_some()), move |_| {
        let watched = under_way.map(|(inquiry, phase)| watchdog::start(&*inquiry, phase, hear));
        move || drop(watched)
    });

    let (own, written) = (stepping.clone(), stepping.written.clone());
    use_effect_with(link.get(DEBUG), move |_| {
        // Back, or another link. The one in the context may trail an edit, so it only says when to look.
        if address::current().get(DEBUG) != *own.written.borrow() && own.store.session.is_some() {
            own.written.take();
            own.store.send(Action::Close);
        }
    });
    let shown = store.session.as_ref().and_then(|session| session.shown.as_ref());
    use_effect_with(shown.filter(|_| !stepping.is_old()).map(|shown| shown.step), move |&step| {
        if written.replace(step) != step {
            address::edit(|link| match step {
                Some(step) => link.set(DEBUG, step),
                None => link.remove(DEBUG),
            });
        }
    });
    stepping
}

impl Stepping {
    /// The step at which a link asks to open.
    pub fn pending(&self) -> Option<u32> {
        address::current().get(DEBUG).filter(|step| Some(*step) != *self.written.borrow())
    }

    /// A link's code is stepped through as it is offered, without replacing the draft.
    fn request(&self, work: Work) -> Request {
        let files = self.drafts.files().linked().unwrap_or(&self.drafts.files().draft).files().to_vec();
        workbench::request(&self.task, files, work)
    }

    /// Whether the program, its input or the terms have changed since it was run.
    pub fn is_old(&self) -> bool {
        let Some(Session { request, .. }) = &self.store.session else { return false };
        let is_same_work = match (&request.work, own_input::work(&self.task)) {
            (Work::Try(then), Work::Try(now)) => then.trim_end_matches('\n') == now.trim_end_matches('\n'),
            (then, now) => *then == now,
        };
        let open = self.drafts.files();
        !is_same_work
            || !workbench::is_current(request, &self.task, open.linked().unwrap_or(&open.draft).files())
    }

    /// What `button#debug` does.
    pub fn starting<Event>(&self) -> Callback<Event> {
        let own = self.clone();
        Callback::from(move |_| own.open(own_input::work(&own.task), Start::Step(own.pending().unwrap_or(0))))
    }

    /// What Why? does. The input becomes the reader's own, since the link carries that; Back undoes it.
    pub fn explaining(&self) -> Callback<String> {
        let own = self.clone();
        Callback::from(move |input: String| {
            let work = match own_input::work(&own.task) {
                Work::Try(current) if current != input => {
                    own.written.take();
                    address::go((*address::current()).clone().without(DEBUG).with_input(input.as_str()));
                    Work::Try(input)
                }
                same => same,
            };
            own.open(work, Start::Culprit);
        })
    }

    fn open(&self, work: Work, start: Start) {
        self.store.send(Action::Open(self.request(work), start));
    }
}
