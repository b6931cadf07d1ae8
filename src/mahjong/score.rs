//! Scores a win by its best reading. Nothing here allocates.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::yaku::Facts;
use super::{Counts, Limit, Meld, Payment, Reading, Tile, Wind, Yaku, YakuSet, fu, points, reading, tile};
use crate::i18n::{Phrase, phrases};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Situation {
    pub tsumo: bool,
    /// East is the dealer.
    pub seat: Wind,
    pub round: Wind,
    /// The yaku that come from play, among [`super::notation::DECLARED`]. They are taken on trust.
    pub declared: YakuSet,
    pub honba: u32,
    pub sticks: u32,
    pub double_yakuman: bool,
}

impl Default for Situation {
    fn default() -> Self {
        Self {
            tsumo: false,
            seat: Wind::South,
            round: Wind::East,
            declared: YakuSet::default(),
            honba: 0,
            sticks: 0,
            double_yakuman: false,
        }
    }
}

/// It displays in one line of notation.
#[derive(Debug, Clone, Copy)]
pub struct Win<'a> {
    /// In any order, without the winning tile.
    pub concealed: &'a [Tile],
    /// Calls and closed kans.
    pub melds: &'a [Meld],
    pub tile: Tile,
    /// Indicators.
    pub dora: &'a [Tile],
    /// Indicators; empty without riichi.
    pub ura: &'a [Tile],
    pub situation: Situation,
}

/// What one reading is worth. With no yaku it is worth nothing, and the hand may not win.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub reading: Reading,
    pub situation: Situation,
    pub yaku: YakuSet,
    /// Dora, red fives and ura dora.
    pub bonus: [u8; 3],
    /// Bonus included. Both han and fu are 0 for a yakuman.
    pub han: u8,
    pub fu: u8,
    pub yakuman: u8,
    pub base: u32,
    pub limit: Option<Limit>,
}

phrases! {
    DORA: "Dora", "寶牌", "宝牌";
    AKA_DORA: "Aka dora", "赤寶牌", "赤宝牌";
    URA_DORA: "Ura dora", "裡寶牌", "里宝牌";
}

impl Win<'_> {
    /// The best reading's score, or `None` if the hand is not complete.
    pub fn score(&self) -> Option<Score> {
        let mut best: Option<Score> = None;
        self.for_each_score(&mut |score| {
            if best.is_none_or(|best| score.rank(&best).is_lt()) {
                best = Some(score);
            }
        });
        best
    }

    pub fn for_each_score(&self, visit: &mut dyn FnMut(Score)) {
        let concealed = tile::counts(self.concealed.iter().copied().chain([self.tile]));
        let all = self.counts();
        let indicated =
            |indicators: &[Tile]| indicators.iter().map(|tile| all[tile.indicated().kind()]).sum();
        let reds = self.concealed.iter().chain([&self.tile]).filter(|tile| tile.is_red()).count()
            + self.melds.iter().filter(|meld| meld.red).count();
        let bonus = [indicated(self.dora), reds as u8, indicated(self.ura)];
        reading::for_each(&concealed, self.melds, self.tile, &mut |reading| {
            visit(Score::new(&Facts::new(&reading, &all, &self.situation), bonus));
        });
    }

    /// Every tile of the hand, calls and the winning tile included.
    pub fn counts(&self) -> Counts {
        let called = self.melds.iter().flat_map(|meld| meld.tiles());
        tile::counts(self.concealed.iter().copied().chain(called).chain([self.tile]))
    }
}

impl Score {
    fn new(facts: &Facts, bonus: [u8; 3]) -> Self {
        let (yaku, situation) = (YakuSet::of(facts), *facts.situation);
        let value: u8 = yaku.iter().map(|yaku| yaku.value(facts.closed, situation.double_yakuman)).sum();
        let (bonus, han, fu, yakuman) = if yaku.is_empty() || yaku.has_yakuman() {
            ([0; 3], 0, 0, value)
        } else {
            (bonus, value + bonus.iter().sum::<u8>(), fu::count(facts, |_, _| ()), 0)
        };
        let (base, limit) = points::base(han, fu, yakuman);
        Self { reading: *facts.reading, situation, yaku, bonus, han, fu, yakuman, base, limit }
    }

    pub fn has_yaku(&self) -> bool {
        !self.yaku.is_empty()
    }

    pub fn payment(&self) -> Payment {
        let Situation { seat, tsumo, honba, .. } = self.situation;
        Payment::new(self.base, seat == Wind::East, tsumo, honba)
    }

    /// All payments, and the sticks.
    pub fn winnings(&self) -> u32 {
        self.payment().total() + 1000 * self.situation.sticks
    }

    /// Each yaku with its han or yakuman: highest first, then by name.
    pub fn valued_yaku(&self) -> impl Iterator<Item = (Yaku, u8)> + use<> {
        let (closed, doubles) = (self.reading.form.is_closed(), self.situation.double_yakuman);
        let valued = self.yaku.iter().map(move |yaku| (yaku, yaku.value(closed, doubles)));
        (1..=6).rev().flat_map(move |wanted| valued.clone().filter(move |&(_, value)| value == wanted))
    }

    /// The lines of a result: the yaku, then each bonus that is above 0.
    pub fn lines(&self) -> impl Iterator<Item = (Phrase, u8)> + use<> {
        let bonus = [DORA, AKA_DORA, URA_DORA].into_iter().zip(self.bonus).filter(|&(_, han)| han > 0);
        self.valued_yaku().map(|(yaku, value)| (yaku.name(), value)).chain(bonus)
    }

    /// `Less` for the better one: by payment, a true yakuman, han, fu, and last the printed lines.
    pub fn rank(&self, other: &Self) -> Ordering {
        let merit = |score: &Self| (score.payment().total(), score.yakuman, score.han, score.fu);
        merit(other).cmp(&merit(self)).then_with(|| self.valued_yaku().cmp(other.valued_yaku()))
    }
}
