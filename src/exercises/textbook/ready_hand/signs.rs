//! How the classic mistakes show in a program.

use crate::check::classic::Does::{Faults, Prints, Right};
use crate::check::classic::{Probe, Sign};
use crate::compiler::FaultKind;

const PLAIN: Probe = ("4B 4B 3T 4T\n", Right);
const NONE: &str = "No jiaor\n";

pub const SIGNS: &[Sign] = &[
    (
        0,
        &[
            ("1T 1T 2T 2T\n", Prints(|_| "2T.\n".into())),
            ("2T 2T 5B 5B\n", Prints(|_| "5B.\n".into())),
            PLAIN,
        ],
    ),
    (1, &[("1T 8B 8B 8B\n", Prints(|_| NONE.into())), ("2T 4B 5B 6B\n", Prints(|_| NONE.into())), PLAIN]),
    (2, &[("1T 2T 5B 5B\n", Prints(|_| "0T.3T.\n".into())), PLAIN]),
    (2, &[("5B 5B 8W 9W\n", Prints(|_| "7W.10W.\n".into())), PLAIN]),
    (2, &[("1T 2T 5B 5B\n", Faults(FaultKind::Bounds, "")), PLAIN]),
    (2, &[("5B 5B 8W 9W\n", Faults(FaultKind::Bounds, "")), PLAIN]),
    (3, &[("9T 1B 5W 5W\n", Prints(|_| "8T.2B.\n".into())), PLAIN]),
    (4, &[("7B 7B 7B 7B\n", Prints(|_| "7B.\n".into())), PLAIN]),
];
