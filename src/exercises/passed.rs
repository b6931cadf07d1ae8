//! Which exercises this device has passed.
//!
//! Each has a key of its own, and nothing but its presence is read. So two tabs cannot undo each other, and
//! opening a backup gives the passes of both devices.

use crate::check::attempt::{Attempt, Stage};
use crate::check::draft;
use crate::check::report::State;
use crate::check::request::Work;

/// What is stored under each key.
pub const MARK: &str = "1";

pub fn key(slug: &str) -> String {
    ["xiti.v1.passed.", slug].concat()
}

/// The key that an attempt has earned, given that of the draft on which it was made. A program of Find the
/// bug is no draft, and one with a fault has passed only by luck.
pub fn earned(attempt: &Attempt, draft_key: &str) -> Option<String> {
    let slug = draft_key.strip_prefix(&draft::key("", false))?;
    let (request, Stage::Done(report)) = attempt.latest.as_ref()? else { return None };
    let is_sound = report.state == State::Pass && report.is_judged && report.fault().is_none();
    (request.work == Work::Check && is_sound).then(|| key(slug))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::report::Report;
    use crate::check::request::{Recipe, Request};
    use crate::i18n::Text;

    fn earned_by(work: Work, state: State, is_hunt: bool) -> Option<String> {
        let request = Request::new(Recipe::BuiltIn("sum".into()), Vec::new(), work);
        let stage = Stage::Done(Report::new(state, Text::default()).into());
        earned(&Attempt { latest: Some((request.into(), stage)), number: 1 }, &draft::key("sum", is_hunt))
    }

    #[test]
    fn version_1_is_a_key_for_each_exercise() {
        assert_eq!(earned_by(Work::Check, State::Pass, false).unwrap(), "xiti.v1.passed.sum");
    }

    #[test]
    fn only_a_check_of_ones_own_draft_counts() {
        let others = [
            earned_by(Work::Check, State::Wrong, false),
            earned_by(Work::Check, State::Pass, true),
            earned_by(Work::Try("1\n".into()), State::Pass, false),
            earned_by(Work::Mark(7), State::Pass, false),
            earned(&Attempt::default(), &draft::key("sum", false)),
        ];
        assert_eq!(others, [const { None }; 5]);
    }
}
