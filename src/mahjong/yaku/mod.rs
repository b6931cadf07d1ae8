//! The one table of yaku, which serves both calculators and the game.

mod facts;
mod rules;

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

pub use facts::Facts;
pub use rules::Yaku;
use rules::{RULES, Rule};

use super::set::bits;
use crate::i18n::{Arg, Lang, Phrase};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Worth {
    /// Closed, then open. An open hand cannot have a yaku whose second number is 0.
    Han(u8, u8),
    /// 2 for a double yakuman.
    Yakuman(u8),
}

impl Yaku {
    fn rule(self) -> &'static Rule {
        &RULES[self as usize]
    }

    /// In the byte order of their English names.
    pub fn all() -> impl Iterator<Item = Self> {
        RULES.iter().map(|rule| rule.yaku)
    }

    /// The English name is the one that printed scores use.
    pub fn name(self) -> Phrase {
        self.rule().name
    }

    pub fn worth(self) -> Worth {
        self.rule().worth
    }

    pub fn is_yakuman(self) -> bool {
        matches!(self.worth(), Worth::Yakuman(_))
    }

    /// In han, or in yakuman.
    pub fn value(self, closed: bool, double_yakuman: bool) -> u8 {
        match self.worth() {
            Worth::Han(han, _) if closed => han,
            Worth::Han(_, han) => han,
            Worth::Yakuman(times) if double_yakuman => times,
            Worth::Yakuman(_) => 1,
        }
    }

    /// Whether an open hand cannot have it.
    pub fn is_closed_only(self) -> bool {
        use Yaku::*;
        matches!(self.worth(), Worth::Han(_, 0))
            || matches!(
                self,
                Chuuren | JunseiChuuren | Kokushi | Kokushi13 | Suuankou | SuuankouTanki | Tenhou | Chiihou
            )
    }

    /// Whether the tiles fit, even if the hand is open and may not count it.
    pub fn fits(self, facts: &Facts) -> bool {
        (self.rule().fits)(facts)
    }

    /// Whether it counts, unless a yakuman hides it.
    pub fn holds(self, facts: &Facts) -> bool {
        (facts.closed || !self.is_closed_only()) && self.fits(facts)
    }
}

impl Arg for Yaku {
    fn word(&self, lang: Lang) -> Cow<'_, str> {
        self.name().in_lang(lang).into()
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, Serialize, Deserialize)]
pub struct YakuSet(u64);

impl YakuSet {
    /// Every yaku that counts for a reading.
    pub fn of(facts: &Facts) -> Self {
        Yaku::all().filter(|yaku| yaku.holds(facts)).collect::<Self>().without_hidden()
    }

    /// Any yakuman hides all ordinary yaku.
    pub fn without_hidden(self) -> Self {
        let yakuman: Self = self.iter().filter(|yaku| yaku.is_yakuman()).collect();
        if yakuman.is_empty() { self } else { yakuman }
    }

    /// The set with `yaku` put in or taken out.
    pub fn with(self, yaku: Yaku, present: bool) -> Self {
        Self(self.0 & !(1 << yaku as u8) | u64::from(present) << yaku as u8)
    }

    pub fn contains(self, yaku: Yaku) -> bool {
        self.0 >> yaku as u8 & 1 == 1
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn has_yakuman(self) -> bool {
        self.iter().any(Yaku::is_yakuman)
    }

    pub fn iter(self) -> impl Iterator<Item = Yaku> + Clone {
        bits(self.0).filter_map(|at| Some(RULES.get(at)?.yaku))
    }
}

impl FromIterator<Yaku> for YakuSet {
    fn from_iter<I: IntoIterator<Item = Yaku>>(all: I) -> Self {
        all.into_iter().fold(Self(0), |set, yaku| set.with(yaku, true))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_is_in_the_order_that_lines_are_printed() {
        assert!(Yaku::all().is_sorted_by_key(|yaku| yaku.name().in_lang(Lang::En)));
    }
}
