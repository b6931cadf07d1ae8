//! The pages that score a hand.

crate::exercises::list::modules!(riichi);
mod controls;
mod draft;
mod hand;
mod words;
