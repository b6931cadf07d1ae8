//! Sends the program to the compiler's worker, one request at a time, and watches that it answers.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::words;
use crate::check::report::{Report, Request, State};
use crate::check::words::{COMPILING, LOADING};
use crate::i18n::Text;
use crate::jobs::Progress;
use crate::web::worker::{self, Running, Status};

/// A running program reports ten times a second, unless it is stuck inside the C library.
const SILENT_RUN_MILLISECONDS: u32 = 20_000;
const SILENT_COMPILER_MILLISECONDS: u32 = 120_000;

#[derive(Clone, PartialEq)]
pub enum Stage {
    Running(Progress),
    Done(Rc<Report>),
    Cancelled,
    Failed,
}

pub struct Runs {
    /// The last request, and how far it has got.
    pub latest: Option<(Rc<Request>, Stage)>,
    pub start: Callback<Request>,
    pub cancel: Callback<MouseEvent>,
}

#[derive(Default)]
struct Watch {
    latest: Option<(Rc<Request>, Stage)>,
    running: Option<Running>,
    alarm: Option<Timeout>,
    redraw: Callback<()>,
}

#[hook]
pub fn use_runs() -> Runs {
    let update = use_force_update();
    let watch =
        use_mut_ref(|| Watch { redraw: Callback::from(move |()| update.force_update()), ..Watch::default() });
    let (own, weak) = (watch.clone(), Rc::downgrade(&watch));
    let start = Callback::from(move |request: Request| {
        let weak = Rc::downgrade(&own);
        own.borrow_mut().running = None;
        let running = worker::start(&request, move |status| {
            let stage = match status {
                Status::Running(progress) => Stage::Running(progress),
                Status::Done(Some(report)) => Stage::Done(report.into()),
                Status::Done(None) | Status::Failed => Stage::Failed,
            };
            advance(&weak, stage);
        });
        own.borrow_mut().running = Some(running);
        own.borrow_mut().latest = Some((request.into(), Stage::Cancelled));
        advance(&Rc::downgrade(&own), Stage::Running(Progress { permille: None, say: LOADING.into() }));
    });
    let cancel = Callback::from(move |_| advance(&weak, Stage::Cancelled));
    let latest = watch.borrow().latest.clone();
    Runs { latest, start, cancel }
}

fn advance(weak: &Weak<RefCell<Watch>>, stage: Stage) {
    let Some(shared) = weak.upgrade() else { return };
    let mut watch = shared.borrow_mut();
    match &stage {
        Stage::Running(progress) => {
            let stuck = Stage::Done(Report::new(State::Timeout, words::STUCK).into());
            let (patience, otherwise) = match &progress.say {
                say if *say == Text::from(LOADING) => (SILENT_COMPILER_MILLISECONDS, Stage::Failed),
                say if *say == Text::from(COMPILING) => (SILENT_COMPILER_MILLISECONDS, stuck),
                _ => (SILENT_RUN_MILLISECONDS, stuck),
            };
            let weak = weak.clone();
            watch.alarm = Some(Timeout::new(patience, move || advance(&weak, otherwise)));
        }
        _ => (watch.running, watch.alarm) = (None, None),
    }
    watch.latest.iter_mut().for_each(|(_, old)| *old = stage.clone());
    let redraw = watch.redraw.clone();
    drop(watch);
    redraw.emit(());
}
