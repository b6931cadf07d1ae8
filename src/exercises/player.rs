//! The state of a lesson's player. The step itself is in the link.

use super::{Predictions, Step};

/// Each speed's name, and the milliseconds that a step stays up.
pub const SPEEDS: [(&str, u32); 5] = [("0.5×", 3200), ("1×", 1600), ("2×", 800), ("4×", 400), ("16×", 100)];

#[derive(Debug, Clone)]
pub enum Action {
    Back,
    Next,
    /// Past the end means the last.
    Seek(usize),
    PlayOrPause,
    /// The step has been up for its time.
    Tick,
    Speed(usize),
    Guess(String),
    ForgetGuesses,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Player {
    pub predictions: Predictions,
    pub is_playing: bool,
    /// A place in [`SPEEDS`].
    pub speed: usize,
}

impl Default for Player {
    fn default() -> Self {
        Self { predictions: Predictions::default(), is_playing: false, speed: 1 }
    }
}

impl Player {
    /// Acts with step `at` on show, and gives the step to show instead, if any.
    pub fn apply(&mut self, action: Action, steps: &[Step], at: usize, predicting: bool) -> Option<usize> {
        // The link keeps its step while a worker is still finding the steps.
        self.apply_up_to(steps.len().checked_sub(1)?, action, if predicting { steps } else { &[] }, at)
    }

    /// The same, for steps that are only numbers.
    pub fn walk(&mut self, action: Action, at: usize, last: usize) -> Option<usize> {
        self.apply_up_to(last, action, &[], at)
    }

    /// `steps` are those whose questions are asked.
    fn apply_up_to(&mut self, last: usize, action: Action, steps: &[Step], at: usize) -> Option<usize> {
        self.is_playing &= !matches!(action, Action::Back | Action::Next | Action::Seek(_));
        let target = match action {
            Action::Next | Action::Tick if at >= last => None,
            Action::Next | Action::Tick => self.predictions.advance(steps, at),
            Action::Back if self.predictions.open_question(steps, at).is_some() => Some(at),
            Action::Back => Some(at.saturating_sub(1)),
            Action::Seek(step) => Some(step.min(last)),
            Action::PlayOrPause => {
                self.is_playing = !self.is_playing;
                match self.is_playing {
                    false => None,
                    true if at == last => Some(0),
                    true => self.predictions.advance(steps, at),
                }
            }
            Action::Speed(speed) => {
                self.speed = speed.min(SPEEDS.len() - 1);
                None
            }
            Action::Guess(guess) => self.predictions.guess(steps, &guess),
            Action::ForgetGuesses => {
                self.predictions = Predictions::default();
                Some(0)
            }
        };
        if target.is_some() {
            self.predictions.close_question();
        }
        let at = target.unwrap_or(at);
        self.is_playing &= at < last && self.predictions.open_question(steps, at).is_none();
        target
    }

    /// For other steps, only the speed is kept.
    pub fn start_again(&mut self) {
        *self = Self { speed: self.speed, ..Self::default() };
    }

    /// While it plays, the milliseconds until the next [`Action::Tick`].
    pub fn next_tick(&self) -> Option<u32> {
        self.is_playing.then_some(SPEEDS[self.speed].1)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::exercises::Question;
    use crate::i18n::Text;
    use crate::testing::for_all;

    fn steps() -> Vec<Step> {
        let asking = Step::default().ask(Question::typed(Text::default(), 3));
        vec![Step::default(), Step::default(), asking, Step::default()]
    }

    #[test]
    fn plays_to_the_end_and_then_from_the_start() {
        let (steps, mut player) = (steps(), Player::default());
        assert_eq!(player.apply(Action::PlayOrPause, &steps, 1, false), Some(2));
        assert_eq!(player.next_tick(), Some(1600));
        assert_eq!(player.apply(Action::Tick, &steps, 2, false), Some(3));
        assert_eq!(player.next_tick(), None);
        assert_eq!(player.apply(Action::PlayOrPause, &steps, 3, false), Some(0));
    }

    #[test]
    fn a_question_stops_the_play_and_back_closes_it() {
        let (steps, mut player) = (steps(), Player::default());
        assert_eq!(player.apply(Action::PlayOrPause, &steps, 0, true), Some(1));
        assert_eq!((player.apply(Action::Tick, &steps, 1, true), player.is_playing), (None, false));
        assert_eq!(player.apply(Action::Back, &steps, 1, true), Some(1));
        assert!(player.predictions.open_question(&steps, 1).is_none());
    }

    #[test]
    fn nothing_comes_after_the_last_step() {
        let (steps, mut player) = (steps(), Player::default());
        for action in [Action::Next, Action::Tick] {
            assert_eq!(player.apply(action.clone(), &steps, 3, true), None);
            assert_eq!(player.walk(action.clone(), 2, 3), Some(3));
            assert_eq!(player.walk(action, 3, 3), None);
        }
    }

    #[test]
    fn nothing_moves_before_there_are_steps() {
        assert_eq!(Player::default().apply(Action::Seek(5), &[], 0, false), None);
    }

    #[test]
    fn any_actions_stay_within_the_steps_and_count_a_question_once() {
        use Action::*;
        let actions = [Back, Next, Seek(9), PlayOrPause, Tick, Speed(9), Guess("3".into()), ForgetGuesses];
        let action = (prop::sample::select(actions.to_vec()), any::<bool>());
        for_all(300, prop::collection::vec(action, 0..40), |actions| {
            let (steps, mut player, mut at) = (steps(), Player::default(), 0);
            for (action, predicting) in actions {
                at = player.apply(action, &steps, at, predicting).unwrap_or(at);
                assert!(at < steps.len() && player.predictions.tally().1 <= 1);
                assert!(player.next_tick().is_none() || at + 1 < steps.len());
            }
        });
    }
}
