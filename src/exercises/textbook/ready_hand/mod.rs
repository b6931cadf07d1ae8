//! Which fifth tile turns four into a pair and a meld? There are only 27 kinds, so each one is tried.

pub mod card;
pub mod check;
mod lesson;
pub mod read;
mod signs;
#[cfg(test)]
mod tests;
pub mod words;

use crate::exercises::blurb::{Blurb, Level, Topic};
use crate::exercises::{Entry, Exercise, Guide, Trace, catalogue};
use crate::i18n::{Text, phrase};
use crate::input::{Reader, Refusal, Transcript};
use crate::random::Rng;
use card::Card;

pub const ENTRY: Entry = Entry {
    slug: "ready-hand",
    course: &catalogue::TEXTBOOK,
    title: phrase!("The old card game", "古老的紙牌遊戲", "古老的纸牌游戏"),
};

pub const BLURB: Blurb = Blurb {
    summary: phrase!(
        "Four tiles in hand: which fifth tile would win?",
        "手上四張牌，再來哪一張就能胡？",
        "手里四张牌，再来哪一张就能胡？"
    ),
    skills: phrase!("counting arrays|trying every case", "計數陣列|窮舉", "计数数组|穷举"),
    place: Some((Topic::Searching, Level::Hard)),
};

pub const HAND: usize = 4;
/// The hand's four tiles as they were typed, then the candidate.
pub type Five = [Card; HAND + 1];

pub struct ReadyHand;

pub struct Waits {
    pub hand: [Card; HAND],
    /// One for each kind of tile, in order.
    pub verdicts: Vec<(Card, Verdict)>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    FifthCopy,
    NoPair,
    /// The split that wins, or else the last one tried.
    Split(Split),
}

/// A pair and the three tiles left over, as positions in a [`Five`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Split {
    pub pair: [usize; 2],
    /// In ascending order of tile.
    pub rest: [usize; 3],
    pub shape: Shape,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    Triplet,
    Run,
    MixedSuits,
    NotInARow,
}

pub struct Scene {
    /// The tile being tried, with what has been made of it so far.
    pub trying: Option<(Card, Option<Verdict>)>,
    /// How many kinds have their final verdict.
    pub decided: usize,
}

impl Waits {
    pub fn winners(&self) -> impl Iterator<Item = (Card, Verdict)> {
        self.verdicts.iter().copied().filter(|(_, verdict)| verdict.wins())
    }
}

impl Verdict {
    pub fn wins(self) -> bool {
        matches!(self, Self::Split(Split { shape: Shape::Triplet | Shape::Run, .. }))
    }
}

impl Shape {
    fn of([a, b, c]: [Card; 3]) -> Self {
        if a == c {
            Self::Triplet
        } else if a.suit() != c.suit() {
            Self::MixedSuits
        } else if a.rank() + 1 == b.rank() && b.rank() + 1 == c.rank() {
            Self::Run
        } else {
            Self::NotInARow
        }
    }
}

impl Exercise for ReadyHand {
    const ENTRY: &'static Entry = &ENTRY;
    const GUIDE: &'static Guide = &words::GUIDE;
    const TRANSCRIPT: Transcript =
        Transcript { prompts: &[], answer_starts: &["No jiaor", "%dT.", "%dB.", "%dW."] };

    type Input = [Card; HAND];
    type Answer = Waits;
    type Scene = Scene;

    fn parse(reader: &mut Reader) -> Result<Self::Input, Refusal> {
        read::hand(reader)
    }

    fn solve(hand: Self::Input, trace: &mut impl Trace<Scene>) -> Waits {
        trace.milestone(|| lesson::counts(hand));
        let verdicts = Card::all().map(|card| (card, judge(with(hand, card), trace))).collect();
        let waits = Waits { hand, verdicts };
        trace.milestone(|| lesson::ends(&waits));
        waits
    }

    fn print(waits: &Waits) -> String {
        let tiles: String = waits.winners().map(|(card, _)| format!("{card}.")).collect();
        if tiles.is_empty() { "No jiaor\n".to_owned() } else { tiles + "\n" }
    }

    /// Most hands dealt at random wait on nothing, so this usually deals from a few neighbouring kinds.
    fn random(rng: &mut Rng) -> String {
        let kinds: Vec<_> = Card::all().collect();
        let span = *rng.pick(&[3, 4, 4, 5, 12]);
        let first = rng.below(kinds.len() - span + 1);
        let mut hand: Vec<_> = (0..HAND).map(|_| kinds[first + rng.below(span)]).collect();
        if rng.one_in(3) {
            hand[..2].fill(*rng.pick(&kinds));
        }
        read::write(&hand)
    }

    fn remarks(waits: &Waits) -> Vec<Text> {
        waits.winners().next().is_none().then(|| words::NOT_READY.into()).into_iter().collect()
    }
}

pub fn with([a, b, c, d]: [Card; HAND], candidate: Card) -> Five {
    [a, b, c, d, candidate]
}

fn judge(five: Five, trace: &mut impl Trace<Scene>) -> Verdict {
    let verdicts = verdicts(five);
    let last = verdicts.iter().position(|verdict| verdict.wins()).unwrap_or(verdicts.len() - 1);
    // A tile far from all four can never help, so only the others are worth a pause and a question.
    let mut question = None;
    if trace.is_on() && five[..HAND].iter().any(|held| held.is_near(five[HAND])) {
        trace.step(|| lesson::draws(five));
        question = Some(lesson::ask_wins(five[HAND], verdicts[last].wins()));
    }
    for (attempt, verdict) in verdicts[..=last].iter().enumerate() {
        trace.step(|| lesson::judges(five, *verdict, attempt == last, question.take()));
    }
    verdicts[last]
}

/// One verdict for each pair that can be taken out, or else the reason why there is none.
fn verdicts(five: Five) -> Vec<Verdict> {
    if five.iter().filter(|card| **card == five[HAND]).count() > Card::COPIES {
        return vec![Verdict::FifthCopy];
    }
    let sorted = || Card::all().flat_map(|card| (0..five.len()).filter(move |at| five[*at] == card));
    let splits = Card::all().filter_map(|card| {
        let mut copies = (0..five.len()).filter(|at| five[*at] == card);
        let pair = [copies.next()?, copies.next()?];
        let mut others = sorted().filter(|at| !pair.contains(at));
        let rest = [others.next()?, others.next()?, others.next()?];
        Some(Verdict::Split(Split { pair, rest, shape: Shape::of(rest.map(|at| five[at])) }))
    });
    let splits: Vec<_> = splits.collect();
    if splits.is_empty() { vec![Verdict::NoPair] } else { splits }
}
