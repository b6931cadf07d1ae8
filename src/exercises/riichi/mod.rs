//! The two mahjong calculators, and what they share to explain a hand.

super::list::modules!(riichi);
pub mod carry;
pub mod conditions;
pub mod evidence;
pub mod layout;
pub mod picks;
pub mod words;
