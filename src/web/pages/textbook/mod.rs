//! The pages of the textbook's tasks.

crate::exercises::list::modules!(textbook);

use yew::prelude::*;

use crate::i18n::Text;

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
    html! {
        <button {class} aria-label={label.clone()} title={label} aria-disabled={idle} {onclick}>
            { face }
        </button>
    }
}
