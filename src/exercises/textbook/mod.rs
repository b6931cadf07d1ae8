//! Tasks from the mainland Chinese textbook.

pub mod calendar;
pub mod flower_numbers;
pub mod histogram;
pub mod ready_hand;

use super::Solver;

pub const SOLVERS: &[Solver] = &[
    Solver::of::<ready_hand::ReadyHand>(),
    Solver::of::<histogram::Histogram>(),
    Solver::of::<calendar::Calendar>(),
    Solver::of::<flower_numbers::FlowerNumbers>(),
];
