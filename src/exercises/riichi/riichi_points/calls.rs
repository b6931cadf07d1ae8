//! Adds a picked call to a hand, or names what stands in its way.

use super::{Hand, rules, words};
use crate::i18n::Text;
use crate::mahjong::{Meld, Shape, Tile};

enum Obstacle {
    /// The set has too few of this tile.
    Copies(Tile),
    Room,
    Rule(Text),
}

/// `red_in_chi` asks for the red five in a sequence.
pub fn picked(hand: &Hand, shape: Shape, open: bool, tile: Tile, red_in_chi: bool) -> Result<Hand, Text> {
    if shape == Shape::Sequence && tile.shifted(2).is_none() {
        return Err(words::NO_CHI_FROM_HERE.into());
    }
    let plain = Meld::new(shape, tile, open);
    let red_five = plain.tiles().map(Tile::reddened).find(|tile| tile.is_red());
    let is_switched = shape == Shape::Sequence && red_in_chi;
    let meld =
        Meld { red: red_five.is_some() && (tile.is_red() || shape == Shape::Kan || is_switched), ..plain };
    with_call(hand, meld).map_err(|obstacle| {
        let other_five_fits = |_: &Tile| with_call(hand, Meld { red: !meld.red, ..meld }).is_ok();
        let red_five = red_five.filter(|_| shape != Shape::Kan).filter(other_five_fits);
        let cause = match (obstacle, red_five) {
            (Obstacle::Rule(reason), _) => return reason,
            (Obstacle::Copies(tile), _) => too_few_copies(hand, meld, tile),
            (Obstacle::Room, Some(red)) if meld.red => words::holds_no_red(red),
            (Obstacle::Room, Some(red)) => words::holds_the_red(red),
            (Obstacle::Room, None) => no_room(hand, meld),
        };
        let way_out = red_five.map(|red| match (meld.red, shape) {
            (false, Shape::Sequence) => words::TURN_RED_ON.into(),
            (false, _) => words::pick_instead(red),
            (true, _) if !tile.is_red() => words::TURN_RED_OFF.into(),
            (true, _) if is_switched => {
                Text::sentences([words::TURN_RED_OFF.into(), words::pick_instead(named(red.plain()))])
            }
            (true, _) => words::pick_instead(named(red.plain())),
        });
        Text::sentences([cause].into_iter().chain(way_out))
    })
}

/// Room is looked at last, since making some would mend nothing else.
fn with_call(hand: &Hand, meld: Meld) -> Result<Hand, Obstacle> {
    let mut next = hand.clone();
    // Where there is no room for three more tiles, the call takes its own from the hand.
    if hand.size() + 3 > 13 {
        for tile in meld.tiles() {
            next.concealed.iter().position(|&held| held == tile).map(|at| next.concealed.remove(at));
        }
    }
    next.melds.push(meld);
    let is_short = |&tile: &Tile| next.seen().filter(|&seen| seen == tile).count() > rules::copies(tile);
    if let Some(reason) = meld.tiles().find_map(|tile| rules::earlier_set(&next, tile)) {
        Err(Obstacle::Rule(reason))
    } else if hand.melds.len() == 4 {
        Err(Obstacle::Rule(words::FOUR_CALLS.into()))
    } else if let Some(tile) = meld.tiles().find(is_short) {
        Err(Obstacle::Copies(tile))
    } else if let Some(reason) = rules::too_many_copies(&next) {
        Err(Obstacle::Rule(reason))
    } else {
        let next = hand.changed(|hand| *hand = next).map_err(Obstacle::Rule)?;
        if next.size() > 13 { Err(Obstacle::Room) } else { Ok(next) }
    }
}

/// Says where the other copies are.
fn too_few_copies(hand: &Hand, meld: Meld, tile: Tile) -> Text {
    let places = [
        (hand.concealed.contains(&tile) && hand.size() + 3 <= 13, words::IN_THE_HAND),
        (hand.melds.iter().flat_map(|meld| meld.tiles()).any(|called| called == tile), words::IN_A_CALL),
        (hand.winning == Some(tile), words::AS_WINNING_TILE),
        (hand.dora.contains(&tile) || hand.ura.contains(&tile), words::AS_INDICATOR),
    ];
    let places = Text::list(places.into_iter().filter_map(|(is_there, place)| is_there.then_some(place)));
    if tile.is_red() {
        return words::red_in_use(tile, places);
    }
    words::copies_in_use(
        named(tile),
        meld.tiles().filter(|&own| own == tile).count(),
        rules::copies(tile),
        places,
    )
}

fn no_room(hand: &Hand, meld: Meld) -> Text {
    let mut missing: Vec<_> = meld.tiles().collect();
    for held in &hand.concealed {
        missing.iter().position(|tile| tile == held).map(|at| missing.remove(at));
    }
    match missing[..] {
        [only] if hand.winning == Some(only) => words::needs_winning_tile(only),
        _ => words::NO_ROOM_FOR_CALL.into(),
    }
}

/// A plain five is called so, beside the red one.
fn named(tile: Tile) -> Text {
    if tile.reddened() == tile { Text::of(tile) } else { words::plain(tile) }
}
