//! A whole game: from hand to hand, to the final scores.

use super::{
    Deal, Event, Fault, Hand, Length, Outcome, Position, SEATS, STARTING_SCORES, STICK, Scores, place,
};

const TARGET: i32 = 30_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub enum Stage {
    #[default]
    Unstarted,
    /// A log may begin at any hand.
    BeforeFirstHand,
    Playing,
    Before(Position),
    AfterLastHand,
    Ended,
}

#[derive(Debug, Clone)]
pub struct Game {
    pub stage: Stage,
    /// The hand being played, or else the last one.
    pub hand: Option<Hand>,
    /// As of the last finished hand. Left-over sticks are added when the game ends.
    pub scores: Scores,
    length: Length,
}

impl Default for Game {
    fn default() -> Self {
        Self { stage: Stage::Unstarted, hand: None, scores: STARTING_SCORES, length: Length::East }
    }
}

impl Game {
    /// After a fault the game is not to be used again.
    pub fn apply(&mut self, event: &Event) -> Result<(), Fault> {
        self.stage = match (self.stage, &mut self.hand, event) {
            (Stage::Unstarted, _, Event::StartGame { length, .. }) => {
                self.length = *length;
                Stage::BeforeFirstHand
            }
            (Stage::BeforeFirstHand, _, Event::Deal(deal)) => {
                self.scores = deal.scores.unwrap_or(self.scores);
                self.deal(deal)?
            }
            (Stage::Before(position), _, Event::Deal(deal)) if deal.position == position => {
                self.deal(deal)?
            }
            (Stage::Playing, Some(hand), Event::EndHand) => {
                let outcome = hand.outcome.as_ref().ok_or_else(|| hand.out_of_order())?;
                self.scores = hand.scores;
                next_position(hand, outcome, self.length).map_or(Stage::AfterLastHand, Stage::Before)
            }
            (Stage::Playing, Some(hand), _) => return hand.apply(event),
            (Stage::AfterLastHand, Some(hand), Event::EndGame) => {
                let first = SEATS.into_iter().find(|&seat| place(self.scores, seat) == 0).unwrap_or_default();
                self.scores[first] += hand.position.sticks * STICK;
                Stage::Ended
            }
            (Stage::Unstarted, ..) => return Err(Fault::StartDue),
            (Stage::BeforeFirstHand, ..) => return Err(Fault::FirstHandDue),
            (Stage::Before(position), ..) => return Err(Fault::HandDue(position)),
            (Stage::Ended, ..) => return Err(Fault::AfterTheEnd),
            _ => return Err(Fault::EndDue),
        };
        Ok(())
    }

    fn deal(&mut self, deal: &Deal) -> Result<Stage, Fault> {
        if deal.scores.is_some_and(|stated| stated != self.scores) {
            return Err(Fault::WrongScores(self.scores));
        }
        self.hand = Some(Hand::new(deal, self.scores)?);
        Ok(Stage::Playing)
    }
}

/// `None` where the game is over.
fn next_position(hand: &Hand, outcome: &Outcome, length: Length) -> Option<Position> {
    let Position { round, dealer, honba, sticks } = hand.position;
    let repeats = match outcome {
        Outcome::Wins(wins) => wins.iter().any(|win| win.seat == dealer),
        Outcome::NoWinner { reason, .. } => reason.is_abortive() || hand.is_ready(dealer),
    };
    let last_round = if length == Length::East { 3 } else { 7 };
    let is_decided = if repeats {
        !outcome.is_abortive() && place(hand.scores, dealer) == 0 && hand.scores[dealer] >= TARGET
    } else {
        hand.scores.iter().any(|&score| score >= TARGET) || round >= last_round + 4
    };
    let is_bust = hand.scores.iter().any(|&score| score < 0);
    let passes = usize::from(!repeats);
    let honba = if repeats || outcome.wins().is_empty() { honba + 1 } else { 0 };
    let next = Position { round: round + passes, dealer: (dealer + passes) % 4, honba, sticks };
    (!is_bust && (round < last_round || !is_decided)).then_some(next)
}
