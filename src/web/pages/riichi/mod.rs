//! The pages of the `riichi` download.

crate::exercises::list::modules!(riichi);
mod controls;
mod draft;
mod hand;
mod words;
