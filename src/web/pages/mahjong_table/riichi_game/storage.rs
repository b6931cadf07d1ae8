//! Saved games and settings. Each is read again before it is written, since another tab may be playing too.

use crate::exercises::mahjong_table::riichi_game::saves::{KEY, Saves};
use crate::exercises::mahjong_table::riichi_game::settings::{self, Setting, Settings};
use crate::web::storage;

/// `None` where the stored text is damaged.
pub fn load() -> Option<Saves> {
    storage::load(KEY).map_or(Some(Saves::default()), |text| Saves::read(&text))
}

/// Whether another tab has made a move that `moves` lacks.
pub fn is_ahead_of(seed: u64, moves: &str) -> bool {
    load().is_some_and(|saves| saves.is_ahead_of(seed, moves))
}

/// Whether the game will survive a reload. It never writes over what it cannot read.
pub fn store(seed: u64, moves: &str) -> bool {
    load().is_some_and(|saves| storage::save_work(KEY, &saves.with(seed, moves).write()))
}

pub fn erase(seed: u64) {
    storage::save_work(KEY, &load().unwrap_or_default().with(seed, "").write());
}

pub fn settings() -> Settings {
    Settings::read(&storage::load(settings::KEY).unwrap_or_default())
}

pub fn set(setting: Setting) {
    storage::save_setting(settings::KEY, &settings().with(setting).write());
}
