//! A seed's games as MJAI logs. None gives away a tile of a hand that the person has yet to finish.

use serde::{Deserialize, Serialize};

use super::{PERSON, restore};
use crate::jobs::{Job, Progress, Worker};
use crate::mahjong::game::{Event, Stage, bot, mjai};

/// The game so far. The hand in play is written as the person has seen it.
#[derive(Serialize, Deserialize)]
pub struct Export {
    pub seed: u64,
    pub moves: String,
}

impl Job for Export {
    const WORKER: Worker = Worker::Bots;
    const NAME: &'static str = "export";
    type Output = Option<String>;

    fn run(self, _: &mut dyn FnMut(Progress)) -> Self::Output {
        let (mut open, mut finished_length, mut as_seen) = (String::new(), 0, String::new());
        restore(self.seed, &self.moves, &mut |event, game| {
            open += &mjai::write(event, game);
            if game.stage == Stage::Playing {
                as_seen += &mjai::write(&event.seen_by(PERSON), game);
            } else {
                finished_length = open.len();
                as_seen.clear();
            }
        })?;
        open.truncate(finished_length);
        Some(open + &as_seen)
    }
}

/// A game among four bots. They are dealt the person's walls, so they stop where the person has got to.
#[derive(Serialize, Deserialize)]
pub struct SelfPlay {
    pub seed: u64,
    /// Those of the person's game with this seed; empty if it has not begun.
    pub saved_moves: String,
}

#[derive(Serialize, Deserialize)]
pub struct BotsLog {
    pub text: String,
    pub is_cut_short: bool,
}

impl SelfPlay {
    /// How many hands the person has finished, if their game is under way.
    fn most_hands(&self) -> Option<usize> {
        let mut hands = 0;
        let count = &mut |event: &Event, _: &_| hands += usize::from(*event == Event::EndHand);
        let stage = restore(self.seed, &self.saved_moves, count)?.game.stage;
        (!self.saved_moves.is_empty() && stage != Stage::Ended).then_some(hands)
    }
}

impl Job for SelfPlay {
    const WORKER: Worker = Worker::Bots;
    const NAME: &'static str = "self-play";
    type Output = BotsLog;

    fn run(self, _: &mut dyn FnMut(Progress)) -> BotsLog {
        let most_hands = self.most_hands().unwrap_or(usize::MAX);
        let (mut text, mut dealt) = (String::new(), 0);
        bot::self_play(self.seed, &mut |event, game| {
            dealt += usize::from(matches!(event, Event::Deal(_)));
            if dealt <= most_hands {
                text += &mjai::write(event, game);
            }
        });
        BotsLog { text, is_cut_short: dealt > most_hands }
    }
}
