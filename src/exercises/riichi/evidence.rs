//! Which parts of a hand go towards a yaku. This only explains; the table of yaku decides.

use super::layout::{Part, Parts, which};
use crate::mahjong::set::{DRAGONS, GREENS, HONOURS, ORPHANS, SUITS, TERMINALS, WINDS};
use crate::mahjong::{KindSet, Shape, Situation, Tile, Yaku};

pub struct Evidence {
    /// The parts that serve the yaku, whether or not they are enough.
    pub parts: Parts,
    /// How many it takes, or `None` where every part must serve.
    pub needed: Option<u32>,
}

pub fn evidence(yaku: Yaku, parts: &[Part], situation: &Situation) -> Evidence {
    use Yaku::*;
    let some = |needed, parts| Evidence { parts, needed: Some(needed) };
    let every = |parts| Evidence { parts, needed: None };
    let within = |kinds| which(parts, &|part| part.tiles.iter().all(|&tile| KindSet(kinds).contains(tile)));
    let touching = |kinds| which(parts, &|part| part.tiles.iter().any(|&tile| KindSet(kinds).contains(tile)));
    let (triplets, pairs) = (which(parts, &Part::is_triplet), which(parts, &|part| part.shape.is_none()));
    let sequences = which(parts, &Part::is_sequence);
    // A second copy of a group adds nothing to a pattern.
    let pattern = |among: Parts, kinds: [usize; 3]| {
        let firsts = kinds.map(|kind| which(parts, &|part| part.first().kind() == kind) & among);
        firsts.iter().fold(0, |set, found| set | found & found.wrapping_neg())
    };
    let colours = |among| fullest(&mut (0..9).map(|low| pattern(among, [low, low + 9, low + 18])));
    let concealed =
        triplets & which(parts, &|part| !part.open && (situation.tsumo || part.winning.is_none()));
    let kans = which(parts, &|part| part.shape == Some(Shape::Kan));
    let twins = sequences
        & which(parts, &|part| {
            parts.iter().filter(|other| other.is_sequence() && other.first() == part.first()).count() > 1
        });
    if let Some(tile) = value_tile(yaku, situation) {
        return some(1, within(KindSet::bit(tile)));
    }
    match yaku {
        Iipeikou => some(2, twins),
        Ryanpeikou => some(4, twins),
        SanshokuDoujun => some(3, colours(sequences)),
        SanshokuDoukou => some(3, colours(triplets)),
        Ittsu => some(
            3,
            fullest(&mut [0, 9, 18].into_iter().map(|one| pattern(sequences, [one, one + 3, one + 6]))),
        ),
        Sanankou => some(3, concealed),
        Suuankou | SuuankouTanki => some(4, concealed),
        Sankantsu => some(3, kans),
        Suukantsu => some(4, kans),
        Shousangen => some(3, within(DRAGONS)),
        Daisangen => some(3, within(DRAGONS) & triplets),
        Shousuushii => some(4, within(WINDS)),
        Daisuushii => some(4, within(WINDS) & triplets),
        Toitoi => some(4, triplets),
        Pinfu => every(sequences | pairs),
        Tanyao => every(within(!ORPHANS)),
        Chanta => every(touching(ORPHANS)),
        Junchan => every(touching(TERMINALS)),
        Honroutou => every(within(ORPHANS)),
        Chinroutou => every(within(TERMINALS)),
        Tsuuiisou => every(within(HONOURS)),
        Ryuuiisou => every(within(GREENS)),
        Honitsu => every(fullest(&mut SUITS.into_iter().map(|suit| within(suit | HONOURS)))),
        Chinitsu => every(fullest(&mut SUITS.into_iter().map(within))),
        _ => every(within(!0)),
    }
}

/// The honour whose triplet is this yaku.
pub fn value_tile(yaku: Yaku, situation: &Situation) -> Option<Tile> {
    Some(match yaku {
        Yaku::Haku => Tile::WHITE,
        Yaku::Hatsu => Tile::GREEN,
        Yaku::Chun => Tile::RED,
        Yaku::SeatWind => situation.seat.tile(),
        Yaku::RoundWind => situation.round.tile(),
        _ => return None,
    })
}

fn fullest(choices: &mut dyn Iterator<Item = Parts>) -> Parts {
    choices.max_by_key(|parts| parts.count_ones()).unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::exercises::riichi::layout;
    use crate::mahjong::yaku::Facts;
    use crate::mahjong::{deal, tile};
    use crate::random::Rng;

    #[test]
    fn every_yaku_that_holds_has_enough_evidence() {
        let mut rng = Rng::new(1);
        for _ in 0..1500 {
            let (reading, mut tiles) = deal::winning_hand(&mut rng);
            let counts = tile::counts(tiles.iter().copied());
            tiles.remove(tiles.iter().position(|&tile| tile == reading.winning).unwrap());
            let situation = Situation { tsumo: rng.one_in(2), ..Situation::default() };
            let parts = layout::parts(&reading, &tiles);
            let facts = Facts::new(&reading, &counts, &situation);
            for yaku in Yaku::all().filter(|yaku| yaku.holds(&facts)) {
                let found = evidence(yaku, &parts, &situation);
                assert!(
                    found.parts.count_ones() >= found.needed.unwrap_or(parts.len() as u32),
                    "{yaku:?} {parts:?}"
                );
            }
        }
    }
}
