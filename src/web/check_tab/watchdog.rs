//! Makes a call to the compiler's worker, and watches that it answers.

use std::cell::Cell;
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use yew::Callback;

use crate::check::Breakdown;
use crate::check::attempt::{self, News};
use crate::check::request::Phase;
use crate::jobs::Call;
use crate::web::worker::{self, Running, Status};

/// Dropping it stops the call and the watch.
pub struct Watched {
    _running: Running,
    _timer: Rc<Cell<Option<Timeout>>>,
}

/// A worker that fails or falls silent is heard as a reply that is a [`Breakdown`]. Until it
/// reports, it has the patience of the `first` phase.
#[must_use = "dropping the result cancels the call"]
pub fn start<C, T>(call: &C, first: Phase, hear: Callback<News<T>>) -> Watched
where
    C: Call<Update = Phase, Reply = Result<T, Breakdown>>,
    T: 'static,
{
    let on_silence = hear.clone();
    let watch = move |phase| {
        let (hear, (patience, breakdown)) = (on_silence.clone(), attempt::patience(phase));
        Some(Timeout::new(patience, move || hear.emit(News::Reply(Err(breakdown)))))
    };
    let timer = Rc::new(Cell::new(watch(first)));
    let own_timer = timer.clone();
    let running = worker::start(call, move |status| {
        own_timer.set(if let Status::Running(phase) = status { watch(phase) } else { None });
        hear.emit(match status {
            Status::Running(phase) => News::Update(phase),
            Status::Done(reply) => News::Reply(Result::map(reply, Box::new)),
            Status::Failed => News::Reply(Err(Breakdown::Worker)),
        });
    });
    Watched { _running: running, _timer: timer }
}
