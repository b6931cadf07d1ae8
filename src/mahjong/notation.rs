//! Writes a hand in one line of notation, such as `123m 456p 789s 11z 23s ron 4s`.

use std::fmt;

use super::tile::write_tiles;
use super::{Meld, Shape, Situation, Tile, Win, Yaku};

/// The yaku that come from play, and the input word for each.
pub const DECLARED: [(Yaku, &str); 9] = [
    (Yaku::Riichi, "riichi"),
    (Yaku::DoubleRiichi, "double-riichi"),
    (Yaku::Ippatsu, "ippatsu"),
    (Yaku::Haitei, "haitei"),
    (Yaku::Houtei, "houtei"),
    (Yaku::Rinshan, "rinshan"),
    (Yaku::Chankan, "chankan"),
    (Yaku::Tenhou, "tenhou"),
    (Yaku::Chiihou, "chiihou"),
];

/// Each kind of call: its shape, and whether it is open.
pub const CALLS: [(Shape, bool); 4] =
    [(Shape::Sequence, true), (Shape::Triplet, true), (Shape::Kan, true), (Shape::Kan, false)];

pub fn call_word(shape: Shape, open: bool) -> &'static str {
    match shape {
        Shape::Sequence => "chi",
        Shape::Triplet => "pon",
        Shape::Kan if open => "kan",
        Shape::Kan => "ankan",
    }
}

/// A hand that may be unfinished. Defaults are left out, and concealed tiles are sorted.
pub fn write(
    concealed: &[Tile],
    melds: &[Meld],
    winning: Option<Tile>,
    [dora, ura]: [&[Tile]; 2],
    situation: &Situation,
) -> String {
    let mut sorted = concealed.to_vec();
    sorted.sort_unstable();
    let mut text = write_tiles(sorted);
    let mut write_if = |wanted: bool, word: &str, value: &str| {
        for part in [word, value].into_iter().filter(|part| wanted && !part.is_empty()) {
            text.extend([if text.is_empty() { "" } else { " " }, part]);
        }
    };
    for meld in melds {
        write_if(true, call_word(meld.shape, meld.open), &write_tiles(meld.tiles()));
    }
    write_if(winning.is_some(), if situation.tsumo { "tsumo" } else { "ron" }, &write_tiles(winning));
    let usual = Situation::default();
    write_if(situation.seat != usual.seat, "seat", &situation.seat.letter().to_string());
    write_if(situation.round != usual.round, "round", &situation.round.letter().to_string());
    for (yaku, word) in DECLARED {
        write_if(situation.declared.contains(yaku), word, "");
    }
    write_if(!dora.is_empty(), "dora", &write_tiles(dora.iter().copied()));
    write_if(!ura.is_empty(), "ura", &write_tiles(ura.iter().copied()));
    write_if(situation.honba > 0, "honba", &situation.honba.to_string());
    write_if(situation.sticks > 0, "sticks", &situation.sticks.to_string());
    write_if(situation.double_yakuman, "double-yakuman", "");
    text
}

impl fmt::Display for Win<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let indicators = [self.dora, self.ura];
        formatter.write_str(&write(self.concealed, self.melds, Some(self.tile), indicators, &self.situation))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mahjong::YakuSet;
    use crate::mahjong::tile::tiles;

    #[test]
    fn a_win_is_written_and_scored() {
        let declared = YakuSet::default().with(Yaku::Riichi, true);
        let win = Win {
            concealed: &tiles("234789s23m406p99p"),
            melds: &[],
            tile: tiles("1m")[0],
            dora: &tiles("8s"),
            ura: &[],
            situation: Situation { declared, ..Situation::default() },
        };
        assert_eq!(win.to_string(), "23m40699p234789s ron 1m riichi dora 8s");
        let score = win.score().unwrap();
        assert_eq!((score.han, score.fu, score.winnings()), (4, 30, 7700));
    }
}
