//! A verdict on a student's program.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::compiler::{Diagnostic, Fault, Place, Severity};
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
    /// Not so for a run with no answer, or on an input that the course does not allow.
    pub is_judged: bool,
    /// A compile error that only a teacher's rule makes one.
    pub breaks_rules: bool,
    /// Wrong, yet right on every input but for spacing, case or punctuation. Only marking finds that out.
    pub is_layout_only: bool,
    pub summary: Text,
    /// The shrunk failure or fault, or the one run that was asked for.
    pub trial: Option<Trial>,
    /// The classic mistake that the program seems to make.
    pub likeness: Option<Likeness>,
    /// Runs that passed, but might not elsewhere.
    pub warnings: Vec<Trial>,
    /// A run that went wrong on an input harder than the course's. It does not count.
    pub beyond: Option<Trial>,
    pub diagnostics: Vec<Diagnostic>,
}

impl Report {
    pub fn new(state: State, summary: impl Into<Text>) -> Self {
        Self {
            state,
            is_judged: true,
            breaks_rules: false,
            is_layout_only: false,
            summary: summary.into(),
            trial: None,
            likeness: None,
            warnings: Vec::new(),
            beyond: None,
            diagnostics: Vec::new(),
        }
    }

    /// With the trial's own state.
    pub fn of(trial: Trial, summary: Text) -> Self {
        let state = trial.state;
        Self { trial: Some(trial), ..Self::new(state, summary) }
    }

    pub fn fault(&self) -> Option<&Fault> {
        self.trial.as_ref()?.faults.first()
    }

    /// The fault's, or where the program was stopped, or the first error's.
    pub fn place(&self) -> Option<&Place> {
        let error = self.diagnostics.first().filter(|first| first.severity == Severity::Error);
        self.trial.iter().flat_map(Trial::causes).next().or(error)?.place.as_ref()
    }

    /// The value of `data-line`.
    pub fn line(&self) -> Option<u32> {
        self.place().map(|(_, line)| *line)
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Likeness {
    pub name: Text,
    pub why: Text,
    /// One on which the program shows it.
    pub input: String,
}

impl Likeness {
    pub fn text(&self) -> Text {
        super::words::classic(&self.name, &self.why)
    }
}

/// One input, with what should have happened and what did.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Trial {
    pub state: State,
    pub input: String,
    /// The function that was tested alone, if one was.
    pub part: Option<String>,
    /// `None` where the exercise refuses the input.
    pub expected: Option<Excerpt>,
    /// All that was printed.
    pub got: Excerpt,
    /// Standard error.
    pub errors: String,
    pub explanations: Vec<Text>,
    pub faults: Vec<Fault>,
    pub stopped_at: Option<Diagnostic>,
}

impl Trial {
    /// Even if only by a fault, or in a way that does not count.
    pub fn has_gone_wrong(&self) -> bool {
        self.state != State::Pass || !self.faults.is_empty() || self.got.mark.is_some()
    }

    /// What is said of places in the source, the first cause first.
    pub fn causes(&self) -> impl Iterator<Item = &Diagnostic> {
        self.faults.iter().map(|fault| &fault.diagnostic).chain(&self.stopped_at)
    }
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Excerpt {
    pub text: String,
    /// The first difference. It is empty where something is missing.
    pub mark: Option<Range<usize>>,
    /// The parts that were not compared, in order.
    pub prompts: Vec<Range<usize>>,
}

/// The last place, no further than `at`, where the text can be cut.
pub fn boundary(text: &str, at: usize) -> usize {
    (0..=at.min(text.len())).rfind(|at| text.is_char_boundary(*at)).unwrap_or(0)
}
