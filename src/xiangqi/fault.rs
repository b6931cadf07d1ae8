//! Every way in which a setup can fail to be a position.

use super::{Kind, Move, Piece, Point, Position, Setup, Side, words};
use crate::i18n::Text;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Fault {
    UnknownCode(Point, i32),
    NoGeneral(Side),
    TooMany(Piece, Vec<Point>),
    Misplaced(Piece, Point),
    DoubledSoldiers(Piece, [Point; 2]),
    GeneralsFace([Point; 2]),
    /// This piece could take the general of the side that is not to move.
    CheckOutOfTurn(Piece, Move),
}

impl Fault {
    /// The offending pieces.
    pub fn points(&self) -> Vec<Point> {
        match self {
            Self::NoGeneral(_) => Vec::new(),
            Self::UnknownCode(point, _) | Self::Misplaced(_, point) => vec![*point],
            Self::TooMany(_, points) => points.clone(),
            Self::DoubledSoldiers(_, points) | Self::GeneralsFace(points) => points.to_vec(),
            Self::CheckOutOfTurn(_, capture) => vec![capture.from, capture.to],
        }
    }

    pub fn text(&self) -> Text {
        match self {
            Self::UnknownCode(point, code) => words::unknown_code(point, code),
            Self::NoGeneral(side) => words::no_general(side),
            Self::TooMany(piece, points) => {
                words::too_many(points.len(), piece, Text::list(points), piece.kind.most())
            }
            Self::Misplaced(piece, point) => {
                let rule = match piece.kind {
                    Kind::General => words::GENERAL_STANDS,
                    Kind::Advisor => words::ADVISOR_STANDS,
                    Kind::Elephant => words::ELEPHANT_STANDS,
                    _ => words::SOLDIER_STANDS,
                };
                words::misplaced(piece, point, rule)
            }
            Self::DoubledSoldiers(piece, [first, second]) => words::doubled(piece, first, second),
            Self::GeneralsFace([red, black]) => words::generals_face(red, black),
            Self::CheckOutOfTurn(piece, capture) => {
                words::check_out_of_turn(piece.side, piece, capture.from, piece.side.other())
            }
        }
    }
}

impl Setup {
    pub fn faults(&self) -> Vec<Fault> {
        let mut faults: Vec<_> = Point::all()
            .filter(|point| self.is_unknown(*point))
            .map(|point| Fault::UnknownCode(point, self.code(point)))
            .collect();
        // Attacks mean nothing until every piece is known and each palace holds its one general.
        let mut has_attacks = faults.is_empty();
        for piece in Piece::all() {
            let before = faults.len();
            self.faults_of(piece, &mut faults);
            has_attacks &= piece.kind != Kind::General || faults.len() == before;
        }
        if has_attacks {
            let position = Position::unchecked(self);
            let to = position.general(self.mover.other());
            for (from, piece) in position.checkers(self.mover.other()) {
                faults.push(match piece.kind {
                    Kind::General => Fault::GeneralsFace([from.min(to), from.max(to)]),
                    _ => Fault::CheckOutOfTurn(piece, Move { from, to }),
                });
            }
        }
        faults
    }

    fn faults_of(&self, piece: Piece, faults: &mut Vec<Fault>) {
        let points = self.points_of(piece);
        for &point in &points {
            if !piece.may_stand_on(point) {
                faults.push(Fault::Misplaced(piece, point));
            } else if let Some(other) = self.doubling(piece, point).filter(|other| point < *other) {
                faults.push(Fault::DoubledSoldiers(piece, [point, other]));
            }
        }
        if points.len() > piece.kind.most() {
            faults.push(Fault::TooMany(piece, points));
        } else if points.is_empty() && piece.kind == Kind::General {
            faults.push(Fault::NoGeneral(piece.side));
        }
    }
}
