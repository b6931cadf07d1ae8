//! The mahjong table: a game against three bots, and the replay of a log.
//!
//! The engine and the bots run in workers. Pages get only [`picture`]s and [`report`]s to draw.

super::list::modules!(mahjong_table);
pub mod narration;
pub mod picture;
pub mod report;
pub mod sheet;
