//! The game of riichi mahjong, under Tenhou's rules.
//!
//! [`Game`] is the one engine: it takes [`Event`]s and refuses illegal ones. A log feeds it directly; a
//! [`Referee`] feeds it from a seeded wall and its players' choices.

mod action;
pub mod bot;
pub mod efficiency;
mod event;
mod fault;
mod hand;
pub mod mjai;
mod player;
mod position;
mod progress;
mod referee;
#[cfg(test)]
mod tests;
mod wall;
pub mod words;

pub use action::Action;
pub use event::{Call, CallKind, Deal, DrawReason, Event, Length};
pub use fault::Fault;
pub use hand::{Hand, Offer, Outcome, Phase, Turn, Victory};
pub use player::{Discard, Exposed, Player, Public};
pub use position::{Position, SEATS, STARTING_SCORES, STICK, Scores, Seat, others, place, turns_after};
pub use progress::{Game, Stage};
pub use referee::{Referee, Watcher};
