//! The layout of every mode: the board, and beside it a line of news over the mode's own panel.

use std::rc::Rc;

use yew::prelude::*;

use super::exchange::Exchange;
use super::{Source, words};
use crate::web::board::{Board, Draggable};
use crate::web::{paragraphs, use_lang};
use crate::xiangqi::diagram::Diagram;
use crate::xiangqi::editor::Gesture;

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    pub source: Source,
    pub diagram: Rc<Diagram>,
    pub on_gesture: Callback<Gesture>,
    pub news: crate::i18n::Text,
    /// A class of `.note`: `good`, `bad`, `warn` or none.
    #[prop_or_default]
    pub mood: &'static str,
    pub children: Html,
}

#[component]
pub(super) fn Layout(props: &Props) -> Html {
    use_lang();
    let Props { source, diagram, on_gesture, news, mood, children } = props;
    let let_go =
        on_gesture.filter_reform(|event: KeyboardEvent| (event.key() == "Escape").then_some(Gesture::Escape));
    html! {
        <div onkeydown={move |event| { let_go.emit(event); }}>
            <Draggable class="xq-table" setup={diagram.setup.clone()} on_gesture={on_gesture.clone()}>
                <Board diagram={diagram.clone()} on_gesture={on_gesture.clone()} />
                <div class="xq-panel stack">
                    <p class={classes!("xq-news", "note", *mood)} role="status">{ news.clone() }</p>
                    { children.clone() }
                </div>
                <div class="xq-foot">
                    <Exchange source={source.clone()} diagram={diagram.clone()} />
                    <details><summary>{ words::KEYS }</summary>{ paragraphs(words::KEY_HELP) }</details>
                </div>
            </Draggable>
        </div>
    }
}
