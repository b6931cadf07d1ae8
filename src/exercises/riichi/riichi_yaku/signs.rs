//! How the classic mistakes show in a program.

use crate::check::classic::Does::{Right, Shows};
use crate::check::classic::Sign;

const ACROSS_SUITS: &str = "8 9 10 0\n0\n4 5 6 0\n0\n16 17 18 0\n0\n32 32 32 0\n0\n27 27\n27\n1\n0\n";
const OPEN: &str = "1 2 3 0\n1\n4 5 6 0\n0\n7 8 9 0\n0\n2 3 4 0\n0\n8 8\n4\n1\n0\n";
const CLOSED: &str = "1 2 3 0\n0\n4 5 6 0\n0\n7 8 9 0\n0\n2 3 4 0\n0\n8 8\n4\n1\n0\n";
const WAIT_FOR_3: &str = "1 2 3 0\n0\n13 14 15 0\n0\n20 21 22 0\n0\n25 26 27 0\n0\n9 9\n3\n1\n0\n";
const WAIT_FOR_7: &str = "1 2 3 0\n0\n13 14 15 0\n0\n20 21 22 0\n0\n25 26 27 0\n0\n9 9\n25\n1\n0\n";
const MIDDLE_WAIT: &str = "1 2 3 0\n0\n13 14 15 0\n0\n20 21 22 0\n0\n25 26 27 0\n0\n9 9\n14\n1\n0\n";
const BOTH_WINDS: &str = "29 29 29 0\n1\n2 3 4 0\n0\n14 15 16 0\n0\n21 22 23 0\n0\n9 9\n9\n1\n1\n";
const OWN_WIND: &str = "29 29 29 0\n1\n2 3 4 0\n0\n14 15 16 0\n0\n21 22 23 0\n0\n9 9\n9\n1\n0\n";
const PREVAILING_WIND: &str = "29 29 29 0\n1\n2 3 4 0\n0\n14 15 16 0\n0\n21 22 23 0\n0\n9 9\n9\n0\n1\n";
const STRONGER: &str = "1 2 3 0\n0\n1 2 3 0\n0\n16 17 18 0\n0\n16 17 18 0\n0\n19 19\n19\n1\n0\n";

pub const SIGNS: &[Sign] = &[
    (0, &[(ACROSS_SUITS, Shows(|score| score.contains("White"))), (OWN_WIND, Right)]),
    (
        1,
        &[
            (
                OPEN,
                Shows(|score| {
                    ["Flush (6", "Straight (2", "No-points"].iter().any(|line| score.contains(line))
                }),
            ),
            (CLOSED, Right),
        ],
    ),
    (2, &[(WAIT_FOR_3, Shows(|score| score.contains("No-points"))), (MIDDLE_WAIT, Right)]),
    (2, &[(WAIT_FOR_7, Shows(|score| score.contains("No-points"))), (MIDDLE_WAIT, Right)]),
    (
        3,
        &[
            (BOTH_WINDS, Shows(|score| score.matches("wind (").count() == 1)),
            (OWN_WIND, Right),
            (PREVAILING_WIND, Right),
        ],
    ),
    (4, &[(STRONGER, Shows(|score| score.contains("Two sets") && score.contains("One set")))]),
    (4, &[(STRONGER, Shows(|score| score.contains("Terminal in") && score.contains("Terminal or")))]),
];
