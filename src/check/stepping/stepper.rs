//! The page's side of stepping: which step is wanted, which is on show, and what to ask the worker next.
//!
//! One question is under way at a time, and is left to finish: ending it would end the worker and its
//! compiler. So a burst of presses costs one more question, not one each.

use std::collections::VecDeque;
use std::rc::Rc;

use super::search::{Search, Sought, Way};
use super::window::Window;
use super::{Inquiry, LONGEST_INPUT, Question, Reply, Shown, Trace};
use crate::check::attempt::News;
use crate::check::request::{Phase, Request, Work};
use crate::check::{Breakdown, words};
use crate::compiler::inspect::Trigger;
use crate::compiler::inspect::moment::{Passage, Span, Unfolded};

/// Moves that may wait for an answer. A key that is held down must not run on for long.
const MOST_WAITING: usize = 8;
const MOST_UNFOLDED: usize = 12;

#[derive(Clone, Default)]
pub struct Stepper {
    pub session: Option<Session>,
    /// What the worker is busy with.
    pub under_way: Option<(Rc<Inquiry>, Phase)>,
    /// Whether its answer is no longer wanted.
    is_outdated: bool,
    /// These count sessions and questions.
    pub opened: u32,
    pub asked: u32,
}

#[derive(Clone)]
pub struct Session {
    pub request: Rc<Request>,
    pub start: Start,
    pub stage: Stage,
    pub trace: Option<Rc<Trace>>,
    /// The step that is wanted. The one on show may trail it.
    pub at: u32,
    pub shown: Option<Rc<Shown>>,
    /// What the last move found, or why it went nowhere.
    pub notice: Option<Notice>,
    pub(super) window: Rc<Window>,
    unfolded: Unfolded,
    search: Option<Search>,
    waiting: VecDeque<Move>,
    /// Whether changes are marked since the step on show, and not since the step before.
    is_leap: bool,
    is_drawn: bool,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Start {
    Step(u32),
    Culprit,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Stage {
    Going,
    NotCompiled,
    Broken(Breakdown),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Notice {
    LineNotRun,
    NotSetEarlier,
    SetHere,
    PrintedHere,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Move {
    /// Past the end means the end.
    To(u32),
    Over(Way),
    Out(Way),
    /// As the trace numbers it.
    ToLine(u32, Way),
    /// With an offset in the output's text.
    ToPrinting(usize),
    PastPrinting(usize),
    /// `None` for a value that is unset.
    ToSetting(Option<Span>),
}

pub enum Action {
    Open(Request, Start),
    Close,
    Retry,
    Move(Move),
    UnfoldRow(Span, u32),
    MoreFrames,
    MoreBlocks,
    /// With the number of the question that it is about.
    Hear(u32, News<Reply>),
}

impl Stepper {
    pub fn act(&mut self, action: Action) {
        match action {
            Action::Open(request, start) => {
                (self.session, self.is_outdated) = (Some(Session::new(request, start)), true);
                self.opened += 1;
            }
            Action::Close => {
                // Before the first step is shown, this is Cancel.
                self.under_way
                    .take_if(|_| self.session.as_ref().is_some_and(|session| session.shown.is_none()));
                (self.session, self.is_outdated) = (None, true);
            }
            Action::Hear(number, _) if number != self.asked => return,
            Action::Hear(_, News::Update(next)) => {
                self.under_way.iter_mut().for_each(|(_, phase)| *phase = next)
            }
            Action::Hear(_, News::Reply(reply)) => self.hear(reply.map(|reply| *reply)),
            action => self.is_outdated |= self.session.as_mut().is_some_and(|session| session.act(action)),
        }
        let Some(session) = &mut self.session else { return };
        session.settle();
        if let Some(question) = session.question().filter(|_| self.under_way.is_none()) {
            let phase = if session.trace.is_some() { Phase::Running } else { Phase::STARTING };
            self.under_way = Some((Inquiry { question, request: session.request.clone() }.into(), phase));
            (self.asked, self.is_outdated) = (self.asked + 1, false);
        }
    }

    fn hear(&mut self, reply: Result<Reply, Breakdown>) {
        let asked = self.under_way.take().filter(|_| !self.is_outdated);
        if let Some(((inquiry, _), session)) = asked.zip(self.session.as_mut()) {
            session.hear(&inquiry.question, reply);
        }
    }
}

impl Session {
    fn new(request: Request, start: Start) -> Self {
        let is_too_long = matches!(&request.work, Work::Try(input) if input.len() > LONGEST_INPUT);
        let too_long = || Stage::Broken(Breakdown::Limit(words::too_long_to_step(LONGEST_INPUT >> 10)));
        Self {
            request: request.into(),
            start,
            stage: if is_too_long { too_long() } else { Stage::Going },
            trace: None,
            at: 0,
            shown: None,
            notice: None,
            window: Rc::default(),
            unfolded: Unfolded::default(),
            search: None,
            waiting: VecDeque::new(),
            is_leap: false,
            is_drawn: false,
        }
    }

    /// Whether the reader is waiting for the worker.
    pub fn is_busy(&self) -> bool {
        self.stage == Stage::Going && (!self.is_drawn || self.search.is_some())
    }

    /// Says whether steps that are on their way would be drawn wrongly.
    fn act(&mut self, action: Action) -> bool {
        let before = self.unfolded.clone();
        match action {
            Action::Retry => self.stage = Self::new((*self.request).clone(), self.start).stage,
            Action::Move(next @ Move::To(_)) => (self.waiting, self.search) = ([next].into(), None),
            Action::Move(next) if self.waiting.len() < MOST_WAITING => self.waiting.push_back(next),
            Action::UnfoldRow(row, first) => {
                self.unfolded.rows.insert(0, (row, first));
                self.unfolded.rows.truncate(MOST_UNFOLDED);
            }
            Action::MoreFrames => self.unfolded.frames = (before.frames + 1).min(MOST_UNFOLDED as u32),
            Action::MoreBlocks => self.unfolded.blocks = (before.blocks + 1).min(MOST_UNFOLDED as u32),
            _ => {}
        }
        if self.unfolded != before {
            (self.window, self.is_drawn) = (Rc::default(), false);
        }
        self.unfolded != before
    }

    fn hear(&mut self, question: &Question, reply: Result<Reply, Breakdown>) {
        match (question, reply) {
            (_, Err(breakdown)) => self.stage = Stage::Broken(breakdown),
            (_, Ok(Reply::NotCompiled)) => self.stage = Stage::NotCompiled,
            (_, Ok(Reply::Opened(trace))) => {
                self.at = match self.start {
                    Start::Step(step) => step.min(trace.last),
                    Start::Culprit => trace.culprit.as_ref().map_or(trace.last, |(step, _)| *step),
                };
                self.trace = Some(Rc::from(trace));
            }
            (Question::Look(_, range, _), Ok(Reply::Seen(steps))) => {
                // Asking again would bring no more, for ever.
                if !steps.iter().map(|(step, ..)| *step).eq(range.clone()) {
                    self.stage = Stage::Broken(Breakdown::Limit(words::NOT_REPEATED.into()));
                }
                Rc::make_mut(&mut self.window).add(steps, self.at);
            }
            (Question::Find(_, asked), Ok(Reply::Found(found))) if self.search == Some(*asked) => {
                self.search = None;
                self.arrive(*asked, found);
            }
            _ => {}
        }
    }

    /// Makes the moves that can be made, and draws the step that is wanted if it is here.
    fn settle(&mut self) {
        let Some(trace) = self.trace.clone() else { return };
        while let Some(next) = self.waiting.front().copied().filter(|_| self.search.is_none()) {
            let (from, depth) = (self.at, self.window.footprint(self.at).map(|step| step.depth));
            let search = match (next, depth) {
                (Move::To(step), _) => Err(step),
                (Move::Over(_) | Move::Out(_), None) => break,
                // The end has no call to step over or out of.
                (Move::Over(Way::Back) | Move::Out(Way::Back), _) if from == trace.last => {
                    Err(from.saturating_sub(1))
                }
                (Move::Over(way), Some(depth)) => Ok(Search { sought: Sought::Beside(depth), from, way }),
                (Move::Out(way), Some(depth)) => Ok(Search { sought: Sought::Outside(depth), from, way }),
                (Move::ToLine(line, way), _) => Ok(Search { sought: Sought::Line(line), from, way }),
                (Move::ToPrinting(offset), _) => Ok(Search::printing(trace.output.byte_at(offset))),
                (Move::PastPrinting(offset), _) => Ok(Search {
                    sought: Sought::Effect(Trigger::Printed(trace.output.byte_at(offset))),
                    from,
                    way: Way::Forward,
                }),
                (Move::ToSetting(None), _) => {
                    self.waiting.pop_front();
                    self.notice = Some(Notice::NotSetEarlier);
                    continue;
                }
                (Move::ToSetting(Some(span)), _) => {
                    Ok(Search { sought: Sought::Cause(Trigger::Written(span)), from, way: Way::Back })
                }
            };
            self.waiting.pop_front();
            self.notice = None;
            match search.map(|search| (search, self.window.find(search))) {
                Err(step) => self.go(step, false),
                Ok((search, None)) => self.search = Some(search),
                Ok((search, found)) => self.arrive(search, found),
            }
        }
        if !self.is_drawn && self.window.can_show(self.at) {
            let earlier = self.at.checked_sub(1).and_then(|step| self.window.moment(step));
            let mut moment = self.window.moment(self.at).unwrap_or_default();
            // What `main` left behind is more use than an empty stack.
            if let Some(earlier) =
                earlier.as_ref().filter(|earlier| moment.frames.is_empty() && earlier.frames.len() == 1)
            {
                (moment.frames, moment.passage) = (earlier.frames.clone(), Passage::Ended);
            }
            let before = self.shown.as_ref().filter(|_| self.is_leap).map(|shown| &shown.moment);
            let shown = Shown::new(self.at, moment, before.or(earlier.as_ref()));
            (self.shown, self.is_drawn, self.is_leap) = (Some(shown.into()), true, false);
        }
    }

    fn arrive(&mut self, search: Search, found: Option<u32>) {
        let is_forward = search.way == Way::Forward;
        match (search.sought, found) {
            (Sought::Beside(_) | Sought::Outside(_), _) => {
                self.go(found.unwrap_or(if is_forward { u32::MAX } else { 0 }), is_forward)
            }
            (Sought::Cause(trigger), Some(step)) => {
                self.notice = Some(if let Trigger::Written(_) = trigger {
                    Notice::SetHere
                } else {
                    Notice::PrintedHere
                });
                self.go(step, false);
            }
            (_, Some(step)) => self.go(step, false),
            (Sought::Cause(Trigger::Printed(_)) | Sought::Effect(_), None) => self.go(u32::MAX, false),
            (Sought::Cause(_), None) => self.notice = Some(Notice::NotSetEarlier),
            (_, None) => self.notice = Some(Notice::LineNotRun),
        }
    }

    fn go(&mut self, step: u32, is_leap: bool) {
        let step = step.min(self.trace.as_ref().map_or(0, |trace| trace.last));
        if step != self.at {
            (self.at, self.is_leap, self.is_drawn) = (step, is_leap, false);
        }
    }

    fn question(&self) -> Option<Question> {
        if self.stage != Stage::Going {
            return None;
        }
        let Some(trace) = &self.trace else { return Some(Question::Open) };
        Some(match self.search {
            Some(search) => Question::Find(trace.replay.clone(), search),
            None => Question::Look(
                trace.replay.clone(),
                self.window.lacking(self.at, trace.last)?,
                self.unfolded.clone(),
            ),
        })
    }
}
