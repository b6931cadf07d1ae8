//! Which programs are being judged, and what has become of the others.

use std::rc::Rc;

use crate::check::Breakdown;
use crate::check::attempt::News;
use crate::check::report::Report;
use crate::check::request::Phase;

/// Each holds a compiler of about 400 MB.
const MOST_LANES: usize = 4;
const GIB_FOR_A_LANE: f64 = 2.0;

/// How many programs a device should judge at once. Not every browser tells its memory.
pub fn lanes_for(cores: usize, memory_gib: Option<f64>) -> usize {
    let affordable = memory_gib.map_or(MOST_LANES, |memory| (memory / GIB_FOR_A_LANE) as usize);
    cores.min(affordable).clamp(1, MOST_LANES)
}

#[derive(Debug, Clone, PartialEq)]
pub enum Outcome {
    Waiting,
    Done(Rc<Report>),
    /// Xiti's own failure, twice in a row.
    Broken(Breakdown),
}

/// One try at one program. No two are equal, so late news of an earlier try is known for what it is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Ticket {
    pub program: usize,
    pub number: u32,
    is_second_try: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Pause {
    Cancelled,
    /// The terms have just changed, and may be about to again.
    Settling,
    /// The compiler never started, so every program would fail in the same way.
    Broken(Breakdown),
}

#[derive(Debug, Clone, PartialEq)]
pub struct Queue {
    pub outcomes: Vec<Outcome>,
    pub pause: Option<Pause>,
    /// Until the compiler has loaded only one lane runs, so that it is downloaded once.
    pub loading: Option<Phase>,
    lanes: usize,
    under_way: Vec<Ticket>,
    issued: u32,
}

pub enum Action {
    /// With this many programs.
    Begin(usize),
    /// Forgets every verdict.
    Reconsider,
    Settle,
    Cancel,
    GoOn,
    TryAgain(usize),
    Hear(Ticket, News),
}

const NOT_LOADED: Option<Phase> = Some(Phase::STARTING);

impl Queue {
    pub fn new(lanes: usize) -> Self {
        Self {
            outcomes: Vec::new(),
            pause: None,
            loading: NOT_LOADED,
            lanes,
            under_way: Vec::new(),
            issued: 0,
        }
    }

    pub fn under_way(&self) -> impl Iterator<Item = Ticket> {
        self.under_way.iter().copied()
    }

    pub fn is_done(&self) -> bool {
        !self.outcomes.contains(&Outcome::Waiting)
    }

    pub fn act(&mut self, action: Action) {
        match action {
            Action::Begin(count) => self.begin(count, None),
            Action::Reconsider => self.begin(self.outcomes.len(), Some(Pause::Settling)),
            Action::Settle => drop(self.pause.take_if(|pause| *pause == Pause::Settling)),
            Action::Cancel => self.stop(Some(Pause::Cancelled)),
            Action::GoOn => self.pause = None,
            Action::TryAgain(program) => {
                if let Some(outcome @ Outcome::Broken(_)) = self.outcomes.get_mut(program) {
                    (*outcome, self.pause) = (Outcome::Waiting, None);
                }
            }
            Action::Hear(ticket, news) if self.under_way.contains(&ticket) => self.hear(ticket, news),
            Action::Hear(..) => {}
        }
        let lanes = if self.loading.is_some() { 1 } else { self.lanes };
        while self.pause.is_none() && self.under_way.len() < lanes {
            let is_free = |at: &usize| self.under_way().all(|ticket| ticket.program != *at);
            let mut waiting = (0..self.outcomes.len()).filter(|at| self.outcomes[*at] == Outcome::Waiting);
            let Some(program) = waiting.find(is_free) else { break };
            self.issue(program, false);
        }
    }

    fn begin(&mut self, count: usize, pause: Option<Pause>) {
        self.outcomes = vec![Outcome::Waiting; count];
        self.stop(pause);
    }

    fn stop(&mut self, pause: Option<Pause>) {
        self.under_way.clear();
        (self.pause, self.loading) = (pause, NOT_LOADED);
    }

    fn issue(&mut self, program: usize, is_second_try: bool) {
        self.issued += 1;
        self.under_way.push(Ticket { program, number: self.issued, is_second_try });
    }

    fn hear(&mut self, ticket: Ticket, news: News) {
        let reply = match news {
            News::Update(phase) => {
                self.loading = self.loading.and(matches!(phase, Phase::Loading { .. }).then_some(phase));
                return;
            }
            News::Reply(reply) => reply,
        };
        self.under_way.retain(|other| *other != ticket);
        match reply {
            Ok(report) => {
                (self.outcomes[ticket.program], self.loading) = (Outcome::Done(report.into()), None)
            }
            Err(_) if !ticket.is_second_try => self.issue(ticket.program, true),
            Err(breakdown) if self.loading.is_some() => self.stop(Some(Pause::Broken(breakdown))),
            Err(breakdown) => self.outcomes[ticket.program] = Outcome::Broken(breakdown),
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::classroom::marking::testing::passed;
    use crate::testing;

    fn begun(count: usize) -> Queue {
        let mut queue = Queue::new(3);
        queue.act(Action::Begin(count));
        queue
    }

    fn tell_first(queue: &mut Queue, news: News) {
        queue.act(Action::Hear(queue.under_way[0], news));
    }

    fn programs(queue: &Queue) -> Vec<usize> {
        queue.under_way().map(|ticket| ticket.program).collect()
    }

    fn pass() -> News {
        News::Reply(Ok(passed().into()))
    }

    const FAILURE: News = News::Reply(Err(Breakdown::Worker));

    #[test]
    fn lanes_follow_cores_and_memory() {
        let devices = [(16, None), (2, Some(8.0)), (8, Some(4.0)), (8, Some(0.5)), (0, None)];
        assert_eq!(devices.map(|(cores, memory)| lanes_for(cores, memory)), [4, 2, 2, 1, 1]);
    }

    #[test]
    fn other_lanes_wait_for_the_compiler() {
        let mut queue = begun(5);
        tell_first(&mut queue, News::Update(Phase::Loading { permille: Some(999), is_cut: false }));
        assert_eq!(programs(&queue), [0]);
        tell_first(&mut queue, News::Update(Phase::Compiling));
        assert_eq!(programs(&queue), [0, 1, 2]);
    }

    #[test]
    fn a_breakdown_is_tried_once_more_and_then_shown_as_one() {
        let mut queue = begun(1);
        tell_first(&mut queue, News::Update(Phase::Compiling));
        tell_first(&mut queue, FAILURE);
        assert!(!queue.is_done());
        tell_first(&mut queue, FAILURE);
        assert_eq!(queue.outcomes, [Outcome::Broken(Breakdown::Worker)]);
        queue.act(Action::TryAgain(0));
        tell_first(&mut queue, pass());
        assert_eq!(queue.outcomes, [Outcome::Done(passed().into())]);
    }

    #[test]
    fn a_compiler_that_never_loads_stops_the_whole_queue() {
        let mut queue = begun(30);
        tell_first(&mut queue, FAILURE);
        tell_first(&mut queue, FAILURE);
        assert_eq!((programs(&queue), queue.pause), (vec![], Some(Pause::Broken(Breakdown::Worker))));
        assert!(queue.outcomes.iter().all(|outcome| *outcome == Outcome::Waiting));
    }

    #[test]
    fn a_verdict_on_earlier_terms_is_ignored() {
        let mut queue = begun(1);
        let earlier = queue.under_way[0];
        [Action::Reconsider, Action::Settle, Action::Hear(earlier, pass())]
            .into_iter()
            .for_each(|one| queue.act(one));
        assert_eq!((programs(&queue), queue.is_done()), (vec![0], false));
    }

    #[test]
    fn whatever_happens_no_program_is_lost_or_judged_twice_at_once() {
        testing::for_all(300, prop::collection::vec((0..9, 0..6_usize), 0..40), |events| {
            let mut queue = begun(6);
            for (kind, at) in events {
                let ticket = queue.under_way.get(at % 3).copied();
                let hear = |news| ticket.map_or(Action::Settle, |ticket| Action::Hear(ticket, news));
                queue.act(match kind {
                    0 => Action::Cancel,
                    1 => Action::GoOn,
                    2 => Action::Reconsider,
                    3 => Action::TryAgain(at),
                    4 | 5 => hear(FAILURE),
                    6 => hear(News::Update(Phase::Running)),
                    _ => hear(pass()),
                });
                let busy = std::collections::BTreeSet::from_iter(programs(&queue));
                assert!(busy.len() == queue.under_way.len() && busy.len() <= 3);
            }
            queue.act(Action::GoOn);
            while !queue.under_way.is_empty() {
                tell_first(&mut queue, pass());
            }
            assert!(queue.is_done());
        });
    }
}
