//! How a hand ends, and who pays whom.

use super::{Hand, Phase, Value, use_up};
use crate::mahjong::game::{DrawReason, Fault, SEATS, STICK, Scores, Seat, others, turns_after};
use crate::mahjong::{Limit, Payment, Score, Tile};

const NOT_READY_PAYMENT: i32 = 3000;

#[derive(Debug, Clone)]
pub enum Outcome {
    /// In turn order. The table never pays three, but some logs do.
    Wins(Vec<Victory>),
    NoWinner {
        reason: DrawReason,
        payments: Scores,
    },
}

#[derive(Debug, Clone)]
pub struct Victory {
    pub seat: Seat,
    pub from: Seat,
    pub tile: Tile,
    pub ura: Vec<Tile>,
    pub value: Value,
    /// With honba and the sticks collected.
    pub payments: Scores,
}

impl Outcome {
    pub fn wins(&self) -> &[Victory] {
        match self {
            Self::Wins(wins) => wins,
            Self::NoWinner { .. } => &[],
        }
    }

    /// Those of the latest win or draw.
    pub fn last_payments(&self) -> Scores {
        match self {
            Self::Wins(wins) => wins.last().map_or([0; 4], |win| win.payments),
            Self::NoWinner { payments, .. } => *payments,
        }
    }

    pub fn draw_reason(&self) -> Option<DrawReason> {
        match self {
            Self::Wins(_) => None,
            Self::NoWinner { reason, .. } => Some(*reason),
        }
    }

    pub fn is_abortive(&self) -> bool {
        self.draw_reason().is_some_and(DrawReason::is_abortive)
    }
}

impl Hand {
    pub fn wins(&self) -> &[Victory] {
        self.outcome.as_ref().map_or(&[], Outcome::wins)
    }

    pub fn is_ready(&self, seat: Seat) -> bool {
        !self.players[seat].waits.is_empty()
    }

    pub fn three_can_win(&self) -> bool {
        others(self.turn).into_iter().all(|seat| self.check_win(seat, &[]).is_ok())
    }

    /// The net change since the deal.
    pub fn changes(&self) -> Scores {
        SEATS.map(|seat| self.scores[seat] - self.scores_at_deal[seat])
    }

    pub(super) fn win(
        &mut self,
        seat: Seat,
        from: Seat,
        named: Option<Tile>,
        ura: &[Tile],
    ) -> Result<(), Fault> {
        self.check_order_of_wins(seat)?;
        let tile = self.winning_tile(seat)?;
        if from != self.turn || named.is_some_and(|named| named != tile) {
            return Err(Fault::NotOnOffer(self.turn, tile));
        }
        self.check_win(seat, &[])?;
        self.turn_ura(seat, ura)?;
        let value = self.check_win(seat, ura)?;
        let payments = self.payments(seat, &value.score);
        self.pay(payments);
        self.position.sticks = 0;
        let win = Victory { seat, from, tile, ura: ura.to_vec(), value, payments };
        self.outcome = Some(Outcome::Wins([self.wins(), &[win]].concat()));
        Ok(())
    }

    fn check_order_of_wins(&self, seat: Seat) -> Result<(), Fault> {
        let turns = |seat| turns_after(self.turn, seat);
        match self.wins() {
            [] if self.outcome.is_none() => Ok(()),
            [.., last] if last.seat != last.from && turns(seat) > turns(last.seat) => Ok(()),
            [.., last] if last.seat != last.from => Err(Fault::RonOutOfOrder),
            _ => Err(Fault::HandIsOver),
        }
    }

    /// Some logs show the ura indicators to a winner who is not in riichi; they score nothing.
    fn turn_ura(&mut self, seat: Seat, ura: &[Tile]) -> Result<(), Fault> {
        if ura.is_empty() && !self.players[seat].public.riichi {
            return Ok(());
        }
        if ura.len() != self.indicators.len() {
            return Err(Fault::UraCount(self.indicators.len()));
        }
        match self.wins().iter().find(|win| !win.ura.is_empty()) {
            Some(first) if first.ura == ura => Ok(()),
            Some(_) => Err(Fault::UraDiffer),
            None => ura.iter().try_for_each(|&tile| use_up(&mut self.used, tile)),
        }
    }

    fn payments(&self, winner: Seat, score: &Score) -> Scores {
        let mut payments = [0; 4];
        if let Some(liable) = self.players[winner].liable {
            let ron = |honba| Payment::new(score.base, winner == self.position.dealer, false, honba).total();
            let half = ron(0) / 2;
            transfer(&mut payments, if self.turn == winner { liable } else { self.turn }, winner, half);
            transfer(&mut payments, liable, winner, ron(score.situation.honba) - half);
        } else if self.turn == winner {
            self.charge_tsumo(&mut payments, winner, score.payment());
        } else {
            transfer(&mut payments, self.turn, winner, score.payment().total());
        }
        payments[winner] += self.position.sticks * STICK;
        payments
    }

    fn charge_tsumo(&self, payments: &mut Scores, winner: Seat, payment: Payment) {
        for payer in others(winner) {
            transfer(payments, payer, winner, payment.owed(payer == self.position.dealer));
        }
    }

    pub(super) fn end_without_winner(&mut self, stated: Option<DrawReason>) -> Result<(), Fault> {
        let reason = self.draw_reason(stated)?;
        let mut payments = [0; 4];
        let ready = SEATS.into_iter().filter(|&seat| self.is_ready(seat)).count() as i32;
        for seat in SEATS {
            match reason {
                DrawReason::NagashiMangan if self.has_nagashi(seat) => {
                    let mangan = Payment::new(Limit::Mangan.base(), seat == self.position.dealer, true, 0);
                    self.charge_tsumo(&mut payments, seat, mangan);
                }
                DrawReason::Exhaustive if ready % 4 != 0 => {
                    payments[seat] = NOT_READY_PAYMENT / if self.is_ready(seat) { ready } else { ready - 4 };
                }
                _ => {}
            }
        }
        self.pay(payments);
        self.outcome = Some(Outcome::NoWinner { reason, payments });
        Ok(())
    }

    fn draw_reason(&self, stated: Option<DrawReason>) -> Result<DrawReason, Fault> {
        match (stated, self.phase) {
            (Some(reason @ DrawReason::TripleRon), _) => {
                if self.three_can_win() {
                    Ok(reason)
                } else {
                    Err(Fault::NoTripleRon)
                }
            }
            (None | Some(DrawReason::NineTerminals), Phase::Turn(_)) => {
                self.check_nine_terminals(self.turn).map(|()| DrawReason::NineTerminals)
            }
            _ => {
                let right = self.forced_draws().find(|&reason| stated.is_none_or(|stated| stated == reason));
                right.ok_or_else(|| self.out_of_order())
            }
        }
    }

    fn pay(&mut self, payments: Scores) {
        self.scores = SEATS.map(|seat| self.scores[seat] + payments[seat]);
    }
}

fn transfer(payments: &mut Scores, from: Seat, to: Seat, points: u32) {
    payments[from] -= points as i32;
    payments[to] += points as i32;
}
