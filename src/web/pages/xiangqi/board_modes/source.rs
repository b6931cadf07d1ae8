//! The position in the input and the game in the link: as they are drawn, and as a handler finds them.

use yew::prelude::*;

use super::show_board;
use crate::exercises::xiangqi::form::FormState;
use crate::link::Link;
use crate::web::pages::xiangqi::keys::{MODE, MOVES, Mode, PLY};
use crate::web::{LiveText, address, replace_text};
use crate::xiangqi::{Game, Move, Position, Setup, Side};

#[derive(Clone, Copy, PartialEq)]
pub enum InputKind {
    /// A board in any format, with Red to move.
    Board,
    /// A FEN, which says whose turn it is and holds no unknown code, and then a number.
    Task { usual_number: u8 },
}

impl InputKind {
    /// `None` while the text holds no whole board.
    pub fn setup_in(self, text: &str) -> Option<Setup> {
        let setup = FormState::read(text).setup?;
        Some(if self == Self::Board { Setup { mover: Side::Red, ..setup } } else { setup })
    }
}

#[derive(Clone, PartialEq)]
pub struct Source {
    /// On show: the input's, or else the last whole one.
    pub setup: Setup,
    pub kind: InputKind,
    pub live: LiveText,
}

impl Source {
    pub fn is_fen(&self) -> bool {
        self.kind != InputKind::Board
    }

    pub fn current(&self) -> Setup {
        self.kind.setup_in(&self.live.current()).unwrap_or_else(|| self.setup.clone())
    }

    pub fn replace(&self, setup: &Setup) {
        let form = FormState::read(&self.live.current());
        rewrite(match self.kind {
            InputKind::Board => form.board_text(setup),
            InputKind::Task { usual_number } => form.task_text(setup, form.number.unwrap_or(usual_number)),
        });
    }

    pub fn changing<Event>(&self, change: impl Fn(Setup) -> Setup + 'static) -> Callback<Event> {
        let source = self.clone();
        Callback::from(move |_| source.replace(&change(source.current())))
    }

    /// Replaces the position with one from elsewhere, and goes back to setting up.
    pub fn adopt(&self, setup: &Setup) {
        leave_moves();
        address::edit(|link| link.remove(MODE));
        self.replace(setup);
        show_board();
    }

    /// A handler that is given the current game, if the position is a legal one.
    pub fn with_game<T>(&self, act: impl Fn(Game, T) + 'static) -> Callback<T> {
        let source = self.clone();
        Callback::from(move |value| {
            if let Some(game) = game_in(&address::current(), &source.current()) {
                act(game, value);
            }
        })
    }
}

/// Replaces the input, whose moves then no longer fit.
pub fn rewrite(text: String) {
    leave_moves();
    replace_text(text);
}

/// Drops any moves that were played, as a new entry in the history: Back returns to them.
pub fn leave_moves() {
    let link = address::current();
    if link.has(MOVES) {
        address::go((*link).clone().without(MOVES).without(PLY));
    }
}

pub fn game_in(link: &Link, setup: &Setup) -> Option<Game> {
    let game = Game::read(Position::new(setup).ok()?, &link.get(MOVES).unwrap_or_default());
    let ply = link.get(PLY).filter(|_| link.get(MODE) == Some(Mode::Play));
    Some(game.showing(ply.unwrap_or(usize::MAX)))
}

pub fn show(game: &Game) {
    address::edit(|link| set_moves(link, game.moves(), game.shown()));
}

pub fn set_moves(link: &mut Link, moves: &[Move], ply: usize) {
    link.remove(MOVES);
    link.remove(PLY);
    if !moves.is_empty() {
        link.set(MOVES, Game::write(moves));
    }
    if ply < moves.len() {
        link.set(PLY, ply);
    }
}
