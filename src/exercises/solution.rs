//! Runs one exercise on one text.

use std::rc::Rc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::trace::Recorder;
use super::{Exercise, Step, Untraced};
use crate::i18n::Text;
use crate::input::{Reader, Refusal, SIZE_LIMIT};
use crate::jobs::{self, Progress};

/// The part of a result that has the same shape for every exercise.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Solution {
    pub output: String,
    /// How the input was read, then the exercise's own remarks.
    pub notes: Vec<Text>,
    pub fault: Option<Refusal>,
    pub steps: Vec<Step>,
}

/// The part that pictures are drawn from. There is a scene for each step.
pub struct Detail<E: Exercise> {
    pub answer: Rc<E::Answer>,
    pub scenes: Vec<E::Scene>,
}

/// How a [`Detail`] travels from a worker to the page.
pub struct Wire<E: Exercise> {
    pub pack: fn(&Detail<E>) -> Vec<u8>,
    pub unpack: fn(&[u8]) -> Option<Detail<E>>,
}

impl<E: Exercise<Answer: Serialize + DeserializeOwned, Scene: Serialize + DeserializeOwned>> Wire<E> {
    pub const SERDE: Self = Self {
        pack: |detail| jobs::pack(&(&detail.answer, &detail.scenes)),
        unpack: |bytes| jobs::unpack(bytes).map(|(answer, scenes)| Detail { answer, scenes }),
    };
}

/// Input that has been read, and not yet solved.
pub struct Parsed<E: Exercise> {
    pub input: E::Input,
    notes: Vec<Text>,
    focus: String,
}

impl<E: Exercise> Parsed<E> {
    pub fn read(text: &str) -> Result<Self, Refusal> {
        if text.len() > SIZE_LIMIT {
            return Err(Refusal::too_large());
        }
        let mut reader = Reader::new(text, E::TRANSCRIPT);
        let input = E::parse(&mut reader)?;
        Ok(Self { input, notes: reader.into_notes(), focus: String::new() })
    }

    /// See [`super::Trace::focus`].
    pub fn with_focus(self, focus: &str) -> Self {
        Self { focus: focus.to_owned(), ..self }
    }

    pub fn solve(self, with_steps: bool, report: Option<&mut dyn FnMut(Progress)>) -> (Solution, Detail<E>) {
        let mut trace = Recorder::new(with_steps.then_some(E::STEP_LIMIT), report);
        trace.focus = self.focus;
        let answer = E::solve(self.input, &mut trace);
        Self::report(answer, self.notes, trace.into_lesson())
    }

    /// The same as `solve` without steps, from code that has none.
    pub fn answer(self) -> (Solution, Detail<E>) {
        Self::report(E::solve(self.input, &mut Untraced), self.notes, Default::default())
    }

    fn report(
        answer: E::Answer,
        mut notes: Vec<Text>,
        (steps, scenes): (Vec<Step>, Vec<E::Scene>),
    ) -> (Solution, Detail<E>) {
        notes.extend(E::remarks(&answer));
        let solution = Solution { output: E::print(&answer), notes, fault: E::fault(&answer), steps };
        (solution, Detail { answer: Rc::new(answer), scenes })
    }
}

/// Parses, solves and prints.
#[cfg(test)]
pub fn solve<E: Exercise>(text: &str, with_steps: bool) -> Result<(Solution, Detail<E>), Refusal> {
    Ok(Parsed::read(text)?.solve(with_steps, None))
}
