//! Whether a move is legal. A log is refused, and the table's buttons are offered, by the same checks.

use super::{Hand, Offer, Phase, Turn, Value};
use crate::mahjong::game::{Call, CallKind, DrawReason, Fault, SEATS, STICK, Seat, others};
use crate::mahjong::{KindSet, Meld, Shape, Tile};

fn require(holds: bool, fault: Fault) -> Result<(), Fault> {
    if holds { Ok(()) } else { Err(fault) }
}

impl Hand {
    pub fn check_discard(&self, seat: Seat, tile: Tile, just_drawn: bool) -> Result<(), Fault> {
        let turn = self.turn_of(seat)?;
        let player = &self.players[seat];
        player.check_holds(&[tile])?;
        let is_where_said = match just_drawn {
            _ if player.is_hidden => !just_drawn || turn != Turn::Called,
            true => player.drawn == Some(tile),
            false => player.concealed.contains(&tile),
        };
        require(is_where_said, Fault::WrongDrawnFlag(tile, just_drawn))?;
        require(just_drawn || !player.public.riichi, Fault::LockedByRiichi)?;
        match (turn, player.public.melds.last()) {
            (Turn::Called, Some(exposed)) => require(!exposed.call.bans(tile), Fault::SwapCall(tile)),
            (Turn::DeclaredRiichi, _) => require(self.leaves_ready(seat, tile), Fault::RiichiNotReady),
            _ => Ok(()),
        }
    }

    pub fn leaves_ready(&self, seat: Seat, discard: Tile) -> bool {
        let player = &self.players[seat];
        player.is_hidden || !player.waits_without(&[discard]).is_empty()
    }

    pub fn check_riichi(&self, seat: Seat) -> Result<(), Fault> {
        let turn = self.turn_of(seat)?;
        let player = &self.players[seat];
        require(player.public.is_closed(), Fault::RiichiOpen)?;
        require(!player.public.riichi && matches!(turn, Turn::Drew { .. }), Fault::RiichiTwice)?;
        require(self.scores[seat] >= STICK, Fault::RiichiPoints)?;
        require(self.draws_left >= 4, Fault::RiichiLate)?;
        let can_be_ready = player.is_hidden || player.held().any(|tile| self.leaves_ready(seat, tile));
        require(can_be_ready, Fault::RiichiNotReady)
    }

    pub fn check_call(&self, seat: Seat, call: &Call) -> Result<Meld, Fault> {
        let meld = call.meld().ok_or(Fault::WrongShape(call.kind))?;
        if call.kind.takes_discard() {
            self.check_claim(seat, call)?;
        } else {
            self.check_own_kan(seat, call, meld)?;
        }
        if meld.shape == Shape::Kan {
            require(self.draws_left > 0, Fault::KanWithoutDraw)?;
            require(self.kans() < 4, Fault::FifthKan)?;
        }
        Ok(meld)
    }

    fn check_claim(&self, seat: Seat, call: &Call) -> Result<(), Fault> {
        let Phase::Offer(tile, Offer::Discard | Offer::AcceptedRiichi) = self.phase else {
            return Err(self.why_not_on_offer(call));
        };
        let player = &self.players[seat];
        require(seat != self.turn, Fault::OwnDiscard)?;
        require((call.from, call.tile) == (self.turn, tile), Fault::NotOnOffer(self.turn, tile))?;
        self.forced_draws().next().map_or(Ok(()), |reason| Err(Fault::MustEnd(reason)))?;
        require(!player.public.riichi, Fault::LockedByRiichi)?;
        require(call.kind != CallKind::Chi || seat == others(self.turn)[0], Fault::ChiFromAfar)?;
        player.check_can_make(call)?;
        let unbanned = |tiles: &[Tile]| tiles.iter().filter(|&&tile| !call.bans(tile)).count();
        let leaves_discard = player.is_hidden || unbanned(&player.concealed) > unbanned(&call.with);
        require(leaves_discard || call.kind == CallKind::OpenKan, Fault::NoDiscardLeft)
    }

    /// For a claim that comes while no discard can be called.
    fn why_not_on_offer(&self, call: &Call) -> Fault {
        let latest = self.players[self.turn].public.melds.last().map(|exposed| &exposed.call);
        let rival = latest
            .filter(|rival| rival.kind.takes_discard() && (rival.from, rival.tile) == (call.from, call.tile));
        match (self.phase, rival) {
            (Phase::Offer(tile, Offer::AddedKan), _) if tile == call.tile => Fault::AddedTileCalled,
            (Phase::Turn(Turn::Called) | Phase::Draw { .. }, Some(rival)) => {
                Fault::AlreadyCalled(self.turn, rival.kind)
            }
            _ => self.out_of_order(),
        }
    }

    fn check_own_kan(&self, seat: Seat, call: &Call, meld: Meld) -> Result<(), Fault> {
        match self.turn_of(seat)? {
            Turn::Drew { .. } => {}
            Turn::Called => return Err(Fault::KanAfterCall),
            _ => return Err(self.out_of_order()),
        }
        let player = &self.players[seat];
        player.check_can_make(call)?;
        if call.kind == CallKind::AddedKan {
            let pon = player.public.pon_of(call.tile).ok_or(Fault::NoSuchPon)?;
            let reds = call.with.iter().filter(|tile| tile.is_red()).count();
            return require(reds == usize::from(pon.red), Fault::RedFiveInPon(call.tile.reddened(), pon.red));
        }
        let keeps_waits = || {
            let groups = [player.public.groups(), vec![meld]].concat();
            player.drawn.is_some_and(|drawn| meld.holds(drawn))
                && player.waits_with_groups(&call.spent(), &groups) == player.waits
        };
        require(!player.public.riichi || player.is_hidden || keeps_waits(), Fault::KanChangesWaits)
    }

    /// The tile that `seat` could win on just now: its own draw, or the one on offer.
    pub fn winning_tile(&self, seat: Seat) -> Result<Tile, Fault> {
        match self.phase {
            Phase::Turn(Turn::Drew { .. }) if seat == self.turn => self.players[seat].drawn,
            Phase::Offer(_, Offer::AcceptedRiichi) => return Err(Fault::RonTooLate),
            Phase::Offer(..) if seat == self.turn => return Err(Fault::OwnDiscard),
            Phase::Offer(tile, _) => Some(tile),
            _ => None,
        }
        .ok_or(Fault::NothingToWinOn)
    }

    pub fn check_win(&self, seat: Seat, ura: &[Tile]) -> Result<Value, Fault> {
        let tile = self.winning_tile(seat)?;
        let player = &self.players[seat];
        let tsumo = seat == self.turn;
        let replacement = self.phase == Phase::Turn(Turn::Drew { replacement: true });
        // A kan has changed the hand since its waits were last found.
        let waits = if replacement { player.waits_without(&[tile]) } else { player.waits };
        require(waits.contains(tile), Fault::NotComplete(tile))?;
        player.furiten().filter(|_| !tsumo).map_or(Ok(()), Err)?;
        self.value(seat, tile, ura).ok_or(Fault::NoYaku)
    }

    pub fn check_nine_terminals(&self, seat: Seat) -> Result<(), Fault> {
        let has_just_drawn = matches!(self.turn_of(seat)?, Turn::Drew { .. });
        require(has_just_drawn && self.is_first_turn(seat), Fault::NineTerminalsLate)?;
        let kinds: KindSet = self.players[seat].held().filter(|tile| tile.is_orphan()).collect();
        require(kinds.iter().count() >= 9, Fault::NineTerminalsFew)
    }

    /// The reasons why the hand cannot go on past the discard on offer. An abort outranks the wall's end.
    pub fn forced_draws(&self) -> impl Iterator<Item = DrawReason> {
        let Phase::Offer(tile, Offer::Discard | Offer::AcceptedRiichi) = self.phase else {
            return [None; 4].into_iter().flatten();
        };
        let everyone = || self.players.iter().map(|player| &player.public);
        let four_winds = tile.is_honour()
            && !tile.is_dragon()
            && !self.interrupted
            && everyone().all(|public| matches!(public.river[..], [only] if only.tile == tile));
        let four_kans = self.kans() == 4 && everyone().all(|public| public.kans() < 4);
        let wall_end = (self.draws_left == 0 && !four_kans).then(|| {
            let nagashi = SEATS.into_iter().any(|seat| self.has_nagashi(seat));
            if nagashi { DrawReason::NagashiMangan } else { DrawReason::Exhaustive }
        });
        let reasons = [
            four_winds.then_some(DrawReason::FourWinds),
            everyone().all(|public| public.riichi).then_some(DrawReason::FourRiichi),
            four_kans.then_some(DrawReason::FourKans),
            wall_end,
        ];
        reasons.into_iter().flatten()
    }

    pub(super) fn has_nagashi(&self, seat: Seat) -> bool {
        self.players[seat].public.river.iter().all(|discard| discard.tile.is_orphan() && !discard.called)
    }

    fn turn_of(&self, seat: Seat) -> Result<Turn, Fault> {
        match self.phase {
            Phase::Turn(turn) if seat == self.turn => Ok(turn),
            _ => Err(self.out_of_order()),
        }
    }
}
