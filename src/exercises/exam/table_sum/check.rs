//! How a program is checked: on two tables of any `int32_t`.

use super::TableSum;
use crate::check::Range;
use crate::check::compare::ResultRows;
use crate::check::rows::{self, INT_MAX, INT_MIN, Rows, all_within, grid, grids, has_shape, ints};
use crate::check::simplify::{flatter, smaller};
use crate::exercises::checks::Check;
use crate::i18n::{Phrase, phrase};
use crate::random::Rng;

const CONTRACT: Phrase = phrase!(
    "Read two 4×4 tables and print their sum. A cell may be any `int32_t`, so a sum may need `long long`.",
    "讀入兩個 4×4 表格，印出它們的和。每格可以是任何 `int32_t`，所以和可能需要 `long long`。",
    "读入两个 4×4 表格，输出它们的和。每格可以是任何 `int32_t`，所以和可能需要 `long long`。",
);

pub const CHECK: Check = Check::judged::<TableSum, Tables, ResultRows>(
    CONTRACT,
    include_str!("skeleton.c"),
    include_str!("sample.txt"),
);

#[derive(Default)]
struct Tables;

fn tables(cells: impl IntoIterator<Item = i64>) -> Rows {
    grid(&Vec::from_iter(cells), 4)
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
        has_shape(rows, 8, 4) && all_within(rows, INT_MIN..=INT_MAX)
    }

    fn corners(&self) -> Vec<Rows> {
        let same = [0, -1, INT_MAX, INT_MIN].map(|cell| tables([cell; 32]));
        [tables(1..=32), tables(-16..16)].into_iter().chain(same).collect()
    }

    fn random(&self, rng: &mut Rng) -> Option<Rows> {
        Some(tables(ints(rng, 32)))
    }

    fn simpler(&self, rows: &Rows) -> Vec<Rows> {
        let cells = rows.concat();
        grids([flatter(&cells, 0), smaller(&cells, 0)], 4)
    }
}
