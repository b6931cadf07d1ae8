//! Why a move is refused. The generator decides; this only finds the reason.

use super::{Kind, Move, Piece, Point, Position, words};
use crate::i18n::Text;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Obstacle {
    /// The mover has no piece on that point.
    Turn,
    /// That kind of piece never moves so.
    Shape(Kind),
    Palace,
    River,
    Leg(Point),
    Eye(Point),
    Blocked(Point),
    OwnPiece(Point),
    NoScreen(Point),
    TwoScreens(Point, Point),
    /// The move leaves the general open to this enemy piece, for one of four reasons.
    Exposed(Exposed, Piece, Point),
    Facing,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Exposed {
    Pinned,
    StillInCheck,
    StepsIntoCheck,
    BecomesScreen,
}

impl Piece {
    /// Whether the move has this piece's shape, wherever the palace, the river and other pieces are.
    fn fits(self, play: Move) -> bool {
        let (rows, columns) = play.span();
        match (self.kind, rows.abs(), columns.abs()) {
            (Kind::General, 0, 1)
            | (Kind::General, 1, 0)
            | (Kind::Advisor, 1, 1)
            | (Kind::Elephant, 2, 2) => true,
            (Kind::Horse, 1, 2) | (Kind::Horse, 2, 1) => true,
            (Kind::Chariot | Kind::Cannon, 0, 1..) | (Kind::Chariot | Kind::Cannon, 1.., 0) => true,
            (Kind::Soldier, 1, 0) => rows == self.side.forward(),
            (Kind::Soldier, 0, 1) => play.from.half() != self.side,
            _ => false,
        }
    }
}

impl Position {
    /// `None` for a legal move.
    pub fn obstacle(&self, play: Move) -> Option<Obstacle> {
        if self.is_legal(play) {
            return None;
        }
        let Some(piece) = self.piece(play.from).filter(|piece| piece.side == self.mover()) else {
            return Some(Obstacle::Turn);
        };
        self.obstacle_on_the_way(piece, play).or_else(|| Some(self.danger(piece, play)))
    }

    /// The moves a person would consider for the piece on `from`, legal or not. A ray ends at the first
    /// piece, and a cannon also looks at the piece behind that.
    pub fn candidates(&self, from: Point) -> Vec<Move> {
        let Some(piece) = self.piece(from) else { return Vec::new() };
        let is_worth_trying = |play: &Move| {
            !matches!(
                self.obstacle_on_the_way(piece, *play),
                Some(
                    Obstacle::Shape(_)
                        | Obstacle::Palace
                        | Obstacle::River
                        | Obstacle::Blocked(_)
                        | Obstacle::TwoScreens(..)
                )
            )
        };
        Point::all().map(|to| Move { from, to }).filter(is_worth_trying).collect()
    }

    /// The pieces that a move passes over.
    pub fn passed(&self, play: Move) -> Vec<Point> {
        play.path().into_iter().filter(|point| self.piece(*point).is_some()).collect()
    }

    /// What stops the piece from getting there, leaving aside the turn and its general's safety.
    pub fn obstacle_on_the_way(&self, piece: Piece, play: Move) -> Option<Obstacle> {
        if !piece.fits(play) {
            return Some(Obstacle::Shape(piece.kind));
        }
        let target = self.piece(play.to);
        let is_own = target.is_some_and(|target| target.side == piece.side);
        Some(match (piece.kind, &self.passed(play)[..]) {
            (Kind::General | Kind::Advisor, _) if !play.to.is_in_palace() => Obstacle::Palace,
            (Kind::Elephant, _) if play.to.half() != piece.side => Obstacle::River,
            (Kind::Elephant, &[eye]) => Obstacle::Eye(eye),
            (Kind::Horse, &[leg]) => Obstacle::Leg(leg),
            (Kind::Cannon, &[first, second, ..]) if target.is_some() => Obstacle::TwoScreens(first, second),
            (Kind::Cannon, &[_]) if target.is_some() && !is_own => return None,
            (Kind::Cannon, &[]) if target.is_some() && !is_own => Obstacle::NoScreen(play.to),
            (Kind::Cannon, &[_]) | (_, &[]) if is_own => Obstacle::OwnPiece(play.to),
            (_, &[first, ..]) => Obstacle::Blocked(first),
            (_, &[]) => return None,
        })
    }

    /// For a move that is refused only because of what could then happen to the mover's general.
    fn danger(&self, piece: Piece, play: Move) -> Obstacle {
        let after = self.after(play);
        let attackers = after.checkers(piece.side);
        let Some(&(from, attacker)) = attackers.iter().find(|(_, attacker)| attacker.kind != Kind::General)
        else {
            return Obstacle::Facing;
        };
        let attack = Move { from, to: after.general(piece.side) };
        let why = if piece.kind == Kind::General {
            Exposed::StepsIntoCheck
        } else if self.checkers(piece.side).contains(&(from, attacker)) {
            Exposed::StillInCheck
        } else if attack.path().contains(&play.from) {
            Exposed::Pinned
        } else {
            Exposed::BecomesScreen
        };
        Obstacle::Exposed(why, attacker, from)
    }
}

impl Obstacle {
    pub fn text(self) -> Text {
        match self {
            Self::Turn => words::NOT_ITS_TURN.into(),
            Self::Shape(kind) => words::HOW_IT_MOVES[kind as usize].into(),
            Self::Palace => words::LEAVES_PALACE.into(),
            Self::River => words::CROSSES_RIVER.into(),
            Self::Leg(point) => words::leg(point),
            Self::Eye(point) => words::eye(point),
            Self::Blocked(point) => words::blocked(point),
            Self::OwnPiece(point) => words::own_piece(point),
            Self::NoScreen(point) => words::no_screen(point),
            Self::TwoScreens(first, second) => words::two_screens(first, second),
            Self::Exposed(Exposed::Pinned, piece, point) => words::pinned(piece, point),
            Self::Exposed(Exposed::StillInCheck, piece, point) => words::still_in_check(piece, point),
            Self::Exposed(Exposed::StepsIntoCheck, piece, point) => words::steps_into_check(piece, point),
            Self::Exposed(Exposed::BecomesScreen, piece, point) => words::becomes_screen(piece, point),
            Self::Facing => words::WOULD_FACE.into(),
        }
    }
}
