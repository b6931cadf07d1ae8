//! Serves a page's request: builds the student's program, then checks or runs it.

mod sandbox;
#[cfg(test)]
mod tests;

use std::cell::Cell;

pub use sandbox::{Execution, Memory, Sandbox};

use super::judge::{self, SEED};
use super::plan::Plan;
use super::report::{Report, State};
use super::request::{Allowance, Phase, Recipe, Request, Work};
use super::run::{End, Limits, PART_VARIABLE, Program, Run};
use super::{Breakdown, Subject, USUAL_STEPS, draft, trial, words};
use crate::compiler::{Clang, Compiler, Diagnostic, Long, Project, Scaffold, Severity, Sites, Source};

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

/// It outlives a request, so that the next need not build the same program again.
pub struct Service<C, S: Sandbox> {
    compiler: Compiler<C>,
    sandbox: S,
    latest: Option<Submission<S::Loaded>>,
    /// The latest subject's inputs and answers, which are the same at every check.
    plan: Option<(Recipe, Plan)>,
}

struct Submission<L> {
    /// All that its builds depend on, apart from their headers.
    identity: (Recipe, Vec<Source>, Long, Memory),
    project: Project,
    builds: Vec<Build<L>>,
}

struct Build<L> {
    /// The input, where that is compiled in.
    header: Option<Source>,
    program: Option<(L, Sites)>,
    diagnostics: Vec<Diagnostic>,
}

impl<C: Clang, S: Sandbox> Service<C, S> {
    pub fn new(clang: C, sandbox: S) -> Self {
        Self { compiler: Compiler::new(clang), sandbox, latest: None, plan: None }
    }

    /// `assignment` is what the request's recipe makes.
    pub async fn serve(
        &mut self,
        request: Request,
        assignment: Assignment,
        report: &dyn Fn(Phase),
    ) -> Result<Report, Breakdown> {
        let Request { subject: recipe, files, long, work } = request;
        if let Err(reason) = draft::check_files(&files) {
            return Ok(not_compiled(vec![Diagnostic::new(Severity::Error, reason)]));
        }
        let identity = (recipe.clone(), files, long, memory(&work));
        self.latest.take_if(|latest| latest.identity != identity);
        let submission = self.latest.get_or_insert_with(|| {
            let project = Project::new(assignment.scaffold, identity.1.clone(), long);
            Submission { identity, project, builds: Vec::new() }
        });
        let phase = Cell::new(Phase::Running);
        let enter = |next| {
            phase.set(next);
            report(next);
        };
        let (compiler, sandbox) = (&mut self.compiler, &self.sandbox);
        let mut program = Compiled { compiler, sandbox, submission, report, phase: &phase, steps_lost: 0 };

        let own_input = if let Work::Try(input) = &work { Some(input.as_str()) } else { None };
        let unfit = own_input.and_then(|input| program.submission.project.header_for(Some(input)).err());
        let at = program.build_for(own_input.filter(|_| unfit.is_none())).await?;
        let build = &program.submission.builds[at];
        let diagnostics = build.diagnostics.clone();
        if build.program.is_none() {
            return Ok(not_compiled(diagnostics));
        }
        enter(Phase::Running);
        let subject = assignment.subject.ok_or(Breakdown::NoSubject);
        let outcome = match (work, unfit) {
            (_, Some(reason)) => Report::new(State::CompileError, reason),
            (Work::Check, _) => {
                let mut subject = subject?;
                let count = subject.range.usual_count();
                let plan = match self.plan.take().filter(|(known, _)| *known == recipe) {
                    Some((_, plan)) => plan,
                    None => Plan::new(&mut subject, SEED, count, &|_| true).await?,
                };
                judge::check_plan(&mut subject, &mut program, &self.plan.insert((recipe, plan)).1, &enter)
                    .await?
            }
            (Work::Try(input), _) => judge::try_text(&mut subject?, &mut program, &input).await?,
            (Work::Run(allowance), _) => run_once(&mut program, allowance).await?,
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
}

fn memory(work: &Work) -> Memory {
    let Work::Run(allowance) = work else { return USUAL_MEMORY };
    Memory { stack: allowance.stack_mib.saturating_mul(MIB), total: allowance.memory_mib.saturating_mul(MIB) }
}

fn not_compiled(diagnostics: Vec<Diagnostic>) -> Report {
    Report { diagnostics, ..Report::new(State::CompileError, words::NOT_COMPILED) }
}

async fn run_once(program: &mut impl Program, allowance: Allowance) -> Result<Report, Breakdown> {
    let run = program.run("", None, trial::limits(allowance.steps, "")).await?;
    let trial = trial::unjudged("", judge::within_limits(run)?);
    let summary = match trial.state {
        State::Pass => words::ran_with_stack(allowance.stack_mib),
        _ => words::stopped_with_stack(allowance.stack_mib),
    };
    Ok(Report { is_judged: false, ..Report::of(trial, summary) })
}

/// The student's program, for the length of one request.
struct Compiled<'a, C, S: Sandbox> {
    compiler: &'a mut Compiler<C>,
    sandbox: &'a S,
    submission: &'a mut Submission<S::Loaded>,
    report: &'a dyn Fn(Phase),
    /// The one to go back to after a build.
    phase: &'a Cell<Phase>,
    steps_lost: u64,
}

impl<C: Clang, S: Sandbox> Compiled<'_, C, S> {
    /// The index of the build that serves this input, or a typical one.
    async fn build_for(&mut self, input: Option<&str>) -> Result<usize, Breakdown> {
        let Submission { identity: (.., memory), project, builds } = &mut *self.submission;
        let header = project.header_for(input).map_err(Breakdown::Rebuild)?;
        if let Some(at) = builds.iter().position(|build| build.header == header) {
            return Ok(at);
        }
        (self.report)(Phase::Compiling);
        let built = project.build(self.compiler, memory.total, header.as_ref()).await?;
        (self.report)(self.phase.get());
        let program = match built.program {
            Some(program) => Some((self.sandbox.load(&program.wasm, *memory)?, program.sites)),
            None => None,
        };
        builds.push(Build { header, program, diagnostics: built.diagnostics });
        Ok(builds.len() - 1)
    }
}

impl<C: Clang, S: Sandbox> Program for Compiled<'_, C, S> {
    async fn run(&mut self, input: &str, part: Option<&str>, limits: Limits) -> Result<Run, Breakdown> {
        let at = self.build_for(Some(input)).await?;
        let Build { program, diagnostics, .. } = &self.submission.builds[at];
        let first_error = || diagnostics.first().map(|error| error.message.clone()).unwrap_or_default();
        let (program, sites) = program.as_ref().ok_or_else(|| Breakdown::Rebuild(first_error()))?;
        let variable = part.map(|part| format!("{PART_VARIABLE}={part}"));
        let mut run =
            self.sandbox.execute(program, input, variable.as_deref(), limits)?.read(sites, limits)?;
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
