//! `riichi-replay`: checks an MJAI log with the table's own engine, and settles every hand from the play.

mod log;
#[cfg(test)]
mod tests;
mod words;

use serde::{Deserialize, Serialize};

use self::log::Log;
use super::narration::{Names, narrate};
use super::picture::Picture;
use super::report::{Report, signed};
use super::sheet::{Cause, Sheet};
use crate::exercises::blurb::Blurb;
use crate::exercises::{Entry, Exercise, Guide, Step, Trace, Wire, catalogue, spaced};
use crate::i18n::{Text, phrase};
use crate::input::{Reader, Refusal};
use crate::mahjong::game::{Event, Game, Position, SEATS, STARTING_SCORES, Scores, Stage, bot};
use crate::random::Rng;

pub const ENTRY: Entry = Entry {
    slug: "riichi-replay",
    course: &catalogue::TOOLS,
    title: phrase!("Mahjong log replay", "牌譜重播", "牌谱回放"),
};

pub const BLURB: Blurb = Blurb {
    summary: phrase!(
        "Check, settle and replay a game log in MJAI format.",
        "檢查、結算並重播 MJAI 格式的牌譜。",
        "校验、结算并回放 MJAI 格式的牌谱。"
    ),
    skills: phrase!("parsing|state machines", "解析|狀態機", "解析|状态机"),
    place: None,
};

/// More than any real game has. The output has no such limit.
const MOST_HANDS_DRAWN: usize = 40;

pub struct Replay;

#[derive(Serialize, Deserialize)]
pub struct Settled {
    pub output: String,
    pub names: Names,
    pub hands: Vec<Chapter>,
    pub hands_left_out: usize,
    /// Its first rows are those of `hands`.
    pub sheet: Sheet,
    pub has_hidden_tiles: bool,
    /// Only a log that reaches `end_game` has them.
    pub final_scores: Option<Scores>,
    /// Where the log stops.
    pub last: Option<Picture>,
}

#[derive(Serialize, Deserialize)]
pub struct Chapter {
    pub first_step: usize,
    pub position: Position,
    pub report: Option<Report>,
}

#[derive(Serialize, Deserialize)]
pub struct Scene {
    pub picture: Picture,
    /// Which of the hands this is.
    pub hand: usize,
    pub shows_result: bool,
}

impl Exercise for Replay {
    const ENTRY: &'static Entry = &ENTRY;
    const GUIDE: &'static Guide = &words::GUIDE;
    const STEP_LIMIT: usize = 4000;
    const WIRE: Option<Wire<Self>> = Some(Wire::SERDE);
    const ALWAYS_SLOW: bool = true;

    type Input = Log;
    type Answer = Settled;
    type Scene = Scene;

    fn parse(reader: &mut Reader) -> Result<Log, Refusal> {
        Log::read(reader)
    }

    fn solve(Log { events, unit }: Log, trace: &mut impl Trace<Scene>) -> Settled {
        let (mut game, mut steps) = (Game::default(), 0);
        let mut settled = Settled::new(events.first().map(|(_, event)| event));
        for (number, event) in &events {
            game.apply(event).expect("parse has checked the log");
            settled.record(event, &game, steps);
            let is_shown = !matches!(event, Event::EndHand | Event::EndGame) && settled.hands_left_out == 0;
            let Some(hand) = game.hand.as_ref().filter(|_| is_shown) else { continue };
            steps += 1;
            trace.step(|| {
                let step = Step::new(narrate(event, hand, &settled.names, None).unwrap_or_default());
                let (picture, shows_result) = (Picture::of(hand, event, None), hand.outcome.is_some());
                (step.var(unit, number), Scene { picture, hand: settled.hands.len() - 1, shows_result })
            });
        }
        settled.close_sheet(&game);
        settled.has_hidden_tiles = game.hand.as_ref().is_some_and(|hand| hand.has_hidden_tiles());
        settled.final_scores = (game.stage == Stage::Ended).then_some(game.scores);
        settled.last = game.hand.as_ref().map(|hand| Picture::of(hand, &Event::EndHand, None));
        let word = if settled.final_scores.is_some() { "final" } else { "unfinished" };
        settled.output += &format!("{word} {}\n", spaced(game.scores));
        settled
    }

    fn print(settled: &Settled) -> String {
        settled.output.clone()
    }

    fn random(rng: &mut Rng) -> String {
        bot::self_play_log(rng.bits())
    }

    fn remarks(settled: &Settled) -> Vec<Text> {
        let left_out = (settled.hands_left_out > 0).then(|| words::hands_left_out(MOST_HANDS_DRAWN));
        let unfinished = settled.final_scores.is_none().then(|| words::UNFINISHED.into());
        let hidden = settled.has_hidden_tiles.then(|| words::HIDDEN_TILES.into());
        left_out.into_iter().chain(unfinished).chain(hidden).collect()
    }
}

impl Settled {
    fn new(first: Option<&Event>) -> Self {
        let name = |seat: usize| match first {
            Some(Event::StartGame { names, .. }) if !names[seat].trim().is_empty() => Text::of(&names[seat]),
            _ => words::seat(seat),
        };
        let names = SEATS.map(name);
        Self {
            output: String::new(),
            names,
            hands: Vec::new(),
            hands_left_out: 0,
            sheet: Sheet::new(STARTING_SCORES),
            has_hidden_tiles: false,
            final_scores: None,
            last: None,
        }
    }

    fn record(&mut self, event: &Event, game: &Game, steps: usize) {
        let Some(hand) = &game.hand else { return };
        let position = hand.position;
        match event {
            Event::Deal(_) if self.hands.len() == MOST_HANDS_DRAWN => self.hands_left_out += 1,
            Event::Deal(_) => {
                if self.hands.is_empty() {
                    self.sheet = Sheet::new(hand.scores_at_deal);
                }
                self.hands.push(Chapter { first_step: steps, position, report: None });
            }
            Event::Win { .. } | Event::NoWinner(_) if self.hands_left_out == 0 => {
                self.hands
                    .last_mut()
                    .into_iter()
                    .for_each(|chapter| chapter.report = Report::of(hand, &self.names));
            }
            Event::EndHand => {
                let (wind, changes) = (position.wind().letter(), spaced(hand.changes().map(signed)));
                self.output += &format!("{wind}{} {} {changes}\n", position.number(), position.honba);
                if self.hands_left_out == 0 {
                    self.sheet.add_hand(position, Some(hand.scores));
                }
            }
            _ => {}
        }
    }

    /// Brings the sheet to the scores on the output's last line.
    fn close_sheet(&mut self, game: &Game) {
        let Some(hand) = &game.hand else { return };
        let is_playing = game.stage == Stage::Playing;
        if is_playing && self.hands_left_out == 0 {
            self.sheet.add_hand(hand.position, None);
        }
        self.sheet.add_change(Cause::LaterHands, if is_playing { hand.scores_at_deal } else { hand.scores });
        self.sheet.add_change(Cause::SticksLeft, game.scores);
    }
}
