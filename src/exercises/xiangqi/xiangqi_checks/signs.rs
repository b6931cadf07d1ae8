//! How the classic mistakes show in a program.

use crate::check::classic::Does::{Prints, Right, Shows};
use crate::check::classic::{Probe, Sign};

const PLAIN: Probe = (include_str!("sample.txt"), Right);

pub const SIGNS: &[Sign] = &[
    (0, &[(board(0), Prints(|_| listed("Horse from (5,2)", &["7,3"]))), PLAIN]),
    (1, &[(board(1), Prints(|_| listed("Cannon from (5,4)", &["0,4", "1,4", "2,4", "3,4", "4,4"]))), PLAIN]),
    (3, &[(board(3), Prints(|_| listed("Elephant from (2,4)", &["0,2", "0,6", "4,2", "4,6"]))), PLAIN]),
    (
        4,
        &[
            (
                board(4),
                Shows(|output| output.lines().last().is_some_and(|count| count.parse::<u32>().is_ok())),
            ),
            PLAIN,
        ],
    ),
];

const fn board(mistake: usize) -> &'static str {
    super::words::GUIDE.mistakes[mistake].input
}

/// The output with these moves of one piece, and no others.
fn listed(piece: &str, points: &[&str]) -> String {
    let line = |(point, number): (&&str, usize)| format!("{number}) Move {piece} to ({point})\n");
    format!("{}{}\n", String::from_iter(points.iter().zip(1..).map(line)), points.len())
}
