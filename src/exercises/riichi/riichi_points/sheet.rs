//! The working of a score, line by line. The page prints it, and the lesson writes it a row at a time.

use super::words;
use crate::exercises::riichi::conditions::condition;
use crate::exercises::riichi::evidence::evidence;
use crate::exercises::riichi::layout::{Part, Parts, which};
use crate::exercises::riichi::words::{han, worth};
use crate::exercises::{Question, Step};
use crate::i18n::{Arg, Text};
use crate::mahjong::fu::{self, Source};
use crate::mahjong::yaku::Facts;
use crate::mahjong::{KindSet, Payment, Score, Shape, Tile, Wait, Win, Wind};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Section {
    Yaku,
    Fu,
    Points,
}

pub struct Row {
    pub section: Section,
    pub name: Text,
    /// A whole sentence.
    pub why: Text,
    pub value: u32,
    /// The parts of the hand that earned it.
    pub lit: Parts,
    pub is_total: bool,
}

impl Row {
    fn new(section: Section, name: impl Arg, why: impl Arg, value: impl Into<u32>) -> Self {
        Self {
            section,
            name: Text::of(name),
            why: Text::of(why),
            value: value.into(),
            lit: 0,
            is_total: false,
        }
    }

    fn total(self) -> Self {
        Self { is_total: true, ..self }
    }

    pub fn step(&self) -> Step {
        let question = (self.value > 0).then(|| Question::typed(words::ask_value(&self.name), self.value));
        Step::new(words::row_said(&self.name, self.value, &self.why)).ask(question)
    }
}

/// "3 han 40 fu", "Mangan", "2 yakuman".
pub fn summary(score: &Score) -> Text {
    match score.limit {
        _ if !score.has_yaku() => words::NO_YAKU.into(),
        _ if score.yakuman > 0 => worth(score.yakuman, true),
        Some(limit) => han(score.han) + " " + limit,
        None => words::han_and_fu(score.han, score.fu),
    }
}

pub fn opening(scores: &[Score]) -> Step {
    Step::new(if scores.len() == 1 { words::ONE_READING.into() } else { words::best_of(scores.len()) })
}

pub fn rows(win: &Win, score: &Score, parts: &[Part]) -> Vec<Row> {
    if !score.has_yaku() {
        return vec![Row::new(Section::Yaku, words::NO_YAKU, words::NO_YAKU_WHY, 0_u8).total()];
    }
    let mut rows = yaku_rows(win, score, parts);
    if score.yakuman == 0 {
        let counts = win.counts();
        fu::count(&Facts::new(&score.reading, &counts, &score.situation), |source, fu| {
            rows.push(fu_row(source, fu, parts));
        });
        let why = if score.han >= 5 { words::FU_UNUSED } else { words::FU_SUM };
        rows.push(Row::new(Section::Fu, words::TOTAL_FU, why, score.fu).total());
    }
    rows.extend(points_rows(score));
    rows
}

fn yaku_rows(win: &Win, score: &Score, parts: &[Part]) -> Vec<Row> {
    let yaku_row = |(yaku, value)| Row {
        lit: evidence(yaku, parts, &score.situation).parts,
        ..Row::new(Section::Yaku, yaku, condition(yaku), value)
    };
    let mut rows: Vec<_> = score.valued_yaku().map(yaku_row).collect();
    let holding =
        |wanted: &dyn Fn(Tile) -> bool| which(parts, &|part| part.tiles.iter().copied().any(wanted));
    let indicated = |indicators: &[Tile]| {
        let dora = indicators.iter().map(|tile| tile.indicated());
        let kinds: KindSet = dora.clone().collect();
        (words::dora_are(Text::list(dora)), holding(&|tile| kinds.contains(tile)))
    };
    let reasons =
        [indicated(win.dora), (words::RED_FIVES.into(), holding(&Tile::is_red)), indicated(win.ura)];
    let earned = reasons.into_iter().zip(score.bonus).filter(|&(_, count)| count > 0);
    for (((why, lit), _), (name, value)) in earned.zip(score.lines().skip(rows.len())) {
        rows.push(Row { lit, ..Row::new(Section::Yaku, name, why, value) });
    }
    rows.push(match score.yakuman {
        0 => Row::new(Section::Yaku, words::TOTAL_HAN, words::HAN_SUM, score.han).total(),
        times => Row::new(Section::Yaku, words::TOTAL_YAKUMAN, words::YAKUMAN_SUM, times).total(),
    });
    rows
}

fn fu_row(source: Source, fu: u8, parts: &[Part]) -> Row {
    let row = |name: &dyn Arg, why: &dyn Arg, lit| Row { lit, ..Row::new(Section::Fu, name, why, fu) };
    match source {
        Source::SevenPairs => row(&words::SEVEN_PAIRS, &words::SEVEN_PAIRS_WHY, 0),
        Source::Winning => row(&words::WINNING, &words::WINNING_WHY, 0),
        Source::ClosedRon => row(&words::CLOSED_RON, &words::CLOSED_RON_WHY, 0),
        Source::Tsumo => row(&words::TSUMO, &words::TSUMO_WHY, 0),
        Source::Wait(kind) => {
            row(&wait_name(kind), &words::WAIT_WHY, which(parts, &|part| part.winning.is_some()))
        }
        Source::Pair(tile) => {
            row(&words::pair_of(tile), &words::PAIR_WHY, which(parts, &|part| part.shape.is_none()))
        }
        Source::Group { meld, concealed } => {
            let is_kan = meld.shape == Shape::Kan;
            let factors = [
                Some(words::TRIPLET_IS_TWO),
                meld.first.is_orphan().then_some(words::TIMES_ORPHAN),
                concealed.then_some(words::TIMES_CONCEALED),
                is_kan.then_some(words::TIMES_KAN),
                (!concealed && !meld.open).then_some(words::RON_OPENS_IT),
            ];
            let name = if is_kan { words::kan_of(meld.first) } else { words::triplet_of(meld.first) };
            let why = Text::join(factors.into_iter().flatten(), words::COMMA) + words::FULL_STOP;
            row(&name, &why, which(parts, &|part| part.is_triplet() && part.first() == meld.first))
        }
        Source::OpenMinimum => row(&words::OPEN_HAND, &words::OPEN_HAND_WHY, 0),
        Source::Rounding => row(&words::ROUNDING, &words::ROUNDING_WHY, 0),
    }
}

pub fn wait_name(wait: Wait) -> crate::i18n::Phrase {
    match wait {
        Wait::TwoSided => words::TWO_SIDED_WAIT,
        Wait::Pair => words::PAIR_WAIT,
        Wait::Edge => words::EDGE_WAIT,
        Wait::Middle => words::MIDDLE_WAIT,
        Wait::Triplet => words::TRIPLET_WAIT,
    }
}

fn points_rows(score: &Score) -> Vec<Row> {
    let situation = &score.situation;
    let base = match score.limit {
        Some(limit) if (1..5).contains(&score.han) => words::base_capped(score.fu, score.han, limit),
        Some(limit) => words::base_of_limit(limit, limit.base()),
        None => words::base_formula(score.fu, score.han),
    };
    let pays = |who, times: u32, points: u32| {
        let honba = situation.honba * if situation.tsumo { 100 } else { 300 };
        let why = if honba == 0 {
            words::share(times, score.base)
        } else {
            words::share_and_honba(times, score.base, honba)
        };
        Row::new(Section::Points, who, why, points)
    };
    let mut rows = vec![Row::new(Section::Points, words::BASE, base, score.base)];
    match score.payment() {
        Payment::Ron(points) => {
            rows.push(pays(words::DISCARDER_PAYS, if situation.seat == Wind::East { 6 } else { 4 }, points))
        }
        Payment::DealerTsumo(each) => rows.push(pays(words::EACH_OTHER_PAYS, 2, each)),
        Payment::Tsumo { dealer, each_other } => {
            rows.extend([pays(words::DEALER_PAYS, 2, dealer), pays(words::EACH_OTHER_PAYS, 1, each_other)]);
        }
    }
    if situation.sticks > 0 {
        rows.push(Row::new(Section::Points, words::STICKS, words::STICKS_WHY, 1000 * situation.sticks));
    }
    rows.push(
        Row::new(Section::Points, words::WINNER_GETS, words::WINNER_GETS_WHY, score.winnings()).total(),
    );
    rows
}
