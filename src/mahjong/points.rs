//! From han and fu to who pays what.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use crate::i18n::{Arg, Lang, Phrase, phrase};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Limit {
    Mangan,
    Haneman,
    Baiman,
    Sanbaiman,
    KazoeYakuman,
    Yakuman,
}

impl Limit {
    pub fn name(self) -> Phrase {
        match self {
            Self::Mangan => phrase!("Mangan", "滿貫", "满贯"),
            Self::Haneman => phrase!("Haneman", "跳滿", "跳满"),
            Self::Baiman => phrase!("Baiman", "倍滿", "倍满"),
            Self::Sanbaiman => phrase!("Sanbaiman", "三倍滿", "三倍满"),
            Self::KazoeYakuman => phrase!("Kazoe yakuman", "累計役滿", "累计役满"),
            Self::Yakuman => phrase!("Yakuman", "役滿", "役满"),
        }
    }

    pub fn base(self) -> u32 {
        [2000, 3000, 4000, 6000, 8000, 8000][self as usize]
    }
}

impl Arg for Limit {
    fn word(&self, lang: Lang) -> Cow<'_, str> {
        self.name().in_lang(lang).into()
    }
}

/// The base points, and the limit that caps them.
pub fn base(han: u8, fu: u8, yakuman: u8) -> (u32, Option<Limit>) {
    let limit = match han {
        _ if yakuman > 0 => Limit::Yakuman,
        0 => return (0, None),
        1..=4 if u32::from(fu) << (han + 2) <= 2000 => return (u32::from(fu) << (han + 2), None),
        1..=5 => Limit::Mangan,
        6..=7 => Limit::Haneman,
        8..=10 => Limit::Baiman,
        11..=12 => Limit::Sanbaiman,
        13.. => Limit::KazoeYakuman,
    };
    (limit.base() * u32::from(yakuman.max(1)), Some(limit))
}

/// Honba included; sticks not.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Payment {
    Ron(u32),
    /// What each of the three others pays the dealer.
    DealerTsumo(u32),
    Tsumo {
        dealer: u32,
        each_other: u32,
    },
}

impl Payment {
    pub fn new(base: u32, to_dealer: bool, tsumo: bool, honba: u32) -> Self {
        let share = |times: u32, per_honba: u32| (base * times).next_multiple_of(100) + honba * per_honba;
        match (tsumo, to_dealer) {
            (false, false) => Self::Ron(share(4, 300)),
            (false, true) => Self::Ron(share(6, 300)),
            (true, true) => Self::DealerTsumo(share(2, 100)),
            (true, false) => Self::Tsumo { dealer: share(2, 100), each_other: share(1, 100) },
        }
    }

    /// What one payer owes: the discarder on ron, or any of the three on tsumo.
    pub fn owed(self, by_dealer: bool) -> u32 {
        match self {
            Self::Tsumo { dealer, .. } if by_dealer => dealer,
            Self::Ron(points) | Self::DealerTsumo(points) | Self::Tsumo { each_other: points, .. } => points,
        }
    }

    pub fn total(self) -> u32 {
        match self {
            Self::Ron(points) => points,
            _ => self.owed(true) + 2 * self.owed(false),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_base_of_1920_is_not_rounded_up_to_mangan() {
        assert_eq!(base(4, 30, 0), (1920, None));
        assert_eq!(base(3, 70, 0), (2000, Some(Limit::Mangan)));
        assert_eq!(base(40, 30, 0), (8000, Some(Limit::KazoeYakuman)));
        assert_eq!(base(0, 0, 3), (24000, Some(Limit::Yakuman)));
    }

    #[test]
    fn each_payment_is_rounded_before_honba() {
        assert_eq!(Payment::new(480, false, true, 1), Payment::Tsumo { dealer: 1100, each_other: 600 });
        assert_eq!(Payment::new(1920, true, false, 2).total(), 12200);
    }
}
