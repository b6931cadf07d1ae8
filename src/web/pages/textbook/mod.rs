//! The pages of the textbook's tasks.

crate::exercises::list::modules!(textbook);

use yew::prelude::*;

use crate::i18n::Text;

/// A button that edits the input. With no handler it does nothing, but it keeps the keyboard's focus, which
/// a disabled button would drop.
fn edit_button(onclick: Option<Callback<MouseEvent>>, class: &'static str, label: Text, face: Html) -> Html {
    let idle = onclick.is_none().then_some("true");
    html! {
        <button {class} aria-label={label.clone()} title={label} aria-disabled={idle} {onclick}>
            { face }
        </button>
    }
}
