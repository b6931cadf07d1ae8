//! A teacher's own exercises, from the form to the link, and the marking of a class.

pub mod assignment;
pub mod calls;
pub mod desk;
pub mod exercise;
pub mod first_weeks;
pub mod format;
pub mod handing_out;
pub mod manuscript;
pub mod marking;
pub mod starters;
pub mod statement;
#[cfg(test)]
mod tests;
