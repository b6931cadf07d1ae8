use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::exercises::field::is_several;
use crate::web::{browser, store, use_lang, use_store};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub value: AttrValue,
    pub on_text: Callback<String>,
    /// Takes a paste of several values, which flow on into the next fields.
    #[prop_or_default]
    pub on_several: Option<Callback<String>>,
    /// Its spoken name.
    pub label: AttrValue,
    #[prop_or_default]
    pub class: Classes,
    #[prop_or_default]
    pub id: Option<AttrValue>,
    #[prop_or_default]
    pub placeholder: Option<AttrValue>,
    /// Asks a phone for its keypad, which has no minus sign.
    #[prop_or_default]
    pub digits: bool,
    #[prop_or_default]
    pub invalid: bool,
}

/// A one-line field that is never rewritten under the typist's fingers: once typed in, it takes `value`
/// again only when it loses the focus.
#[component]
pub fn Field(props: &Props) -> Html {
    use_lang();
    let node = use_node_ref();
    let is_typing = use_store(|| false, store::replace);
    let (own, value, hands_off) = (node.clone(), props.value.clone(), is_typing.clone());
    use_effect(move || {
        let stale = own.cast::<HtmlInputElement>().filter(|field| !*hands_off && field.value() != *value);
        stale.iter().for_each(|field| field.set_value(&value));
    });
    let (begins, typed) = (is_typing.clone(), on_typed(props.on_text.clone()));
    let oninput = move |event| {
        if !*begins {
            begins.send(true);
        }
        typed.emit(event);
    };
    let (on_several, ends) = (props.on_several.clone(), is_typing.clone());
    let onpaste = move |event: Event| {
        let pasted = browser::pasted_text(&event).filter(|pasted| is_several(pasted));
        if let Some((pasted, on_several)) = pasted.zip(on_several.as_ref()) {
            event.prevent_default();
            on_several.emit(pasted);
            ends.send(false);
        }
    };
    let onblur = move |_| {
        if *is_typing {
            is_typing.send(false);
        }
    };
    html! {
        <input
            ref={node}
            type="text"
            id={props.id.clone()}
            class={props.class.clone()}
            aria-label={props.label.clone()}
            aria-invalid={props.invalid.then_some("true")}
            placeholder={props.placeholder.clone()}
            inputmode={props.digits.then_some("numeric")}
            autocomplete="off"
            autocapitalize="off"
            spellcheck="false"
            {oninput}
            {onpaste}
            {onblur}
        />
    }
}

/// An `oninput` handler that passes on a field's text, except while an input method is composing.
/// The loader sends one more `input` when composing ends.
pub fn on_typed(on_text: Callback<String>) -> Callback<InputEvent> {
    Callback::from(move |event: InputEvent| {
        if !event.is_composing() {
            on_text.emit(browser::value_of(&event));
        }
    })
}
