//! A verdict on a student's program.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::compiler::Diagnostic;
use crate::i18n::Text;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum State {
    Pass,
    Wrong,
    CompileError,
    Crash,
    Timeout,
}

impl State {
    /// The value of `data-state`.
    pub fn name(self) -> &'static str {
        ["pass", "wrong", "compile-error", "crash", "timeout"][self as usize]
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub state: State,
    pub summary: Text,
    /// The shrunk failure, or the one run that was asked for.
    pub trial: Option<Trial>,
    /// Runs that passed, but might not elsewhere.
    pub warnings: Vec<Trial>,
    pub diagnostics: Vec<Diagnostic>,
}

impl Report {
    pub fn new(state: State, summary: impl Into<Text>) -> Self {
        Self { state, summary: summary.into(), trial: None, warnings: Vec::new(), diagnostics: Vec::new() }
    }

    /// With the trial's own state.
    pub fn of(trial: Trial, summary: Text) -> Self {
        let state = trial.state;
        Self { trial: Some(trial), ..Self::new(state, summary) }
    }
}

/// One input, with what should have happened and what did.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Trial {
    pub state: State,
    pub input: String,
    /// `None` where the exercise refuses the input.
    pub expected: Option<Excerpt>,
    /// The output, less its prompts.
    pub got: Excerpt,
    /// Standard error.
    pub errors: String,
    pub explanations: Vec<Text>,
    pub faults: Vec<Diagnostic>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Excerpt {
    pub text: String,
    /// The first difference. It is empty where something is missing.
    pub mark: Option<Range<usize>>,
}
