//! Turns a failing input into a small one.

use std::collections::BTreeSet;

use super::range::Input;
use super::{Breakdown, Case, Subject};

/// What came of trying a simpler input.
pub enum Attempt {
    StillFails,
    Passes,
    GiveUp,
}

/// Simplifies until no single simplification still fails. Returns whether it got that far.
pub async fn shrink(
    subject: &mut Subject,
    case: &mut Case,
    mut attempt: impl AsyncFnMut(&Subject, &Case) -> Result<Attempt, Breakdown>,
) -> Result<bool, Breakdown> {
    let mut tried = BTreeSet::from([case.input.clone()]);
    // After a success the search goes on from the same place in the list, since what came before has
    // just been tried on much the same input. It ends only after a whole pass with no success.
    let mut from = 0;
    'simpler: loop {
        for (index, value) in case.value.simpler().into_iter().enumerate().skip(from) {
            let Some(value) = value.filter(|value| tried.insert(value.text())) else { continue };
            let Some(simpler) = simplification(subject, case, value).await? else { continue };
            match attempt(subject, &simpler).await? {
                Attempt::StillFails => {
                    (*case, from) = (simpler, index);
                    continue 'simpler;
                }
                Attempt::Passes => {}
                Attempt::GiveUp => return Ok(false),
            }
        }
        if from == 0 {
            return Ok(true);
        }
        from = 0;
    }
}

/// A wrong answer to a real question is never explained by an input that only asks for an error.
pub async fn simplification(
    subject: &mut Subject,
    of: &Case,
    value: Input,
) -> Result<Option<Case>, Breakdown> {
    let is_error = |case: &Case| case.value.is_error(&case.expected);
    Ok(subject.case(value).await?.filter(|simpler| is_error(of) || !is_error(simpler)))
}
