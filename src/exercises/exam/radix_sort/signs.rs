//! How the classic mistakes show in a program.

use crate::check::classic::Does::{Prints, Right};
use crate::check::classic::Sign;

pub const SIGNS: &[Sign] = &[(
    2,
    &[
        ("27 21 24 13 18\n", Prints(|right| right.replace("13 18 21 24 27", "18 13 27 24 21"))),
        ("91 82 73 64 55\n", Right),
    ],
)];
