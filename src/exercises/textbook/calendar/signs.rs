//! How the classic mistakes show in a program.

use crate::check::classic::Does::{Right, Shows, Wrong};
use crate::check::classic::{Does, Sign};

const LEAP: Does = Shows(|february| february.split_whitespace().last() == Some("29"));
const COMMON: Does = Shows(|february| february.split_whitespace().last() == Some("28"));

pub const SIGNS: &[Sign] = &[
    (0, &[("1900 2\n", LEAP), ("1901 2\n", COMMON), ("1904 2\n", LEAP), ("2100 2\n", LEAP)]),
    (1, &[("2000 2\n", COMMON), ("2004 2\n", LEAP), ("1900 2\n", Right)]),
    (2, &[("2021 1\n", Wrong), ("2021 2\n", Wrong), ("2021 3\n", Right), ("2024 12\n", Right)]),
];
