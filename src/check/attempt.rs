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
    /// Counts signs of life.
    pub heard: u32,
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

pub enum News<T = Report> {
    Update(Phase),
    Reply(Result<Rc<T>, Breakdown>),
    /// For as long as [`Attempt::patience`] allows.
    Silence,
}

impl<R, T> Default for Attempt<R, T> {
    fn default() -> Self {
        Self { latest: None, number: 0, heard: 0 }
    }
}

impl<R, T> Attempt<R, T> {
    pub fn act(&mut self, action: Action<R, T>) {
        let next = match (action, self.phase()) {
            (Action::Start(request), _) => {
                self.number += 1;
                self.latest = Some((request.into(), Stage::Running(Phase::Loading { permille: None })));
                return;
            }
            (Action::Cancel, Some(_)) => Stage::Cancelled,
            (Action::Hear(number, news), Some(phase)) if number == self.number => match news {
                News::Update(phase) => Stage::Running(phase),
                News::Reply(Ok(report)) => Stage::Done(report),
                News::Reply(Err(breakdown)) => Stage::Broken(breakdown),
                News::Silence => Stage::Broken(after_silence(phase)),
            },
            _ => return,
        };
        self.heard += 1;
        self.latest = self.latest.take().map(|(request, _)| (request, next));
    }

    /// `None` unless a request is under way.
    pub fn phase(&self) -> Option<Phase> {
        if let Some((_, Stage::Running(phase))) = self.latest { Some(phase) } else { None }
    }

    pub fn report(&self) -> Option<Rc<T>> {
        if let Some((_, Stage::Done(report))) = &self.latest { Some(report.clone()) } else { None }
    }

    /// How many milliseconds the worker may now stay silent.
    pub fn patience(&self) -> Option<u32> {
        self.phase().map(patience)
    }
}

pub fn patience(phase: Phase) -> u32 {
    match phase {
        Phase::Loading { .. } | Phase::Compiling => SILENT_COMPILER_MILLISECONDS,
        Phase::Running | Phase::Trying { .. } | Phase::Shrinking { .. } => SILENT_RUN_MILLISECONDS,
    }
}

/// A running program spends steps, and is stopped by those. So silence is never its fault.
pub fn after_silence(phase: Phase) -> Breakdown {
    match phase {
        Phase::Loading { .. } => Breakdown::Worker,
        Phase::Compiling => Breakdown::SilentCompiler,
        Phase::Running | Phase::Trying { .. } | Phase::Shrinking { .. } => Breakdown::SilentRun,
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

    fn after(actions: impl IntoIterator<Item = Action>) -> (Stage, Option<u32>) {
        let mut attempt = <Attempt>::default();
        actions.into_iter().for_each(|action| attempt.act(action));
        (attempt.latest.clone().unwrap().1, attempt.patience())
    }

    fn passed() -> News {
        News::Reply(Ok(Report::new(State::Pass, words::RIGHT_HERE).into()))
    }

    #[test]
    fn silence_is_never_a_verdict() {
        let entering = |phase| [start(), Action::Hear(1, News::Update(phase))];
        let silent = |phase| after(entering(phase).into_iter().chain([Action::Hear(1, News::Silence)])).0;
        assert_eq!(silent(Phase::Loading { permille: Some(5) }), Stage::Broken(Breakdown::Worker));
        assert_eq!(silent(Phase::Compiling), Stage::Broken(Breakdown::SilentCompiler));
        let trying = Phase::Trying { done: 1, total: 2 };
        assert_eq!(silent(trying), Stage::Broken(Breakdown::SilentRun));
        assert!(after(entering(Phase::Compiling)).1 > after(entering(trying)).1);
    }

    #[test]
    fn late_news_changes_nothing() {
        assert_eq!(after([start(), Action::Cancel, Action::Hear(1, passed())]), (Stage::Cancelled, None));
        assert!(matches!(after([start(), start(), Action::Hear(1, passed())]).0, Stage::Running(_)));
        let late = [start(), Action::Hear(1, passed()), Action::Hear(1, News::Silence), Action::Cancel];
        assert!(matches!(after(late).0, Stage::Done(report) if report.state == State::Pass));
    }
}
