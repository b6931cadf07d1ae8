//! How the classic mistakes show in a program.

use crate::check::classic::Does::{Faults, Right, Wrong};
use crate::check::classic::Sign;
use crate::compiler::FaultKind;

const LOPSIDED: &str = "1 2 3 4\n0 0 0 0\n0 0 0 0\n0 0 0 0\n10 20 30 40\n0 0 0 0\n0 0 0 0\n0 0 0 0\n";
const SYMMETRIC: &str =
    "1 2 3 4\n2 5 6 7\n3 6 8 9\n4 7 9 0\n10 20 30 40\n20 50 60 70\n30 60 80 90\n40 70 90 0\n";

pub const SIGNS: &[Sign] = &[
    (0, &[(LOPSIDED, Wrong), (SYMMETRIC, Right)]),
    (1, &[(SYMMETRIC, Faults(FaultKind::Bounds, "[1][4]`"))]),
];
