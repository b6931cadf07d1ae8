//! What cannot happen together. The reader refuses these, and the page disables them.

use super::{Hand, words};
use crate::i18n::Text;
use crate::mahjong::notation::DECLARED;
use crate::mahjong::{Shape, Tile, Wind, Yaku};

pub struct Conflict {
    /// The input word at fault, where there is one.
    pub word: Option<&'static str>,
    pub reason: Text,
}

/// The yaku that only a self-drawn tile can give.
pub const BY_TSUMO: [Yaku; 4] = [Yaku::Haitei, Yaku::Rinshan, Yaku::Tenhou, Yaku::Chiihou];

/// How many of exactly this tile a set has.
pub fn copies(tile: Tile) -> usize {
    match (tile.is_red(), tile.reddened().is_red()) {
        (true, _) => 1,
        (_, true) => 3,
        _ => 4,
    }
}

pub fn too_many_copies(hand: &Hand) -> Option<Text> {
    let mut counts = [[0; 2]; crate::mahjong::KINDS];
    let tile = hand.seen().find(|&tile| {
        let count = &mut counts[tile.kind()][usize::from(tile.is_red())];
        *count += 1;
        *count > copies(tile)
    })?;
    Some(if let Some(reason) = earlier_set(hand, tile) {
        reason
    } else if copies(tile) == 3 {
        words::too_many_fives(tile, tile.reddened().to_string())
    } else {
        words::too_many(tile, copies(tile))
    })
}

/// Where the calls alone have more than four of a tile, names the pon or kan that had it first.
pub fn earlier_set(hand: &Hand, tile: Tile) -> Option<Text> {
    let called = hand.melds.iter().flat_map(|meld| meld.tiles());
    (called.filter(|called| called.kind() == tile.kind()).count() > 4).then_some(())?;
    let mut holders = hand.melds.iter().filter(|meld| meld.holds(tile));
    let last = holders.next_back()?;
    let set = holders.find(|meld| meld.shape != Shape::Sequence)?;
    Some(match (set.shape, last.shape) {
        (Shape::Kan, _) => words::already_kan(set.first),
        (_, Shape::Kan) => words::kan_replaces_pon(set.first),
        _ => words::already_pon(set.first),
    })
}

pub fn conflict(hand: &Hand) -> Option<Conflict> {
    if let Some(reason) = too_many_copies(hand) {
        return Some(Conflict { word: None, reason });
    }
    let mut declared = DECLARED.into_iter().filter(|&(yaku, _)| hand.declares(yaku));
    declared
        .find_map(|(yaku, word)| Some(Conflict { word: Some(word), reason: objection(hand, yaku)? }))
        .or_else(|| {
            let has_stray_ura = !hand.ura.is_empty() && !hand.has_riichi();
            has_stray_ura.then(|| Conflict { word: Some("ura"), reason: words::needs_riichi(words::URA) })
        })
}

fn objection(hand: &Hand, yaku: Yaku) -> Option<Text> {
    use Yaku::*;
    let clashes = |other: &Yaku| match yaku {
        DoubleRiichi => *other == Riichi,
        Rinshan => matches!(other, Haitei | Ippatsu),
        Chankan => *other == Houtei,
        Tenhou | Chiihou => *other != yaku,
        _ => false,
    };
    let (tsumo, is_dealer) = (hand.situation.tsumo, hand.situation.seat == Wind::East);
    Some(match yaku {
        Riichi | DoubleRiichi if hand.melds.iter().any(|meld| meld.open) => words::needs_closed(yaku),
        Ippatsu if !hand.has_riichi() => words::needs_riichi(yaku),
        _ if !tsumo && BY_TSUMO.contains(&yaku) => words::needs_tsumo(yaku),
        Houtei | Chankan if tsumo => words::needs_ron(yaku),
        Rinshan if hand.melds.iter().all(|meld| meld.shape != Shape::Kan) => words::NEEDS_KAN.into(),
        Chankan if hand.winning.is_some_and(|tile| hand.seen_counts()[tile.kind()] > 1) => {
            words::ROBS_THE_LAST_COPY.into()
        }
        Tenhou if !is_dealer => words::DEALER_ONLY.into(),
        Chiihou if is_dealer => words::NON_DEALER_ONLY.into(),
        Tenhou | Chiihou if !hand.melds.is_empty() => words::needs_no_call(yaku),
        _ => words::not_together(yaku, hand.situation.declared.iter().find(clashes)?),
    })
}
