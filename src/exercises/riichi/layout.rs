//! A hand as it is drawn: its groups, side by side.

use crate::i18n::Text;
use crate::mahjong::{Form, Meld, Reading, Shape, Tile};

/// A group, a pair, or one kind of a special hand.
#[derive(Debug, Clone, PartialEq)]
pub struct Part {
    /// Never empty.
    pub tiles: Vec<Tile>,
    pub shape: Option<Shape>,
    pub open: bool,
    /// Which of its tiles won the hand.
    pub winning: Option<usize>,
}

/// Bit `n` stands for part `n`.
pub type Parts = u16;

impl Part {
    pub fn group(meld: Meld) -> Self {
        Self { tiles: meld.tiles().collect(), shape: Some(meld.shape), open: meld.open, winning: None }
    }

    pub fn loose(tiles: &[Tile]) -> Self {
        Self { tiles: tiles.to_vec(), shape: None, open: false, winning: None }
    }

    pub fn first(&self) -> Tile {
        self.tiles[0].plain()
    }

    pub fn is_triplet(&self) -> bool {
        matches!(self.shape, Some(Shape::Triplet | Shape::Kan))
    }

    pub fn is_sequence(&self) -> bool {
        self.shape == Some(Shape::Sequence)
    }

    pub fn name(&self) -> Text {
        Text::list(&self.tiles)
    }
}

/// `concealed` has the tiles outside calls, without the winning tile. It supplies a special hand's tiles,
/// and the red fives.
pub fn parts(reading: &Reading, concealed: &[Tile]) -> Vec<Part> {
    let mut parts: Vec<_> = match reading.form {
        Form::Groups { groups, pair } => {
            groups.into_iter().map(Part::group).chain([Part::loose(&[pair; 2])]).collect()
        }
        _ => {
            let mut tiles: Vec<_> =
                concealed.iter().chain([&reading.winning]).map(|tile| tile.plain()).collect();
            tiles.sort_unstable();
            tiles.chunk_by(Tile::eq).map(Part::loose).collect()
        }
    };
    let won = reading.winning.plain();
    let place = reading.place.map(usize::from).or_else(|| parts.iter().rposition(|part| part.first() == won));
    if let Some(part) = place.and_then(|at| parts.get_mut(at)) {
        part.winning = part.tiles.iter().rposition(|&tile| tile == won);
        part.winning.iter().for_each(|&at| part.tiles[at] = reading.winning);
    }
    for &red in concealed.iter().filter(|tile| tile.is_red()) {
        let mut free =
            parts.iter_mut().filter(|part| !part.open && part.shape != Some(Shape::Kan)).flat_map(|part| {
                let winning = part.winning;
                part.tiles.iter_mut().enumerate().filter(move |(at, _)| Some(*at) != winning)
            });
        if let Some((_, five)) = free.find(|(_, tile)| **tile == red.plain()) {
            *five = red;
        }
    }
    parts
}

pub fn which(parts: &[Part], wanted: &dyn Fn(&Part) -> bool) -> Parts {
    parts.iter().rev().fold(0, |set, part| set << 1 | Parts::from(wanted(part)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mahjong::tile::{tiles, write_tiles};
    use crate::mahjong::{Situation, Win};

    #[test]
    fn a_red_five_is_never_drawn_as_the_plain_winning_tile() {
        let concealed = tiles("34m067m234789s99p");
        let situation = Situation::default();
        let win =
            Win { concealed: &concealed, melds: &[], tile: tiles("5m")[0], dora: &[], ura: &[], situation };
        let parts = parts(&win.score().unwrap().reading, &concealed);
        assert_eq!(write_tiles(parts.iter().flat_map(|part| part.tiles.clone())), "345067m234789s99p");
        assert_eq!(parts[0].winning, Some(2));
    }
}
