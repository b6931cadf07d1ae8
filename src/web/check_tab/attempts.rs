//! Sends the latest request to the compiler's worker, and watches that it answers.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::lasting::{Left, use_lasting_store};
use crate::check::Breakdown;
use crate::check::attempt::{Action, Attempt, News};
use crate::web::store::Store;
use crate::web::worker::{self, Status};

pub type AttemptStore = Store<Attempt, Action>;

thread_local! {
    static LEFT: Left<Attempt> = Left::default();
}

/// A request that was under way when its tab was left starts again.
#[hook]
pub fn use_attempt(key: String) -> AttemptStore {
    let attempt = use_lasting_store(&LEFT, key, Attempt::default, Attempt::act);
    let number = attempt.number;
    let hear = attempt.callback(move |news| Action::Hear(number, news));

    let under_way = attempt.phase().and(attempt.latest.as_ref()).map(|(request, _)| request.clone());
    let listener = hear.reform(|status| match status {
        Status::Running(phase) => News::Update(phase),
        Status::Done(reply) => News::Reply(Result::map(reply, Rc::new)),
        Status::Failed => News::Reply(Err(Breakdown::Worker)),
    });
    use_effect_with((number, under_way.is_some()), move |_| {
        let running = under_way.map(|request| worker::start(&*request, move |status| listener.emit(status)));
        move || drop(running)
    });

    let patience = attempt.patience();
    use_effect_with((number, attempt.heard), move |_| {
        let watchdog = patience.map(|patience| Timeout::new(patience, move || hear.emit(News::Silence)));
        move || drop(watchdog)
    });
    attempt
}
