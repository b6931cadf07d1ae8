//! Setting up a board by hand. Any piece may go anywhere, since invalid boards are part of the exercise.

use std::rc::Rc;

use super::diagram::{Diagram, Mark};
use super::{Move, Piece, Point, Setup, words};
use crate::i18n::Text;

/// What a person did, by mouse, touch or keyboard.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Gesture {
    Tap(Place),
    /// A drag has begun.
    Grab(Place),
    /// `None` is anywhere off the board.
    Drop(Place, Option<Point>),
    /// A piece's letter, or Delete, typed on a point.
    Type(Point, Option<Piece>),
    Escape,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Place {
    Board(Point),
    Tray(Piece),
    Eraser,
}

#[derive(Debug, Clone, PartialEq, Default)]
pub struct Editor {
    pub held: Option<Place>,
    /// What just happened, or what to do next.
    pub notice: Option<Text>,
}

impl Editor {
    /// The editor and the board after a gesture.
    pub fn after(&self, gesture: Gesture, setup: &Setup) -> (Self, Setup) {
        use Place::{Board, Eraser, Tray};
        let mut next = setup.clone();
        let side = |point| setup.piece(point).map(|piece| piece.side);
        let editor = match (self.held, gesture) {
            (held, Gesture::Tap(place)) if held == Some(place) => Self::default(),
            (Some(Eraser), Gesture::Tap(Board(point))) => {
                Self { held: self.held, ..remove(&mut next, point) }
            }
            (Some(Board(point)), Gesture::Tap(Eraser))
            | (_, Gesture::Drop(Board(point), None) | Gesture::Type(point, None)) => remove(&mut next, point),
            (Some(Tray(piece)), Gesture::Tap(Board(point)))
            | (_, Gesture::Drop(Tray(piece), Some(point)) | Gesture::Type(point, Some(piece))) => {
                next.put(point, Some(piece));
                Self::saying(words::put(piece, point))
            }
            (Some(Board(from)), Gesture::Tap(Board(to)))
                if side(from).is_some() && side(from) == side(to) =>
            {
                Self::holding(Board(to), setup)
            }
            (Some(Board(from)), Gesture::Tap(Board(to))) | (_, Gesture::Drop(Board(from), Some(to))) => {
                next.carry(Move { from, to });
                Self::saying(words::put(setup.describe(from), to))
            }
            (_, Gesture::Tap(place) | Gesture::Grab(place)) => Self::holding(place, setup),
            (_, Gesture::Drop(..) | Gesture::Escape) => Self::default(),
        };
        (editor, next)
    }

    /// The board with its faults numbered, and with the points where the held piece may stand.
    pub fn diagram(&self, setup: &Setup) -> Diagram {
        let mut diagram = Diagram::with_faults(setup);
        let mut others = setup.clone();
        let piece = match self.held {
            Some(Place::Tray(piece)) => Some(piece),
            Some(Place::Board(point)) => {
                diagram.marks.push((point, Mark::Held));
                others.put(point, None);
                setup.piece(point)
            }
            _ => None,
        };
        let room = piece.map(|piece| others.room_for(piece)).unwrap_or_default();
        diagram.marks.extend(
            room.into_iter().filter(|point| setup.code(*point) == 0).map(|point| (point, Mark::Open)),
        );
        diagram
    }

    fn holding(place: Place, setup: &Setup) -> Self {
        let notice = match place {
            Place::Board(point) if setup.code(point) == 0 => return Self::default(),
            Place::Board(point) => words::holds(setup.describe(point), point),
            Place::Tray(piece) => words::holds_new(piece),
            Place::Eraser => words::HOLDS_ERASER.into(),
        };
        Self { held: Some(place), notice: Some(notice) }
    }

    fn saying(notice: Text) -> Self {
        Self { held: None, notice: Some(notice) }
    }
}

fn remove(setup: &mut Setup, point: Point) -> Editor {
    let notice = (setup.code(point) != 0).then(|| words::removed(setup.describe(point), point));
    setup.put(point, None);
    Editor { held: None, notice }
}

/// What one of the course's codes stands for, in words.
pub fn describe(code: i32) -> Text {
    match Piece::from_code(code) {
        Some(piece) => Text::of(piece),
        None if code == 0 => words::EMPTY.into(),
        None => words::code(code),
    }
}

impl Setup {
    pub fn describe(&self, point: Point) -> Text {
        describe(self.code(point))
    }

    /// How many more the tray holds.
    pub fn left(&self, piece: Piece) -> usize {
        piece.kind.most().saturating_sub(self.points_of(piece).len())
    }
}

/// The inputs seen so far, however each came about: by hand, from a sample or from typing. They are kept as
/// text, so that undo brings back moves, comments and a half-typed board too.
#[derive(Debug, Default)]
pub struct History {
    /// Each with its board, if it holds a whole one.
    inputs: Vec<(Rc<str>, Option<Setup>)>,
    at: usize,
}

impl History {
    const LONGEST: usize = 500;

    /// Typing that leaves the board as it was makes no new step.
    pub fn see(&mut self, text: Rc<str>, setup: Option<Setup>) {
        match self.inputs.get_mut(self.at) {
            Some((seen, board)) if *board == setup => *seen = text,
            _ => {
                self.inputs.truncate(self.at + 1);
                self.inputs.drain(..self.inputs.len().saturating_sub(Self::LONGEST));
                self.inputs.push((text, setup));
                self.at = self.inputs.len() - 1;
            }
        }
    }

    /// The last whole board.
    pub fn current(&self) -> Setup {
        self.inputs.iter().take(self.at + 1).rev().find_map(|(_, setup)| setup.clone()).unwrap_or_default()
    }

    /// -1 is undo and 1 is redo.
    pub fn can_go(&self, by: isize) -> bool {
        self.at.checked_add_signed(by).is_some_and(|at| at < self.inputs.len())
    }

    pub fn go(&mut self, by: isize) -> Option<Rc<str>> {
        self.can_go(by).then(|| {
            self.at = self.at.wrapping_add_signed(by);
            self.inputs[self.at].0.clone()
        })
    }
}

#[cfg(test)]
mod tests {
    use super::Gesture::{Drop, Grab, Tap, Type};
    use super::Place::{Board, Eraser, Tray};
    use super::*;
    use crate::xiangqi::tests::{play, setup};
    use crate::xiangqi::{Kind, Side};

    const HORSE: Piece = Kind::Horse.of(Side::Red);

    fn after(fen: &str, gestures: &[Gesture]) -> (Editor, Setup) {
        gestures
            .iter()
            .fold((Editor::default(), setup(fen)), |(editor, setup), gesture| editor.after(*gesture, &setup))
    }

    #[test]
    fn click_drag_and_keyboard_make_the_same_edits() {
        let Move { from, to } = play("a0b0");
        let [empty, first, second] = ["9", "N8", "1N7"].map(|rank| format!("9/9/9/9/9/9/9/9/9/{rank}"));
        let same = |before: &str, ways: &[&[Gesture]], result: &str| {
            ways.iter()
                .for_each(|gestures| assert_eq!(after(before, gestures).1, setup(result), "{gestures:?}"));
        };
        same(
            &empty,
            &[
                &[Tap(Tray(HORSE)), Tap(Board(from))],
                &[Drop(Tray(HORSE), Some(from))],
                &[Type(from, Some(HORSE))],
            ],
            &first,
        );
        same(
            &first,
            &[&[Tap(Board(from)), Tap(Board(to))], &[Grab(Board(from)), Drop(Board(from), Some(to))]],
            &second,
        );
        same(
            &first,
            &[
                &[Tap(Board(from)), Tap(Eraser)],
                &[Tap(Eraser), Tap(Board(from))],
                &[Drop(Board(from), None)],
                &[Type(from, None)],
            ],
            &empty,
        );
        same(&first, &[&[Drop(Board(from), Some(from))], &[Tap(Board(to)), Tap(Board(from))]], &first);
    }

    #[test]
    fn the_room_for_a_held_piece_is_marked() {
        let (editor, board) = after("4k4/9/9/9/9/9/9/9/9/3K5", &[Tap(Tray(Kind::Advisor.of(Side::Red)))]);
        assert_eq!(editor.diagram(&board).marks.len(), 4);
    }

    fn see(history: &mut History, texts: &[&str]) {
        for &text in texts {
            let rank = text.split(' ').next().filter(|rank| *rank != "half");
            history.see(text.into(), rank.map(|rank| setup(&format!("9/9/9/9/9/9/9/9/9/{rank}"))));
        }
    }

    #[test]
    fn an_edit_after_undo_drops_the_redo() {
        let mut history = History::default();
        see(&mut history, &["9", "N8", "N8"]);
        assert_eq!([-1, -1, 1].map(|by| history.go(by)), [Some("9".into()), None, Some("N8".into())]);
        history.go(-1);
        see(&mut history, &["1N7"]);
        assert_eq!([1, -1].map(|by| history.go(by)), [None, Some("9".into())]);
    }

    #[test]
    fn undo_brings_back_the_text_as_it_was_last_typed() {
        let mut history = History::default();
        see(&mut history, &["N8", "N8 noted", "half", "half typed", "9"]);
        assert_eq!(history.go(-1), Some("half typed".into()));
        assert_eq!(history.current(), setup("9/9/9/9/9/9/9/9/9/N8"));
        assert_eq!(history.go(-1), Some("N8 noted".into()));
    }
}
