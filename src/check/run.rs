//! One run of a program, however it was started.

use serde::{Deserialize, Serialize};

use super::Breakdown;
use crate::compiler::{Diagnostic, Fault};

/// Tells a supplied `main` to test one function alone. It answers with this and its value on standard error.
pub const PART_VARIABLE: &str = "XITI_PART";

pub trait Program {
    /// `part` is the name of a [`super::Part`].
    async fn run(&mut self, input: &str, part: Option<&str>, limits: Limits) -> Result<Run, Breakdown>;

    /// Whether so long has gone on runs that never ended that shrinking should stop.
    fn is_worn_out(&self) -> bool;

    /// For a program whose reads are not seen as it runs. Returns whether it has learnt of a new prompt.
    fn learn_prompts(&mut self, _input: &str) -> bool {
        false
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Limits {
    /// Three for each call and each turn of a loop, so the same on every device. A process gets time in
    /// proportion.
    pub steps: u64,
    /// Bytes.
    pub output: usize,
}

#[derive(Debug, Clone, PartialEq, Default)]
pub struct Run {
    pub output: Vec<u8>,
    pub reads: Vec<Read>,
    /// Standard error.
    pub errors: String,
    pub end: End,
    /// The share of its limit that it used, from 0 to 1.
    pub effort: f64,
    /// The first, and then any recursion that had no end.
    pub faults: Vec<Fault>,
    /// Where it was stopped, if that is no fault in itself: a loop, a call or a declaration.
    pub stopped_at: Option<Diagnostic>,
}

/// A call for input, after something had been printed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
pub struct Read {
    /// Bytes of output before it.
    pub printed: usize,
    /// Not so for a pause, or once only white space is left.
    pub takes_input: bool,
}

#[cfg(test)]
impl Run {
    pub fn printing(text: impl Into<Vec<u8>>) -> Self {
        Self { output: text.into(), ..Self::default() }
    }
}

/// A program that is a function of its input.
#[cfg(test)]
pub struct Scripted<F>(pub F);

#[cfg(test)]
impl<F: FnMut(&str) -> Run> Program for Scripted<F> {
    async fn run(&mut self, input: &str, _: Option<&str>, _: Limits) -> Result<Run, Breakdown> {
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
    /// By a fault that a real machine does not survive.
    Faulted,
    /// A failed assertion, `abort`, or a bad address inside a library.
    Trapped,
    StackFull,
    TooMuchMemory,
    TooMuchOutput,
    /// It came back to a state that it had been in.
    Endless,
    TooSlow,
    /// More nested calls than the browser allows. Like the next, this says nothing against the program.
    TooDeep,
    /// An exception that the program might have caught.
    Threw,
}

impl Default for End {
    fn default() -> Self {
        Self::Exited(0)
    }
}

impl End {
    pub fn is_beyond_xiti(self) -> bool {
        matches!(self, Self::TooDeep | Self::Threw)
    }
}
