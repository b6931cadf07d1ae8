//! The pages of the Taiwanese university homework, apart from its two games.

mod derivative;
mod gsat;
mod pager;
mod parity_sort;
mod stack_overflow;
mod words;

use crate::exercises::homework::derivative::Derivative;
use crate::exercises::homework::gsat::Gsat;
use crate::exercises::homework::parity_sort::ParitySort;
use crate::exercises::homework::stack_overflow::StackOverflow;
use crate::web::Route;

/// A form reads the whole text again at each key, so it is offered only up to this many bytes.
const FORM_SIZE: usize = 25_000;

pub const ROUTES: &[Route] = &[
    Route::of::<ParitySort>(),
    Route::of::<Derivative>(),
    Route::of::<Gsat>(),
    Route::of::<StackOverflow>(),
];
