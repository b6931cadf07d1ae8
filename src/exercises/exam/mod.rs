//! Questions from the Hong Kong exam paper.

pub mod radix_sort;
pub mod six_boxes;
pub mod table_sum;

use super::Solver;

pub const SOLVERS: &[Solver] = &[
    Solver::of::<table_sum::TableSum>(),
    Solver::of::<radix_sort::RadixSort>(),
    Solver::of::<six_boxes::SixBoxes>(),
];
