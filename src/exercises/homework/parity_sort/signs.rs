//! How the classic mistakes show in a program.

use crate::check::classic::Does::{Faults, Right, Wrong};
use crate::check::classic::Sign;
use crate::compiler::FaultKind;

const FAR_APART: &str = "-2000000000 2000000000 2000000001 -2000000001\n";
const NEARER: &str = "-1000000000 1000000000 1000000001 -1000000001\n";

pub const SIGNS: &[Sign] = &[
    (0, &[("-3 -8 5 -1 2\n", Wrong), ("-2 -8 4 5 1 7\n", Right)]),
    (1, &[(FAR_APART, Faults(FaultKind::Overflow, "")), (NEARER, Right)]),
    (1, &[(FAR_APART, Wrong), (NEARER, Right), ("2000000000 2147483646 2000000001 2147483647\n", Right)]),
    (2, &[("1 0 -2 2 0\n", Wrong), ("1 4 -2 2 4\n", Right), ("-3 -8 5 -1 2\n", Right)]),
];
