//! The move counter: a count for each first move, to follow down or to compare.

mod comparison;

use yew::prelude::*;

use self::comparison::Comparison;
use super::board_modes::{BoardModes, InputKind};
use super::number_setting;
use crate::exercises::xiangqi::form::FormState;
use crate::exercises::xiangqi::xiangqi_perft::{Counts, DEEPEST, Perft, words};
use crate::link::Declaration;
use crate::web::board::{self, use_look};
use crate::web::widgets::CopyButton;
use crate::web::{Page, View, address, use_lang};
use crate::xiangqi::{Move, Notation};

/// For an input that names no depth yet.
const USUAL_DEPTH: u8 = 2;

impl Page for Perft {
    const KEYS: &[&[Declaration]] = super::KEYS;
    const STEPS: bool = false;

    fn explore(view: &View<Self>) -> Html {
        let setting = number_setting(words::DEPTH, 0..=DEEPEST, &view.text, &view.live);
        let kind = InputKind::Task { usual_number: USUAL_DEPTH };
        html! {
            <div class="xq-counter stack">
                <BoardModes text={view.text.clone()} live={view.live.clone()} {kind}>{ setting }</BoardModes>
                <ByFirstMove ..view.clone() />
            </div>
        }
    }

    fn scene(_: &Counts, (): &()) -> Html {
        Html::default()
    }

    fn extras(view: &View<Self>) -> Html {
        html! { <Comparison ..view.clone() /> }
    }

    fn figure(input: &str) -> Html {
        super::figure(input)
    }
}

/// Makes the move and counts one level less, as a new entry in the history.
fn follow(view: &View<Perft>, counts: &Counts, play: Move) -> Callback<MouseEvent> {
    let (text, position, depth) = (view.text.clone(), counts.position, counts.depth);
    Callback::from(move |_| {
        let text = FormState::read(&text).task_text(&position.after(play).setup(), depth.saturating_sub(1));
        address::go((*address::current()).clone().with_input(text));
        super::board_modes::show_board();
    })
}

#[component]
fn ByFirstMove(view: &View<Perft>) -> Html {
    use_lang();
    let look = use_look();
    let Some(counts) = view.answer.clone() else { return Html::default() };
    let rows = counts.by_first_move.iter().map(|&(play, count)| {
        let also = matches!(look.notation, Notation::Wxf | Notation::Chinese)
            .then(|| look.notation.write(&counts.position, play, look.lang));
        html! {
            <li>
                <button class="quiet" data-once="true" onclick={follow(view, &counts, play)}>
                    { counts.position.piece(play.from).map(|piece| board::piece(piece, look)) }
                    <span class="mono">
                        { play.iccs() + " " }
                        { also.map(|also| html! { <small>{ also + " " }</small> }) }
                    </span>
                    <b>{ count }</b>
                </button>
            </li>
        }
    });
    let copied = counts.clone();
    html! {
        <div>
            <div class="card-head">
                <h2>{ words::BY_FIRST_MOVE }</h2>
                <CopyButton label={words::COPY_COUNTS} text={move |()| copied.listing()} />
            </div>
            <p class="muted">
                { if counts.by_first_move.is_empty() { words::NO_MOVES } else { words::FOLLOW } }
            </p>
            <ul class="xq-counts">{ for rows }</ul>
        </div>
    }
}
