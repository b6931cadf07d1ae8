//! How the classic mistakes show in a program.

use crate::check::classic::Does::{Prints, Right};
use crate::check::classic::Sign;

/// Ten students, each of whose grades is their rank.
const RANKS: &str = "1 1 1 1 1 1\n2 2 2 2 2 2\n3 3 3 3 3 3\n4 4 4 4 4 4\n5 5 5 5 5 5\n6 6 6 6 6 6\n7 7 7 7 7 7\n8 8 8 8 8 8\n9 9 9 9 9 9\n10 10 10 10 10 10\n";
const HALF_ZERO: &str = "0 0 0 0 0 0\n0 0 0 0 0 0\n0 0 0 0 0 0\n0 0 0 0 0 0\n0 0 0 0 0 0\n6 6 6 6 6 6\n7 7 7 7 7 7\n8 8 8 8 8 8\n9 9 9 9 9 9\n10 10 10 10 10 10\n";

pub const SIGNS: &[Sign] = &[
    (0, &[(RANKS, Prints(|right| with_standards(right, [8, 7, 5, 2, 1])))]),
    (1, &[(RANKS, Prints(|right| with_standards(right, [9, 8, 6, 3, 2])))]),
    (1, &[(RANKS, Prints(|right| with_standards(right, [10, 9, 6, 4, 3])))]),
    (2, &[(HALF_ZERO, Prints(|right| with_standards(right, [10, 9, 8, 7, 6]))), (RANKS, Right)]),
];

/// The table, with the same five standards in every subject.
fn with_standards(table: &str, grades: [u8; 5]) -> String {
    let row =
        |(row, grade): (&str, u8)| format!("{}{}\n", &row[.."TOP 12%".len()], format!(" {grade}").repeat(6));
    let (heading, rows) = table.split_once('\n').unwrap_or_default();
    format!("{heading}\n{}", String::from_iter(rows.lines().zip(grades).map(row)))
}
