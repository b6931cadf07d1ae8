//! Tells the scorer how a win came about.

use super::{Hand, Offer, Phase, Turn};
use crate::mahjong::game::Seat;
use crate::mahjong::{Score, Situation, Tile, Win, Yaku, YakuSet};

#[derive(Debug, Clone)]
pub struct Value {
    pub score: Score,
    /// The hand in one line of notation.
    pub text: String,
}

impl Hand {
    /// What winning on `tile` is worth at this moment; `None` without a yaku.
    pub(super) fn value(&self, seat: Seat, tile: Tile, ura: &[Tile]) -> Option<Value> {
        let player = &self.players[seat];
        let win = Win {
            concealed: &player.concealed,
            melds: &player.public.groups(),
            tile,
            dora: &self.indicators,
            ura: if player.public.riichi { ura } else { &[] },
            situation: Situation {
                tsumo: seat == self.turn,
                seat: self.position.wind_of(seat),
                round: self.position.wind(),
                declared: self.yaku_of_play(seat),
                honba: if self.wins().is_empty() { self.position.honba as u32 } else { 0 },
                sticks: self.position.sticks as u32,
                double_yakuman: false,
            },
        };
        Some(Value { score: win.score().filter(Score::has_yaku)?, text: win.to_string() })
    }

    fn yaku_of_play(&self, seat: Seat) -> YakuSet {
        let player = &self.players[seat];
        let tsumo = seat == self.turn;
        let replacement = self.phase == Phase::Turn(Turn::Drew { replacement: true });
        let last_tile = self.draws_left == 0 && !replacement;
        let first_draw = if seat == self.position.dealer { Yaku::Tenhou } else { Yaku::Chiihou };
        YakuSet::default()
            .with(if player.double_riichi { Yaku::DoubleRiichi } else { Yaku::Riichi }, player.public.riichi)
            .with(Yaku::Ippatsu, player.ippatsu)
            .with(if tsumo { Yaku::Haitei } else { Yaku::Houtei }, last_tile)
            .with(Yaku::Rinshan, replacement)
            .with(Yaku::Chankan, matches!(self.phase, Phase::Offer(_, Offer::AddedKan)))
            .with(first_draw, tsumo && self.is_first_turn(seat))
    }
}
