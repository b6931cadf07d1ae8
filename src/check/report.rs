//! What a page asks of the checker, and what it is told.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::draft::Source;
use crate::i18n::Text;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Request {
    pub slug: String,
    pub files: Vec<Source>,
    pub work: Work,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Work {
    Check,
    /// One input of the student's own.
    Try(String),
    /// Only run, with a stack of so many MiB.
    Stack(u32),
}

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

/// Something said about the source: by Clang, by the sanitizer, or by Xiti about a change it made.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Diagnostic {
    pub severity: Severity,
    /// A file, and a line counted from 1.
    pub place: Option<(String, u32)>,
    pub message: Text,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Severity {
    Error,
    Warning,
    Adjusted,
}

impl Diagnostic {
    pub fn new(severity: Severity, message: impl Into<Text>) -> Self {
        Self { severity, place: None, message: message.into() }
    }

    pub fn at(self, file: &str, line: u32) -> Self {
        Self { place: Some((file.to_owned(), line)), ..self }
    }
}
