//! What the two hand editors share.

use std::rc::Rc;

use yew::prelude::*;

use super::words;
use crate::i18n::{Arg, Phrase, Text};
use crate::input::COMFORTABLE_SIZE;
use crate::mahjong::Wind;
use crate::web::widgets::{Icon, icon};
use crate::web::{address, browser};

/// Takes the focus when a button in it removes itself.
pub const HAND_ID: &str = "riichi-hand";

/// The text is the state, but it cannot say everything about an unfinished hand, such as a pair picked
/// before its groups. So the last draft is kept for as long as the text is still the one that it wrote.
#[hook]
pub fn use_draft<D>(
    text: Rc<str>,
    edit: Callback<String>,
    read: fn(&str) -> D,
    write: fn(&D) -> String,
) -> (Rc<D>, Callback<D>)
where
    D: 'static,
{
    let kept = use_state(|| None::<Rc<D>>);
    let draft = (*kept).clone().filter(|draft| write(draft) == *text);
    let draft =
        draft.unwrap_or_else(|| Rc::new(read(if text.len() > COMFORTABLE_SIZE { "" } else { &text })));
    let set = Callback::from(move |next: D| {
        let text = write(&next);
        kept.set(Some(Rc::new(next)));
        edit.emit(text);
    });
    (draft, set)
}

/// A click handler that edits a copy of the draft.
pub fn changing<D: Clone + 'static>(
    draft: &Rc<D>,
    set: &Callback<D>,
    change: impl Fn(&mut D) + 'static,
) -> Callback<MouseEvent> {
    let draft = draft.clone();
    set.reform(move |_| {
        let mut next = D::clone(&draft);
        change(&mut next);
        next
    })
}

/// The same, for a button that the edit takes away.
pub fn removing<D: Clone + 'static>(
    draft: &Rc<D>,
    set: &Callback<D>,
    change: impl Fn(&mut D) + 'static,
) -> Callback<MouseEvent> {
    changing(draft, set, move |next| {
        browser::focus(HAND_ID);
        change(next);
    })
}

/// A button that is on or off. With a reason it is disabled, but can still be pressed to hear why.
pub fn toggle(name: &dyn Arg, is_on: bool, barred: Option<Text>, onclick: Callback<MouseEvent>) -> Html {
    html! {
        <button
            aria-pressed={is_on.to_string()}
            aria-disabled={barred.is_some().then_some("true")}
            title={barred.map(|reason| reason.to_string())}
            {onclick}
        >
            { Text::of(name) }
        </button>
    }
}

/// A captioned row of [`toggle`]s.
pub fn choices(label: Phrase, buttons: impl Iterator<Item = Html>) -> Html {
    html! {
        <div class="riichi-choices" role="group" aria-label={label}>
            <span aria-hidden="true">{ label }</span>
            <div class="segmented">{ for buttons }</div>
        </div>
    }
}

pub fn winds(label: Phrase, button: &dyn Fn(Wind) -> Html) -> Html {
    choices(label, Wind::ALL.into_iter().map(button))
}

/// The row under the hand: what a pick adds, and Clear.
pub fn tool_bar(tools: impl Iterator<Item = Html>, clear: Callback<MouseEvent>) -> Html {
    html! {
        <div class="riichi-tools">
            { choices(words::ADD, tools) }
            <button onclick={clear}>{ icon(Icon::Close) }{ words::CLEAR }</button>
        </div>
    }
}

/// A link to the other calculator, with this hand in it.
pub fn carry(slug: &str, input: String, label: Phrase, caveat: Phrase) -> Html {
    html! {
        <p class="row">
            <a class="button" href={address::current().to(slug).with_input(input).hash()}>
                { label }
                { icon(Icon::Next) }
            </a>
            <span class="muted">{ caveat }</span>
        </p>
    }
}
