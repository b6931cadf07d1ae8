//! A game that a benchmark runs move by move, so that another program can take a seat.

use super::decide;
use crate::mahjong::game::{Action, Referee, Seat, mjai, place};

/// Moves are spelt as in a saved game and events as in a log, so the engine's types stay private.
pub struct Table {
    referee: Referee,
    log: String,
}

impl Table {
    pub fn new(seed: u64) -> Self {
        let mut log = String::new();
        let referee = Referee::new(seed, [""; 4], &mut |event, game| log += &mjai::write(event, game));
        Self { referee, log }
    }

    /// Who decides next, and among what. `None` once the hand is over.
    pub fn asked(&self) -> Option<(Seat, Vec<String>)> {
        self.referee.asked().map(|(seat, options)| (seat, options.iter().map(Action::code).collect()))
    }

    /// What a bot would play in the asked seat.
    pub fn bot_move(&self) -> Option<String> {
        decide(&self.referee).as_ref().map(Action::code)
    }

    /// Whether `code` was among the asked seat's options.
    pub fn play(&mut self, code: &str) -> bool {
        let Self { referee, log } = self;
        let options = referee.asked().map_or(&[][..], |(_, options)| options);
        let action = options.iter().find(|option| option.code() == code).cloned();
        action
            .is_some_and(|action| referee.act(&action, &mut |event, game| *log += &mjai::write(event, game)))
    }

    /// Whether there was a next hand to deal.
    pub fn next_hand(&mut self) -> bool {
        self.referee.next_hand(&mut |event, game| self.log += &mjai::write(event, game))
    }

    /// The lines of the log since the last call, with every tile face up.
    pub fn take_log(&mut self) -> String {
        std::mem::take(&mut self.log)
    }

    /// Each winner of the hand, and whose tile it won on.
    pub fn wins(&self) -> Vec<(Seat, Seat)> {
        self.referee.hand().wins().iter().map(|win| (win.seat, win.from)).collect()
    }

    /// 0 for first.
    pub fn place(&self, seat: Seat) -> usize {
        place(self.referee.game.scores, seat)
    }
}
