//! How the classic mistakes show in a program.

use crate::check::classic::Does::{Prints, Right, Shows};
use crate::check::classic::Sign;

pub const SIGNS: &[Sign] = &[
    (0, &[("4\n", Prints(|_| String::new())), ("3\n", Right), ("5\n", Prints(|_| String::new()))]),
    (2, &[("5\n", Shows(|found| ["4150", "54748"].iter().all(|number| found.contains(number))))]),
];
