//! `#input` and `#error`.

use std::rc::Rc;

use web_sys::{File, HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

use super::Same;
use crate::input::{COMFORTABLE_SIZE, Place, Refusal};
use crate::link::Carried;
use crate::web::live_text::{undoing, with_undo};
use crate::web::widgets::{Icon, icon, on_typed};
use crate::web::{address, browser, prose, replace_text, use_lang, words};

/// How much of a text that is too large to edit is shown.
const PREVIEW_SIZE: usize = 1000;
/// Laying out a longer text twice would be felt, so it has no mirror, and its fault is quoted instead.
const MIRRORED_SIZE: usize = 8000;
/// A text area lays out every line, so a taller text waits for the focus, and the mirror shows its start.
const LINES_LAID_OUT: usize = 1500;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub slug: Rc<str>,
    pub text: Same<str>,
    pub message: Option<Refusal>,
    pub place: Option<Place>,
    pub on_file: Callback<File>,
    pub carried: Carried,
    /// How the last file was read.
    pub children: Html,
}

#[component]
pub fn TextBox(props: &Props) -> Html {
    use_lang();
    let Same(whole) = &props.text;
    let is_large = whole.len() > COMFORTABLE_SIZE;
    let shown = if is_large { preview(whole).into() } else { whole.clone() };
    let (area, picker) = (use_node_ref(), use_node_ref());
    let last_typed = use_mut_ref(|| None::<String>);
    let (own, echo, text) = (area.clone(), last_typed.clone(), whole.clone());
    // Effects may run after further keys, so only the newest text is written, and never the typist's own.
    use_effect_with(shown.clone(), move |shown| {
        let is_newest =
            address::current().input().is_none_or(|newest| Rc::ptr_eq(newest, &text) || *newest == text);
        if is_newest && echo.take().as_deref() != Some(shown) {
            own.cast::<HtmlTextAreaElement>().iter().for_each(|area| area.set_value(shown));
        }
    });
    let oninput = on_typed(Callback::from(move |typed: String| {
        last_typed.replace(Some(typed.clone()));
        replace_text(typed);
    }));

    let (chosen, chooser) = (browser::on_chosen(props.on_file.clone()), picker.clone());
    let onpaste = move |event: Event| {
        // Laying out a huge paste in the text area would hold the page for seconds.
        let pasted = browser::pasted_text(&event);
        let is_huge = |pasted: &String| pasted.len() > COMFORTABLE_SIZE || is_tall(pasted);
        if let Some(pasted) = pasted.filter(|pasted| is_large || is_huge(pasted)) {
            event.prevent_default();
            let area: HtmlTextAreaElement = event.target_unchecked_into();
            if is_tall(&pasted) {
                let _ = area.blur();
            }
            replace_text(if is_large { pasted } else { with_selection_replaced(&area, &pasted) });
        }
    };
    let choose = move |_| chooser.cast::<HtmlInputElement>().iter().for_each(|picker| picker.click());
    let (name, saved) = (format!("{}.txt", props.slug), whole.clone());
    let save = move |_| browser::download(&name, "text/plain", saved.as_bytes());
    let is_wrong = props.message.as_ref().is_some_and(|message| !message.unfinished);
    let place = props.place.as_ref().and_then(|place| around(whole, place));
    let is_tall = is_tall(&shown);
    let is_mirrored = whole.len() <= MIRRORED_SIZE && !is_tall;
    html! {
        <section class="card text-box">
            <div class="card-head">
                <h2><label for="input">{ words::INPUT }</label></h2>
                { undo_button(true) }
                { undo_button(false) }
                <button class="quiet" onclick={choose}>{ icon(Icon::Upload) }{ words::OPEN_FILE }</button>
                <input ref={picker} type="file" hidden=true onchange={chosen} />
            </div>
            // The mirror lies behind the text area, gives it its height and marks the refused place.
            <div class={classes!("editor", (!is_mirrored).then_some("long"), is_tall.then_some("tall"))}>
                <div>
                    <div class="mirror" aria-hidden="true">
                        if is_mirrored { { marked(place.unwrap_or([&shown, "", ""])) }{ "\n" } }
                        if is_tall { { preview(&shown) } }
                    </div>
                    <textarea
                        ref={area}
                        id="input"
                        readonly={is_large}
                        spellcheck="false"
                        autocomplete="off"
                        autocapitalize="off"
                        aria-describedby="error"
                        aria-invalid={is_wrong.to_string()}
                        {oninput}
                        {onpaste}
                    />
                </div>
            </div>
            <p id="error" role="alert" class={classes!("note", is_wrong.then_some("bad"))}>
                if let Some(message) = &props.message { { prose(message.text()) } }
            </p>
            if let Some(place) = place.filter(|_| !is_mirrored) {
                <p class="excerpt">{ marked(nearby(place)) }</p>
            }
            <>
                { props.children.clone() }
            </>
            if props.carried == Carried::WithoutNames { <p class="muted">{ words::NAMES_STAY }</p> }
            if is_large {
                <div class="note row">
                    <span>{ words::large_input(whole.len() / 1000) }</span>
                    if props.carried == Carried::Nothing { <span>{ words::TOO_LARGE_FOR_LINK }</span> }
                    <button onclick={save}>{ icon(Icon::Download) }{ words::SAVE_INPUT }</button>
                    <button onclick={|_| replace_text(String::new())}>{ words::CLEAR }</button>
                </div>
            }
        </section>
    }
}

fn undo_button(is_back: bool) -> Html {
    let (label, face) =
        if is_back { (words::EARLIER_INPUT, Icon::Undo) } else { (words::LATER_INPUT, Icon::Redo) };
    let is_idle = !with_undo(|undo| undo.can_go(is_back));
    html! {
        <button
            class="quiet square"
            aria-label={label}
            title={label}
            aria-disabled={is_idle.to_string()}
            onclick={undoing(is_back)}
        >
            { icon(face) }
        </button>
    }
}

fn is_tall(text: &str) -> bool {
    ['\n', '\r'].into_iter().any(|end| text.matches(end).nth(LINES_LAID_OUT).is_some())
}

/// The start of a long text.
pub fn preview(text: &str) -> String {
    text.chars().take(PREVIEW_SIZE).chain(['…']).collect()
}

/// The text before the place, in it and after it.
fn around<'a>(text: &'a str, Place { bytes, .. }: &Place) -> Option<[&'a str; 3]> {
    Some([text.get(..bytes.start)?, text.get(bytes.clone())?, text.get(bytes.end..)?])
}

/// No more of them than fits on one short line.
fn nearby([before, place, after]: [&str; 3]) -> [&str; 3] {
    const REACH: usize = 30;
    let is_outside =
        |(count, (_, letter)): &(usize, (usize, char))| *count == REACH || matches!(letter, '\n' | '\r');
    let start = before
        .char_indices()
        .rev()
        .enumerate()
        .find(is_outside)
        .map_or(0, |(_, (at, letter))| at + letter.len_utf8());
    let end =
        |text: &str| text.char_indices().enumerate().find(is_outside).map_or(text.len(), |(_, (at, _))| at);
    [
        &before[start..],
        &place[..end(place)],
        if end(place) < place.len() { "…" } else { &after[..end(after)] },
    ]
}

fn marked(pieces: [&str; 3]) -> Html {
    let [before, place, after] = pieces.map(|piece| piece.replace("\r\n", "\n").replace('\r', "\n"));
    html! { <>{ before }if !place.is_empty() { <mark>{ place }</mark> }{ after }</> }
}

fn with_selection_replaced(area: &HtmlTextAreaElement, pasted: &str) -> String {
    let units: Vec<u16> = area.value().encode_utf16().collect();
    let at =
        |edge: Result<Option<u32>, _>| edge.ok().flatten().map_or(0, |at| (at as usize).min(units.len()));
    let (before, after) = (&units[..at(area.selection_start())], &units[at(area.selection_end())..]);
    [&String::from_utf16_lossy(before), pasted, &String::from_utf16_lossy(after)].concat()
}
