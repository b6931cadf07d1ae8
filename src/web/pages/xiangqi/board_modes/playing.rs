//! Moves for both sides, with a list to step through.

use std::rc::Rc;

use yew::prelude::*;

use super::layout::Layout;
use super::source::{Source, show};
use super::{MoveList, words};
use crate::i18n::{Phrase, Text};
use crate::web::board::use_look;
use crate::web::widgets::{CopyButton, Icon, icon};
use crate::web::{use_lang, use_store};
use crate::xiangqi::diagram::Diagram;
use crate::xiangqi::editor::{Gesture, Place};
use crate::xiangqi::{Attempt, Game, Move, Point, Position, Side};

/// The board of a game in which a person moves.
pub(super) struct Hand {
    pub diagram: Diagram,
    /// Why the last try was refused.
    pub refusal: Option<Text>,
    pub on_gesture: Callback<Gesture>,
}

/// The last try at a move, which holds for one position only.
#[derive(Clone, Default)]
struct LastTry(Option<(Position, Attempt)>);

impl LastTry {
    /// The piece in hand, and the move that was refused with the reason.
    fn on(&self, game: &Game) -> (Option<Point>, Option<(Move, Text)>) {
        match self.0.clone().filter(|(position, _)| position == game.position()) {
            Some((_, Attempt::Hold(held))) => (held, None),
            // The piece stays in hand, so that its legal points stay in sight.
            Some((_, Attempt::Refused(play, why))) => {
                (game.owns(play.from).then_some(play.from), Some((play, why)))
            }
            Some((_, Attempt::Legal(_))) | None => (None, None),
        }
    }

    fn apply(&mut self, (gesture, game): (Gesture, Game)) {
        let attempt = match gesture {
            Gesture::Tap(Place::Board(point)) => game.tap(self.on(&game).0, point),
            Gesture::Grab(Place::Board(point)) => game.tap(None, point),
            Gesture::Drop(Place::Board(from), Some(to)) => game.attempt(Move { from, to }),
            _ => Attempt::Hold(None),
        };
        self.0 = Some((*game.position(), attempt));
    }
}

/// `side` is the only one that the person may move, if there is only one.
#[hook]
pub(super) fn use_hand(source: &Source, game: &Game, side: Option<Side>) -> Hand {
    let last_try = use_store(LastTry::default, LastTry::apply);
    let (held, refused) = last_try.on(game);
    let mut diagram = game.diagram(held);
    if let Some((play, _)) = refused.as_ref().filter(|_| held.is_some())
        && let Some(obstacle) = game.position().obstacle(*play)
    {
        diagram.obstacle(*play, obstacle, &game.position().after(*play));
    }
    let on_gesture = source.with_game(move |game, gesture| {
        if side.is_some_and(|side| side != game.position().mover()) {
            return;
        }
        last_try.send((gesture, game.clone()));
        if let Some((_, Attempt::Legal(play))) = last_try.0 {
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
    let (look, Hand { diagram, refusal, on_gesture }) = (use_look(), use_hand(source, game, None));
    let position = *game.position();
    let (news, mood) = match refusal {
        Some(why) => (why, "bad"),
        None if !position.has_move() => (game.state(), "good"),
        None => (game.state(), if position.is_check() { "warn" } else { "" }),
    };
    let copied = game.clone();
    let on_seek = source.with_game(|game, ply| show(&game.showing(ply)));
    let seek = |name: Phrase, picture: Icon, target: fn(usize) -> usize| {
        let is_idle = target(game.shown()).min(game.moves().len()) == game.shown();
        let onclick = source.with_game(move |game, _| show(&game.clone().showing(target(game.shown()))));
        html! {
            <button aria-label={name} title={name} aria-disabled={is_idle.to_string()} {onclick}>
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
    let own = source.clone();
    let adopt = source.with_game(move |game, _| own.adopt(&game.position().setup()));
    let fits_input = source.is_fen() || position.mover() == Side::Red;
    html! {
        <Layout source={source.clone()} diagram={Rc::new(diagram)} {on_gesture} {news} {mood}>
            <div class="xq-transport">
                { seek(words::FIRST, Icon::First, |_| 0) }
                { seek(words::BACK, Icon::Back, |ply| ply.saturating_sub(1)) }
                { seek(words::NEXT, Icon::Next, |ply| ply + 1) }
                { seek(words::LAST, Icon::Last, |_| usize::MAX) }
            </div>
            if game.moves().is_empty() {
                <p class="muted">{ words::NO_MOVES }</p>
            } else {
                <MoveList game={game.clone()} on_seek={on_seek.clone()} />
                <div class="row">
                    <button
                        disabled={!fits_input}
                        title={(!fits_input).then(|| words::NEEDS_RED.to_string())}
                        onclick={adopt}
                    >
                        { words::USE_POSITION }
                    </button>
                    <CopyButton label={words::COPY_MOVES} text={as_text} />
                </div>
            }
        </Layout>
    }
}
