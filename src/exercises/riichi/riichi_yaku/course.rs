//! The course's numbers for tiles and its names for yaku, odd spellings included.

use std::borrow::Cow;

use crate::i18n::{Arg, Lang};
use crate::mahjong::{Tile, Yaku};

/// 1-9 pin, 10-18 sou, 19-27 man, then the honours.
pub fn number(tile: Tile) -> usize {
    if tile.is_honour() { tile.kind() + 1 } else { (tile.kind() + 18) % 27 + 1 }
}

/// The tile with a number from 1 to 34.
pub fn tile(number: usize) -> Tile {
    Tile::of_kind(if number > 27 { number - 1 } else { (number + 8) % 27 })
}

/// A yaku of the course. In English it goes by the name that the course prints.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Named(pub Yaku, pub &'static str);

impl Arg for Named {
    fn word(&self, lang: Lang) -> Cow<'_, str> {
        if lang == Lang::En { self.1.into() } else { self.0.word(lang) }
    }
}

/// In the order that the lesson tests them.
pub const YAKU: &[Named] = &[
    Named(Yaku::Pinfu, "No-points hand"),
    Named(Yaku::Iipeikou, "One set of identical sequences"),
    Named(Yaku::Tanyao, "All simples"),
    Named(Yaku::Haku, "Honer: White"),
    Named(Yaku::Hatsu, "Honer: Green"),
    Named(Yaku::Chun, "Honer: Red"),
    Named(Yaku::SeatWind, "Honer: Player's wind"),
    Named(Yaku::RoundWind, "Honer: Prevailing wind"),
    Named(Yaku::Chiitoitsu, "Seven pairs"),
    Named(Yaku::SanshokuDoujun, "Three colour straights"),
    Named(Yaku::Ittsu, "Straight"),
    Named(Yaku::Chanta, "Terminal or honor in each set"),
    Named(Yaku::Junchan, "Terminal in each set"),
    Named(Yaku::Toitoi, "All triplets"),
    Named(Yaku::Sanankou, "Three concealed triplets"),
    Named(Yaku::SanshokuDoukou, "Three colour triplets"),
    Named(Yaku::Sankantsu, "Three kans"),
    Named(Yaku::Shousangen, "Little three dragons"),
    Named(Yaku::Honroutou, "All terminals and honors"),
    Named(Yaku::Ryanpeikou, "Two sets of identical sequences"),
    Named(Yaku::Honitsu, "Half-flush"),
    Named(Yaku::Chinitsu, "Flush"),
    Named(Yaku::Kokushi, "Thirteen orphans"),
    Named(Yaku::Kokushi13, "Thirteen orphans 13 wait"),
    Named(Yaku::Suuankou, "Four concealed triplets"),
    Named(Yaku::SuuankouTanki, "Four concealed triplets single wait"),
    Named(Yaku::Chuuren, "Nine gates"),
    Named(Yaku::JunseiChuuren, "Nine gates nine wait"),
    Named(Yaku::Daisangen, "Big three dragons"),
    Named(Yaku::Shousuushii, "Little four winds"),
    Named(Yaku::Daisuushii, "Big four winds"),
    Named(Yaku::Tsuuiisou, "All honors"),
    Named(Yaku::Chinroutou, "All terminals"),
    Named(Yaku::Ryuuiisou, "All green"),
    Named(Yaku::Suukantsu, "Four kans"),
];

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mahjong::tile::write_tiles;

    #[test]
    fn numbers_start_from_pin() {
        assert_eq!(write_tiles([1, 9, 10, 19, 27, 28, 34].map(tile)), "19p1s19m17z");
        assert!((1..=34).all(|typed| number(tile(typed)) == typed));
    }
}
