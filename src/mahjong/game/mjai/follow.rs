//! Checks a log's entries with the engine, first putting other programs' habits into the engine's order.

use super::{Entry, house_rules};
use crate::i18n::{Text, phrases};
use crate::mahjong::game::{CallKind, DrawReason, Event, Game, Hand, Length, Phase, Scores, Stage, Turn};

phrases! {
    STOPPED: "The server stopped the game here, because a player's program failed. This hand and any penalty are not counted.", "有玩家的程式出錯，伺服器在這裡中止了對局。本局與罰點都不計入。", "有玩家的程序出错，服务器在这里中止了对局。本局和罚点都不计入。";
    GOES_ON: "Play goes on after a hand that ended in `error`. These rules have no penalty for that, so the scores cannot be followed. Remove the log from here on, or replay that part by itself.", "以 `error` 結束的一局之後還有對局。本規則沒有這種罰點，無法接著計算點數。請刪去從這裡開始的部分，或把它單獨重播。", "以 `error` 结束的一局之后还有对局。本规则没有这种罚点，无法接着计算点数。请删去从这里开始的部分，或把它单独回放。";
    THREE_PAID: "This log pays all three winners on one tile, and so does the replay. Under Tenhou's rules the hand would be a draw.", "這份牌譜的三家和是三家都得點，重播也照此結算；依天鳳規則應是流局。", "这份牌谱的三家和是三家都得点，回放也照此结算；按天凤规则应是流局。";
    pays_otherwise(stated, own): "The log's `deltas` are {stated}, but Tenhou's rules give {own}. The replay goes by the rules.", "牌譜的 `deltas` 是 {stated}，但依天鳳規則是 {own}。重播以規則為準。", "牌谱的 `deltas` 是 {stated}，但按天凤规则是 {own}。回放以规则为准。";
}

/// A long log may earn the same note in every hand.
const MOST_NOTES: usize = 3;

/// Each item has the index of its entry.
#[derive(Debug, Default)]
pub struct Followed {
    /// A [`Game`] takes all of them.
    pub events: Vec<(usize, Event)>,
    pub notes: Vec<(usize, Text)>,
}

/// The error has the index of the first entry that no game could have.
pub fn follow(entries: &[Entry]) -> Result<Followed, (usize, Text)> {
    let long = Follower::run(entries, Length::EastSouth);
    match (long, entries.first()) {
        // The two lengths differ only in where `end_game` may come.
        (Err(long), Some(Entry::Start { length: None, .. })) => {
            Follower::run(entries, Length::East).map_err(|short| if short.0 > long.0 { short } else { long })
        }
        (outcome, _) => outcome,
    }
}

#[derive(Default)]
struct Follower {
    game: Game,
    followed: Followed,
    /// Our own logs always do.
    states_length: bool,
}

impl Follower {
    fn run(entries: &[Entry], usual: Length) -> Result<Followed, (usize, Text)> {
        let mut follower = Self::default();
        let mut numbered = entries.iter().enumerate().peekable();
        while let Some((index, entry)) = numbered.next() {
            match entry {
                Entry::Start { names, length } => {
                    let start = Event::StartGame { names: names.clone(), length: length.unwrap_or(usual) };
                    follower.states_length = length.is_some();
                    follower.apply(index, start)?;
                }
                Entry::Play(event, deltas) => match (follower.hand(), numbered.peek()) {
                    (Some(hand), Some(&(later, Entry::Play(next, _)))) if is_early(hand, event, next) => {
                        follower.apply(later, next.clone())?;
                        follower.apply(index, event.clone())?;
                        numbered.next();
                    }
                    (Some(hand), Some((_, Entry::Play(next, _)))) if is_spare(hand, event, next) => {}
                    _ => follower.play(index, event, *deltas)?,
                },
                Entry::Error => {
                    let closes = |entry: &Entry| {
                        matches!(entry, Entry::Error | Entry::Play(Event::EndHand | Event::EndGame, _))
                    };
                    if let Some((index, _)) = numbered.find(|(_, entry)| !closes(entry)) {
                        return Err((index, GOES_ON.into()));
                    }
                    follower.followed.notes.push((index, STOPPED.into()));
                }
            }
        }
        Ok(follower.followed)
    }

    /// The hand being played.
    fn hand(&self) -> Option<&Hand> {
        self.game.hand.as_ref().filter(|_| self.game.stage == Stage::Playing)
    }

    fn play(&mut self, index: usize, event: &Event, deltas: Option<Scores>) -> Result<(), (usize, Text)> {
        if *event == Event::NoWinner(None) && self.hand().is_some_and(|hand| is_triple_ron(hand, deltas)) {
            return self.apply(index, Event::NoWinner(Some(DrawReason::TripleRon)));
        }
        if let Some(discard) =
            self.hand().filter(|_| !self.states_length).and_then(|hand| as_drawn(hand, event))
        {
            return self.apply(index, discard);
        }
        self.apply(index, event.clone())?;
        let is_result = matches!(event, Event::Win { .. } | Event::NoWinner(_));
        let note = self.hand().filter(|_| is_result).and_then(|hand| note_on_result(hand, deltas));
        if self.followed.notes.len() < MOST_NOTES {
            self.followed.notes.extend(note.map(|note| (index, note)));
        }
        Ok(())
    }

    fn apply(&mut self, index: usize, event: Event) -> Result<(), (usize, Text)> {
        self.game.apply(&event).map_err(|fault| (index, house_rules::explain(fault, &event, &self.game)))?;
        self.followed.events.push((index, event));
        Ok(())
    }
}

/// Whether `event` and `next`, of which one is an open kan's indicator, must change places. Old versions of
/// mjai-reviewer turn it after the discard, and Mortal before a closed kan.
fn is_early(hand: &Hand, event: &Event, next: &Event) -> bool {
    let fits = match (event, next) {
        (&Event::Discard { seat, tile, just_drawn }, Event::Indicator(_)) => {
            hand.check_discard(seat, tile, just_drawn).is_ok()
        }
        (Event::Indicator(_), Event::Call { call, .. }) => call.kind == CallKind::ClosedKan,
        _ => false,
    };
    fits && hand.indicator_waiting && matches!(hand.phase, Phase::Turn(Turn::Drew { .. }))
}

/// Mortal lets the next player draw before it calls four riichi a draw.
fn is_spare(hand: &Hand, event: &Event, next: &Event) -> bool {
    let drawer = hand.next_draw().map(|(seat, _)| seat);
    matches!((event, next), (&Event::Draw { seat, .. }, Event::NoWinner(_)) if Some(seat) == drawer)
        && hand.forced_draws().any(|reason| reason == DrawReason::FourRiichi)
}

/// Under Mahjong Soul's rules the dealer is dealt fourteen tiles, so RiichiEnv calls none of them just drawn.
fn as_drawn(hand: &Hand, event: &Event) -> Option<Event> {
    let &Event::Discard { seat, tile, just_drawn: false } = event else { return None };
    let player = &hand.players[seat];
    let is_first = seat == hand.position.dealer && player.public.river.is_empty();
    (is_first && player.drawn == Some(tile) && !player.concealed.contains(&tile)).then_some(Event::Discard {
        seat,
        tile,
        just_drawn: true,
    })
}

/// For a draw that gives no reason. Where the hand would end anyway, only its payments can tell.
fn is_triple_ron(hand: &Hand, deltas: Option<Scores>) -> bool {
    hand.three_can_win() && (hand.forced_draws().next().is_none() || deltas == Some([0; 4]))
}

fn note_on_result(hand: &Hand, deltas: Option<Scores>) -> Option<Text> {
    let own = hand.outcome.as_ref()?.last_payments();
    match deltas {
        Some(stated) if stated != own => {
            let differs = pays_otherwise(Text::list(stated), Text::list(own));
            Some(Text::sentences([differs].into_iter().chain(house_rules::explain_payments(hand))))
        }
        _ => (hand.wins().len() == 3).then(|| THREE_PAID.into()),
    }
}
