//! The full calculator: every reading of a win is scored, and the best one is printed.

mod calls;
mod guide;
mod hand;
pub mod hints;
mod picks;
mod read;
mod rules;
pub mod sheet;
mod terms;
pub mod words;

pub use hand::{Counter, Hand, Tool};
pub use read::Typed;
use sheet::Row;

use super::layout::{self, Part};
use crate::exercises::blurb::Blurb;
use crate::exercises::{Entry, Exercise, Guide, Trace, catalogue};
use crate::i18n::{Lang, phrase};
use crate::input::{Reader, Refusal};
use crate::mahjong::{Payment, Score, Tile, Wind, Yaku, deal};
use crate::random::Rng;

pub const ENTRY: Entry = Entry {
    slug: "riichi-points",
    course: &catalogue::TOOLS,
    title: phrase!("Riichi points calculator", "日本麻將點數計算", "日本麻将点数计算"),
};

pub const BLURB: Blurb = Blurb {
    summary: phrase!(
        "Yaku, fu and payments for any hand, and its waits.",
        "任何手牌的役、符、點數與聽牌。",
        "任何手牌的役、符、点数与听牌。"
    ),
    skills: phrase!("backtracking|rule tables", "回溯|規則表", "回溯|规则表"),
    place: None,
};

pub struct RiichiPoints;

pub struct Answer {
    pub hand: Hand,
    /// Every reading, best first. There is at least one.
    pub scores: Vec<Score>,
    /// The best reading's groups.
    pub parts: Vec<Part>,
    /// Its working, line by line.
    pub sheet: Vec<Row>,
}

impl Exercise for RiichiPoints {
    const ENTRY: &'static Entry = &ENTRY;
    const GUIDE: &'static Guide = &guide::GUIDE;

    /// A complete hand and its winning tile.
    type Input = (Hand, Tile);
    type Answer = Answer;
    /// How many rows of the sheet are written.
    type Scene = usize;

    fn parse(reader: &mut Reader) -> Result<Self::Input, Refusal> {
        Typed::read(reader).into_win()
    }

    fn solve((hand, winning): Self::Input, trace: &mut impl Trace<usize>) -> Answer {
        let win = hand.win_on(winning);
        let mut scores: Vec<Score> = Vec::new();
        win.for_each_score(&mut |score| {
            scores.insert(scores.partition_point(|seen| seen.rank(&score).is_le()), score)
        });
        let parts = layout::parts(&scores[0].reading, &hand.concealed);
        let sheet = sheet::rows(&win, &scores[0], &parts);
        trace.milestone(|| (sheet::opening(&scores), 0));
        for (written, row) in (1..).zip(&sheet) {
            trace.step(|| (row.step(), written));
        }
        Answer { hand, scores, parts, sheet }
    }

    fn print(answer: &Answer) -> String {
        let score = &answer.scores[0];
        if !score.has_yaku() {
            return "No yaku\n".to_owned();
        }
        let unit = if score.yakuman > 0 { "yakuman" } else { "han" };
        let mut text: String = score
            .lines()
            .map(|(name, value)| format!("{} ({value} {unit})\n", name.in_lang(Lang::En)))
            .collect();
        text += &match score.yakuman {
            0 => format!("Total: {} han {} fu\n", score.han, score.fu),
            times => format!("Total: {times} yakuman\n"),
        };
        text.extend(score.limit.map(|limit| format!("Limit: {}\n", limit.name().in_lang(Lang::En))));
        text += &match score.payment() {
            Payment::Ron(points) => format!("Discarder pays: {points}\n"),
            Payment::DealerTsumo(each) => format!("Each non-dealer pays: {each}\n"),
            Payment::Tsumo { dealer, each_other } => {
                format!("Dealer pays: {dealer}\nEach non-dealer pays: {each_other}\n")
            }
        };
        text + &format!("Winner gets: {}\n", score.winnings())
    }

    fn random(rng: &mut Rng) -> String {
        random_hand(rng).text()
    }
}

fn random_hand(rng: &mut Rng) -> Hand {
    let (reading, tiles) = deal::winning_hand(rng);
    let mut hand = Hand::of(&reading, &tiles, [*rng.pick(&Wind::ALL), *rng.pick(&Wind::ALL[..2])]);
    hand.situation.tsumo = rng.one_in(3);
    hand.situation.honba = *rng.pick(&[0, 0, 0, 1, 2]);
    if !rng.one_in(3) {
        hand = hand.toggled(Yaku::Riichi).unwrap_or(hand);
        hand.situation.sticks = u32::from(hand.has_riichi());
    }
    for tool in [Tool::Dora, Tool::Ura] {
        hand = hand.picked(tool, Tile::of_kind(rng.below(crate::mahjong::KINDS)), false).unwrap_or(hand);
    }
    hand
}

#[cfg(test)]
mod tests;
