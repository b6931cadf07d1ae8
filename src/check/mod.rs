//! Judging a student's program: inputs, comparing, shrinking and test packs.
//!
//! [`judge::check`] knows a program only as something that turns an input into a [`run::Run`]. The command
//! line gives it a process ([`native`]); the page gives it C compiled to WebAssembly ([`build`]).

pub mod build;
mod compare;
pub mod draft;
pub mod judge;
#[cfg(not(target_arch = "wasm32"))]
pub mod native;
pub mod open_files;
pub mod pack;
mod plan;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod planted;
pub mod report;
pub mod run;
pub mod service;
mod shrink;
pub mod subjects;
pub mod task;
pub mod upload;
pub mod words;
