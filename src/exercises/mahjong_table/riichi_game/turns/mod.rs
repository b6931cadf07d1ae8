//! A person's game against three bots, as jobs for the worker.
//!
//! A game is its seed and its `moves`: every decision of all four seats. Each job plays those through
//! again, which takes a millisecond or two, so the worker keeps no state and a saved game does not depend
//! on how the bots think.

mod advice;
mod logs;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub use self::advice::Advice;
pub use self::logs::{BotsLog, Export, SelfPlay};
use crate::exercises::mahjong_table::narration::{Names, narrate};
use crate::exercises::mahjong_table::picture::Picture;
use crate::exercises::mahjong_table::report::Report;
use crate::i18n::{Phrase, Text, phrase, phrases};
use crate::jobs::{Job, Progress, Worker};
use crate::mahjong::Tile;
use crate::mahjong::game::{Action, Event, Fault, Game, Referee, Scores, Seat, Stage, Watcher, bot};

pub const PERSON: Seat = 0;
/// The move that deals the next hand.
const NEXT_HAND: &str = "/";
const NAMES: [Phrase; 4] = [
    phrase!("You", "你", "你"),
    phrase!("Plum", "阿梅", "阿梅"),
    phrase!("Orchid", "阿蘭", "阿兰"),
    phrase!("Pine", "阿松", "阿松"),
];

phrases! {
    no_win_on(tile, why): "No win on {tile}. {why}", "不能和{tile}。{why}", "不能和{tile}。{why}";
}

pub fn names() -> Names {
    NAMES.map(Text::from)
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Wish {
    Resume,
    Act(Action),
    NextHand,
}

/// Grants a wish, and plays on until the person has something to decide or the hand is over.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Play {
    pub seed: u64,
    pub moves: String,
    pub wish: Wish,
    /// Lets chi, pon and kan go by, but never a win.
    pub auto_pass: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Update {
    pub moves: String,
    /// To be shown in turn. There is at least one, and the last is the table as it stands.
    pub frames: Vec<Frame>,
    /// Empty once the hand is over.
    pub options: Vec<Action>,
    pub advice: Advice,
    /// Every finished hand.
    pub sheet: Vec<Report>,
    pub final_scores: Option<Scores>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Frame {
    pub picture: Picture,
    pub say: Text,
    /// Why the person may not win, or could not on a tile since their last discard.
    pub barred: Option<Text>,
    /// How long it stays at normal speed.
    pub milliseconds: u32,
}

impl Job for Play {
    const WORKER: Worker = Worker::Bots;
    const NAME: &'static str = "play";
    /// `None` where the moves are not those of a game with this seed.
    type Output = Option<Update>;

    fn run(self, _: &mut dyn FnMut(Progress)) -> Self::Output {
        let mut camera = Camera::default();
        let mut referee = restore(self.seed, &self.moves, &mut |event, game| camera.follow(event, game))?;
        camera.roll(&referee.game);
        let watch = &mut |event: &Event, game: &Game| camera.follow(event, game);
        let mut moves = self.moves;
        let mut record = |code: String| moves.extend([if moves.is_empty() { "" } else { " " }, &code]);
        if self.wish == Wish::NextHand && referee.next_hand(watch) {
            record(NEXT_HAND.to_owned());
        }
        let mut wished = if let Wish::Act(action) = self.wish { Some(action) } else { None };
        while let Some((seat, options)) = referee.asked() {
            let own = wished.take().filter(|action| options.contains(action));
            let action = match seat {
                PERSON => own.or_else(|| automatic(&referee, options, self.auto_pass)),
                _ => bot::decide(&referee),
            };
            let Some(action) = action else { break };
            record(code(seat, &action));
            referee.act(&action, watch);
        }
        Some(Update {
            moves,
            frames: camera.frames,
            options: referee.asked().map(|(_, options)| options.to_vec()).unwrap_or_default(),
            advice: Advice::of(referee.hand(), PERSON),
            sheet: camera.sheet,
            final_scores: (referee.game.stage == Stage::Ended).then_some(referee.game.scores),
        })
    }
}

fn automatic(referee: &Referee, options: &[Action], auto_pass: bool) -> Option<Action> {
    match options {
        [only] if referee.hand().players[PERSON].public.riichi => Some(only.clone()),
        [.., Action::Pass] if auto_pass && !options.contains(&Action::Win) => Some(Action::Pass),
        _ => None,
    }
}

fn code(seat: Seat, action: &Action) -> String {
    format!("{seat}{}", action.code())
}

fn restore(seed: u64, moves: &str, watch: Watcher) -> Option<Referee> {
    let mut referee = Referee::new(seed, ["You", "Plum", "Orchid", "Pine"], watch);
    for word in moves.split_whitespace() {
        let is_played = match referee.asked() {
            Some((seat, options)) => {
                let action = options.iter().find(|option| code(seat, option) == word)?.clone();
                referee.act(&action, watch)
            }
            None => word == NEXT_HAND && referee.next_hand(watch),
        };
        is_played.then_some(())?;
    }
    Some(referee)
}

/// Follows a game from the person's seat. It keeps no frames until it rolls.
#[derive(Default)]
struct Camera {
    frames: Vec<Frame>,
    sheet: Vec<Report>,
    last_event: Option<Event>,
    /// A tile that would have won, but for a yaku.
    lacked_yaku: Option<Tile>,
}

impl Camera {
    fn follow(&mut self, event: &Event, game: &Game) {
        let Some(hand) = &game.hand else { return };
        match event {
            Event::EndHand => return self.sheet.extend(Report::of(hand, &names())),
            Event::EndGame => return,
            Event::Deal(_) | Event::Discard { seat: PERSON, .. } | Event::Win { seat: PERSON, .. } => {
                self.lacked_yaku = None
            }
            _ if hand.outcome.is_none() && hand.check_win(PERSON, &[]).err() == Some(Fault::NoYaku) => {
                self.lacked_yaku = hand.winning_tile(PERSON).ok();
            }
            _ => {}
        }
        self.last_event = Some(event.clone());
        if !self.frames.is_empty() {
            self.roll(game);
        }
    }

    fn roll(&mut self, game: &Game) {
        let (Some(hand), Some(event)) = (&game.hand, &self.last_event) else { return };
        let has_won = hand.wins().iter().any(|win| win.seat == PERSON);
        let no_yaku = self.lacked_yaku.map(|tile| no_win_on(tile, Fault::NoYaku.text()));
        let barred = no_yaku.or_else(|| hand.players[PERSON].furiten().map(Fault::text));
        self.frames.push(Frame {
            picture: Picture::of(hand, event, Some(PERSON)),
            say: narrate(event, hand, &names(), Some(PERSON)).unwrap_or_default(),
            barred: barred.filter(|_| !has_won),
            milliseconds: match event {
                // The first frame is what the page is showing already.
                _ if self.frames.is_empty() => 0,
                Event::Draw { .. } | Event::RiichiAccepted(_) => 250,
                Event::Discard { .. } | Event::Indicator(_) | Event::Deal(_) => 450,
                Event::Win { .. } | Event::NoWinner(_) => 1400,
                _ => 900,
            },
        });
    }
}
