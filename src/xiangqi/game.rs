//! Moves played from a position, with one of them on show.

use super::diagram::{Diagram, Mark};
use super::{Move, Pattern, Point, Position, words};
use crate::i18n::Text;

/// More half-moves than this are not kept, so that no link can hold a page up.
const LONGEST: usize = 600;

#[derive(Debug, Clone, PartialEq)]
pub struct Game {
    /// One more than there are moves.
    positions: Vec<Position>,
    moves: Vec<Move>,
    shown: usize,
}

impl Game {
    /// Stops at the first move that is not legal. The end is on show.
    pub fn new(start: Position, moves: impl IntoIterator<Item = Move>) -> Self {
        let mut game = Self { positions: vec![start], moves: Vec::new(), shown: 0 };
        for play in moves {
            if !game.position().is_legal(play) || game.shown == LONGEST {
                break;
            }
            game.positions.push(game.position().after(play));
            game.moves.push(play);
            game.shown += 1;
        }
        game
    }

    /// Reads what [`Self::write`] wrote.
    pub fn read(start: Position, text: &str) -> Self {
        Self::new(start, text.split('.').map_while(Move::from_iccs))
    }

    /// Moves as a link holds them: `h2e2.h9g7`.
    pub fn write(moves: &[Move]) -> String {
        moves.iter().map(|play| play.iccs()).collect::<Vec<_>>().join(".")
    }

    /// With the position after that many half-moves on show, or else the end.
    pub fn showing(self, ply: usize) -> Self {
        Self { shown: ply.min(self.moves.len()), ..self }
    }

    /// Without the moves after that many.
    pub fn cut_to(mut self, ply: usize) -> Self {
        self.moves.truncate(ply);
        self.positions.truncate(ply + 1);
        self.showing(ply)
    }

    pub fn shown(&self) -> usize {
        self.shown
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Each move, with the position in which it was made.
    pub fn record(&self) -> impl Iterator<Item = (&Position, Move)> {
        self.positions.iter().zip(self.moves.iter().copied())
    }

    pub fn position(&self) -> &Position {
        &self.positions[self.shown]
    }

    /// The moves up to the one on show, then `play`. Playing the next move again keeps those after it.
    pub fn with(&self, play: Move) -> Self {
        if self.moves.get(self.shown) == Some(&play) {
            return self.clone().showing(self.shown + 1);
        }
        Self::new(self.positions[0], self.moves[..self.shown].iter().copied().chain([play]))
    }

    /// Whose turn it is, and any check or mate.
    pub fn state(&self) -> Text {
        let (position, side) = (self.position(), self.position().mover());
        match (position.has_move(), position.is_check()) {
            (true, false) => words::to_move(side),
            (true, true) => words::in_check(side),
            (false, false) => words::stalemated(side, side.other()),
            (false, true) => {
                let pattern =
                    Pattern::of(position).map(|pattern| words::ends_in(pattern.name(), pattern.idea()));
                Text::sentences([words::mated(side.other())].into_iter().chain(pattern))
            }
        }
    }

    /// The position on show, with the last move, any check, and where the `held` piece may go.
    pub fn diagram(&self, held: Option<Point>) -> Diagram {
        let position = self.position();
        let mut diagram = Diagram::of(position.setup());
        if let Some(&last) = self.moves[..self.shown].last() {
            diagram.marks.extend([(last.from, Mark::Left), (last.to, Mark::Arrived)]);
            diagram.glides.push(last);
        }
        diagram.glides.extend(self.moves.get(self.shown).map(|next| Move { from: next.to, to: next.from }));
        if position.is_check() {
            diagram.marks.push((position.general(position.mover()), Mark::InCheck));
        }
        if let Some(from) = held {
            diagram.marks.push((from, Mark::Held));
            let moves = position.moves().into_iter().filter(|play| play.from == from);
            diagram.marks.extend(moves.map(|play| (play.to, Mark::Open)));
        }
        diagram
    }

    /// Whether the side to move has a piece there.
    pub fn owns(&self, point: Point) -> bool {
        self.position().piece(point).is_some_and(|piece| piece.side == self.position().mover())
    }

    /// What a tap on `point` means, with the piece on `held` in hand.
    pub fn tap(&self, held: Option<Point>, point: Point) -> Attempt {
        match held {
            Some(from) if from == point => Attempt::Hold(None),
            _ if self.owns(point) => Attempt::Hold(Some(point)),
            from => self.attempt(Move { from: from.unwrap_or(point), to: point }),
        }
    }

    pub fn attempt(&self, play: Move) -> Attempt {
        let position = self.position();
        match (position.obstacle(play), position.piece(play.from).filter(|_| play.from != play.to)) {
            (None, _) => Attempt::Legal(play),
            (Some(why), Some(piece)) => Attempt::Refused(play, words::refused(piece, play.to, why.text())),
            (Some(_), None) => Attempt::Refused(play, words::not_your_piece(position.mover())),
        }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub enum Attempt {
    Hold(Option<Point>),
    Legal(Move),
    Refused(Move, Text),
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::i18n::Lang;
    use crate::testing::{damaged, for_all};
    use crate::xiangqi::Setup;
    use crate::xiangqi::tests::{play, position};

    fn game(moves: &str) -> Game {
        Game::read(Position::new(&Setup::start()).unwrap(), moves)
    }

    #[test]
    fn a_link_s_moves_are_frozen_and_end_at_the_first_bad_one() {
        assert_eq!(game("h2e2.h9g7.a0a5.a9a8").moves(), [play("h2e2"), play("h9g7")]);
        assert_eq!(Game::write(game("h2e2.h9g7").moves()), "h2e2.h9g7");
        assert_eq!(game(&"a0a1.a9a8.a1a0.a8a9.".repeat(9999)).moves().len(), LONGEST);
        for_all(200, damaged(vec!["h2e2.h9g7.h0g2.i9h9".into()]), |text| assert!(game(&text).shown() <= 4));
    }

    #[test]
    fn a_new_move_replaces_the_rest_and_the_same_move_keeps_it() {
        let start = game("h2e2.h9g7").showing(0);
        assert_eq!(start.with(play("h2e2")), start.clone().showing(1));
        assert_eq!(start.with(play("b2e2")), game("b2e2"));
    }

    #[test]
    fn taps_pick_up_move_and_explain() {
        let (start, horse) = (game(""), play("b0c2"));
        assert_eq!(start.tap(None, horse.from), Attempt::Hold(Some(horse.from)));
        assert_eq!(start.tap(Some(horse.from), horse.to), Attempt::Legal(horse));
        let Attempt::Refused(_, why) = start.attempt(play("b0d1")) else { panic!("the leg is blocked") };
        assert_eq!(
            why.in_lang(Lang::En),
            "The red horse cannot go to (1,3): the piece on (0,2) blocks the horse's leg."
        );
    }

    #[test]
    fn the_end_is_announced() {
        let state = |fen| Game::new(position(fen), []).state().in_lang(Lang::En).to_owned();
        assert!(state("3aka3/9/9/9/4C4/4C4/9/9/9/3K5 b").starts_with("Checkmate. Red wins. Double cannons"));
        assert_eq!(state("3k5/2P6/3P5/9/9/9/9/9/9/4K4 b"), "Black has no legal move, so Red wins.");
        assert_eq!(state("4k4/9/9/9/4R4/9/9/9/9/3K5 b"), "Check! Black to move.");
    }
}
