//! Serves a page's request: builds the student's program, then checks or runs it.

mod checking;
mod sandbox;
mod sense;
mod solution;
mod stepping;
#[cfg(test)]
mod tests;
mod vetting;

use std::cell::Cell;
use std::rc::Rc;

pub use sandbox::{Execution, Memory, Sandbox, Watch};
pub use sense::Looks;
pub use solution::{Solution, link};

use self::stepping::Survey;
use super::compare::Strict;
use super::judge::{self, SEED};
use super::pack::{self, Options, Packed};
use super::plan::Plan;
use super::report::{Report, State};
use super::request::{Phase, Recipe, Request, Work};
use super::run::{End, Limits, PART_VARIABLE, Program, Run};
use super::{Breakdown, Subject, USUAL_STEPS, draft, trial, words};
use crate::compiler::inspect::{Chart, Orders};
use crate::compiler::{
    Clang, Compiler, Diagnostic, Long, Objects, Project, Purpose, Rules, Scaffold, Severity, Sites, Source,
};
use crate::i18n::Text;

const MIB: u32 = 1 << 20;
const USUAL_MEMORY: Memory = Memory { stack: 8 * MIB, total: 256 * MIB };
/// Steps that shrinking may spend on runs that never end.
const PATIENCE: u64 = 10 * USUAL_STEPS;

/// What a [`Recipe`] makes.
#[derive(Default)]
pub struct Assignment {
    pub scaffold: Scaffold,
    /// `None` where programs are only run.
    pub subject: Option<Subject>,
    /// Words, in small letters, by which its program is known among others in a submission.
    pub clues: Vec<String>,
}

impl Assignment {
    pub fn into_subject(self) -> Result<Subject, Breakdown> {
        self.subject.ok_or(Breakdown::NoSubject)
    }

    pub async fn pack(self, options: Options) -> Result<Packed, Breakdown> {
        pack::pack(&mut self.subject.ok_or(Breakdown::NoSubject)?, &self.scaffold, options).await
    }
}

/// The latest subject's inputs and answers, which are the same at every check with one seed.
type KeptPlan = Option<((Recipe, u64), Plan)>;

/// It outlives a request, so that the next need not build the same program again.
pub struct Service<C, S: Sandbox> {
    compiler: Compiler<C>,
    sandbox: S,
    /// For each [`Purpose`], since a trace is still stepped through after its source has changed.
    latest: [Option<Submission<S::Loaded>>; 3],
    plan: KeptPlan,
}

struct Submission<L> {
    /// All that its builds depend on, apart from their headers.
    identity: (Recipe, Vec<Source>, Long, Rules, Memory),
    project: Project,
    builds: Vec<Build<L>>,
}

struct Build<L> {
    /// The input, where that is compiled in.
    header: Option<Source>,
    program: Option<Loaded<L>>,
    diagnostics: Vec<Diagnostic>,
    breaches: Vec<Diagnostic>,
}

struct Loaded<L> {
    code: L,
    objects: Objects,
    sites: Sites,
    chart: Option<Chart>,
}

impl<L> Build<L> {
    /// The verdict, if that is settled before any run.
    fn refusal(&self, do_rules_hold: bool) -> Option<Report> {
        if self.program.is_none() {
            return Some(not_compiled(self.diagnostics.clone()));
        }
        let refusal = || Report {
            breaks_rules: true,
            diagnostics: self.breaches.clone(),
            ..Report::new(State::CompileError, words::BREAKS_RULES)
        };
        (do_rules_hold && !self.breaches.is_empty()).then(refusal)
    }

    /// For a program that has been built once already.
    fn loaded(&self) -> Result<&Loaded<L>, Breakdown> {
        let first_error = || self.diagnostics.first().map(|error| error.message.clone()).unwrap_or_default();
        self.program.as_ref().ok_or_else(|| Breakdown::Rebuild(first_error()))
    }
}

impl<C: Clang, S: Sandbox> Service<C, S> {
    pub fn new(clang: C, sandbox: S) -> Self {
        Self { compiler: Compiler::new(clang), sandbox, latest: [None, None, None], plan: None }
    }

    /// `assignment` is what the request's recipe makes.
    pub async fn serve(
        &mut self,
        request: Request,
        assignment: Assignment,
        report: &dyn Fn(Phase),
    ) -> Result<Report, Breakdown> {
        match self.compiled(&request, assignment.scaffold, Purpose::Checking, report) {
            Ok(mut program) => program.work(&request, under(&request.rules, assignment.subject)).await,
            Err(reason) => Ok(not_compiled(vec![Diagnostic::new(Severity::Error, reason)])),
        }
    }

    /// Nothing is built until it is needed. Fails where the files are past a limit.
    fn compiled<'a>(
        &'a mut self,
        request: &Request,
        scaffold: Scaffold,
        purpose: Purpose,
        report: &'a dyn Fn(Phase),
    ) -> Result<Compiled<'a, C, S>, Text> {
        draft::check_files(&request.files)?;
        let Request { subject, files, long, rules, work } = request;
        let identity = (subject.clone(), files.clone(), *long, rules.clone(), memory(work));
        let Self { compiler, sandbox, latest, plan } = self;
        let latest = &mut latest[purpose as usize];
        latest.take_if(|latest| latest.identity != identity);
        let submission = latest.get_or_insert_with(|| {
            let project = Project::new(scaffold, files.clone(), *long).under(rules.clone());
            Submission { identity, project, builds: Vec::new() }
        });
        let (phase, surveys) = (Cell::new(Phase::Running).into(), Vec::new());
        Ok(Compiled { compiler, sandbox, submission, plan, purpose, report, phase, steps_lost: 0, surveys })
    }
}

fn under(rules: &Rules, subject: Option<Subject>) -> Option<Subject> {
    subject.map(|subject| match rules.strict {
        true => Subject { comparison: Box::new(Strict(subject.comparison)), ..subject },
        false => subject,
    })
}

fn memory(work: &Work) -> Memory {
    let Work::Run(allowance) = work else { return USUAL_MEMORY };
    Memory { stack: allowance.stack_mib.saturating_mul(MIB), total: allowance.memory_mib.saturating_mul(MIB) }
}

fn not_compiled(diagnostics: Vec<Diagnostic>) -> Report {
    Report { diagnostics, ..Report::new(State::CompileError, words::NOT_COMPILED) }
}

fn environment(part: Option<&str>) -> Option<String> {
    part.map(|part| format!("{PART_VARIABLE}={part}"))
}

/// `summaries` are for a run that ends by itself, and for one that does not.
async fn run_once(
    program: &mut impl Program,
    input: &str,
    steps: u64,
    summaries: [Text; 2],
) -> Result<Report, Breakdown> {
    let run = program.run(input, None, trial::limits(steps, "")).await?;
    let trial = trial::unjudged(input, judge::within_limits(run)?);
    let summary = summaries[usize::from(trial.state != State::Pass)].clone();
    Ok(Report { is_judged: false, ..Report::of(trial, summary) })
}

/// The student's program, for the length of one request.
struct Compiled<'a, C, S: Sandbox> {
    compiler: &'a mut Compiler<C>,
    sandbox: &'a S,
    submission: &'a mut Submission<S::Loaded>,
    plan: &'a mut KeptPlan,
    purpose: Purpose,
    report: &'a dyn Fn(Phase),
    /// The one to go back to after a build.
    phase: Rc<Cell<Phase>>,
    steps_lost: u64,
    /// Of its runs, where it is built for stepping.
    surveys: Vec<Survey>,
}

impl<'a, C: Clang, S: Sandbox> Compiled<'a, C, S> {
    async fn work(&mut self, request: &Request, subject: Option<Subject>) -> Result<Report, Breakdown> {
        let own_input = if let Work::Try(input) = &request.work { Some(input.as_str()) } else { None };
        let unfit = own_input.and_then(|input| self.submission.project.header_for(Some(input)).err());
        let at = self.build_for(own_input.filter(|_| unfit.is_none())).await?;
        let build = &self.submission.builds[at];
        if let Some(refusal) = build.refusal(matches!(request.work, Work::Check | Work::Mark(_))) {
            return Ok(refusal);
        }
        let as_warning = |breach: &Diagnostic| Diagnostic { severity: Severity::Warning, ..breach.clone() };
        let diagnostics: Vec<_> =
            build.breaches.iter().map(as_warning).chain(build.diagnostics.clone()).collect();
        self.entering()(Phase::Running);
        let outcome = match (&request.work, subject, unfit) {
            (_, _, Some(reason)) => Report::new(State::CompileError, reason),
            (Work::Check | Work::Mark(_), None, _) => return Err(Breakdown::NoSubject),
            (Work::Check, Some(mut subject), _) => self.check(&request.subject, &mut subject, SEED).await?,
            (Work::Mark(seed), Some(subject), _) => self.mark(&request.subject, subject, *seed).await?,
            (Work::Try(input), Some(mut subject), _) => judge::try_text(&mut subject, self, input).await?,
            (Work::Try(input), None, _) => {
                run_once(self, input, USUAL_STEPS, [words::RAN, words::STOPPED].map(Text::from)).await?
            }
            (Work::Run(allowance), ..) => {
                let size = allowance.stack_mib;
                run_once(
                    self,
                    "",
                    allowance.steps,
                    [words::ran_with_stack(size), words::stopped_with_stack(size)],
                )
                .await?
            }
        };
        // A fault says more than a warning on its line.
        let causes: Vec<_> =
            outcome.trial.iter().flat_map(|trial| trial.causes()).map(|cause| &cause.place).collect();
        let is_told =
            |known: &Diagnostic| known.severity == Severity::Warning && causes.contains(&&known.place);
        let is_looping = outcome.state == State::Timeout;
        let diagnostics = diagnostics.into_iter().filter(|known| is_looping || !is_told(known)).collect();
        Ok(Report { diagnostics, ..outcome })
    }

    /// Reports a phase, and remembers it.
    fn entering(&self) -> impl Fn(Phase) + use<'a, C, S> {
        let (phase, report) = (self.phase.clone(), self.report);
        move |next| {
            phase.set(next);
            report(next);
        }
    }

    /// The index of the build that serves this input, or a typical one.
    async fn build_for(&mut self, input: Option<&str>) -> Result<usize, Breakdown> {
        let Submission { identity: (.., memory), project, builds } = &mut *self.submission;
        let header = project.header_for(input).map_err(Breakdown::Rebuild)?;
        if let Some(at) = builds.iter().position(|build| build.header == header) {
            return Ok(at);
        }
        (self.report)(Phase::Compiling);
        let built = project.build(self.compiler, memory.total, header.as_ref(), self.purpose).await?;
        (self.report)(self.phase.get());
        let program = match built.program {
            Some(built) => Some(Loaded {
                code: self.sandbox.load(&built.wasm, *memory)?,
                objects: built.objects,
                sites: built.sites,
                chart: built.chart,
            }),
            None => None,
        };
        builds.push(Build { header, program, diagnostics: built.diagnostics, breaches: built.breaches });
        Ok(builds.len() - 1)
    }
}

impl<C: Clang, S: Sandbox> Program for Compiled<'_, C, S> {
    async fn run(&mut self, input: &str, part: Option<&str>, limits: Limits) -> Result<Run, Breakdown> {
        let at = self.build_for(Some(input)).await?;
        let Loaded { code, sites, chart, .. } = self.submission.builds[at].loaded()?;
        let mut go_on = || true;
        let watch = chart.is_some().then_some((Orders::NEVER, &mut go_on as &mut dyn FnMut() -> bool));
        let execution = self.sandbox.execute(code, input, environment(part).as_deref(), limits, watch)?;
        let mut run = execution.read(sites, limits)?;
        if chart.is_some() {
            self.surveys.push(Survey::of(self.sandbox, code, part, limits, &run)?);
        }
        if self.submission.project.is_harnessed() {
            run.reads.retain(|read| !read.takes_input);
        }
        self.steps_lost += match run.end {
            // These take time that steps do not count.
            End::TooMuchMemory => USUAL_STEPS,
            End::TooMuchOutput | End::StackFull => USUAL_STEPS / 10,
            // Once one run has been too slow, those that end are likely to be nearly so.
            End::Exited(_) if self.steps_lost == 0 => 0,
            _ => (run.effort * limits.steps as f64) as u64,
        };
        Ok(run)
    }

    fn is_worn_out(&self) -> bool {
        self.steps_lost >= PATIENCE
    }
}
