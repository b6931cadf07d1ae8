//! Exercises that teachers write themselves.

pub mod format;
