//! All that the checker knows of one exercise.

use std::pin::Pin;
use std::rc::Rc;

use super::classic::Classic;
use super::compare::Comparison;
use super::range::Input;
use super::{Breakdown, Inputs};
use crate::i18n::{Phrase, Text};
use crate::random::Rng;

pub type RandomInput = Rc<dyn Fn(&mut Rng) -> String>;

pub struct Subject {
    /// The problem's name in a test pack.
    pub name: String,
    /// Tried first, and in this order, where they lie within the range.
    pub samples: Vec<String>,
    /// What programs are known to print before a read, written as in a [`crate::input::Transcript`].
    pub prompts: Vec<String>,
    pub range: Rc<dyn Inputs>,
    /// An input small enough to work by hand. Without it, worksheets draw from the range.
    pub by_hand: Option<RandomInput>,
    pub comparison: Box<dyn Comparison>,
    pub reference: Box<dyn Reference>,
    pub parts: Vec<Part>,
    pub classics: Vec<Classic>,
}

/// A function that the course tests alone. [`super::run::PART_VARIABLE`] asks the supplied `main` for it.
#[derive(Clone, Copy)]
pub struct Part {
    pub name: &'static str,
    /// From an input and the whole program's answer.
    pub answer: fn(&str, &str) -> String,
    /// What was called, and what the output then shows.
    pub explanation: Phrase,
}

pub type Pending<'a, T> = Pin<Box<dyn Future<Output = T> + 'a>>;

/// Where right answers come from: a function, or a program in a sandbox of its own.
pub trait Reference {
    fn answer<'a>(&'a mut self, input: &'a str) -> Pending<'a, Result<Answer, Breakdown>>;
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Answer {
    Output(String),
    /// With the reason. Such an input is never tried.
    NotValid(Text),
}

impl<F: FnMut(&str) -> Answer> Reference for F {
    fn answer<'a>(&'a mut self, input: &'a str) -> Pending<'a, Result<Answer, Breakdown>> {
        Box::pin(std::future::ready(Ok(self(input))))
    }
}

/// A valid input with its answer.
#[derive(Clone)]
pub struct Case {
    pub value: Input,
    pub input: String,
    pub expected: String,
}

impl Subject {
    /// `None` where the input is not valid.
    pub async fn case(&mut self, value: Input) -> Result<Option<Case>, Breakdown> {
        let input = value.text();
        Ok(match self.reference.answer(&input).await? {
            Answer::Output(expected) => Some(Case { value, input, expected }),
            Answer::NotValid(_) => None,
        })
    }

    /// `None` where the text is not plain, not within the range, or not valid. Like `scanf`, this does not
    /// mind blank lines, or how a fixed number of values is split into lines.
    pub async fn read(&mut self, text: &str) -> Result<Option<Case>, Breakdown> {
        let filled: String =
            text.lines().filter(|line| !line.trim().is_empty()).flat_map(|line| [line, "\n"]).collect();
        let mut words = text.split_whitespace();
        let line = |line: &str| {
            words.by_ref().take(line.split_whitespace().count()).collect::<Vec<_>>().join(" ") + "\n"
        };
        let as_sample: String =
            self.samples.iter().take(1).flat_map(|sample| sample.lines()).map(line).collect();
        let layouts = [Some(text), Some(&filled), words.next().is_none().then_some(&as_sample)];
        match layouts.into_iter().flatten().find_map(|text| self.range.clone().parse(text)) {
            Some(value) => self.case(value).await,
            None => Ok(None),
        }
    }
}
