//! The steps of a lesson, recorded by the code that computes the answer.

use serde::{Deserialize, Serialize};

use super::guess;
use crate::i18n::{Arg, Lang, Text};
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

    /// Whether `guess` is the answer in any language, [however it is typed](guess::says).
    pub fn accepts(&self, guess: &str) -> bool {
        Lang::ALL.iter().any(|lang| guess::says(guess, self.answer.in_lang(*lang)))
    }

    /// The choice that a key picks. A digit picks the choice that is that digit, and the minus key picks
    /// a lone negative one, so that typing `-1` does not pick 1.
    pub fn choice_for_key(&self, key: &str) -> Option<&str> {
        let key = fold(key);
        let mut picked =
            self.choices.iter().map(|choice| choice.in_lang(Lang::En)).filter(|label| match key.as_bytes() {
                [b'-'] => label.starts_with('-'),
                [b'0'..=b'9'] => **label == *key,
                _ => false,
            });
        picked.next().filter(|_| picked.next().is_none())
    }
}

/// What a solver tells its steps to. Closures run only for steps that are kept.
pub trait Trace<Scene> {
    fn is_on(&self) -> bool {
        false
    }

    /// What the learner chose to follow, such as one number: the link's `focus`. It may be any text, and
    /// never changes the output.
    fn focus(&self) -> Option<&str> {
        None
    }

    /// A step that a long run may leave out.
    fn step(&mut self, _describe: impl FnOnce() -> (Step, Scene)) {}

    /// A step that is always kept, such as the end of a pass. An exercise has a bounded number of them.
    fn milestone(&mut self, _describe: impl FnOnce() -> (Step, Scene)) {}

    /// Counts steps that the exercise leaves out by its own choice; the player says how many.
    fn skip(&mut self, _count: u64) {}

    /// Tells the page how a long search is going. Call it a few times a second at most.
    fn progress(&mut self, _describe: impl FnOnce() -> Progress) {}
}

/// For an answer without a lesson. A download that uses only this holds none of the steps' code or words.
pub struct Untraced;

impl<Scene> Trace<Scene> for Untraced {}

/// Collects steps if a lesson was asked for, and passes on progress.
pub(super) struct Recorder<'a, Scene> {
    limit: Option<usize>,
    pub focus: String,
    steps: Vec<Step>,
    scenes: Vec<Scene>,
    skipped: u64,
    report: Option<&'a mut dyn FnMut(Progress)>,
}

impl<'a, Scene> Recorder<'a, Scene> {
    pub fn new(limit: Option<usize>, report: Option<&'a mut dyn FnMut(Progress)>) -> Self {
        Self { limit, focus: String::new(), steps: Vec::new(), scenes: Vec::new(), skipped: 0, report }
    }

    pub fn into_lesson(self) -> (Vec<Step>, Vec<Scene>) {
        (self.steps, self.scenes)
    }
}

impl<Scene> Trace<Scene> for Recorder<'_, Scene> {
    fn is_on(&self) -> bool {
        self.limit.is_some()
    }

    fn focus(&self) -> Option<&str> {
        Some(self.focus.as_str()).filter(|focus| !focus.is_empty())
    }

    fn step(&mut self, describe: impl FnOnce() -> (Step, Scene)) {
        match self.limit {
            Some(limit) if self.steps.len() < limit => self.milestone(describe),
            _ => self.skip(1),
        }
    }

    fn milestone(&mut self, describe: impl FnOnce() -> (Step, Scene)) {
        if self.is_on() {
            let (step, scene) = describe();
            self.steps.push(Step { skipped: std::mem::take(&mut self.skipped), ..step });
            self.scenes.push(scene);
        }
    }

    fn skip(&mut self, count: u64) {
        self.skipped = self.skipped.saturating_add(count);
    }

    fn progress(&mut self, describe: impl FnOnce() -> Progress) {
        if let Some(report) = &mut self.report {
            report(describe());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_run_keeps_its_milestones_and_counts_the_rest() {
        let mut trace = Recorder::new(Some(2), None);
        (0..10).for_each(|scene| trace.step(|| (Step::default(), scene)));
        trace.milestone(|| (Step::default(), 99));
        let (steps, scenes) = trace.into_lesson();
        assert_eq!(scenes, [0, 1, 99]);
        assert_eq!(steps.iter().map(|step| step.skipped).collect::<Vec<_>>(), [0, 0, 8]);
    }

    #[test]
    fn a_key_picks_the_choice_that_it_spells() {
        let among = |choices: &[&str]| Question::choice(Text::default(), choices, choices[0]);
        let remainders = among(&["-1", "0", "1"]);
        let picked = ["1", "０", "-", "2", " ", "F1"].map(|key| remainders.choice_for_key(key));
        assert_eq!(picked, [Some("1"), Some("0"), Some("-1"), None, None, None]);
        let others = among(&["28", "29", "-2", "-4", "a"]);
        assert_eq!(["2", "-", "a"].map(|key| others.choice_for_key(key)), [None; 3]);
        assert_eq!(Question::typed(Text::default(), 1).choice_for_key("1"), None);
    }
}
