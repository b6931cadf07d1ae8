//! One hand, from the deal to its result, as a machine that takes events and refuses illegal ones.

mod checks;
mod settle;
mod value;

pub use settle::{Outcome, Victory};
pub use value::Value;

use super::{Call, CallKind, Deal, Event, Fault, Player, Position, STICK, Scores, Seat, others};
use crate::mahjong::{KINDS, KindSet, Tile};

const DRAWS: u8 = 70;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    /// The first draw, or a replacement, is next. Other draws follow an offer.
    Draw {
        replacement: bool,
    },
    Turn(Turn),
    /// A discard or an added tile lies open to the other players.
    Offer(Tile, Offer),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Turn {
    Drew { replacement: bool },
    // In the rest, only a discard can follow.
    Called,
    DeclaredRiichi,
    TurnedIndicator,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Offer {
    Discard,
    /// It can be won on, but not yet called.
    RiichiDiscard,
    /// It can be called, but no longer won on.
    AcceptedRiichi,
    AddedKan,
}

#[derive(Debug, Clone)]
pub struct Hand {
    /// Its sticks and the scores change as the hand goes.
    pub position: Position,
    pub scores: Scores,
    pub scores_at_deal: Scores,
    pub players: [Player; 4],
    pub indicators: Vec<Tile>,
    pub draws_left: u8,
    /// Who is to draw or discard, or has just made the offer.
    pub turn: Seat,
    pub phase: Phase,
    pub outcome: Option<Outcome>,
    /// An open or added kan's indicator, which turns with the next discard.
    pub indicator_waiting: bool,
    /// Indicators to turn before the replacement draw.
    pub indicators_due: u8,
    /// Whether anyone has made a call or a kan.
    interrupted: bool,
    /// Plain and red copies of each kind that are known to have left the wall.
    used: [[u8; 2]; KINDS],
}

impl Hand {
    pub fn new(deal: &Deal, scores: Scores) -> Result<Self, Fault> {
        let mut used = [[0; 2]; KINDS];
        deal.hands
            .iter()
            .flatten()
            .flatten()
            .chain([&deal.indicator])
            .try_for_each(|&tile| use_up(&mut used, tile))?;
        Ok(Self {
            position: deal.position,
            scores,
            scores_at_deal: scores,
            players: deal.hands.map(|tiles| tiles.map_or_else(Player::hidden, |tiles| Player::dealt(&tiles))),
            indicators: vec![deal.indicator],
            draws_left: DRAWS,
            turn: deal.position.dealer,
            phase: Phase::Draw { replacement: false },
            outcome: None,
            indicator_waiting: false,
            indicators_due: 0,
            interrupted: false,
            used,
        })
    }

    pub fn apply(&mut self, event: &Event) -> Result<(), Fault> {
        match *event {
            Event::Win { .. } | Event::NoWinner(_) if self.has_hidden_tiles() => Err(Fault::HiddenAtTheEnd),
            Event::Win { seat, from, tile, ref ura } => self.win(seat, from, tile, ura),
            _ if self.outcome.is_some() => Err(self.out_of_order()),
            Event::Draw { seat, tile } => self.draw(seat, Some(tile)),
            Event::HiddenDraw(seat) => self.draw(seat, None),
            Event::Discard { seat, tile, just_drawn } => self.discard(seat, tile, just_drawn),
            Event::Call { seat, ref call } => self.call(seat, call),
            Event::Indicator(tile) => self.turn_indicator(tile),
            Event::Riichi(seat) => {
                self.check_riichi(seat).map(|()| self.phase = Phase::Turn(Turn::DeclaredRiichi))
            }
            Event::RiichiAccepted(seat) => self.accept_riichi(seat),
            Event::NoWinner(reason) => self.end_without_winner(reason),
            _ => Err(self.out_of_order()),
        }
    }

    /// Who draws next if nobody calls, and whether it is a replacement.
    pub fn next_draw(&self) -> Option<(Seat, bool)> {
        match self.phase {
            Phase::Draw { replacement } => Some((self.turn, replacement)),
            Phase::Offer(_, Offer::AddedKan) => Some((self.turn, true)),
            Phase::Offer(_, Offer::Discard | Offer::AcceptedRiichi) => Some(((self.turn + 1) % 4, false)),
            _ => None,
        }
    }

    pub fn kans(&self) -> usize {
        self.players.iter().map(|player| player.public.kans()).sum()
    }

    pub fn has_hidden_tiles(&self) -> bool {
        self.players.iter().any(|player| player.is_hidden)
    }

    /// What would have been in order instead.
    pub fn out_of_order(&self) -> Fault {
        match (self.phase, self.next_draw()) {
            _ if self.outcome.is_some() => Fault::HandIsOver,
            _ if self.indicators_due > 0 => Fault::IndicatorDue,
            (Phase::Turn(_), _) => Fault::DiscardDue(self.turn),
            (_, None) => Fault::AcceptanceDue(self.turn),
            (_, Some((seat, _))) => self.forced_draws().next().map_or(Fault::DrawDue(seat), Fault::MustEnd),
        }
    }

    fn draw(&mut self, seat: Seat, tile: Option<Tile>) -> Result<(), Fault> {
        let may_draw = self.indicators_due == 0 && self.forced_draws().next().is_none();
        let next = self.next_draw().filter(|&(drawer, _)| may_draw && drawer == seat);
        let (_, replacement) = next.ok_or_else(|| self.out_of_order())?;
        match (tile, self.players[seat].is_hidden) {
            (Some(tile), false) => use_up(&mut self.used, tile)?,
            (None, true) => {}
            _ => return Err(Fault::PartlyHidden),
        }
        self.let_go_by();
        self.players[seat].drawn = tile;
        self.draws_left -= 1;
        (self.turn, self.phase) = (seat, Phase::Turn(Turn::Drew { replacement }));
        Ok(())
    }

    fn discard(&mut self, seat: Seat, tile: Tile, just_drawn: bool) -> Result<(), Fault> {
        self.check_discard(seat, tile, just_drawn)?;
        if self.indicator_waiting {
            return Err(Fault::IndicatorDue);
        }
        if self.players[seat].is_hidden {
            use_up(&mut self.used, tile)?;
        }
        let declares = self.phase == Phase::Turn(Turn::DeclaredRiichi);
        self.players[seat].double_riichi |= declares && self.is_first_turn(seat);
        self.players[seat].discard(tile, just_drawn, declares);
        self.phase = Phase::Offer(tile, if declares { Offer::RiichiDiscard } else { Offer::Discard });
        Ok(())
    }

    fn call(&mut self, seat: Seat, call: &Call) -> Result<(), Fault> {
        let meld = self.check_call(seat, call)?;
        if self.players[seat].is_hidden {
            call.spent().into_iter().try_for_each(|tile| use_up(&mut self.used, tile))?;
        }
        if call.kind.takes_discard() {
            self.let_go_by();
            self.players[call.from].public.river.last_mut().into_iter().for_each(|last| last.called = true);
        }
        self.players[seat].expose(call, meld);
        self.turn = seat;
        self.phase = match call.kind {
            CallKind::Chi | CallKind::Pon => Phase::Turn(Turn::Called),
            CallKind::AddedKan => Phase::Offer(call.tile, Offer::AddedKan),
            CallKind::OpenKan | CallKind::ClosedKan => Phase::Draw { replacement: true },
        };
        self.indicators_due = u8::from(self.indicator_waiting) + u8::from(call.kind == CallKind::ClosedKan);
        self.indicator_waiting = matches!(call.kind, CallKind::OpenKan | CallKind::AddedKan);
        if call.kind != CallKind::AddedKan {
            self.interrupt();
        }
        Ok(())
    }

    fn turn_indicator(&mut self, tile: Tile) -> Result<(), Fault> {
        if self.indicators_due > 0 {
            self.let_go_by();
            self.indicators_due -= 1;
            self.phase = Phase::Draw { replacement: true };
        } else if self.indicator_waiting && matches!(self.phase, Phase::Turn(_)) {
            self.indicator_waiting = false;
            self.phase = Phase::Turn(Turn::TurnedIndicator);
        } else {
            return Err(if self.indicator_waiting { Fault::IndicatorEarly } else { Fault::NoIndicatorDue });
        }
        self.indicators.push(tile);
        use_up(&mut self.used, tile)
    }

    fn accept_riichi(&mut self, seat: Seat) -> Result<(), Fault> {
        let Phase::Offer(tile, Offer::RiichiDiscard) = self.phase else { return Err(self.out_of_order()) };
        if seat != self.turn {
            return Err(self.out_of_order());
        }
        self.players[seat].public.riichi = true;
        self.players[seat].ippatsu = true;
        self.scores[seat] -= STICK;
        self.position.sticks += 1;
        self.phase = Phase::Offer(tile, Offer::AcceptedRiichi);
        Ok(())
    }

    /// Nobody won on the tile on offer, if there is one. Only now does an added kan stand.
    fn let_go_by(&mut self) {
        let Phase::Offer(tile, offer) = self.phase else { return };
        for seat in others(self.turn) {
            self.players[seat].public.gone_by.0 |= KindSet::bit(tile);
        }
        if offer == Offer::AddedKan {
            self.interrupt();
        }
    }

    fn interrupt(&mut self) {
        self.interrupted = true;
        self.players.iter_mut().for_each(|player| player.ippatsu = false);
    }

    fn is_first_turn(&self, seat: Seat) -> bool {
        !self.interrupted && self.players[seat].public.river.is_empty()
    }
}

fn use_up(used: &mut [[u8; 2]; KINDS], tile: Tile) -> Result<(), Fault> {
    let in_set = match (tile.is_red(), tile.reddened().is_red()) {
        (true, _) => 1,
        (false, true) => 3,
        (false, false) => 4,
    };
    let count = &mut used[tile.kind()][usize::from(tile.is_red())];
    *count += 1;
    if *count > in_set { Err(Fault::TooMany(tile, in_set)) } else { Ok(()) }
}
