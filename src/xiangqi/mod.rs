//! Xiangqi: board, moves, validity, notation and mate search.
//!
//! Text becomes a [`Setup`], which may hold anything. A setup without a [`Fault`] becomes a [`Position`],
//! and only a position has moves.

mod bits;
pub mod diagram;
pub mod editor;
mod fault;
pub mod format;
mod game;
pub mod mate;
mod moves;
mod notation;
mod obstacle;
mod pattern;
mod perft;
mod piece;
mod point;
mod position;
mod setup;
mod spelling;
#[cfg(test)]
mod tests;
pub mod words;

pub use fault::Fault;
pub use game::{Attempt, Game};
pub use notation::Notation;
pub use obstacle::Obstacle;
pub use pattern::Pattern;
pub use piece::{Kind, Piece, Side};
pub use point::{COLUMNS, Move, Point, ROWS};
pub use position::Position;
pub use setup::Setup;
