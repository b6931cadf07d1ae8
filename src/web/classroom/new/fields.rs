//! Labelled boxes for the texts of a manuscript.

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::DeskStore;
use crate::classroom::desk::Action;
use crate::classroom::manuscript::Manuscript;
use crate::i18n::Phrase;
use crate::web::use_lang;
use crate::web::widgets::{Field, on_typed};

type Place = fn(&mut Manuscript) -> &mut String;

fn bound(desk: &DeskStore, place: Place) -> (String, Callback<String>) {
    let value = std::mem::take(place(&mut desk.manuscript.clone()));
    (value, desk.callback(move |text| Action::typing(move |all| *place(all) = text)))
}

pub fn line(
    desk: &DeskStore,
    id: &'static str,
    label: Phrase,
    placeholder: &'static str,
    place: Place,
) -> Html {
    let (value, on_text) = bound(desk, place);
    html! { <label class="new-field">{ label }<Field {id} {label} {placeholder} {value} {on_text} /></label> }
}

pub fn area(desk: &DeskStore, id: &'static str, label: impl Into<Html>, is_code: bool, place: Place) -> Html {
    let (value, on_text) = bound(desk, place);
    html! {
        <div class="new-field">
            <label for={id}>{ label.into() }</label>
            <Area {id} {value} revision={desk.revision} {is_code} {on_text} />
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub id: AttrValue,
    pub value: AttrValue,
    /// It takes `value` only when this changes, so it is never rewritten under the typist's fingers.
    pub revision: u32,
    pub is_code: bool,
    #[prop_or_default]
    pub placeholder: Option<AttrValue>,
    pub on_text: Callback<String>,
}

#[component]
pub fn Area(props: &Props) -> Html {
    use_lang();
    let node = use_node_ref();
    let (own, value) = (node.clone(), props.value.clone());
    use_effect_with(props.revision, move |_| {
        let stale = own.cast::<HtmlTextAreaElement>().filter(|area| area.value() != *value);
        stale.iter().for_each(|area| area.set_value(&value));
    });
    let fewest = if props.is_code { 3 } else { 5 };
    html! {
        <textarea
            ref={node}
            id={props.id.clone()}
            class={if props.is_code { "check-text" } else { "new-prose" }}
            rows={(props.value.lines().count() + 1).clamp(fewest, 14).to_string()}
            placeholder={props.placeholder.clone()}
            spellcheck={(!props.is_code).to_string()}
            autocapitalize={props.is_code.then_some("off")}
            oninput={on_typed(props.on_text.clone())}
        />
    }
}
