//! The MJAI log format: a JSON object for each event.

mod follow;
mod house_rules;
mod read;
#[cfg(test)]
mod tests;
mod write;

pub use follow::{Followed, follow};
pub use read::{Entry, read};
pub use write::write;

use super::DrawReason;
use crate::mahjong::Tile;

const HIDDEN: &str = "?";
const HONOURS: [&str; 7] = ["E", "S", "W", "N", "P", "F", "C"];

pub fn reason_name(reason: DrawReason) -> &'static str {
    ["fanpai", "nagashimangan", "kyushukyuhai", "sufonrenta", "suchareach", "sukaikan", "sanchaho"]
        [reason as usize]
}

/// `1m`, `5pr` or `E`.
pub(super) fn tile_name(tile: Tile) -> String {
    if tile.is_honour() {
        return HONOURS[usize::from(tile.number() - 1)].to_owned();
    }
    format!("{}{}{}", tile.number(), tile.suit().letter(), if tile.is_red() { "r" } else { "" })
}
