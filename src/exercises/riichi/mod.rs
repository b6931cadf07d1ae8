//! The two mahjong calculators, and what they share to explain a hand.

pub mod carry;
pub mod conditions;
pub mod evidence;
pub mod layout;
pub mod points;
pub mod yaku;

use super::Solver;

pub const SOLVERS: &[Solver] = &[Solver::of::<yaku::RiichiYaku>(), Solver::of::<points::RiichiPoints>()];
