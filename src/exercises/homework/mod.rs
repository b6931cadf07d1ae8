//! The Taiwanese university homework, apart from its two games.

pub mod derivative;
pub mod gsat;
pub mod parity_sort;
pub mod stack_overflow;

use super::{HOLE, Solver};

pub const SOLVERS: &[Solver] = &[
    Solver::of::<parity_sort::ParitySort>(),
    Solver::of::<derivative::Derivative>(),
    Solver::of::<gsat::Gsat>(),
    Solver::of::<stack_overflow::StackOverflow>(),
];
