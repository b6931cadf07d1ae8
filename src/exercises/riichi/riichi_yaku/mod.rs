//! The course's han calculator. It scores the groups as they are typed, with the shared table of yaku.

pub mod check;
pub mod course;
mod fine_print;
mod form;
mod guide;
mod lesson;
mod picks;
mod read;
mod signs;
mod spelling;
mod verdict;
pub mod words;

use std::cmp::Reverse;

pub use form::{FormState, Tool};
pub use lesson::Scene;
pub use read::Typed;
pub use verdict::{Test, Verdict};

use super::layout::Part;
use crate::exercises::blurb::{Blurb, Level, Topic};
use crate::exercises::{Entry, Exercise, Guide, Trace, catalogue};
use crate::i18n::{Text, phrase};
use crate::input::{Reader, Refusal, Transcript};
use crate::mahjong::yaku::Facts;
use crate::mahjong::{Situation, Wind, YakuSet, deal};
use crate::random::Rng;

pub const ENTRY: Entry = Entry {
    slug: "riichi-yaku",
    course: &catalogue::HOMEWORK,
    title: phrase!("Japanese mahjong han", "日本麻將番數", "日本麻将番数"),
};

pub const BLURB: Blurb = Blurb {
    summary: phrase!(
        "Name the yaku of a winning hand and add up its han.",
        "找出和牌的役種並加總番數。",
        "找出和牌的役种并合计番数。"
    ),
    skills: phrase!(
        "functions|counting arrays|many conditions",
        "函式|計數陣列|多重條件",
        "函数|计数数组|多重条件"
    ),
    place: Some((Topic::Functions, Level::Hard)),
};

pub struct RiichiYaku;

pub struct Answer {
    pub typed: Typed,
    pub parts: Vec<Part>,
    /// One for each of the course's yaku; none if the hand is unreasonable.
    pub tests: Vec<Test>,
    /// What is printed, in order: an index into `tests`, and its value.
    pub lines: Vec<(usize, u8)>,
    pub is_yakuman: bool,
}

impl Answer {
    pub fn total(&self) -> u8 {
        self.lines.iter().map(|(_, value)| value).sum()
    }

    /// Whether the yaku of this test has a line in the output.
    pub fn prints(&self, test: usize) -> bool {
        self.lines.iter().any(|&(at, _)| at == test)
    }

    fn score(&mut self, facts: &Facts, trace: &mut impl Trace<Scene>) {
        let mut found = YakuSet::default();
        for (at, &named) in course::YAKU.iter().enumerate() {
            let test = verdict::test(named, facts, &self.parts);
            if let Verdict::Counts(value) = test.verdict {
                found = found.with(named.0, true);
                self.lines.push((at, value));
            }
            self.tests.push(test);
            trace.step(|| lesson::tested(self, facts));
        }
        let shown = found.without_hidden();
        self.is_yakuman = found.has_yakuman();
        self.lines.retain(|&(at, _)| shown.contains(course::YAKU[at].0));
        if shown != found {
            trace.step(|| lesson::hidden(self));
        }
        self.lines.sort_unstable_by_key(|&(at, value)| (Reverse(value), course::YAKU[at].1));
    }
}

impl Exercise for RiichiYaku {
    const ENTRY: &'static Entry = &ENTRY;
    const GUIDE: &'static Guide = &guide::GUIDE;
    const TRANSCRIPT: Transcript = Transcript {
        prompts: &[
            "Please input meld:",
            "Is open group(1: YES 0: NO):",
            "Please input pair:",
            "Please input winning tile:",
            "Player's wind(0:E 1:S 2:W 3:N):",
            "Prevailing wind(0:E 1:S 2:W 3:N):",
        ],
        answer_starts: &["The Score is"],
    };

    type Input = Typed;
    type Answer = Answer;
    type Scene = Scene;

    fn parse(reader: &mut Reader) -> Result<Typed, Refusal> {
        Ok(Typed::read(reader))
    }

    fn solve(typed: Typed, trace: &mut impl Trace<Scene>) -> Answer {
        let (state, parts) = (&typed.state, typed.state.parts());
        let (reading, counts) = (state.reading().filter(|_| typed.fault.is_none()), state.counts());
        // The course counts a closed group as concealed even if it holds the winning tile, as tsumo does.
        let situation =
            Situation { tsumo: true, seat: state.winds[0], round: state.winds[1], ..Situation::default() };
        let mut answer = Answer { typed, parts, tests: Vec::new(), lines: Vec::new(), is_yakuman: false };
        lesson::read(&answer, trace);
        if let Some(reading) = reading {
            answer.score(&Facts::new(&reading, &counts, &situation), trace);
        }
        trace.milestone(|| lesson::printed(&answer));
        answer
    }

    fn print(answer: &Answer) -> String {
        let unit = if answer.is_yakuman { "Yakuman" } else { "Han" };
        let line = |&(at, value): &(usize, u8)| format!("    {} ({value} {unit})\n", course::YAKU[at].1);
        let lines = match answer.lines[..] {
            [] if answer.typed.fault.is_some() => "    Unreasonable case\n".to_owned(),
            [] => "    No Yaku\n".to_owned(),
            _ => answer.lines.iter().map(line).collect(),
        };
        let kazoe = if answer.total() >= 13 { " (Kazoe-yakuman)" } else { "" };
        format!("The Score is...\n{lines}Total: {} {unit}{kazoe}\n", answer.total())
    }

    fn random(rng: &mut Rng) -> String {
        let (reading, tiles) = deal::winning_hand(rng);
        FormState::of(&reading, &tiles, [*rng.pick(&Wind::ALL), *rng.pick(&Wind::ALL[..2])]).text()
    }

    fn remarks(answer: &Answer) -> Vec<Text> {
        let fault = answer.typed.fault.iter().filter(|fault| !fault.unfinished);
        fault.map(|fault| words::unreasonable(fault.text())).collect()
    }

    fn fault(answer: &Answer) -> Option<Refusal> {
        answer.typed.fault.clone()
    }
}

#[cfg(test)]
mod tests;
