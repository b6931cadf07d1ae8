//! A seed's tiles. Links and saved games rest on this layout, so it must never change.

use super::SEATS;
use crate::mahjong::Tile;
use crate::random::Rng;

const LIVE: usize = 52;
const REPLACEMENTS: usize = 122;
const INDICATORS: usize = 126;
const URA: usize = 131;

#[derive(Debug, Clone)]
pub struct Wall {
    tiles: [Tile; 136],
    drawn: usize,
    replaced: usize,
}

impl Wall {
    /// The wall of a game's hand `number`, from 0, whatever happened in the hands before.
    pub fn new(seed: u64, number: u64) -> Self {
        let copy = |at: usize| {
            let tile = Tile::of_kind(at / 4);
            if at.is_multiple_of(4) { tile.reddened() } else { tile }
        };
        let mut tiles = std::array::from_fn(copy);
        Rng::stream(seed, number).shuffle(&mut tiles);
        Self { tiles, drawn: 0, replaced: 0 }
    }

    pub fn hands(&self) -> [[Tile; 13]; 4] {
        SEATS.map(|seat| {
            let mut hand = std::array::from_fn(|at| self.tiles[seat * 13 + at]);
            hand.sort_unstable();
            hand
        })
    }

    pub fn draw(&mut self, replacement: bool) -> Tile {
        let (first, taken) =
            if replacement { (REPLACEMENTS, &mut self.replaced) } else { (LIVE, &mut self.drawn) };
        *taken += 1;
        self.tiles[first + *taken - 1]
    }

    pub fn indicator(&self, number: usize) -> Tile {
        self.tiles[INDICATORS + number]
    }

    pub fn ura(&self, count: usize) -> &[Tile] {
        &self.tiles[URA..][..count]
    }
}

#[cfg(test)]
impl Wall {
    /// Every tile that has been neither dealt nor drawn, indicators included.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn left(&self) -> impl Iterator<Item = Tile> {
        self.tiles[LIVE + self.drawn..REPLACEMENTS]
            .iter()
            .chain(&self.tiles[REPLACEMENTS + self.replaced..])
            .copied()
    }

    /// A wall that deals `hands` and then gives `draws`.
    pub fn prepared(hands: [[Tile; 13]; 4], draws: &[Tile]) -> Self {
        let mut wall = Self::new(0, 0);
        for (at, wanted) in hands.iter().flatten().chain(draws).enumerate() {
            let found = wall.tiles[at..].iter().position(|tile| tile == wanted).unwrap();
            wall.tiles.swap(at, at + found);
        }
        wall
    }
}
