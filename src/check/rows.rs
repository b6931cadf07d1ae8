//! Helpers for ranges whose inputs are lines of whole numbers.

use std::ops::RangeInclusive;

use crate::random::Rng;

pub type Rows = Vec<Vec<i64>>;

pub const INT_MIN: i64 = i32::MIN as i64;
pub const INT_MAX: i64 = i32::MAX as i64;

pub fn write(rows: &[Vec<i64>]) -> String {
    rows.iter().map(|row| write_line(row)).collect()
}

pub fn write_line(row: &[i64]) -> String {
    row.iter().map(i64::to_string).collect::<Vec<_>>().join(" ") + "\n"
}

pub fn read(text: &str) -> Option<Rows> {
    text.lines().map(|line| line.split_whitespace().map(|word| word.parse().ok()).collect()).collect()
}

/// A text of exactly one line.
pub fn read_line(text: &str) -> Option<Vec<i64>> {
    let [row] = read(text)?.try_into().ok()?;
    Some(row)
}

/// The cells, cut into lines of `width` numbers.
pub fn grid(cells: &[i64], width: usize) -> Rows {
    cells.chunks(width).map(<[_]>::to_vec).collect()
}

/// Each list of cells as a [`grid`].
pub fn grids(lists: impl IntoIterator<Item = Vec<Vec<i64>>>, width: usize) -> Vec<Rows> {
    lists.into_iter().flatten().map(|cells| grid(&cells, width)).collect()
}

/// Numbers of one magnitude: tiny, small, large, or at the limits of `int32_t`.
pub fn ints(rng: &mut Rng, count: usize) -> Vec<i64> {
    let scale = rng.below(10);
    let mut next = || match scale {
        0..=2 => rng.range(0..=9),
        3..=5 => rng.range(-9..=9),
        6 | 7 => rng.range(-999..=999),
        8 => rng.range(INT_MIN..=INT_MAX),
        _ => *rng.pick(&[INT_MIN, INT_MIN + 1, -2, -1, 0, 1, 2, INT_MAX - 1, INT_MAX]),
    };
    (0..count).map(|_| next()).collect()
}

pub fn within(numbers: &[i64], range: RangeInclusive<i64>) -> bool {
    numbers.iter().all(|number| range.contains(number))
}

pub fn all_within(rows: &[Vec<i64>], range: RangeInclusive<i64>) -> bool {
    rows.iter().all(|row| within(row, range.clone()))
}

pub fn has_shape(rows: &Rows, height: usize, width: usize) -> bool {
    rows.len() == height && rows.iter().all(|row| row.len() == width)
}
