//! How a program is checked: on two tables whose sums fit in an `int`, in which the exam's answer adds.

use super::TableSum;
use crate::check::Range;
use crate::check::compare::ResultRows;
use crate::check::rows::{self, INT_MAX, INT_MIN, Rows, all_within, grid, grids, has_shape, ints};
use crate::check::simplify::{flatter, smaller, with};
use crate::exercises::checks::Check;
use crate::i18n::{Phrase, phrase};
use crate::random::Rng;

const INPUT: Phrase = phrase!(
    "Eight lines of four whole numbers: table 1 row by row, then table 2. Every cell and every sum fits in an `int`.",
    "共八行，每行四個整數：前四行是表格 1，後四行是表格 2。每個數和相加的結果都在 `int` 的範圍內。",
    "共八行，每行四个整数：前四行是表格 1，后四行是表格 2。每个数和相加的结果都在 `int` 的范围内。",
);

const OUTPUT: Phrase = phrase!(
    "The line `The sum of these two tables is >`, then four lines of four sums with spaces between.",
    "先印出一行 `The sum of these two tables is >`，再印出四行，每行四個和，以空格隔開。",
    "先输出一行 `The sum of these two tables is >`，再输出四行，每行四个和，用空格隔开。",
);

pub const CHECK: Check = Check::judged::<TableSum, Tables, ResultRows>(
    INPUT,
    include_str!("skeleton.c"),
    [include_str!("sample.txt"), include_str!("sample.out")],
)
.with_clues("sum of these|two tables|matrix|[4][4]|表格|矩陣|矩阵")
.with_output(OUTPUT)
.with_signs(super::signs::SIGNS);

#[derive(Default)]
struct Tables;

fn tables(cells: impl IntoIterator<Item = i64>) -> Rows {
    grid(&Vec::from_iter(cells), 4)
}

fn fits(first: i64, second: i64) -> bool {
    (INT_MIN..=INT_MAX).contains(&(first + second))
}

impl Range for Tables {
    type Input = Rows;

    fn write(&self, rows: &Rows) -> String {
        rows::write(rows)
    }

    fn read(&self, text: &str) -> Option<Rows> {
        rows::read(text)
    }

    fn admits(&self, rows: &Rows) -> bool {
        let cells = rows.concat();
        has_shape(rows, 8, 4)
            && all_within(rows, INT_MIN..=INT_MAX)
            && (0..16).all(|at| fits(cells[at], cells[at + 16]))
    }

    fn corners(&self) -> Vec<Rows> {
        let pairs = [(0, 0), (-1, -1), (INT_MAX - 1, 1), (-1, INT_MIN + 1), (INT_MAX, INT_MIN)];
        let even = pairs.map(|(first, second)| tables([[first; 16], [second; 16]].concat()));
        [tables(1..=32), tables(-16..16)].into_iter().chain(even).collect()
    }

    fn harder(&self) -> Vec<Rows> {
        vec![tables(with(&with(&[0; 32], 0, INT_MAX), 16, 1))]
    }

    fn random(&self, rng: &mut Rng) -> Option<Rows> {
        let mut cells = ints(rng, 32);
        for at in 0..16 {
            if !fits(cells[at], cells[at + 16]) {
                cells[at + 16] /= -2;
            }
        }
        Some(tables(cells))
    }

    fn simpler(&self, rows: &Rows) -> Vec<Rows> {
        let cells = rows.concat();
        grids([flatter(&cells, 0), smaller(&cells, 0)], 4)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::report::State;
    use crate::check::run::Run;
    use crate::exercises::checks::testing::checked;

    #[test]
    fn adding_in_an_int_passes_with_a_note() {
        let report = checked(&CHECK, |_, answer| {
            let wrapped =
                |word: &str| word.parse::<i64>().map_or(word.to_owned(), |sum| (sum as i32).to_string());
            let line = |line: &str| line.split(' ').map(wrapped).collect::<Vec<_>>().join(" ") + "\n";
            Run::printing(answer.lines().map(line).collect::<String>())
        });
        assert_eq!((report.state, report.trial), (State::Pass, None));
        assert!(report.beyond.unwrap().input.starts_with("2147483647 0"));
    }
}
