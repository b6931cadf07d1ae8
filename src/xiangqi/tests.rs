//! Holds the fast generator to one written straight from the rules.

use super::obstacle::Exposed;
use super::*;
use crate::input::{Reader, Transcript};
use crate::random::Rng;
use crate::testing::for_all;

pub fn setup(fen: &str) -> Setup {
    format::read_fen(&mut Reader::new(fen, Transcript::NONE)).unwrap()
}

pub fn position(fen: &str) -> Position {
    Position::new(&setup(fen)).unwrap()
}

pub fn play(iccs: &str) -> Move {
    Move::from_iccs(iccs).unwrap()
}

/// Whether the piece on `from` could go to `to`, whatever then happens to its general.
fn plain_reaches(board: &Setup, from: Point, to: Point) -> bool {
    let Some(piece) = board.piece(from) else { return false };
    if board.piece(to).is_some_and(|target| target.side == piece.side) {
        return false;
    }
    let (rows, columns) = (to.row() - from.row(), to.column() - from.column());
    let (high, wide) = (rows.abs(), columns.abs());
    let is_empty = |i, j| board.code(from.offset(i, j).unwrap()) == 0;
    let is_straight = high == 0 || wide == 0;
    let between = || (1..high + wide).filter(|n| !is_empty(n * rows.signum(), n * columns.signum())).count();
    let is_facing = wide == 0 && board.piece(to).is_some_and(|target| target.kind == Kind::General);
    match piece.kind {
        Kind::General => (high + wide == 1 && piece.may_stand_on(to)) || (is_facing && between() == 0),
        Kind::Advisor => high == 1 && wide == 1 && piece.may_stand_on(to),
        Kind::Elephant => high == 2 && wide == 2 && piece.may_stand_on(to) && is_empty(rows / 2, columns / 2),
        Kind::Horse => high * wide == 2 && is_empty(rows / 2, columns / 2),
        Kind::Chariot => is_straight && between() == 0,
        Kind::Cannon => is_straight && between() == usize::from(board.code(to) != 0),
        Kind::Soldier => {
            (rows == piece.side.forward() && wide == 0)
                || (high == 0 && wide == 1 && from.rank(piece.side) >= 5)
        }
    }
}

fn plain_is_attacked(board: &Setup, side: Side) -> bool {
    let general = board.points_of(Kind::General.of(side))[0];
    Point::all().any(|from| plain_reaches(board, from, general))
}

fn plain_after(board: &Setup, play: Move) -> Setup {
    let mut next = Setup { mover: board.mover.other(), ..board.clone() };
    next.carry(play);
    next
}

fn plain_moves(board: &Setup) -> Vec<Move> {
    let own = board.pieces().filter(|(_, piece)| piece.side == board.mover);
    own.flat_map(|(from, _)| Point::all().map(move |to| Move { from, to }))
        .filter(|play| plain_reaches(board, play.from, play.to))
        .filter(|play| !plain_is_attacked(&plain_after(board, *play), board.mover))
        .collect()
}

#[test]
fn the_generator_agrees_with_the_plain_rules_through_random_games() {
    for_all(400, (0..u64::MAX, 0..31_usize), |(seed, pieces)| {
        let mut rng = Rng::new(seed);
        let mut board = Setup::random(&mut rng, pieces);
        let mut position = Position::new(&board).unwrap();
        for _ in 0..16 {
            let moves = plain_moves(&board);
            assert_eq!(position.moves(), moves, "{}", format::Format::Fen.write(&board));
            assert_eq!(position.is_check(), plain_is_attacked(&board, board.mover));
            assert_eq!(position.has_move(), !moves.is_empty());
            if moves.is_empty() {
                break;
            }
            let play = *rng.pick(&moves);
            (board, position) = (plain_after(&board, play), position.after(play));
            assert_eq!(position.setup(), board);
        }
    });
}

#[test]
fn a_refusal_blames_the_general_s_safety_only_when_the_piece_could_get_there() {
    for_all(60, (0..u64::MAX, 5..31_usize), |(seed, pieces)| {
        let board = Setup::random(&mut Rng::new(seed), pieces);
        let position = Position::new(&board).unwrap();
        for (from, _) in board.pieces().filter(|(_, piece)| piece.side == Side::Red) {
            let candidates = position.candidates(from);
            for play in Point::all().map(|to| Move { from, to }) {
                let gets_there =
                    matches!(position.obstacle(play), None | Some(Obstacle::Exposed(..) | Obstacle::Facing));
                assert_eq!(gets_there, plain_reaches(&board, from, play.to));
                assert!(!gets_there || candidates.contains(&play));
            }
        }
    });
}

#[test]
fn each_refusal_names_its_cause() {
    let at = |row, column| Point::new(row, column).unwrap();
    let exposed = |why, kind: Kind, point| Obstacle::Exposed(why, kind.of(Side::Black), point);
    let start = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR";
    for (fen, iccs, obstacle) in [
        (start, "b0d1", Obstacle::Leg(at(0, 2))),
        (start, "b2b7", Obstacle::NoScreen(at(7, 1))),
        (start, "b2b8", Obstacle::Blocked(at(7, 1))),
        (start, "a3b3", Obstacle::Shape(Kind::Soldier)),
        (start, "d0c1", Obstacle::Palace),
        (start, "a0b0", Obstacle::OwnPiece(at(0, 1))),
        (start, "a9a8", Obstacle::Turn),
        ("3k5/9/9/9/9/2B6/3p5/9/9/4K4", "c4e2", Obstacle::Eye(at(3, 3))),
        ("3k5/9/9/9/9/2B6/3p5/9/9/4K4", "c4e6", Obstacle::River),
        ("4k4/9/9/9/9/4N4/9/9/9/4K4", "e4d6", Obstacle::Facing),
        ("3k5/4r4/9/9/9/4N4/9/9/9/4K4", "e4c5", exposed(Exposed::Pinned, Kind::Chariot, at(8, 4))),
        ("3k5/4c4/9/9/9/R8/9/9/9/4K4", "a4e4", exposed(Exposed::BecomesScreen, Kind::Cannon, at(8, 4))),
        ("3k5/4r4/9/9/9/R8/9/9/9/4K4", "a4a5", exposed(Exposed::StillInCheck, Kind::Chariot, at(8, 4))),
        ("3k5/5r3/9/9/9/9/9/9/9/4K4", "e0f0", exposed(Exposed::StepsIntoCheck, Kind::Chariot, at(8, 5))),
    ] {
        assert_eq!(position(fen).obstacle(play(iccs)), Some(obstacle), "{fen} {iccs}");
    }
}

#[test]
fn every_fault_is_listed() {
    let faults = setup("4k4/9/9/9/9/2P6/2P6/9/RRR6/3BK4").faults();
    assert!(matches!(
        faults[..],
        [Fault::Misplaced(..), Fault::TooMany(..), Fault::DoubledSoldiers(..), Fault::GeneralsFace(_)]
    ));
    assert_eq!(Setup::default().faults(), Side::BOTH.map(Fault::NoGeneral));
    assert_eq!(Setup::start().faults(), []);
}

#[test]
fn mirroring_and_swapping_colours_keep_the_meaning() {
    for_all(50, 0..u64::MAX, |seed| {
        let board = Setup::random(&mut Rng::new(seed), 20);
        let count = |board: &Setup| Position::new(board).unwrap().moves().len();
        assert_eq!([count(&board.mirrored()), count(&board.colours_swapped())], [count(&board); 2]);
        assert_eq!(board.colours_swapped().colours_swapped(), board);
    });
}
