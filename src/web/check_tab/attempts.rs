//! Sends the latest request to the compiler's worker, and notes a pass.

use std::rc::Rc;

use yew::prelude::*;

use super::lasting::{Left, use_lasting_store};
use super::{Visit, watchdog};
use crate::check::Breakdown;
use crate::check::attempt::{Action, Attempt, Stage};
use crate::check::request::Phase;
use crate::exercises::passed;
use crate::jobs::Call;
use crate::web::storage;
use crate::web::store::Store;

pub type AttemptStore = Store<Attempt, Action>;

thread_local! {
    static LEFT: Left<Attempt> = Left::default();
}

/// A request that was under way when its tab was left starts again. A visit has no `key`.
#[hook]
pub fn use_attempt(key: Option<String>, visit: Option<Rc<Visit>>) -> AttemptStore {
    let latest = visit.and_then(|visit| Some((visit.request.clone(), Stage::Done(visit.report.clone()?))));
    let attempt =
        use_lasting_store(&LEFT, key.clone(), || Attempt { latest, ..Attempt::default() }, Attempt::act);
    use_watch(&attempt);
    use_passed_mark(key.and_then(|key| passed::earned(&attempt, &key)));
    attempt
}

/// A verdict that was there when the tab opened is not noted again: the device may have been cleared since.
#[hook]
fn use_passed_mark(earned: Option<String>) {
    let has_opened = use_mut_ref(|| false);
    use_effect_with(earned, move |earned| {
        if let (true, Some(key)) = (has_opened.replace(true), earned) {
            storage::save_setting(key, passed::MARK);
        }
    });
}

/// Makes the attempt's latest call, and tells it what comes of that.
#[hook]
pub fn use_watch<C, T>(attempt: &Store<Attempt<C, T>, Action<C, T>>)
where
    C: Call<Update = Phase, Reply = Result<T, Breakdown>> + Clone,
    T: Clone + 'static,
{
    let number = attempt.number;
    let hear = attempt.callback(move |news| Action::Hear(number, news));
    let under_way = attempt.latest.as_ref().map(|(request, _)| request.clone()).zip(attempt.phase());
    use_effect_with((number, under_way.is_some()), move |_| {
        let watched = under_way.map(|(request, phase)| watchdog::start(&*request, phase, hear));
        move || drop(watched)
    });
}
