//! Moves for both sides, with a list to step through.

use std::rc::Rc;

use yew::prelude::*;

use super::layout::Layout;
use super::{MoveList, Source, set_moves, words};
use crate::i18n::{Phrase, Text};
use crate::web::board::use_look;
use crate::web::widgets::{CopyButton, Icon, icon};
use crate::web::{address, use_lang};
use crate::xiangqi::diagram::Diagram;
use crate::xiangqi::editor::{Gesture, Place};
use crate::xiangqi::{Attempt, Game, Move, Side};

/// The board of a game in which a person moves.
pub(super) struct Hand {
    pub diagram: Diagram,
    /// Why the last try was refused.
    pub refusal: Option<Text>,
    pub on_gesture: Callback<Gesture>,
}

pub(super) fn show(game: &Game) {
    address::edit(|link| set_moves(link, game.moves(), game.shown()));
}

#[hook]
pub(super) fn use_hand(game: &Game) -> Hand {
    let state = use_state(|| (*game.position(), Attempt::Hold(None)));
    let (held, refused) = match state.1.clone() {
        _ if state.0 != *game.position() => (None, None),
        Attempt::Hold(held) => (held, None),
        // The piece stays in hand, so that its legal points stay in sight.
        Attempt::Refused(play, why) => (game.owns(play.from).then_some(play.from), Some((play, why))),
        Attempt::Legal(_) => (None, None),
    };
    let mut diagram = game.diagram(held);
    if let Some((play, _)) = refused.as_ref().filter(|_| held.is_some())
        && let Some(obstacle) = game.position().obstacle(*play)
    {
        diagram.obstacle(*play, obstacle, &game.position().after(*play));
    }
    let game = game.clone();
    let on_gesture = Callback::from(move |gesture| {
        let attempt = match gesture {
            Gesture::Tap(Place::Board(point)) => game.tap(held, point),
            Gesture::Grab(Place::Board(point)) => game.tap(None, point),
            Gesture::Drop(Place::Board(from), Some(to)) => game.attempt(Move { from, to }),
            _ => Attempt::Hold(None),
        };
        state.set((*game.position(), attempt.clone()));
        if let Attempt::Legal(play) = attempt {
            show(&game.with(play));
        }
    });
    Hand { diagram, refusal: refused.map(|(_, why)| why), on_gesture }
}

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    pub source: Source,
    pub game: Game,
}

#[component]
pub(super) fn Playing(Props { source, game }: &Props) -> Html {
    use_lang();
    let (look, Hand { diagram, refusal, on_gesture }) = (use_look(), use_hand(game));
    let position = *game.position();
    let (news, mood) = match refusal {
        Some(why) => (why, "bad"),
        None if !position.has_move() => (game.state(), "good"),
        None => (game.state(), if position.is_check() { "warn" } else { "" }),
    };
    let (sought, copied) = (game.clone(), game.clone());
    let on_seek = Callback::from(move |ply| show(&sought.clone().showing(ply)));
    let seek = |name: Phrase, picture: Icon, ply: usize| {
        let is_idle = ply.min(game.moves().len()) == game.shown();
        html! {
            <button
                aria-label={name}
                title={name}
                aria-disabled={is_idle.to_string()}
                onclick={on_seek.reform(move |_| ply)}
            >
                { icon(picture) }
            </button>
        }
    };
    let as_text = Callback::from(move |()| {
        copied
            .record()
            .map(|(position, play)| look.notation.write(position, play, look.lang) + "\n")
            .collect()
    });
    let fits_input = source.is_fen || position.mover() == Side::Red;
    html! {
        <Layout source={source.clone()} diagram={Rc::new(diagram)} {on_gesture} {news} {mood}>
            <div class="xq-transport">
                { seek(words::FIRST, Icon::First, 0) }
                { seek(words::BACK, Icon::Back, game.shown().saturating_sub(1)) }
                { seek(words::NEXT, Icon::Next, game.shown() + 1) }
                { seek(words::LAST, Icon::Last, game.moves().len()) }
            </div>
            if game.moves().is_empty() {
                <p class="muted">{ words::NO_MOVES }</p>
            } else {
                <MoveList game={game.clone()} on_seek={on_seek.clone()} />
                <div class="row">
                    <button
                        disabled={!fits_input}
                        title={(!fits_input).then(|| words::NEEDS_RED.to_string())}
                        onclick={source.adopt().reform(move |_| position.setup())}
                    >
                        { words::USE_POSITION }
                    </button>
                    <CopyButton label={words::COPY_MOVES} text={as_text} />
                </div>
            }
        </Layout>
    }
}
