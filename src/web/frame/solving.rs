//! Keeps an answer in step with the text: at once if that is quick, in the worker if not.

use std::any::Any;
use std::cell::Cell;
use std::rc::Rc;

use yew::prelude::*;

use super::Same;
use crate::exercises::registry::Solve;
use crate::input::Refusal;
use crate::web::download::download;
use crate::web::page::{Parts, Solved};
use crate::web::worker::{self, Listen, Running, Status, use_job_by};
use crate::web::{lesson, use_store, widgets, words};

pub struct Solving {
    pub solved: Option<Rc<Solved>>,
    pub refusal: Option<Refusal>,
    pub is_running: bool,
    /// Progress with Cancel, or the way to start again.
    pub panel: Html,
}

#[derive(Clone, Default)]
struct Tries {
    /// The text whose job was cancelled. Any other starts one.
    cancelled: Option<Rc<str>>,
    restarts: u32,
}

enum Action {
    Cancel(Rc<str>),
    Restart,
}

impl Tries {
    fn apply(&mut self, action: Action) {
        match action {
            Action::Cancel(text) => self.cancelled = Some(text),
            Action::Restart => *self = Self { cancelled: None, restarts: self.restarts + 1 },
        }
    }
}

/// With a lesson and its focus, the steps are recorded too.
#[hook]
pub fn use_solving(
    parts: &'static Parts,
    text: Rc<str>,
    lesson: Option<(&'static lesson::Parts, String)>,
) -> Solving {
    let focus = lesson.as_ref().map(|(_, focus)| focus.clone());
    let quick = use_memo((Same(text.clone()), lesson), |(Same(text), lesson)| {
        let attempt = match lesson {
            Some((lesson, focus)) => (lesson.solve_if_quick)(text, focus),
            None => (parts.solve_if_quick)(text),
        };
        attempt.map(|result| result.map(Rc::new))
    });
    let tries = use_store(Tries::default, Tries::apply);
    let is_cancelled = tries.cancelled.as_ref().is_some_and(|cancelled| Rc::ptr_eq(cancelled, &text));
    let request =
        (quick.is_none() && !is_cancelled).then(|| (parts.solver, Same(text.clone()), focus, tries.restarts));
    let status = use_job_by(
        request,
        |request| {
            let (slug, Same(text), focus, _) = request.as_ref()?;
            Some(Solve { slug: (*slug).to_owned(), text: text.clone(), focus: focus.clone() })
        },
        start_once_downloaded,
    );
    let slow = use_memo(status.clone().map(Same), |status| {
        let Status::Done(Some(reply)) = &*status.as_ref()?.0 else { return None };
        Some(reply.as_ref().map_err(Refusal::clone).map(|(solution, packed)| {
            Rc::new(Solved {
                solution: solution.clone(),
                detail: packed.as_ref().and_then(|bytes| (parts.unpack)(bytes)),
            })
        }))
    });

    let restart = tries.callback(|_| Action::Restart);
    let panel = match status.as_deref() {
        Some(Status::Running(progress)) => {
            widgets::progress(progress, tries.callback(move |_| Action::Cancel(text.clone())))
        }
        Some(Status::Failed | Status::Done(None)) => widgets::worker_failed(restart),
        None if is_cancelled => html! {
            <div class="working">
                <span role="status">{ words::CANCELLED }</span>
                <button onclick={restart}>{ words::START_AGAIN }</button>
            </div>
        },
        _ => Html::default(),
    };
    let is_running = matches!(status.as_deref(), Some(Status::Running(_)));
    let result = (*quick).clone().or_else(|| (*slow).clone());
    Solving {
        solved: result.clone().and_then(Result::ok),
        refusal: result.and_then(Result::err),
        is_running,
        panel,
    }
}

/// Most readers never need a worker, nor the code that talks to one.
fn start_once_downloaded(job: Solve, listen: Listen<Solve>) -> Rc<dyn Any> {
    let running = Rc::new(Cell::new(None));
    let unless_cancelled = Rc::downgrade(&running);
    wasm_bindgen_futures::spawn_local(async move {
        let start = download!(slow_input, fn(&Solve, Listen<Solve>) -> Running, worker::start).get().await;
        if let Some(running) = unless_cancelled.upgrade() {
            running.set(Some(start(&job, listen)));
        }
    });
    running
}
