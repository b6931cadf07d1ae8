//! One run of a program, however it was started.

use serde::{Deserialize, Serialize};

use super::Breakdown;

pub trait Program {
    async fn run(&mut self, input: &str, limits: Limits) -> Result<Run, Breakdown>;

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

impl Run {
    /// `rest` is every other field, as JSON.
    pub fn from_sandbox(output: Vec<u8>, rest: &str) -> Result<Self, Breakdown> {
        let run = serde_json::from_str(rest).map_err(|cause| Breakdown::Sandbox(cause.to_string()))?;
        Ok(Self { output, ..run })
    }

    #[cfg(test)]
    pub fn printing(text: impl Into<Vec<u8>>) -> Self {
        Self { output: text.into(), ..Self::default() }
    }
}

/// A program that is a function of its input.
#[cfg(test)]
pub struct Scripted<F>(pub F);

#[cfg(test)]
impl<F: FnMut(&str) -> Run> Program for Scripted<F> {
    async fn run(&mut self, input: &str, _: Limits) -> Result<Run, Breakdown> {
        Ok(self.0(input))
    }

    fn is_worn_out(&self) -> bool {
        false
    }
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

/// The names are those in `compiler/runtime.c`.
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
