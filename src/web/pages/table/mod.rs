//! The pages of the mahjong table: a game against bots, and the replay of a log.

mod felt;
mod game;
mod hints;
mod lobby;
mod rack;
mod replay;
mod results;
mod storage;
mod words;

use yew::prelude::*;

use crate::exercises::catalogue::RIICHI_GAME;
use crate::exercises::table::replay::Replay;
use crate::web::Route;

pub const ROUTES: &[Route] =
    &[Route::Custom(&RIICHI_GAME, || html! { <lobby::Lobby /> }), Route::of::<Replay>()];
