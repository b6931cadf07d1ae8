//! The pages of the `riichi` download.

crate::exercises::list::modules!(riichi);
mod controls;
mod hand;
mod words;
