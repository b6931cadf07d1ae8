//! How the classic mistakes show in a program.

use crate::check::classic::Does::{Faults, Prints, Right, Wrong};
use crate::check::classic::Sign;
use crate::compiler::FaultKind;

pub const SIGNS: &[Sign] = &[
    (0, &[("6\n", Faults(FaultKind::Bounds, "")), ("2\n", Right), ("5\n", Right)]),
    (0, &[("6\n", Wrong), ("2\n", Right), ("5\n", Right)]),
    (0, &[("1\n", Wrong), ("2\n", Right), ("5\n", Right)]),
    (1, &[("5\n", Prints(|right| right.replace("1  4  1\n", "1  4  2\n"))), ("4\n", Right), ("2\n", Right)]),
    (2, &[("2 4\n", Prints(|right| right.replace("to roll", "wins"))), ("2\n", Right)]),
];
