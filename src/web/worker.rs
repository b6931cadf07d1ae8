//! Makes a [`Call`] in a web worker.

use std::any::Any;
use std::cell::Cell;
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use js_sys::Function;
use wasm_bindgen::prelude::*;
use yew::prelude::*;

use super::{browser, use_store};
use crate::jobs::{self, Call, Progress};

/// Each copy of a larger request or reply gets a task of its own, so that the page is not held.
const TAKEN_AT_ONCE: usize = 1 << 20;

/// What a worker's message holds. See `static/js/shell/workers.js`.
#[wasm_bindgen]
enum Kind {
    Update = "update",
    Reply = "reply",
    Failed = "failed",
}

pub enum Status<T, Update = Progress> {
    Running(Update),
    Done(T),
    /// The worker could not be fetched, it stopped, or its message could not be read.
    Failed,
}

/// Dropping it stops the job, however busy the worker is.
pub struct Running {
    _sent: Rc<Cell<Option<Sent>>>,
    _sending: Option<Timeout>,
}

struct Sent {
    cancel: Function,
    _listen: Closure<dyn Fn(Kind, Vec<u8>)>,
}

impl Drop for Sent {
    fn drop(&mut self) {
        let _ = self.cancel.call0(&JsValue::NULL);
    }
}

#[must_use = "dropping the result cancels the job"]
pub fn start<C: Call>(call: &C, on_status: impl Fn(Status<C::Reply, C::Update>) + 'static) -> Running {
    let read = |kind, bytes: Vec<u8>| {
        let status = match kind {
            Kind::Update => jobs::unpack(&bytes).map(Status::Running),
            Kind::Reply => jobs::unpack(&bytes).map(Status::Done),
            _ => None,
        };
        status.unwrap_or(Status::Failed)
    };
    let on_status = Rc::new(on_status);
    let listen = Closure::<dyn Fn(Kind, Vec<u8>)>::new(move |kind, bytes: Vec<u8>| {
        if bytes.len() <= TAKEN_AT_ONCE {
            return on_status(read(kind, bytes));
        }
        let unless_cancelled = Rc::downgrade(&on_status);
        wasm_bindgen_futures::spawn_local(async move {
            browser::breathe().await;
            let status = read(kind, bytes);
            browser::breathe().await;
            if let Some(on_status) = unless_cancelled.upgrade() {
                on_status(status);
            }
        });
    });
    let (request, sent) = (jobs::pack(call), Rc::new(Cell::new(None)));
    let (is_small, slot) = (request.len() <= TAKEN_AT_ONCE, sent.clone());
    let send = move || {
        let cancel = browser::work(C::SERVED_BY.name(), C::ID, &request, listen.as_ref());
        slot.set(Some(Sent { cancel, _listen: listen }));
    };
    let sending = if is_small {
        send();
        None
    } else {
        Some(Timeout::new(0, send))
    };
    Running { _sent: sent, _sending: sending }
}

/// Runs the job that `make` gives for `key`, and starts again whenever `key` changes. The result is `None`
/// where `make` gives no job, and never belongs to an earlier key.
#[hook]
pub fn use_job<K, J>(key: K, make: fn(&K) -> Option<J>) -> Option<Rc<Status<J::Reply>>>
where
    K: PartialEq + 'static,
    J: Call<Update = Progress>,
{
    use_job_by(key, make, |job, listen| Rc::new(start(&job, listen)))
}

pub type Listen<J> = Box<dyn Fn(Status<<J as Call>::Reply>)>;

/// [`use_job`] with a `start` of one's own, whose result stops the job when it is dropped.
#[hook]
pub fn use_job_by<K, J>(
    key: K,
    make: fn(&K) -> Option<J>,
    start: fn(J, Listen<J>) -> Rc<dyn Any>,
) -> Option<Rc<Status<J::Reply>>>
where
    K: PartialEq + 'static,
    J: Call<Update = Progress>,
{
    /// Cutting a job short costs its worker, so typing on does not start a new one at every key.
    const PAUSE_MILLISECONDS: u32 = 30;
    // A status, beside the first status of its run, by which that run is known.
    let heard = use_store(|| None, |heard, news| *heard = Some(news));
    let is_unfinished = use_mut_ref(|| false);
    let run = use_memo(key, |key| {
        let job = make(key)?;
        let must_wait = is_unfinished.replace(true);
        let first = Rc::new(Status::Running(Progress::default()));
        let running = Rc::new(Cell::new(None));
        let (heard, own, slot) = (heard.clone(), first.clone(), running.clone());
        let begin = move || {
            slot.set(Some(start(
                job,
                Box::new(move |status| {
                    is_unfinished.replace(matches!(status, Status::Running(_)));
                    heard.send((own.clone(), Rc::new(status)));
                }),
            )));
        };
        // Even a timer of no length would cost a quick job part of its frame.
        let pause = if must_wait {
            Some(Timeout::new(PAUSE_MILLISECONDS, begin))
        } else {
            begin();
            None
        };
        Some((first, running, pause))
    });
    let (first, ..) = (*run).as_ref()?;
    let latest = heard.as_ref().filter(|(run, _)| Rc::ptr_eq(run, first));
    Some(latest.map_or(first, |(_, status)| status).clone())
}
