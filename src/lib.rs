//! Xiti (習題): reference answers for thirteen beginners' C exercises and four game tools.
//!
//! Every exercise maps an input text to an output text, as a judge would see them.
//!
//! ```
//! let output = xiti::run("radix-sort", "37 23 43 20 15")?;
//! assert!(output.ends_with("15 20 23 37 43\n"));
//! # Ok::<(), xiti::Error>(())
//! ```
//!
//! [`run`], [`slugs`] and [`Error`] are the whole public interface. Hidden items serve this package's
//! own binaries and may change.

// Without the pages, much that they call has no caller. Clippy runs with them, natively too, so it sees all.
#![cfg_attr(not(feature = "pages"), allow(dead_code, unused_imports))]

mod check;
mod classroom;
#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub mod cli;
mod compiler;
mod exercises;
mod i18n;
mod input;
mod jobs;
mod link;
mod mahjong;
mod random;
#[cfg(test)]
mod testing;
#[cfg(feature = "pages")]
#[doc(hidden)]
pub mod web;
#[cfg(feature = "workers")]
#[doc(hidden)]
pub mod workers;
mod xiangqi;

use std::fmt;

#[cfg(all(feature = "bench", not(target_arch = "wasm32")))]
#[doc(hidden)]
pub use mahjong::bench as mahjong_bench;

/// Why [`run`] has no output. It displays as a message in English.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Error(String);

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl std::error::Error for Error {}

/// The slug of every exercise and tool that [`run`] knows.
pub fn slugs() -> impl Iterator<Item = &'static str> {
    exercises::registry::all().map(|solver| solver.entry.slug)
}

/// The exact output of an exercise for an input.
///
/// # Errors
///
/// The slug is unknown, or the exercise refuses the input.
pub fn run(slug: &str, input: &str) -> Result<String, Error> {
    let solver =
        exercises::registry::find(slug).ok_or_else(|| Error(format!("no exercise is called {slug:?}")))?;
    solver.output(input).map_err(|refusal| Error(refusal.text().in_lang(i18n::Lang::En).to_owned()))
}
