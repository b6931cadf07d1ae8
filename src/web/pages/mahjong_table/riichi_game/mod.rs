//! The table at which a person plays three bots.

mod game;
mod hints;
mod lobby;
mod rack;
pub(super) mod storage;

use yew::prelude::*;

use super::{felt, words};
use crate::exercises::mahjong_table::riichi_game::ENTRY;
use crate::web::Screen;

pub const SCREEN: Screen = Screen::Page(&ENTRY, || html! { <lobby::Lobby /> }, None);
