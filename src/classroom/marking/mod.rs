//! Marking a whole class.
//!
//! [`reading`] finds each student's program in what a teacher opens, and a [`queue`] has each judged once. A
//! [`session`] joins those with the [`roster`] and the teacher's [`scheme`] into [`rows`], from which come
//! the [`groups`] and each [`export`].

mod alike;
pub mod export;
pub mod groups;
pub mod queue;
pub mod reading;
pub mod roster;
pub mod rows;
pub mod scheme;
pub mod session;
#[cfg(test)]
mod testing;
mod words;

use std::hash::Hasher;

pub use words::headings;

pub const MOST_STUDENTS: usize = 1000;

/// The same on every machine and in every release, since points are stored under it.
fn digest(parts: impl IntoIterator<Item = impl AsRef<[u8]>>) -> u64 {
    let mut hasher = fnv::FnvHasher::default();
    for part in parts {
        hasher.write(part.as_ref());
        // No text holds this byte.
        hasher.write(&[0xff]);
    }
    hasher.finish()
}
