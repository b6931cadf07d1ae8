//! The pages of the textbook's tasks.

mod calendar;
mod flower_numbers;
mod histogram;
mod ready_hand;

use yew::prelude::*;

use crate::exercises::textbook::calendar::Calendar;
use crate::exercises::textbook::flower_numbers::FlowerNumbers;
use crate::exercises::textbook::histogram::Histogram;
use crate::exercises::textbook::ready_hand::ReadyHand;
use crate::i18n::Text;
use crate::web::Route;

pub const ROUTES: &[Route] = &[
    Route::of::<ReadyHand>(),
    Route::of::<Histogram>(),
    Route::of::<Calendar>(),
    Route::of::<FlowerNumbers>(),
];

/// A button that replaces the input. With no `text` it does nothing, but it keeps the keyboard's focus,
/// which a disabled button would drop.
fn edit_button(
    edit: &Callback<String>,
    text: Option<String>,
    class: &'static str,
    label: Text,
    face: Html,
) -> Html {
    let idle = text.is_none().then_some("true");
    let onclick = text.map(|text| edit.reform(move |_: MouseEvent| text.clone()));
    html! { <button {class} aria-label={label.clone()} title={label} aria-disabled={idle} {onclick}>{face}</button> }
}
