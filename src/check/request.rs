//! What a page asks of the checker's worker, and what it hears while it waits.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use super::report::Report;
use super::{Breakdown, words};
use crate::compiler::{Long, Rules, Source};
use crate::jobs::{Call, Progress, Worker};

/// A subject as it travels: all that a worker needs to make it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Recipe {
    /// One of Xiti's own exercises, by its slug.
    BuiltIn(String),
    /// A teacher's own exercise, packed.
    Own(Rc<ByteBuf>),
    /// Any program at all, which is only run.
    Free,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Request {
    pub subject: Recipe,
    pub files: Vec<Source>,
    pub long: Long,
    pub rules: Rules,
    pub work: Work,
}

impl Request {
    pub fn new(subject: Recipe, files: Vec<Source>, work: Work) -> Self {
        Self { subject, files, long: Long::default(), rules: Rules::default(), work }
    }
}

impl Call for Request {
    const SERVED_BY: Worker = Worker::Clang;
    const ID: &'static str = "check";
    type Update = Phase;
    type Reply = Result<Report, Breakdown>;
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Work {
    Check,
    /// A check on the inputs of a teacher's seed.
    Mark(u64),
    /// One input of the student's own.
    Try(String),
    /// One run with no input, which is not judged.
    Run(Allowance),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Allowance {
    pub stack_mib: u32,
    /// The stack included.
    pub memory_mib: u32,
    pub steps: u64,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    /// The compiler is being fetched or started.
    Loading {
        permille: Option<u16>,
        /// The download waits for the network to come back.
        is_cut: bool,
    },
    Compiling,
    Running,
    Trying {
        done: usize,
        total: usize,
    },
    Shrinking {
        tried: usize,
    },
}

impl Phase {
    pub const STARTING: Self = Self::Loading { permille: None, is_cut: false };

    pub fn progress(self) -> Progress {
        let (permille, say) = match self {
            Self::Loading { permille, is_cut: false } => (permille, words::LOADING.into()),
            Self::Loading { permille, is_cut: true } => (permille, words::CUT.into()),
            Self::Compiling => (None, words::COMPILING.into()),
            Self::Running => (None, words::RUNNING.into()),
            Self::Trying { done, total } => {
                (Some((1000 * done / total) as u16), words::trying(done + 1, total))
            }
            Self::Shrinking { tried } => (None, words::shrinking(tried)),
        };
        Progress { permille, say }
    }
}
