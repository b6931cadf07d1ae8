//! A paused program's memory as data.
//!
//! The pass leaves a [`Chart`] of a program that is built for stepping. With it, [`draw`] turns a paused
//! [`Process`] into a [`Moment`], whose size is bounded however large the program's memory is.

mod cells;
mod chart;
mod cursors;
mod drawing;
mod heap;
mod items;
pub mod moment;
mod process;
mod rows;
mod stack;
#[cfg(test)]
mod tests;
mod type_reader;
mod types;

pub use chart::{Chart, Global, Hop, Occasion, Routine, Stop, Variable};
pub use drawing::draw;
pub use moment::Moment;
pub use process::{Footprint, Orders, Probe, Process, Trigger};
pub(super) use type_reader::TypeReader;
