//! Stepping through one run of a student's program.
//!
//! No trace is stored. A run repeats exactly, so the worker runs the program again for each [`Question`],
//! and the page's [`Stepper`] keeps a window of steps round the one on show.

pub mod culprit;
pub mod search;
mod shown;
mod stepper;
#[cfg(test)]
mod tests;
mod transcript;
mod window;

use std::ops::RangeInclusive;
use std::rc::Rc;

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
pub use shown::Shown;
pub use stepper::{Action, Move, Notice, Session, Stage, Start, Stepper};
pub use transcript::Transcript;

use self::culprit::Culprit;
use self::search::Search;
use super::Breakdown;
use super::report::Report;
use super::request::{Phase, Request};
use super::run::Limits;
use crate::compiler::Place;
use crate::compiler::inspect::Footprint;
use crate::compiler::inspect::moment::Unfolded;
use crate::jobs::{Call, Worker};

/// In bytes. Every question carries the input, and a worker that has held much more is not kept.
pub const LONGEST_INPUT: usize = 256 << 10;

/// Each carries the whole request, since the worker that had built the program may have been replaced.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Inquiry {
    pub question: Question,
    pub request: Rc<Request>,
}

impl Call for Inquiry {
    const SERVED_BY: Worker = Worker::Clang;
    const ID: &'static str = "step";
    type Update = Phase;
    type Reply = Result<Reply, Breakdown>;
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Question {
    Open,
    Look(Replay, RangeInclusive<u32>, Unfolded),
    Find(Replay, Search),
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Reply {
    NotCompiled,
    Opened(Box<Trace>),
    /// Each step, with its packed `Moment`. Only those that are shown are ever unpacked.
    Seen(Vec<(u32, Footprint, ByteBuf)>),
    Found(Option<u32>),
}

/// What makes the same run again, besides the request.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Replay {
    pub part: Option<String>,
    pub limits: Limits,
}

/// What is known of a whole run.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Trace {
    pub report: Report,
    pub replay: Replay,
    /// The number of the end.
    pub last: u32,
    /// Those that have code. The first has the number 1.
    pub lines: Vec<Place>,
    pub output: Transcript,
    /// With its step.
    pub culprit: Option<(u32, Culprit)>,
}

impl Trace {
    pub fn place(&self, line: u32) -> Option<&Place> {
        self.lines.get((line as usize).checked_sub(1)?)
    }
}
