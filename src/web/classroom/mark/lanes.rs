//! Keeps a worker busy on each program that the queue has under way.

use std::cell::Cell;

use gloo::timers::callback::Timeout;
use gloo::utils::window;
use yew::prelude::*;

use super::SessionStore;
use crate::check::attempt::News;
use crate::check::request::{Phase, Request};
use crate::classroom::marking::queue::{self, Action, Pause, Ticket};
use crate::classroom::marking::session;
use crate::web::check_tab::watchdog::{self, Watched};

/// Stopping a lane costs its worker, so typing a seed or a rule does not start one at every key.
const SETTLING_MILLISECONDS: u32 = 600;

pub fn count() -> usize {
    let navigator = window().navigator();
    let memory = js_sys::Reflect::get(&navigator, &"deviceMemory".into()).ok().and_then(|gib| gib.as_f64());
    queue::lanes_for(navigator.hardware_concurrency() as usize, memory)
}

/// Dropping it stops the worker.
struct Lane {
    ticket: Ticket,
    _watched: Watched,
}

/// What was under way when the tab was left starts again.
#[hook]
pub fn use_lanes(session: &SessionStore) {
    let lanes = use_mut_ref(Vec::<Lane>::new);
    let wanted = Vec::from_iter(session.queue.under_way().filter(|_| session.terms.is_some()));
    let own = session.clone();
    use_effect_with(wanted, move |_| {
        let mut lanes = lanes.borrow_mut();
        lanes.retain(|lane| own.queue.under_way().any(|ticket| ticket == lane.ticket));
        for ticket in Vec::from_iter(own.queue.under_way()) {
            if lanes.iter().all(|lane| lane.ticket != ticket) {
                let hear = own.callback(move |news| session::Action::Queue(Action::Hear(ticket, news)));
                lanes.extend(own.request(ticket.program).map(|request| start(ticket, &request, hear)));
            }
        }
    });

    let settle = session.callback(|()| session::Action::Queue(Action::Settle));
    use_effect_with(
        (session.queue.pause == Some(Pause::Settling), session.terms.clone()),
        |&(is_settling, _)| {
            let timer = is_settling.then(|| Timeout::new(SETTLING_MILLISECONDS, move || settle.emit(())));
            move || drop(timer)
        },
    );
}

fn start(ticket: Ticket, request: &Request, hear: Callback<News>) -> Lane {
    // Only loading and its end are shown, so the rest need not have the page drawn again.
    let is_loading = Cell::new(true);
    let hear = Callback::from(move |news| match news {
        News::Update(phase) if !is_loading.replace(matches!(phase, Phase::Loading { .. })) => {}
        news => hear.emit(news),
    });
    Lane { ticket, _watched: watchdog::start(request, Phase::STARTING, hear) }
}
