//! What the two hand editors share.

use yew::prelude::*;

use super::words;
use crate::i18n::{Arg, Phrase, Text};
use crate::mahjong::Wind;
use crate::web::address;
use crate::web::widgets::{Icon, icon};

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

/// What the next pick adds: a tool, and its one option.
#[derive(Clone, Copy)]
pub struct Picking<T> {
    pub tool: T,
    pub has_option: bool,
}

pub enum Pick<T> {
    Tool(T),
    Option(bool),
}

impl<T> Picking<T> {
    pub fn apply(&mut self, action: Pick<T>) {
        match action {
            Pick::Tool(tool) => self.tool = tool,
            Pick::Option(has_option) => self.has_option = has_option,
        }
    }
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
