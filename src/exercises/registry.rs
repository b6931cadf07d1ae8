//! Every exercise behind one shape, for the command line and the worker.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use super::{Entry, Exercise, Parsed, Solution, list};
use crate::input::Refusal;
use crate::jobs::{Job, Progress, Worker};

macro_rules! solvers {
    ($($kind:ident $course:ident::$name:ident$(::$exercise:ident)?,)*) => {
        &[$($(Solver::of::<super::$course::$name::$exercise>(),)?)*]
    };
}

const SOLVERS: &[Solver] = list::each!(solvers);

/// A solution, with its packed detail if the exercise has a wire.
pub type Reply = Result<(Rc<Solution>, Option<ByteBuf>), Refusal>;

/// Takes the text, and the focus if steps are wanted.
type Replier = fn(&str, Option<&str>, &mut dyn FnMut(Progress)) -> Reply;

pub struct Solver {
    pub entry: &'static Entry,
    #[cfg(not(target_arch = "wasm32"))]
    pub command: Option<super::command::OwnCommand>,
    reply: Replier,
}

impl Solver {
    pub const fn of<E: Exercise>() -> Self {
        Self {
            entry: E::ENTRY,
            #[cfg(not(target_arch = "wasm32"))]
            command: E::COMMAND,
            reply: |text, focus, report| {
                let parsed = Parsed::<E>::read(text)?.with_focus(focus.unwrap_or_default());
                let (solution, detail) = parsed.solve(focus.is_some(), Some(report));
                Ok((solution.into(), E::WIRE.map(|wire| (wire.pack)(&detail).into())))
            },
        }
    }

    pub fn solve(&self, text: &str) -> Result<Solution, Refusal> {
        Ok(Rc::unwrap_or_clone((self.reply)(text, None, &mut |_| ())?.0))
    }

    pub fn output(&self, text: &str) -> Result<String, Refusal> {
        Ok(self.solve(text)?.output)
    }
}

/// In the catalogue's order.
pub fn all() -> impl Iterator<Item = &'static Solver> {
    SOLVERS.iter()
}

pub fn find(slug: &str) -> Option<&'static Solver> {
    all().find(|solver| solver.entry.slug == slug)
}

/// Solves any exercise in the worker.
#[derive(Serialize, Deserialize)]
pub struct Solve {
    pub slug: String,
    /// `Some` asks for steps.
    pub focus: Option<String>,
    pub text: Rc<str>,
}

impl Job for Solve {
    const WORKER: Worker = Worker::Solver;
    const NAME: &'static str = "solve";
    type Output = Option<Reply>;

    fn run(self, report: &mut dyn FnMut(Progress)) -> Self::Output {
        Some((find(&self.slug)?.reply)(&self.text, self.focus.as_deref(), report))
    }
}
