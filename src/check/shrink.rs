//! Turns a failing input into a small one.

use std::collections::BTreeSet;

use super::subjects::{Case, Subject};

/// What came of trying a simpler input.
pub enum Attempt {
    StillFails,
    Passes,
    GiveUp,
}

/// Simplifies until no single simplification still fails. Returns whether it got that far.
pub fn shrink(subject: &dyn Subject, case: &mut Case, mut attempt: impl FnMut(&Case) -> Attempt) -> bool {
    let mut tried = BTreeSet::from([case.input.clone()]);
    // After a success the search goes on from the same place in the list, since what came before has
    // just been tried on much the same input. It ends only after a whole pass with no success.
    let mut from = 0;
    'simpler: loop {
        for (index, rows) in subject.simpler(&case.rows).into_iter().enumerate().skip(from) {
            let is_new = subject.admits(&rows) && tried.insert(subject.write(&rows));
            let Some(simpler) = is_new.then(|| simplification(subject, case, rows)).flatten() else {
                continue;
            };
            match attempt(&simpler) {
                Attempt::StillFails => {
                    (*case, from) = (simpler, index);
                    continue 'simpler;
                }
                Attempt::Passes => {}
                Attempt::GiveUp => return false,
            }
        }
        if from == 0 {
            return true;
        }
        from = 0;
    }
}

/// A wrong answer to a real question is never explained by an input that only asks for an error.
pub fn simplification(subject: &dyn Subject, of: &Case, rows: super::subjects::Rows) -> Option<Case> {
    let is_error = |case: &Case| subject.is_error(&case.rows, &case.expected);
    Case::new(subject, rows).filter(|simpler| is_error(of) || !is_error(simpler))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::plan::Plan;
    use crate::check::subjects;

    fn shrunk(slug: &str, input: &str, fails: impl Fn(&Case) -> bool) -> String {
        let subject = subjects::find(slug).unwrap();
        let mut case = Case::new(subject, subject.read(input).unwrap()).unwrap();
        assert!(shrink(subject, &mut case, |case| if fails(case) {
            Attempt::StillFails
        } else {
            Attempt::Passes
        }));
        case.input
    }

    #[test]
    fn finds_the_smallest_input_with_the_trouble_in_it() {
        let negative_odd = |case: &Case| case.rows[0].iter().any(|number| number % 2 == -1);
        assert_eq!(shrunk("parity-sort", "8 -2147483647 3 -6", negative_odd), "-1\n");
        let false_leap =
            |case: &Case| case.rows[0][0] % 100 == 0 && case.rows[0][0] > 2000 && case.rows[0][1] > 1;
        assert_eq!(shrunk("calendar", "7300 11", false_leap), "2100 2\n");
        assert_eq!(shrunk("ready-hand", "7W 8W 8W 7W", |case| case.expected.len() == 7), "1T 1T 1T 2T\n");
    }

    #[test]
    fn a_real_question_stays_one() {
        let board = Plan::new(subjects::find("xiangqi-checks").unwrap(), 1, 0).fixed.remove(0);
        let generals = shrunk("xiangqi-checks", &board.input, |_| true);
        assert_eq!(generals.split_whitespace().filter(|code| *code != "0").collect::<Vec<_>>(), ["1", "11"]);
    }

    #[test]
    fn ends_quickly_when_everything_fails() {
        for subject in subjects::all() {
            for mut case in Plan::new(subject, 2, 3).random {
                let mut runs = 0;
                assert!(shrink(subject, &mut case, |_| {
                    runs += 1;
                    Attempt::StillFails
                }));
                assert!(runs < 150, "{}: {runs} runs to reach {:?}", subject.slug(), case.input);
            }
        }
    }
}
