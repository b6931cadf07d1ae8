//! Runs an East-only game: deals from seeded walls, asks the players, and tells the engine.

use super::wall::Wall;
use super::{
    Action, Deal, DrawReason, Event, Game, Hand, Length, Offer, Phase, Position, Seat, Stage, action, others,
};

/// Is told each event, with the game just after it.
pub type Watcher<'a> = &'a mut dyn FnMut(&Event, &Game);

#[derive(Debug, Clone)]
pub struct Referee {
    pub game: Game,
    pub(super) wall: Wall,
    seed: u64,
    hands_dealt: u64,
    /// Seats that have yet to decide, the next one last.
    asking: Vec<(Seat, Vec<Action>)>,
    /// Answers so far to the tile on offer, in turn order.
    claims: Vec<(Seat, Action)>,
}

impl Referee {
    pub fn new(seed: u64, names: [&str; 4], watch: Watcher) -> Self {
        Self::with_first_wall(Wall::new(seed, 0), seed, names, watch)
    }

    pub(super) fn with_first_wall(wall: Wall, seed: u64, names: [&str; 4], watch: Watcher) -> Self {
        let mut referee = Self {
            game: Game::default(),
            wall,
            seed,
            hands_dealt: 0,
            asking: Vec::new(),
            claims: Vec::new(),
        };
        referee.tell(
            Event::StartGame { names: Box::new(names.map(str::to_owned)), length: Length::East },
            watch,
        );
        referee.deal(Position::default(), watch);
        referee
    }

    pub fn hand(&self) -> &Hand {
        self.game.hand.as_ref().expect("a referee deals when it is made")
    }

    /// Who decides next, and among what. `None` once the hand is over.
    pub fn asked(&self) -> Option<(Seat, &[Action])> {
        self.asking.last().map(|(seat, options)| (*seat, &options[..]))
    }

    /// Whether there was a next hand to deal.
    pub fn next_hand(&mut self, watch: Watcher) -> bool {
        let Stage::Before(position) = self.game.stage else { return false };
        self.wall = Wall::new(self.seed, self.hands_dealt);
        self.deal(position, watch);
        true
    }

    /// Plays on to the next decision. Whether `action` was among the asked seat's options.
    pub fn act(&mut self, action: &Action, watch: Watcher) -> bool {
        let Some((seat, _)) = self.asking.pop_if(|(_, options)| options.contains(action)) else {
            return false;
        };
        if seat == self.hand().turn {
            self.perform(seat, action, watch);
        } else {
            self.claims.push((seat, action.clone()));
            if self.asking.is_empty() {
                self.settle_claims(watch);
            }
        }
        self.run(watch);
        true
    }

    fn deal(&mut self, position: Position, watch: Watcher) {
        let (scores, indicator) = (Some(self.game.scores), self.wall.indicator(0));
        self.hands_dealt += 1;
        self.tell(
            Event::Deal(Box::new(Deal { position, scores, indicator, hands: self.wall.hands().map(Some) })),
            watch,
        );
        self.run(watch);
    }

    fn run(&mut self, watch: Watcher) {
        while self.asking.is_empty() && self.hand().outcome.is_none() {
            let hand = self.hand();
            let asked =
                |seat| Some((seat, action::options(hand, seat))).filter(|(_, options)| !options.is_empty());
            self.asking = match hand.phase {
                Phase::Draw { .. } => Vec::new(),
                Phase::Turn(_) => asked(hand.turn).into_iter().collect(),
                Phase::Offer(..) => self.claimants(),
            };
            if self.asking.is_empty() {
                self.settle_claims(watch);
            }
        }
        if self.asking.is_empty() {
            self.tell(Event::EndHand, watch);
            if self.game.stage == Stage::AfterLastHand {
                self.tell(Event::EndGame, watch);
            }
        }
    }

    /// A riichi discard can be won on before its stick is paid and called only after, but a player
    /// is asked about both at once.
    fn claimants(&self) -> Vec<(Seat, Vec<Action>)> {
        let hand = self.hand();
        let accepted = matches!(hand.phase, Phase::Offer(_, Offer::RiichiDiscard)).then(|| {
            let mut later = hand.clone();
            later.apply(&Event::RiichiAccepted(hand.turn)).expect("a riichi discard can be accepted");
            later
        });
        let asked = others(hand.turn).into_iter().rev().map(|seat| {
            let mut options = action::options(hand, seat);
            options.extend(accepted.iter().flat_map(|later| action::options(later, seat)));
            options.sort_by_key(|option| std::cmp::Reverse(option.priority()));
            options.dedup();
            (seat, options)
        });
        asked.filter(|(_, options)| !options.is_empty()).collect()
    }

    /// Carries out the strongest claims, or else goes on to the next draw.
    fn settle_claims(&mut self, watch: Watcher) {
        let mut claims = std::mem::take(&mut self.claims);
        let strongest = claims.iter().map(|(_, claim)| claim.priority()).max();
        claims.retain(|(_, claim)| Some(claim.priority()) == strongest && *claim != Action::Pass);
        let is_won = claims.first().is_some_and(|(_, claim)| *claim == Action::Win);
        if !is_won && matches!(self.hand().phase, Phase::Offer(_, Offer::RiichiDiscard)) {
            self.tell(Event::RiichiAccepted(self.hand().turn), watch);
        }
        match claims.len() {
            0 => self.draw(watch),
            3 => self.tell(Event::NoWinner(Some(DrawReason::TripleRon)), watch),
            _ => claims.iter().for_each(|(seat, claim)| self.perform(*seat, claim, watch)),
        }
    }

    fn draw(&mut self, watch: Watcher) {
        while self.hand().indicators_due > 0 {
            self.turn_indicator(watch);
        }
        let forced = self.hand().forced_draws().next();
        let event = match (forced, self.hand().next_draw()) {
            (None, Some((seat, replacement))) => Event::Draw { seat, tile: self.wall.draw(replacement) },
            _ => Event::NoWinner(forced),
        };
        self.tell(event, watch);
    }

    fn perform(&mut self, seat: Seat, action: &Action, watch: Watcher) {
        let hand = self.hand();
        let event = match *action {
            Action::Discard { tile, just_drawn, riichi } => {
                if hand.indicator_waiting {
                    self.turn_indicator(watch);
                }
                if riichi {
                    self.tell(Event::Riichi(seat), watch);
                }
                Event::Discard { seat, tile, just_drawn }
            }
            Action::Call(ref call) => Event::Call { seat, call: call.clone() },
            Action::Win => {
                let ura =
                    self.wall.ura(if hand.players[seat].public.riichi { hand.indicators.len() } else { 0 });
                Event::Win { seat, from: hand.turn, tile: hand.winning_tile(seat).ok(), ura: ura.to_vec() }
            }
            Action::NineTerminals => Event::NoWinner(Some(DrawReason::NineTerminals)),
            Action::Pass => return,
        };
        self.tell(event, watch);
    }

    fn turn_indicator(&mut self, watch: Watcher) {
        self.tell(Event::Indicator(self.wall.indicator(self.hand().indicators.len())), watch);
    }

    fn tell(&mut self, event: Event, watch: Watcher) {
        self.game.apply(&event).expect("the referee offers only what the engine allows");
        watch(&event, &self.game);
    }
}
