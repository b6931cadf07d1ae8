//! Judging a student's program against any [`Subject`]: inputs, comparing, shrinking and test packs.
//!
//! [`judge::check`] knows a program only as something that turns an input into a [`run::Run`]. The command
//! line gives it a process ([`native`]); the page gives it C compiled to WebAssembly ([`service`]).

pub mod attempt;
mod breakdown;
pub mod classic;
pub mod compare;
pub mod draft;
pub mod judge;
#[cfg(test)]
mod made_up;
#[cfg(not(target_arch = "wasm32"))]
pub mod native;
pub mod open_files;
pub mod pack;
pub mod pack_form;
pub mod pick;
pub mod plan;
#[cfg(not(target_arch = "wasm32"))]
mod prompter;
mod range;
pub mod report;
pub mod request;
pub mod rows;
pub mod run;
pub mod saving;
pub mod service;
pub mod shrink;
pub mod simplify;
pub mod stepping;
mod subject;
pub mod task;
mod trial;
pub mod upload;
pub mod words;
pub mod worksheet;

pub use breakdown::Breakdown;
pub use range::{Inputs, Range, USUAL_STEPS};
pub use subject::{Answer, Case, Part, Pending, RandomInput, Subject};
