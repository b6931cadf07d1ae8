//! One folder for each download.

pub mod check;
pub mod exam;
pub mod homework;
pub mod riichi;
pub mod table;
pub mod textbook;
pub mod xiangqi;
