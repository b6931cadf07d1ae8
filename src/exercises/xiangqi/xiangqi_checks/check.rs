//! How a program is checked: on boards crowded where the generals stand, and invalid in every way.

use super::listed::{MoveList, survey};
use super::{Checks, starts_in_check};
use crate::check::Range;
use crate::check::rows::{self, INT_MAX, INT_MIN, Rows, all_within, grid, grids, has_shape};
use crate::check::simplify::{nearer, with};
use crate::compiler::{Scaffold, Source};
use crate::exercises::checks::Check;
use crate::i18n::{Phrase, phrase};
use crate::random::Rng;
use crate::xiangqi::{Point, Position, Setup};

const DUTY: Phrase = phrase!(
    "Write `checkmate`, which prints the moves and returns their count, or -1 for an invalid board. Xiti supplies `mychess.h`, and a `main` that reads the board and prints that value; a `main` of your own is set aside.",
    "寫出 `checkmate`：印出每一步棋並回傳步數，盤面不合法則回傳 -1。Xiti 會提供 `mychess.h`，以及負責讀入盤面、印出回傳值的 `main`；你自己的 `main` 不會執行。",
    "写出 `checkmate`：输出每一步棋并返回步数，局面不合法则返回 -1。Xiti 会提供 `mychess.h`，以及负责读入局面、输出返回值的 `main`；你自己的 `main` 不会运行。",
);

const INPUT: Phrase = phrase!(
    "Ten lines of nine codes, Red's back rank (row 0) first. 0 is empty. Red has 1 general, 2 advisor, 3 elephant, 4 horse, 5 chariot, 6 cannon and 7 soldier; Black's codes are 10 more. Neither side starts in check.",
    "十列、每列九個代碼，從紅方底線（第 0 列）開始。0 是空位；紅方的帥、仕、相、傌、俥、炮、兵依序是 1 到 7，黑方的代碼再加 10。一開始雙方都沒有被將軍。",
    "共十行，每行九个代码，第一行是红方底线（第 0 行）。0 是空位；红方的帅、仕、相、马、车、炮、兵依次是 1 到 7，黑方的代码再加 10。一开始双方都没有被将军。",
);

pub const CHECK: Check = Check::judged::<Checks, Boards, MoveList>(
    INPUT,
    include_str!("skeleton.c"),
    [include_str!("sample.txt"), include_str!("sample.out")],
)
.with_scaffold(scaffold)
.with_duty(DUTY)
.with_fine_print(super::fine_print::FINE_PRINT)
.with_signs(super::signs::SIGNS);

fn scaffold() -> Scaffold {
    let header = Source::new("mychess.h", include_str!("mychess.h"));
    Scaffold::harnessed(include_str!("main.c"), vec![header])
}

#[derive(Default)]
struct Boards;

/// Ninety codes, row 0 first.
type Board = Vec<i64>;

const GENERAL: i64 = 1;
const SOLDIER: i64 = 7;
const BLACK: i64 = 10;
/// How many a side may have, by code.
const MOST: [usize; 8] = [0, 1, 2, 2, 2, 2, 2, 5];
const INVALID: &str = "-1\n";

/// Each word is a code, then a row and a column.
const CORNERS: &[&str] = &[
    "1:03 11:94",
    "1:04 11:94 4:54",
    "1:03 11:94 4:55 13:74 12:84",
    "1:03 11:94 4:64 15:86 14:82",
    "1:03 11:94 6:40 17:64",
    "1:03 11:94 6:40 17:64 12:84",
    "1:03 11:94 6:44 4:52",
    "1:03 11:94 5:24 4:54",
    "1:03 11:94 5:23 15:63",
    "1:03 11:94 7:83 7:92 7:74",
    "1:13 11:94 15:20 15:00 14:35",
    "1:03 11:74 7:54 7:84",
    "1:03",
    "11:94",
    "",
    "1:03 1:15 11:94",
    "1:03 11:94 8:40",
    "1:03 11:94 7:30 7:40",
    "1:03 11:94 17:50 17:60",
    "1:03 11:94 7:50 7:51 7:52 7:56 7:57 7:58",
];

/// Each kind of piece that has its own points, just off them, for each side.
const MISPLACED: &[&str] = &[
    "1:02 11:94",
    "1:33 11:94",
    "1:03 11:96",
    "1:03 11:64",
    "1:03 11:94 2:04",
    "1:03 11:94 12:83",
    "1:03 11:94 3:22",
    "1:03 11:94 3:60",
    "1:03 11:94 3:52",
    "1:03 11:94 13:30",
    "1:03 11:94 13:42",
    "1:03 11:94 7:20",
    "1:03 11:94 7:41",
    "1:03 11:94 17:70",
    "1:03 11:94 17:57",
];

/// The chariot could check, but must deal with the check on its own general.
const RED_IN_CHECK: &str = "1:03 11:94 5:20 15:08";

fn board(pieces: &str) -> Rows {
    let mut board = vec![0; 90];
    for (code, point) in pieces.split(' ').filter_map(|word| word.split_once(':')) {
        let point: usize = point.parse().unwrap_or_default();
        board[point / 10 * 9 + point % 10] = code.parse().unwrap_or_default();
    }
    grid(&board, 9)
}

fn setup(rows: &Rows) -> Setup {
    let mut setup = Setup::default();
    Point::all()
        .for_each(|point| setup.set_code(point, rows[point.row() as usize][point.column() as usize] as i32));
    setup
}

impl Range for Boards {
    type Input = Rows;

    fn write(&self, rows: &Rows) -> String {
        rows::write(rows)
    }

    fn read(&self, text: &str) -> Option<Rows> {
        rows::read(text)
    }

    fn admits(&self, rows: &Rows) -> bool {
        has_shape(rows, 10, 9)
            && all_within(rows, INT_MIN..=INT_MAX)
            && !starts_in_check(&Position::new(&setup(rows)))
    }

    fn corners(&self) -> Vec<Rows> {
        CORNERS.iter().chain(MISPLACED).copied().map(board).collect()
    }

    fn harder(&self) -> Vec<Rows> {
        vec![board(RED_IN_CHECK)]
    }

    fn random(&self, rng: &mut Rng) -> Option<Rows> {
        // Left to chance, a board often has a general in check.
        let mut board = std::iter::repeat_with(|| scatter(rng)).find(|board| self.admits(&grid(board, 9)))?;
        if rng.one_in(5) {
            spoil(&mut board, rng);
        }
        Some(grid(&board, 9))
    }

    fn random_count(&self) -> usize {
        700
    }

    fn simpler(&self, rows: &Rows) -> Vec<Rows> {
        let board = rows.concat();
        let pieces: Vec<_> = (0..90).filter(|at| board[*at] != 0).collect();
        let bare = board.iter().map(|code| if code % BLACK == GENERAL { *code } else { 0 }).collect();
        let fewer = pieces.iter().map(|at| with(&board, *at, 0)).collect();
        let unknown = pieces.iter().filter(|at| !(0..=17).contains(&board[**at]));
        let plainer =
            unknown.flat_map(|at| nearer(board[*at], 0).into_iter().map(|code| with(&board, *at, code)));
        grids([vec![bare], fewer, plainer.collect()], 9)
    }

    fn is_error(&self, _: &Rows, expected: &str) -> bool {
        expected == INVALID
    }

    fn has_one_answer(&self, rows: &Rows, _: &str) -> bool {
        survey(&rows::write(rows))
            .is_some_and(|survey| survey.position.is_ok() && survey.risky().next().is_none())
    }

    fn gives_answer(&self, output: &str) -> bool {
        output.contains("Move")
            || output.lines().any(|line| line.trim().parse::<i64>().is_ok_and(|count| count != -1))
    }
}

fn may_stand(code: i64, at: usize) -> bool {
    let (row, column) = (if code > BLACK { 9 - at / 9 } else { at / 9 }, at % 9);
    let in_palace = row <= 2 && (3..=5).contains(&column);
    match code % BLACK {
        GENERAL => in_palace,
        2 => in_palace && (row + column) % 2 == 1,
        3 => row <= 4 && row % 2 == 0 && (row + column) % 4 == 2,
        SOLDIER => row >= 5 || (row >= 3 && column % 2 == 0),
        _ => true,
    }
}

fn place(board: &mut Board, code: i64, rng: &mut Rng, suits: impl Fn(usize) -> bool) -> Option<usize> {
    let free: Vec<_> = (0..90).filter(|at| board[*at] == 0 && suits(*at)).collect();
    let at = (!free.is_empty()).then(|| *rng.pick(&free))?;
    board[at] = code;
    Some(at)
}

fn count(board: &Board, code: i64) -> usize {
    board.iter().filter(|other| **other == code).count()
}

/// Pieces beside a general or on its lines make screens, pins and blocked legs.
fn scatter(rng: &mut Rng) -> Board {
    let mut board = vec![0; 90];
    let generals = [GENERAL, GENERAL + BLACK]
        .map(|code| place(&mut board, code, rng, |at| may_stand(code, at)).unwrap_or_default());
    for _ in 0..2 + rng.below(20) {
        let kind = *rng.pick(&[2, 3, 4, 4, 5, 5, 6, 6, SOLDIER]);
        let code = kind + BLACK * rng.range(0..=1);
        let (general, aim) = (*rng.pick(&generals), rng.below(3));
        let is_aimed = |at: usize| {
            let (down, across) = ((at / 9).abs_diff(general / 9), (at % 9).abs_diff(general % 9));
            [true, down == 0 || across == 0, down.max(across) <= 3][aim]
        };
        let is_doubled =
            |at: usize| kind == SOLDIER && (at % 9..90).step_by(9).any(|other| board[other] == code);
        let spots: Vec<_> =
            (0..90).map(|at| may_stand(code, at) && is_aimed(at) && !is_doubled(at)).collect();
        if count(&board, code) < MOST[kind as usize] {
            place(&mut board, code, rng, |at| spots[at]);
        }
    }
    board
}

/// Adds one fault.
fn spoil(board: &mut Board, rng: &mut Rng) {
    let side = BLACK * rng.range(0..=1);
    match rng.below(8) {
        0 => {
            let code = *rng.pick(&[-1, 8, 9, 10, 18, 21, 257, INT_MIN, INT_MAX]);
            place(board, code, rng, |_| true);
        }
        1 => board.iter_mut().filter(|code| **code == side + GENERAL).for_each(|code| *code = 0),
        2 | 3 => {
            let kind = 1 + rng.below(7);
            let code = side + kind as i64;
            for _ in count(board, code)..=MOST[kind] {
                place(board, code, rng, |at| may_stand(code, at));
            }
        }
        4 => {
            let (column, rows) = (2 * rng.below(5), if side == 0 { [3, 4] } else { [5, 6] });
            rows.iter().for_each(|row| board[9 * row + column] = side + SOLDIER);
        }
        _ => {
            let code = side + rng.pick(&[GENERAL, 2, 3, SOLDIER]);
            if let Some(old) = board.iter_mut().find(|other| **other == code) {
                *old = 0;
            }
            // Just beside a lawful point, or across the river, is where a careless test lets it through.
            let is_near = |at: usize| {
                [at.wrapping_sub(9), at.wrapping_sub(1), at + 1, at + 9, at + 18]
                    .iter()
                    .any(|near| *near < 90 && may_stand(code, *near))
            };
            let anywhere = rng.one_in(3);
            place(board, code, rng, |at| !may_stand(code, at) && (anywhere || is_near(at)));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::report::State;
    use crate::exercises::checks::testing::{random_outputs, shrunk, with_errors_as};

    #[test]
    fn an_error_may_be_reported_in_any_words_but_not_answered() {
        assert_eq!(with_errors_as(&CHECK, "-1", "Bad input!"), State::Pass);
        assert_eq!(with_errors_as(&CHECK, "-1", "0"), State::Wrong);
    }

    #[test]
    fn a_real_question_stays_one() {
        let generals = shrunk(&CHECK, include_str!("sample.txt"), |_| true);
        assert_eq!(generals.split_whitespace().filter(|code| *code != "0").collect::<Vec<_>>(), ["1", "11"]);
    }

    #[test]
    fn random_boards_give_checks_by_every_piece_that_can() {
        let outputs = random_outputs(&CHECK);
        for piece in ["General", "Horse", "Chariot", "Cannon", "Soldier"] {
            assert!(outputs.matches(piece).count() >= 10, "{piece}");
        }
        assert!((100..300).contains(&outputs.matches("-1\n").count()));
    }
}
