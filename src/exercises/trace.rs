//! The steps of a lesson, recorded by the code that computes the answer.

use serde::{Deserialize, Serialize};

use crate::i18n::{Arg, Text};
use crate::input::fold;
use crate::jobs::Progress;

#[derive(Debug, Clone, PartialEq, Default, Serialize, Deserialize)]
pub struct Step {
    /// One sentence: what happened and why.
    pub say: Text,
    /// A piece of code that stands on exactly one line of the listing, in every language.
    pub code: String,
    pub variables: Vec<(String, Text)>,
    /// Asked in predict mode before this step is shown, over the picture of the step before.
    pub question: Option<Question>,
    /// How many steps were left out just before this one.
    pub skipped: u64,
}

impl Step {
    pub fn new(say: impl Into<Text>) -> Self {
        Self { say: say.into(), ..Self::default() }
    }

    pub fn code(self, code: &str) -> Self {
        Self { code: code.to_owned(), ..self }
    }

    pub fn var(mut self, name: &str, value: impl Arg) -> Self {
        self.variables.push((name.to_owned(), Text::of(value)));
        self
    }

    pub fn ask(self, question: impl Into<Option<Question>>) -> Self {
        Self { question: question.into(), ..self }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Question {
    pub prompt: Text,
    /// Empty where the answer is typed.
    pub choices: Vec<Text>,
    pub answer: Text,
}

impl Question {
    /// The learner types a number or a short code.
    pub fn typed(prompt: impl Into<Text>, answer: impl Arg) -> Self {
        Self { prompt: prompt.into(), choices: Vec::new(), answer: Text::of(answer) }
    }

    /// The learner picks one of `choices`, of which `answer` is one.
    pub fn choice(
        prompt: impl Into<Text>,
        choices: impl IntoIterator<Item = impl Arg>,
        answer: impl Arg,
    ) -> Self {
        Self { choices: choices.into_iter().map(Text::of).collect(), ..Self::typed(prompt, answer) }
    }

    /// Forgives case, width, spacing, brackets and a number's leading `+` or zeros.
    pub fn accepts(&self, guess: &str) -> bool {
        let plain = |text: &str| -> Vec<String> {
            let lower = fold(text).to_ascii_lowercase();
            let words = lower.split([' ', ',', '(', ')']).filter(|word| !word.is_empty());
            words
                .map(|word| word.parse::<i64>().map_or_else(|_| word.to_owned(), |n| n.to_string()))
                .collect()
        };
        crate::i18n::Lang::ALL.iter().any(|lang| plain(self.answer.in_lang(*lang)) == plain(guess))
    }
}

/// Collects steps if a lesson was asked for, and passes on progress. Closures run only for steps that
/// are kept, so tracing costs almost nothing otherwise.
pub struct Trace<'a, Scene> {
    limit: Option<usize>,
    pub(super) focus: String,
    steps: Vec<Step>,
    scenes: Vec<Scene>,
    skipped: u64,
    report: Option<&'a mut dyn FnMut(Progress)>,
}

impl<'a, Scene> Trace<'a, Scene> {
    pub(super) fn new(limit: Option<usize>, report: Option<&'a mut dyn FnMut(Progress)>) -> Self {
        Self { limit, focus: String::new(), steps: Vec::new(), scenes: Vec::new(), skipped: 0, report }
    }

    /// For an answer without a lesson.
    pub fn off() -> Self {
        Self::new(None, None)
    }

    pub fn is_on(&self) -> bool {
        self.limit.is_some()
    }

    /// What the learner chose to follow, such as one number: the link's `focus`. It may be any text, and
    /// never changes the output.
    pub fn focus(&self) -> Option<&str> {
        Some(self.focus.as_str()).filter(|focus| !focus.is_empty())
    }

    /// A step that a long run may leave out.
    pub fn step(&mut self, describe: impl FnOnce() -> (Step, Scene)) {
        match self.limit {
            Some(limit) if self.steps.len() < limit => self.milestone(describe),
            _ => self.skip(1),
        }
    }

    /// A step that is always kept, such as the end of a pass. An exercise has a bounded number of them.
    pub fn milestone(&mut self, describe: impl FnOnce() -> (Step, Scene)) {
        if self.is_on() {
            let (step, scene) = describe();
            self.steps.push(Step { skipped: std::mem::take(&mut self.skipped), ..step });
            self.scenes.push(scene);
        }
    }

    /// Counts steps that the exercise leaves out by its own choice; the player says how many.
    pub fn skip(&mut self, count: u64) {
        self.skipped = self.skipped.saturating_add(count);
    }

    /// Tells the page how a long search is going. Call it a few times a second at most.
    pub fn progress(&mut self, describe: impl FnOnce() -> Progress) {
        if let Some(report) = &mut self.report {
            report(describe());
        }
    }

    pub(super) fn into_lesson(self) -> (Vec<Step>, Vec<Scene>) {
        (self.steps, self.scenes)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_run_keeps_its_milestones_and_counts_the_rest() {
        let mut trace = Trace::new(Some(2), None);
        (0..10).for_each(|scene| trace.step(|| (Step::default(), scene)));
        trace.milestone(|| (Step::default(), 99));
        let (steps, scenes) = trace.into_lesson();
        assert_eq!(scenes, [0, 1, 99]);
        assert_eq!(steps.iter().map(|step| step.skipped).collect::<Vec<_>>(), [0, 0, 8]);
    }

    #[test]
    fn a_guess_is_read_as_people_type_it() {
        assert!(Question::typed(Text::default(), -7).accepts(" －０7 "));
        assert!(Question::typed(Text::default(), "(4,7)").accepts("4 7"));
        assert!(!Question::typed(Text::default(), 47).accepts("4 7"));
    }
}
