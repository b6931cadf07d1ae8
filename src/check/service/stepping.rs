//! Answers a stepper's questions, each by running the program again.

use std::ops::RangeInclusive;

use super::sandbox::Paused;
use super::{Assignment, Compiled, Loaded, Sandbox, Service, environment, under};
use crate::check::request::{Phase, Request, Work};
use crate::check::run::{Limits, Run};
use crate::check::stepping::culprit::Culprit;
use crate::check::stepping::search::{Search, Sought, Way};
use crate::check::stepping::{Inquiry, Question, Replay, Reply, Trace, Transcript};
use crate::check::{Breakdown, Subject};
use crate::compiler::inspect::moment::Unfolded;
use crate::compiler::inspect::{self, Chart, Orders, Process};
use crate::compiler::{Clang, Purpose};
use crate::jobs;

/// What a whole run of a build for stepping came to.
pub(super) struct Survey {
    replay: Replay,
    steps: u32,
    step_of_fault: Option<u32>,
    output: Vec<u8>,
}

impl Survey {
    pub fn of<S: Sandbox>(
        sandbox: &S,
        program: &S::Loaded,
        part: Option<&str>,
        limits: Limits,
        run: &Run,
    ) -> Result<Self, Breakdown> {
        let paused = Paused(sandbox, program);
        let Process { steps, step_of_fault, .. } = Process::new(&paused).ok_or_else(unreadable)?;
        let replay = Replay { part: part.map(str::to_owned), limits };
        Ok(Self { replay, steps, step_of_fault, output: run.output.clone() })
    }
}

fn unreadable() -> Breakdown {
    Breakdown::Sandbox("the program's memory could not be read".into())
}

impl<C: Clang, S: Sandbox> Service<C, S> {
    /// `assignment` is what the request's recipe makes.
    pub async fn answer(
        &mut self,
        Inquiry { question, request }: Inquiry,
        assignment: Assignment,
        report: &dyn Fn(Phase),
    ) -> Result<Reply, Breakdown> {
        let Assignment { scaffold, subject, .. } = assignment;
        let Ok(mut program) = self.compiled(&request, scaffold, Purpose::Stepping, report) else {
            return Ok(Reply::NotCompiled);
        };
        match question {
            Question::Open => program.open(&request, under(&request.rules, subject)).await,
            Question::Look(replay, steps, unfolded) => {
                program.player(&request, &replay).await?.look(steps, &unfolded)
            }
            Question::Find(replay, search) => {
                program.player(&request, &replay).await?.find(search).map(Reply::Found)
            }
        }
    }
}

impl<C: Clang, S: Sandbox> Compiled<'_, C, S> {
    /// The run is judged afresh, so that all that is said of it holds for the steps that are shown.
    async fn open(&mut self, request: &Request, subject: Option<Subject>) -> Result<Reply, Breakdown> {
        let counts_spaces = subject.as_ref().is_some_and(|subject| subject.comparison.counts_spaces());
        let report = self.work(request, subject).await?;
        let Some(trial) = &report.trial else { return Ok(Reply::NotCompiled) };
        let survey = self.surveys.drain(..).rfind(|survey| survey.replay.part == trial.part);
        let survey = survey.ok_or_else(unreadable)?;
        let player = self.player(request, &survey.replay).await?;
        let (output, last) = (Transcript::of(&survey.output), survey.steps.saturating_sub(1));
        let culprit = match Culprit::of(trial, &output.text, counts_spaces) {
            Some(culprit) => Some((player.step_of(&culprit, &survey, &output)?.unwrap_or(last), culprit)),
            None => None,
        };
        let lines = player.chart.lines().to_vec();
        Ok(Reply::Opened(Trace { report, replay: survey.replay, last, lines, output, culprit }.into()))
    }

    async fn player<'a>(
        &'a mut self,
        request: &'a Request,
        replay: &'a Replay,
    ) -> Result<Player<'a, S>, Breakdown> {
        let input = if let Work::Try(input) = &request.work { input.as_str() } else { "" };
        let at = self.build_for(Some(input)).await?;
        (self.report)(Phase::Running);
        let program = self.submission.builds[at].loaded()?;
        let chart = program.chart.as_ref().ok_or_else(unreadable)?;
        Ok(Player { sandbox: self.sandbox, program, chart, input, replay })
    }
}

/// Makes one run again and again.
struct Player<'a, S: Sandbox> {
    sandbox: &'a S,
    program: &'a Loaded<S::Loaded>,
    chart: &'a Chart,
    input: &'a str,
    replay: &'a Replay,
}

impl<S: Sandbox> Player<'_, S> {
    /// `see` is called at each pause, and at the end, for as long as it asks for more.
    fn play(&self, orders: Orders, mut see: impl FnMut(&Process) -> bool) -> Result<(), Breakdown> {
        let (paused, mut wants_more) = (Paused(self.sandbox, &self.program.code), true);
        let mut on_pause = || {
            wants_more = Process::new(&paused).is_some_and(|process| see(&process));
            wants_more
        };
        let (variable, limits) = (environment(self.replay.part.as_deref()), self.replay.limits);
        let watch = Some((orders, &mut on_pause as &mut dyn FnMut() -> bool));
        let execution =
            self.sandbox.execute(&self.program.code, self.input, variable.as_deref(), limits, watch)?;
        if wants_more {
            execution.read(&self.program.sites, limits)?;
            see(&Process::new(&paused).ok_or_else(unreadable)?);
        }
        Ok(())
    }

    fn look(&self, steps: RangeInclusive<u32>, unfolded: &Unfolded) -> Result<Reply, Breakdown> {
        let mut seen = Vec::new();
        self.play(Orders { from: *steps.start(), pauses_at_each: true, trigger: None }, |process| {
            let Some((step, footprint)) = process.footprints().pop() else { return false };
            let moment = inspect::draw(self.chart, &self.program.sites, process, footprint, unfolded);
            seen.push((step, footprint, jobs::pack(&moment).into()));
            step < *steps.end()
        })?;
        Ok(Reply::Seen(seen))
    }

    fn find(&self, search: Search) -> Result<Option<u32>, Breakdown> {
        let mut found = None;
        self.play(search.orders(), |process| search.consider(&mut found, process.footprints()))?;
        Ok(found)
    }

    /// `None` means the end.
    fn step_of(
        &self,
        culprit: &Culprit,
        survey: &Survey,
        output: &Transcript,
    ) -> Result<Option<u32>, Breakdown> {
        match culprit {
            Culprit::End(_) => Ok(None),
            Culprit::Character { got, .. } => self.find(Search::printing(output.byte_at(*got))),
            // An unset value is blamed on the line that first read it, and a loop on its head.
            Culprit::Cause(cause) => {
                let line = cause.place.as_ref().and_then(|place| self.chart.line(place));
                let Some((line, step)) = line.zip(survey.step_of_fault) else {
                    return Ok(survey.step_of_fault);
                };
                let search = Search { sought: Sought::WithinLine(line), from: step + 1, way: Way::Back };
                Ok(self.find(search)?.or(Some(step)))
            }
        }
    }
}
