//! What the Check tab shows of an exercise. It holds no logic, so the page's download can carry it.

use super::request::{Allowance, Recipe};
use crate::compiler::Rules;
use crate::i18n::{Phrase, Text};

/// Programs to start from, by name.
pub type Examples = &'static [(Phrase, &'static str)];

#[derive(Debug, PartialEq)]
pub struct Task {
    /// Names its page and its stored draft.
    pub slug: String,
    /// For its test packs.
    pub file_stem: String,
    pub subject: Recipe,
    pub skeleton: String,
    /// For "Find the bug": a program that passes the course's samples and is wrong.
    pub bug: Option<String>,
    /// Those that come with the exercise. A link may add more.
    pub rules: Rules,
    pub mode: Mode,
}

#[derive(Debug, PartialEq)]
pub enum Mode {
    Judged {
        /// How output is compared.
        rule: Text,
        /// The first input tried.
        sample: String,
    },
    /// There is nothing to judge: the program runs once, with a stack of the student's choice.
    Run(StackChoice),
    /// Any program, on any input.
    Free { sample: &'static str, examples: Examples },
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct StackChoice {
    pub sizes_mib: &'static [u32],
    pub usual: Allowance,
}

impl Task {
    pub fn is_judged(&self) -> bool {
        matches!(self.mode, Mode::Judged { .. })
    }

    pub fn takes_input(&self) -> bool {
        !matches!(self.mode, Mode::Run(_))
    }

    pub fn examples(&self) -> Examples {
        if let Mode::Free { examples, .. } = self.mode { examples } else { &[] }
    }
}

impl StackChoice {
    /// With the usual stack, unless the one asked for is on offer.
    pub fn allowance(&self, stack_mib: Option<u32>) -> Allowance {
        let offered = stack_mib.filter(|size| self.sizes_mib.contains(size));
        Allowance { stack_mib: offered.unwrap_or(self.usual.stack_mib), ..self.usual }
    }
}
