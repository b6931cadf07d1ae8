//! The first weeks' exercises as starting points.

use web_sys::HtmlSelectElement;
use yew::prelude::*;

use super::{DeskStore, words};
use crate::classroom::desk::Action;
use crate::exercises::first_weeks;
use crate::web::classroom::first_weeks::manuscript;
use crate::web::{browser, lang};

/// One that the site has set as homework is not offered, since this would show its solution.
pub fn menu(desk: &DeskStore) -> Html {
    let desk = desk.clone();
    let onchange = move |event: Event| {
        let (desk, menu) = (desk.clone(), event.target_unchecked_into::<HtmlSelectElement>());
        let Some(entry) = first_weeks::find(&menu.value()) else { return };
        wasm_bindgen_futures::spawn_local(async move {
            let fetched = manuscript(entry, lang()).await;
            // An arrow key may have moved on since.
            if [entry.slug, ""].contains(&menu.value().as_str()) {
                desk.send(fetched.map_or_else(Action::Tell, |own| Action::Borrow(own.into())));
            }
        });
    };
    // So that the same one can be chosen again.
    let onblur = |event: FocusEvent| event.target_unchecked_into::<HtmlSelectElement>().set_value("");
    let offered = first_weeks::ENTRIES.iter().filter(|entry| !browser::is_set_as_homework(entry.slug));
    html! {
        <select id="first-weeks" class="chip" aria-label={words::FIRST_WEEKS} {onchange} {onblur}>
            <option value="" selected=true>{ words::FIRST_WEEKS }</option>
            <>{ for offered.map(|entry| html! { <option value={entry.slug}>{ entry.title }</option> }) }</>
        </select>
    }
}
