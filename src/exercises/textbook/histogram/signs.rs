//! How the classic mistakes show in a program.

use crate::check::classic::Does::{AsFor, Faults, Prints, Right, Wrong};
use crate::check::classic::Sign;
use crate::compiler::FaultKind;

pub const SIGNS: &[Sign] = &[
    (0, &[("2\n4\n3 3 3 3\n2\n1 5\n", Prints(|right| right.replacen("5\n", "5\n\n\n\n", 1)))]),
    (1, &[("2\n2\n1 2\n2\n4 5\n", AsFor("2\n2\n1 2\n4\n1 2 4 5\n"))]),
    (2, &[("1\n3\n5 5 4\n", Faults(FaultKind::Bounds, "[5]` is outside the array: the indexes"))]),
    (3, &[("1\n5\n1 4 4 4 2\n", Wrong), ("1\n1\n2\n", Wrong), ("1\n9\n1 1 1 2 2 3 3 4 5\n", Right)]),
];
