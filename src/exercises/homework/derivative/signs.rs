//! How the classic mistakes show in a program.

use crate::check::classic::Does::{Prints, Right, Shows};
use crate::check::classic::Sign;

pub const SIGNS: &[Sign] = &[
    (
        0,
        &[
            ("0\n2\n1\n1 0\n", Prints(|right| right.replace("   -2\n", "   2\n"))),
            ("1\n3 0\n0\n1\n", Prints(|right| right.replace("   3\n", "   -3\n"))),
        ],
    ),
    (
        2,
        &[
            ("1\n6 2\n1\n3 1\n", Shows(|output| output.lines().any(|line| line.trim() == "f(x)"))),
            ("1\n6 2\n1\n3 2\n", Right),
        ],
    ),
];
