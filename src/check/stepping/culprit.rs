//! The moment that matters in a run that goes wrong.

use serde::{Deserialize, Serialize};

use crate::check::report::{State, Trial};
use crate::compiler::Diagnostic;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Culprit {
    /// A fault, or where the program was stopped.
    Cause(Diagnostic),
    /// The offset of the first wrong character, and of what the answer has in its place.
    Character { got: usize, expected: Option<usize> },
    /// All that it printed is right so far as it goes. With the offset of what the answer has next.
    End(Option<usize>),
}

impl Culprit {
    /// `got` is all of the output. `counts_spaces` says whether a space or a line break can be wrong.
    pub fn of(trial: &Trial, got: &str, counts_spaces: bool) -> Option<Self> {
        if let Some(cause) = trial.causes().next() {
            return Some(Self::Cause(cause.clone()));
        }
        let Some(mark) = trial.got.mark.clone().filter(|mark| got.is_char_boundary(mark.start)) else {
            return (trial.state != State::Pass).then_some(Self::End(None));
        };
        let wanted =
            trial.expected.as_ref().and_then(|expected| Some((&expected.text, expected.mark.clone()?)));
        let is_missing = mark.is_empty() && got[mark.start..].trim().is_empty();
        let (text, start) = match wanted.clone() {
            _ if is_missing && (!counts_spaces || mark.start == 0) => {
                return Some(Self::End(wanted.map(|(_, own)| own.start)));
            }
            Some((text, own)) if is_missing => (text, text[..own.start].trim_end().len()),
            Some((text, own)) if !own.is_empty() || counts_spaces => (text, own.start),
            _ => return Some(Self::Character { got: mark.start, expected: None }),
        };
        // A word may be printed piece by piece, and begin rightly.
        let pairs = got[mark.start..].chars().zip(text[start..].chars());
        let same: usize = pairs.take_while(|(one, other)| one == other).map(|(one, _)| one.len_utf8()).sum();
        let (at, expected) =
            (mark.start + same, Some(start + same).filter(|at| !text[*at..].trim().is_empty()));
        Some(if at < got.len() { Self::Character { got: at, expected } } else { Self::End(expected) })
    }
}
