//! Mahjong: tiles, hand readings, yaku and points, and the game.

#[cfg(all(feature = "bench", not(target_arch = "wasm32")))]
pub mod bench;
pub mod chinese;
pub mod deal;
pub mod fu;
pub mod game;
mod meld;
pub mod notation;
mod points;
mod reading;
mod score;
pub mod set;
pub mod tile;
pub mod yaku;

pub use meld::{Meld, Shape};
pub use points::{Limit, Payment};
pub use reading::{Form, Reading, Wait, is_complete, is_complete_as_groups, waits};
pub use score::{Score, Situation, Win};
pub use set::KindSet;
pub use tile::{Counts, KINDS, Suit, Tile, Wind};
pub use yaku::{Yaku, YakuSet};
