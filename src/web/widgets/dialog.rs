use web_sys::HtmlDialogElement;
use yew::prelude::*;

use super::{Icon, icon};
use crate::web::{use_lang, words};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub title: AttrValue,
    #[prop_or_default]
    pub class: Classes,
    /// Called for Escape and for the close button. The parent then stops drawing the dialog.
    pub on_close: Callback<()>,
    pub children: Html,
}

/// A modal dialog, open for as long as it is drawn. An `autofocus` control inside takes the focus.
#[component]
pub fn Dialog(props: &Props) -> Html {
    use_lang();
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        let dialog = node.cast::<HtmlDialogElement>();
        dialog.iter().for_each(|dialog| drop(dialog.show_modal()));
        move || dialog.iter().for_each(HtmlDialogElement::close)
    });
    let own = node.clone();
    // Closing it first lets the browser hand the focus back.
    let close = props
        .on_close
        .reform(move |()| own.cast::<HtmlDialogElement>().iter().for_each(HtmlDialogElement::close));
    html! {
        <dialog
            ref={node}
            data-once="true"
            class={props.class.clone()}
            aria-label={props.title.clone()}
            oncancel={close.reform(|_| ())}
        >
            <div class="card-head">
                <h2>{ props.title.clone() }</h2>
                <button class="quiet square" aria-label={words::CLOSE} onclick={close.reform(|_| ())}>
                    { icon(Icon::Close) }
                </button>
            </div>
            { props.children.clone() }
        </dialog>
    }
}
