//! Seats, scores and where a game stands between hands.

use serde::{Deserialize, Serialize};

use crate::mahjong::Wind;

/// 0 to 3, in the order of play.
pub type Seat = usize;
pub type Scores = [i32; 4];

pub const SEATS: [Seat; 4] = [0, 1, 2, 3];
pub const STARTING_SCORES: Scores = [25_000; 4];
pub const STICK: i32 = 1000;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, Serialize, Deserialize)]
pub struct Position {
    /// East 1 is 0, South 1 is 4.
    pub round: usize,
    pub dealer: Seat,
    pub honba: i32,
    pub sticks: i32,
}

impl Position {
    pub fn wind(self) -> Wind {
        Wind::ALL[self.round / 4 % 4]
    }

    /// 1 to 4 within the wind.
    pub fn number(self) -> usize {
        self.round % 4 + 1
    }

    pub fn wind_of(self, seat: Seat) -> Wind {
        Wind::ALL[turns_after(self.dealer, seat)]
    }
}

/// How many turns after `first` a seat plays: 0 to 3.
pub fn turns_after(first: Seat, seat: Seat) -> usize {
    (seat + 4 - first) % 4
}

/// The other three seats, in turn order.
pub fn others(seat: Seat) -> [Seat; 3] {
    [1, 2, 3].map(|turns| (seat + turns) % 4)
}

/// A seat's place, 0 for first. Ties rank by seat.
pub fn place(scores: Scores, seat: Seat) -> usize {
    SEATS.into_iter().filter(|&other| (scores[other], seat) > (scores[seat], other)).count()
}
