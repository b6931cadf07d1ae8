//! What a student's pasted counts are counts of.

use std::fmt;

use super::Counts;
use crate::exercises::xiangqi::form::FormState;
use crate::xiangqi::Setup;
use crate::xiangqi::format::Format;

/// The position and the depth, as far as they have been typed.
#[derive(Debug, Clone, PartialEq)]
pub struct Task(Option<Setup>, Option<u8>);

impl Task {
    pub fn read(text: &str) -> Self {
        let form = FormState::read(text);
        Self(form.setup, form.number)
    }

    pub fn is_answered_by(&self, counts: &Counts) -> bool {
        *self == Self(Some(counts.position.setup()), Some(counts.depth))
    }
}

/// Its name, by which its counts are found.
impl fmt::Display for Task {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let fen = self.0.as_ref().map(|setup| Format::Fen.write(setup)).unwrap_or_default();
        write!(formatter, "{} {}", fen.trim_end(), self.1.unwrap_or(u8::MAX))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_task_is_named_by_its_position_and_depth_however_they_are_written() {
        let texts = ["startpos\n2", "position startpos\r\n2\r\n", "startpos\n3", "startpos moves h2e2\n2"];
        let [first, same, deeper, followed] = texts.map(|text| Task::read(text).to_string());
        assert!(first == same && first != deeper && first != followed);
    }
}
