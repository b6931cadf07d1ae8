//! The pages of the Taiwanese university homework, apart from its two games.

crate::exercises::list::modules!(homework);
mod pager;
mod words;

/// A form reads the whole text again at each key, so it is offered only up to this many bytes.
const FORM_SIZE: usize = 25_000;
