//! Setting up: the tray, the tools, and the faults or findings of the board as it stands.

use std::rc::Rc;

use yew::prelude::*;

use super::findings::{self, Group};
use super::layout::Layout;
use super::{Source, words};
use crate::i18n::{Phrase, Text};
use crate::web::board::{self, place_name, use_look};
use crate::web::widgets::{Icon, icon};
use crate::web::{store, use_lang, use_store};
use crate::xiangqi::diagram::Look;
use crate::xiangqi::editor::{Editor, Gesture, Place};
use crate::xiangqi::{Fault, Kind, Position, Setup, Side};

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    pub source: Source,
    pub warning: Option<Phrase>,
    pub can_undo: bool,
    pub can_redo: bool,
    /// Takes -1 for undo and 1 for redo.
    pub travel: Callback<isize>,
    pub findings: Rc<[Group]>,
    pub children: Html,
}

/// What is in hand, and what was said, hold for one board only.
#[derive(Clone, Default)]
struct Hand {
    editor: Editor,
    board: Setup,
}

impl Hand {
    fn editor_on(&self, board: &Setup) -> Editor {
        if self.board == *board { self.editor.clone() } else { Editor::default() }
    }

    fn apply(&mut self, (gesture, board): (Gesture, Setup)) {
        (self.editor, self.board) = self.editor_on(&board).after(gesture, &board);
    }
}

#[component]
pub(super) fn Editing(props: &Props) -> Html {
    use_lang();
    let (source, setup) = (&props.source, &props.source.setup);
    let look = use_look();
    let hand = use_store(Hand::default, Hand::apply);
    let editor = hand.editor_on(setup);
    let pointed = use_store(|| None, store::replace);

    let own = source.clone();
    let on_gesture = Callback::from(move |gesture| {
        let before = own.current();
        hand.send((gesture, before.clone()));
        if hand.board != before {
            own.replace(&hand.board);
        }
    });
    let mut diagram = editor.diagram(setup);
    if editor.held.is_none() {
        diagram.arrows = findings::arrows(&props.findings, *pointed);
    }
    let (news, mood) = match (editor.notice.clone(), props.warning) {
        (None, Some(warning)) => (warning.into(), "warn"),
        (notice, _) => (notice.unwrap_or(words::HOW_TO_EDIT.into()), ""),
    };
    let becomes = |name: Phrase, change: fn(Setup) -> Setup| {
        html! { <button onclick={source.changing(change)}>{ name }</button> }
    };
    let travel = |name: Phrase, by: isize, can: bool| {
        html! {
            <button
                class="square"
                aria-label={name}
                title={name}
                aria-disabled={(!can).to_string()}
                onclick={props.travel.reform(move |_| by)}
            >
                { icon(if by > 0 { Icon::Redo } else { Icon::Undo }) }
            </button>
        }
    };
    let below = match Position::new(setup) {
        Ok(position) => findings::lists(&props.findings, &position, look, &pointed.callback(|play| play)),
        Err(faults) => fault_list(&faults),
    };
    html! {
        <div onkeydown={shortcuts(props.travel.clone())}>
            <Layout
                source={props.source.clone()}
                diagram={Rc::new(diagram)}
                on_gesture={on_gesture.clone()}
                {news}
                {mood}
            >
                { tray(setup, editor.held, look, &on_gesture) }
                <div class="xq-tools">
                    { travel(words::UNDO, -1, props.can_undo) }
                    { travel(words::REDO, 1, props.can_redo) }
                    <button
                        aria-pressed={(editor.held == Some(Place::Eraser)).to_string()}
                        onclick={on_gesture.reform(|_| Gesture::Tap(Place::Eraser))}
                    >
                        { icon(Icon::Close) }
                        { words::ERASE }
                    </button>
                    { becomes(words::CLEAR, |_| Setup::default()) }
                    { becomes(words::START, |_| Setup::start()) }
                    { becomes(words::MIRROR, |setup| setup.mirrored()) }
                    { becomes(words::SWAP, |setup| setup.colours_swapped()) }
                </div>
                if source.is_fen() { { turn(source) } }
                { props.children.clone() }
                { below }
            </Layout>
        </div>
    }
}

fn shortcuts(travel: Callback<isize>) -> impl Fn(KeyboardEvent) {
    move |event| {
        let is_typing = event.target_dyn_into::<web_sys::HtmlTextAreaElement>().is_some();
        let key = event.key().to_ascii_lowercase();
        if (event.ctrl_key() || event.meta_key()) && !is_typing && (key == "z" || key == "y") {
            event.prevent_default();
            travel.emit(if key == "y" || event.shift_key() { 1 } else { -1 });
        }
    }
}

fn tray(setup: &Setup, held: Option<Place>, look: Look, on_gesture: &Callback<Gesture>) -> Html {
    let pieces = [Side::Black, Side::Red].into_iter().flat_map(|side| Kind::ALL.map(|kind| kind.of(side)));
    let buttons = pieces.map(|piece| {
        let (place, left) = (Place::Tray(piece), setup.left(piece));
        html! {
            <button
                class={classes!((left == 0).then_some("spent"))}
                data-place={place_name(place)}
                data-left={left.to_string()}
                aria-label={words::in_tray(piece, left)}
                title={Text::of(piece)}
                aria-pressed={(held == Some(place)).to_string()}
                onclick={on_gesture.reform(move |_| Gesture::Tap(place))}
            >
                { board::piece(piece, look) }
            </button>
        }
    });
    html! { <div class="xq-tray" role="group" aria-label={words::TRAY}>{ for buttons }</div> }
}

fn turn(source: &Source) -> Html {
    let buttons = Side::BOTH.map(|mover| {
        let onclick = source.changing(move |setup| Setup { mover, ..setup });
        let is_pressed = source.setup.mover == mover;
        html! { <button aria-pressed={is_pressed.to_string()} {onclick}>{ Text::of(mover) }</button> }
    });
    html! {
        <div class="xq-setting" role="group" aria-label={words::TURN}>
            <span aria-hidden="true">{ words::TURN }</span>
            <div class="segmented">{ for buttons }</div>
        </div>
    }
}

pub fn fault_list(faults: &[Fault]) -> Html {
    let rows = faults.iter().zip(1..).map(|(fault, number): (_, usize)| {
        html! { <li><b class="xq-number fault">{ number }</b><span>{ fault.text() }</span></li> }
    });
    html! { <div class="xq-group"><h2>{ words::FAULTS }</h2><ol class="xq-faults">{ for rows }</ol></div> }
}
