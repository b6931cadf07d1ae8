//! A group of three or four tiles, called or concealed.

use serde::{Deserialize, Serialize};

use super::Tile;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Shape {
    Sequence,
    Triplet,
    Kan,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Meld {
    pub shape: Shape,
    /// The lowest tile, plain.
    pub first: Tile,
    /// A closed kan is not open.
    pub open: bool,
    /// Whether it holds its suit's red five.
    pub red: bool,
}

impl Meld {
    pub const fn new(shape: Shape, first: Tile, open: bool) -> Self {
        Self { shape, first: first.plain(), open, red: false }
    }

    /// The group that these tiles make, in any order, if they make one.
    pub fn of(tiles: &[Tile], open: bool) -> Option<Self> {
        let first = tiles.iter().min()?.plain();
        let holds = |wanted: Option<Tile>| tiles.iter().any(|tile| Some(tile.plain()) == wanted);
        let shape = match (tiles.len(), tiles.iter().all(|tile| tile.plain() == first)) {
            (3, true) => Shape::Triplet,
            (4, true) => Shape::Kan,
            (3, false) if holds(first.shifted(1)) && holds(first.shifted(2)) => Shape::Sequence,
            _ => return None,
        };
        Some(Self { shape, first, open, red: tiles.iter().any(|tile| tile.is_red()) })
    }

    /// In order, with the red five if there is one.
    pub fn tiles(self) -> impl Iterator<Item = Tile> + Clone {
        let step = usize::from(self.shape == Shape::Sequence);
        (0..3 + usize::from(self.shape == Shape::Kan)).map(move |at| {
            let tile = Tile::of_kind(self.first.kind() + at * step);
            if self.red && (step == 1 || at == 0) { tile.reddened() } else { tile }
        })
    }

    /// Whether it holds a tile of this kind.
    pub fn holds(self, tile: Tile) -> bool {
        let span = if self.shape == Shape::Sequence { 3 } else { 1 };
        tile.kind().wrapping_sub(self.first.kind()) < span
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mahjong::tile::{tiles, write_tiles};

    #[test]
    fn groups_are_found_in_any_order() {
        let written = |text| Meld::of(&tiles(text), true).map(|meld| write_tiles(meld.tiles()));
        assert_eq!(written("640p").unwrap(), "406p");
        assert_eq!(written("5505s").unwrap(), "0555s");
        for bad in ["", "11m", "123z", "89m1p", "124m", "1123m", "11111m"] {
            assert_eq!(written(bad), None, "{bad}");
        }
    }
}
