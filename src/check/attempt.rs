//! The latest request to the compiler's worker, and how far it has got.

use std::rc::Rc;

use super::Breakdown;
use super::report::Report;
use super::request::{Phase, Request};

/// A running program reports ten times a second.
const SILENT_RUN_MILLISECONDS: u32 = 20_000;
const SILENT_COMPILER_MILLISECONDS: u32 = 180_000;

#[derive(Clone)]
pub struct Attempt<R = Request, T = Report> {
    pub latest: Option<(Rc<R>, Stage<T>)>,
    /// Counts requests, so that news of an earlier one is ignored.
    pub number: u32,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Stage<T = Report> {
    Running(Phase),
    Done(Rc<T>),
    Cancelled,
    Broken(Breakdown),
}

pub enum Action<R = Request, T = Report> {
    Start(R),
    Cancel,
    /// With the number of the request that it is about.
    Hear(u32, News<T>),
}

/// What is heard of a call to the compiler's worker.
pub enum News<T = Report> {
    Update(Phase),
    Reply(Result<Box<T>, Breakdown>),
}

impl<R, T> Default for Attempt<R, T> {
    fn default() -> Self {
        Self { latest: None, number: 0 }
    }
}

impl<R, T> Attempt<R, T> {
    pub fn act(&mut self, action: Action<R, T>) {
        let next = match (action, self.phase()) {
            (Action::Start(request), _) => {
                self.number += 1;
                self.latest = Some((request.into(), Stage::Running(Phase::STARTING)));
                return;
            }
            (Action::Cancel, Some(_)) => Stage::Cancelled,
            (Action::Hear(number, news), Some(_)) if number == self.number => match news {
                News::Update(phase) => Stage::Running(phase),
                News::Reply(Ok(report)) => Stage::Done(report.into()),
                News::Reply(Err(breakdown)) => Stage::Broken(breakdown),
            },
            _ => return,
        };
        self.latest = self.latest.take().map(|(request, _)| (request, next));
    }

    /// `None` unless a request is under way.
    pub fn phase(&self) -> Option<Phase> {
        if let Some((_, Stage::Running(phase))) = self.latest { Some(phase) } else { None }
    }

    pub fn report(&self) -> Option<Rc<T>> {
        if let Some((_, Stage::Done(report))) = &self.latest { Some(report.clone()) } else { None }
    }
}

/// How many milliseconds the worker may stay silent in a phase, and what has happened if it does. A running
/// program spends steps, and is stopped by those, so silence is never its fault.
pub fn patience(phase: Phase) -> (u32, Breakdown) {
    match phase {
        Phase::Loading { .. } => (SILENT_COMPILER_MILLISECONDS, Breakdown::Worker),
        Phase::Compiling => (SILENT_COMPILER_MILLISECONDS, Breakdown::SilentCompiler),
        Phase::Running | Phase::Trying { .. } | Phase::Shrinking { .. } => {
            (SILENT_RUN_MILLISECONDS, Breakdown::SilentRun)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::report::State;
    use crate::check::request::{Recipe, Work};
    use crate::check::words;

    fn start() -> Action {
        let subject = Recipe::BuiltIn("any".into());
        Action::Start(Request::new(subject, vec![], Work::Check))
    }

    fn after(actions: impl IntoIterator<Item = Action>) -> Stage {
        let mut attempt = <Attempt>::default();
        actions.into_iter().for_each(|action| attempt.act(action));
        attempt.latest.unwrap().1
    }

    fn passed() -> News {
        News::Reply(Ok(Report::new(State::Pass, words::RIGHT_HERE).into()))
    }

    #[test]
    fn silence_is_put_down_to_what_was_under_way() {
        let phases = [
            Phase::Loading { permille: Some(5), is_cut: false },
            Phase::Compiling,
            Phase::Trying { done: 1, total: 2 },
        ];
        let [loading, compiling, trying] = phases.map(patience);
        assert!(compiling.0 > trying.0);
        assert_eq!(
            [loading.1, compiling.1, trying.1],
            [Breakdown::Worker, Breakdown::SilentCompiler, Breakdown::SilentRun]
        );
    }

    #[test]
    fn a_breakdown_is_never_a_verdict() {
        let silence = Action::Hear(1, News::Reply(Err(Breakdown::SilentRun)));
        assert_eq!(after([start(), silence]), Stage::Broken(Breakdown::SilentRun));
    }

    #[test]
    fn late_news_changes_nothing() {
        assert_eq!(after([start(), Action::Cancel, Action::Hear(1, passed())]), Stage::Cancelled);
        assert!(matches!(after([start(), start(), Action::Hear(1, passed())]), Stage::Running(_)));
        let failure = Action::Hear(1, News::Reply(Err(Breakdown::Worker)));
        let late = [start(), Action::Hear(1, passed()), failure, Action::Cancel];
        assert!(matches!(after(late), Stage::Done(report) if report.state == State::Pass));
    }
}
