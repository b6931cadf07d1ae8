//! Saved games in the browser's storage, or in memory where that is blocked.

use std::cell::RefCell;

use crate::exercises::mahjong_table::riichi_game::saves::{KEY, Saves};
use crate::web::browser;

thread_local! {
    /// What could not be stored. It carries a game over a change of page.
    static UNSTORED: RefCell<Option<String>> = const { RefCell::new(None) };
}

/// `None` where the stored text is damaged.
pub fn load() -> Option<Saves> {
    let text = UNSTORED.with_borrow(Clone::clone).or_else(|| browser::load(KEY));
    text.map_or(Some(Saves::default()), |text| Saves::read(&text))
}

/// Whether the game will survive a reload. It reads first, since another tab may have saved its own.
pub fn store(seed: u64, moves: &str) -> bool {
    let text = load().unwrap_or_default().with(seed, moves);
    let is_stored = browser::save(KEY, &text);
    UNSTORED.set((!is_stored).then_some(text));
    is_stored
}
