//! The pages of the `riichi` download.

mod controls;
mod hand;
mod points;
mod words;
mod yaku;

use crate::exercises::riichi::points::RiichiPoints;
use crate::exercises::riichi::yaku::RiichiYaku;
use crate::web::Route;

pub const ROUTES: &[Route] = &[Route::of::<RiichiYaku>(), Route::of::<RiichiPoints>()];
