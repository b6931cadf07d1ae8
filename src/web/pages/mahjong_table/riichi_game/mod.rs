//! The table at which a person plays three bots.

mod game;
mod hints;
mod lobby;
mod rack;
pub(super) mod storage;

use yew::prelude::*;

use super::{felt, words};
use crate::web::Screen;

pub const SCREEN: Screen = Screen::Page(|| html! { <lobby::Lobby /> });
