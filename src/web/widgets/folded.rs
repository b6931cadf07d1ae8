use yew::prelude::*;

use crate::web::{store, use_lang, use_store};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub summary: Html,
    pub contents: Callback<(), Html>,
    #[prop_or_default]
    pub class: Classes,
}

/// A `<details>` whose contents are built only while they can be seen.
#[component]
pub fn Folded(props: &Props) -> Html {
    use_lang();
    let is_open = use_store(|| false, store::replace);
    let ontoggle = is_open
        .callback(|event: Event| event.target_unchecked_into::<web_sys::Element>().has_attribute("open"));
    html! {
        <details class={props.class.clone()} {ontoggle}>
            <summary>{ props.summary.clone() }</summary>
            if *is_open { { props.contents.emit(()) } }
        </details>
    }
}
