//! The mahjong table: a game against three bots, and the replay of a log.
//!
//! The engine and the bots run in workers. Pages get only [`picture`]s and [`report`]s to draw.

pub mod narration;
pub mod picture;
pub mod replay;
pub mod report;
pub mod saves;
pub mod session;
pub mod settings;
pub mod sitting;

use super::Solver;

pub const SOLVERS: &[Solver] = &[Solver::of::<replay::Replay>()];
