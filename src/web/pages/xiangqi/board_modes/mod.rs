//! What the three pages share: a board to set up, play on or solve, and the controls round it.
//!
//! The input holds the position. The link's `mode`, `moves` and `ply` hold what is played from it.

mod editing;
mod exchange;
mod findings;
mod layout;
mod move_list;
mod playing;
mod scrolling;
mod solving;
mod source;
mod words;

use std::rc::Rc;

pub use editing::fault_list;
pub use findings::{Finding, Group, finding_label};
pub use move_list::MoveList;
pub use scrolling::show_board;
pub use solving::Mate;
pub use source::InputKind;
use yew::prelude::*;

use self::editing::Editing;
use self::playing::Playing;
use self::solving::Solving;
use self::source::{Source, game_in, leave_moves, rewrite, set_moves};
use super::keys::{MODE, MOVES, Mode};
use crate::i18n::Phrase;
use crate::link::keys::STEP;
use crate::link::{Link, Value};
use crate::web::board::Picture;
use crate::web::board::look::{FLIP, LETTERS, NOTATION, use_look};
use crate::web::download::{download, use_download};
use crate::web::widgets::switch;
use crate::web::{LiveText, address, use_lang, use_link, words as shared};
use crate::xiangqi::diagram::Diagram;
use crate::xiangqi::editor::History;
use crate::xiangqi::{Game, Move, Notation, Setup};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub text: Rc<str>,
    pub live: LiveText,
    pub kind: InputKind,
    /// On the page that offers "Solve it".
    #[prop_or_default]
    pub problem: Option<Mate>,
    #[prop_or_default]
    pub findings: Rc<[Group]>,
    /// The page's own controls, shown while setting up.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn BoardModes(props: &Props) -> Html {
    use_lang();
    let link = use_link();
    let history = use_mut_ref(History::default);
    let whole = props.kind.setup_in(&props.text);
    use_memo(props.text.clone(), |text| history.borrow_mut().see(text.clone(), whole.clone()));
    use_moves_of(whole.clone(), &link);
    let is_whole = whole.is_some();
    let setup = whole.unwrap_or_else(|| history.borrow().current());
    let game = game_in(&link, &setup);
    let source = Source { setup, kind: props.kind, live: props.live.clone() };
    let can_solve = props.problem.is_some();
    let mode = link.get(MODE).filter(|mode| can_solve || *mode != Mode::Solve).unwrap_or_default();
    let game = game.filter(|_| mode != Mode::Edit);
    let moving = use_download(game.is_some().then(|| download!(xiangqi_tools::moves, Moving, moving)), drop);
    scrolling::use_wanted_board(game.is_none() || moving.is_some());
    let body = match (moving, game) {
        (Some(moving), Some(game)) => moving(source, game, props.problem.filter(|_| mode == Mode::Solve)),
        (None, Some(game)) => html! {
            <div class={classes!("xq-table", (mode == Mode::Solve).then_some("xq-unsolved"))}>
                <Picture diagram={Diagram::of(game.position().setup())} />
                <p class="arriving" role="status">{ shared::LOADING }</p>
            </div>
        },
        _ => {
            let warning = (!is_whole)
                .then_some(words::NO_BOARD)
                .or((mode != Mode::Edit).then_some(words::REPAIR_FIRST));
            let (can_undo, can_redo) = (history.borrow().can_go(-1), history.borrow().can_go(1));
            let own = source.clone();
            let travel = Callback::from(move |by| {
                let text = own.live.current();
                history.borrow_mut().see(text.clone(), own.kind.setup_in(&text));
                let text = history.borrow_mut().go(by);
                text.iter().for_each(|text| rewrite(text.to_string()));
            });
            html! {
                <Editing {source} {warning} {can_undo} {can_redo} {travel} findings={props.findings.clone()}>
                    { props.children.clone() }
                </Editing>
            }
        }
    };
    let modes = [(Mode::Edit, words::EDIT), (Mode::Play, words::PLAY), (Mode::Solve, words::SOLVE)];
    let modes = modes.into_iter().take(2 + usize::from(can_solve));
    html! {
        <div class="xq-desk stack">
            <div class="xq-bar row">
                <div class="segmented" role="group" aria-label={words::MODE}>
                    { for modes.map(|(key, name)| mode_button(key, name, mode)) }
                </div>
                <LookControls />
            </div>
            { body }
        </div>
    }
}

type Moving = fn(Source, Game, Option<Mate>) -> Html;

/// The two modes in which moves are made, which most readers never open.
fn moving(source: Source, game: Game, problem: Option<Mate>) -> Html {
    match problem {
        Some(mate) => html! { <Solving {source} {game} {mate} /> },
        None => html! { <Playing {source} {game} /> },
    }
}

fn mode_button(mode: Mode, name: Phrase, current: Mode) -> Html {
    let onclick = move |_| {
        if mode == Mode::Solve && address::current().get(MODE) != Some(mode) {
            leave_moves();
        }
        address::edit(|link| link.set(MODE, mode));
    };
    html! { <button aria-pressed={(mode == current).to_string()} {onclick}>{ name }</button> }
}

/// Moves belong to one position, so they go when it changes, unless a new link brought both.
#[hook]
fn use_moves_of(setup: Option<Setup>, link: &Link) {
    let now = (setup, link.get(MOVES));
    let before = use_mut_ref(|| now.clone());
    use_effect_with(now, move |now| {
        let (setup, moves) = before.replace(now.clone());
        if setup != now.0 && moves.is_some() && moves == now.1 {
            address::edit(|link| set_moves(link, &[], 0));
        }
    });
}

/// Plays `moves` on the board, and shows the position after `ply` of them.
pub fn play_out(moves: &[Move], ply: usize) {
    leave_moves();
    address::edit(|link| {
        link.set(MODE, Mode::Play);
        set_moves(link, moves, ply);
    });
    // The button that asked for this is about to go.
    show_board();
}

/// Opens a problem to be solved, as a new entry in the history.
pub fn open_problem(input: String) {
    let mut link = (*address::current()).clone().with_input(input).with(MODE, Mode::Solve).without(STEP);
    set_moves(&mut link, &[], 0);
    address::go(link);
    show_board();
}

#[component]
pub fn LookControls() -> Html {
    use_lang();
    let look = use_look();
    let names = ["(i,j)".to_owned(), "ICCS".to_owned(), "WXF".to_owned(), words::CHINESE.to_string()];
    let options = Notation::ALL.into_iter().zip(names).map(|(notation, name)| {
        html! {
            <option value={Value::write(&notation)} selected={notation == look.notation}>{ name }</option>
        }
    });
    let onchange = address::choosing(NOTATION);
    html! {
        <div class="xq-look row">
            { switch(words::FLIP, look.flipped, address::setting(FLIP)) }
            { switch(words::LETTERS, look.lettered, address::setting(LETTERS)) }
            <select aria-label={words::NOTATION} {onchange}>{ for options }</select>
        </div>
    }
}
