//! Serves a page's request: builds the student's C, then checks or runs it.

use std::collections::BTreeMap;

use super::build::{Clang, Memory, Project};
use super::report::{Diagnostic, Report, Request, Severity, State, Work};
use super::run::{End, Limits, Program, Run};
use super::subjects::{self, USUAL_STEPS};
use super::task::Task;
use super::{draft, judge, words};
use crate::jobs::Progress;

const USUAL_MEMORY: Memory = Memory { stack: 8 << 20, total: 256 << 20 };
const STACK_DEMO_MEMORY: u32 = 1 << 30;
/// Steps that shrinking may spend on runs that never end.
const PATIENCE: u64 = 60 * USUAL_STEPS;

/// What JavaScript provides: the compiler, and a sandbox for its products.
pub trait Machine: Clang {
    /// Gives a number by which to run the program.
    fn load(&mut self, program: &[u8], stack: u32) -> u32;
    fn execute(&mut self, program: u32, input: &str, limits: Limits) -> Run;
}

/// The student's program. One that includes `gsat.h` has a build for each number of students.
struct Compiled<'a, M> {
    machine: &'a mut M,
    project: Project,
    memory: Memory,
    builds: BTreeMap<usize, Option<u32>>,
    steps_lost: u64,
}

impl<M: Machine> Compiled<'_, M> {
    fn students(&self, input: &str) -> usize {
        if self.project.embeds_grades { (input.split_whitespace().count() / 6).max(1) } else { 1 }
    }

    fn build(&mut self, students: usize) -> Vec<Diagnostic> {
        let built = self.project.build(self.machine, self.memory, students);
        self.builds
            .insert(students, built.program.map(|program| self.machine.load(&program, self.memory.stack)));
        built.diagnostics
    }
}

impl<M: Machine> Program for Compiled<'_, M> {
    fn run(&mut self, input: &str, limits: Limits) -> Run {
        let students = self.students(input);
        if !self.builds.contains_key(&students) {
            self.build(students);
        }
        let Some(program) = self.builds[&students] else {
            return Run { end: End::Trapped, ..Run::default() };
        };
        let run = self.machine.execute(program, input, limits);
        if matches!(run.end, End::TooSlow | End::TooMuchOutput) {
            self.steps_lost += limits.steps;
        }
        run
    }

    fn is_worn_out(&self) -> bool {
        self.steps_lost >= PATIENCE
    }
}

/// `None` where the exercise cannot do what is asked.
pub fn serve(
    request: Request,
    machine: &mut impl Machine,
    report: &mut dyn FnMut(Progress),
) -> Option<Report> {
    let Request { slug, files, work } = request;
    let not_compiled =
        |diagnostics| Report { diagnostics, ..Report::new(State::CompileError, words::NOT_COMPILED) };
    if let Err(reason) = draft::check_files(&files) {
        return Some(not_compiled(vec![Diagnostic::new(Severity::Error, reason)]));
    }
    let memory = match work {
        Work::Stack(size) => Memory { stack: size.saturating_mul(1 << 20), total: STACK_DEMO_MEMORY },
        _ => USUAL_MEMORY,
    };
    let project = Project::new(Task::find(&slug)?, files);
    let mut program = Compiled { machine, project, memory, builds: BTreeMap::new(), steps_lost: 0 };
    report(Progress { permille: None, say: words::COMPILING.into() });
    // Ten, since with a single student Clang would warn of indexes that are right for any real class.
    let students = match &work {
        Work::Try(input) => program.students(input),
        _ => program.students(&"0 ".repeat(6 * 10)),
    };
    let diagnostics = program.build(students);
    if program.builds[&students].is_none() {
        return Some(not_compiled(diagnostics));
    }
    report(Progress { permille: None, say: words::RUNNING.into() });
    let outcome = match work {
        Work::Check => {
            let subject = subjects::find(&slug)?;
            judge::check(subject, &mut program, (judge::SEED, subject.random_count()), report)
        }
        Work::Try(input) if program.project.embeds_grades && !is_plain_grades(&input) => {
            Report::new(State::CompileError, words::GRADES_ONLY)
        }
        Work::Try(input) => judge::try_text(subjects::find(&slug)?, &mut program, &input),
        Work::Stack(size) => {
            let trial = judge::unjudged("", program.run("", judge::limits(40 * USUAL_STEPS, "")));
            let summary = if trial.state == State::Pass {
                words::ran_with_stack(size)
            } else {
                words::stopped_with_stack(size)
            };
            Report { state: trial.state, trial: Some(trial), ..Report::new(State::Pass, summary) }
        }
    };
    Some(Report { diagnostics, ..outcome })
}

fn is_plain_grades(input: &str) -> bool {
    let words: Vec<_> = input.split_whitespace().collect();
    !words.is_empty()
        && words.len().is_multiple_of(6)
        && words.iter().all(|word| matches!(word.parse(), Ok(0..=15)))
}
