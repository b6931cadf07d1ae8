//! One run of a program, however it was started.

use serde::{Deserialize, Serialize};

pub trait Program {
    fn run(&mut self, input: &str, limits: Limits) -> Run;

    /// Whether so long has gone on runs that never ended that shrinking should stop.
    fn is_worn_out(&self) -> bool;
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Limits {
    /// Basic blocks of C, which is the same on every device. A process gets time in proportion.
    pub steps: u64,
    /// Bytes.
    pub output: usize,
}

#[derive(Debug, Clone, PartialEq, Eq, Default, Deserialize)]
pub struct Run {
    #[serde(skip)]
    pub output: Vec<u8>,
    /// How much had been printed at each read. A pipe cannot tell, and leaves this empty.
    pub reads: Vec<usize>,
    /// Standard error.
    pub errors: String,
    pub end: End,
    pub faults: Vec<Fault>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum End {
    Exited(i32),
    Signal(i32),
    /// An address outside memory, a failed assertion, or a fault that a real machine does not survive.
    Trapped,
    StackFull,
    /// More nested calls than the browser allows, however small.
    TooDeep,
    OutOfMemory,
    TooSlow,
    TooMuchOutput,
}

impl Default for End {
    fn default() -> Self {
        Self::Exited(0)
    }
}

/// Undefined behaviour that the sanitizer saw.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fault {
    pub kind: FaultKind,
    pub file: String,
    pub line: u32,
}

/// The names are those in `build/runtime.c`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum FaultKind {
    Overflow,
    Shift,
    Index,
    Division,
    Null,
    Pointer,
    Length,
    #[serde(other)]
    Other,
}
