//! Predict mode: which question is open, and how the learner has done.

use super::{Question, Step};

#[derive(Debug, Clone, PartialEq, Default)]
pub struct Predictions {
    /// The step that waits behind its question.
    asking: Option<usize>,
    /// Each step's first guess, and whether it was right.
    guesses: Vec<(usize, bool)>,
}

impl Predictions {
    /// The step to show after `at`; `None` where a question has to come first.
    /// Going on from an open question passes it by.
    pub fn advance(&mut self, steps: &[Step], at: usize) -> Option<usize> {
        let next = at + 1;
        let unasked =
            steps.get(next).is_some_and(|step| step.question.is_some()) && self.verdict(next).is_none();
        let was_open = self.asking.take() == Some(next);
        self.asking = (unasked && !was_open).then_some(next);
        self.asking.is_none().then_some(next)
    }

    pub fn open_question<'a>(&self, steps: &'a [Step], at: usize) -> Option<&'a Question> {
        steps.get(self.asking.filter(|next| *next == at + 1)?)?.question.as_ref()
    }

    /// Marks a guess at the open question, and gives the step to show.
    pub fn guess(&mut self, steps: &[Step], guess: &str) -> Option<usize> {
        let next = self.asking.take()?;
        self.guesses.push((next, steps.get(next)?.question.as_ref()?.accepts(guess)));
        Some(next)
    }

    pub fn close_question(&mut self) {
        self.asking = None;
    }

    pub fn verdict(&self, step: usize) -> Option<bool> {
        self.guesses.iter().find(|(guessed, _)| *guessed == step).map(|(_, right)| *right)
    }

    /// Right guesses, and all guesses.
    pub fn tally(&self) -> (usize, usize) {
        (self.guesses.iter().filter(|(_, right)| *right).count(), self.guesses.len())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::i18n::Text;

    fn steps() -> Vec<Step> {
        let asking = |answer: u8| Step::default().ask(Question::typed(Text::default(), answer));
        vec![Step::default(), asking(3), asking(4)]
    }

    #[test]
    fn a_question_comes_before_its_step_and_counts_once() {
        let (steps, mut predictions) = (steps(), Predictions::default());
        assert_eq!(predictions.advance(&steps, 0), None);
        assert!(predictions.open_question(&steps, 0).is_some());
        assert_eq!(predictions.guess(&steps, "3"), Some(1));
        assert_eq!(predictions.advance(&steps, 0), Some(1));
        assert_eq!(predictions.advance(&steps, 1), None);
        assert_eq!(predictions.guess(&steps, "9"), Some(2));
        assert_eq!(predictions.tally(), (1, 2));
    }

    #[test]
    fn a_question_can_be_passed_by() {
        let (steps, mut predictions) = (steps(), Predictions::default());
        assert_eq!(predictions.advance(&[], 0), Some(1));
        assert_eq!(predictions.advance(&steps, 1), None);
        assert_eq!(predictions.advance(&steps, 1), Some(2));
        assert_eq!(predictions.tally(), (0, 0));
    }
}
