//! A student's pasted counts, each kept with the position and depth that they count.

use super::Counts;
use crate::exercises::xiangqi::form::FormState;
use crate::xiangqi::Setup;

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

/// The latest comes last.
#[derive(Default)]
pub struct Pasted(Vec<(Task, String)>);

impl Pasted {
    pub fn keep(&mut self, task: Task, text: String) {
        self.0.retain(|(kept, _)| *kept != task);
        self.0.extend((!text.is_empty()).then_some((task, text)));
    }

    pub fn of(&self, task: &Task) -> &str {
        self.0.iter().find(|(kept, _)| kept == task).map_or("", |(_, text)| text)
    }

    /// The latest counts, for a task that has none of its own.
    pub fn earlier(&self, task: &Task) -> Option<&String> {
        self.0.last().map(|(_, text)| text).filter(|_| self.of(task).is_empty())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_stay_with_their_position_and_depth() {
        let [first, deeper, followed] =
            ["startpos\n2", "startpos\n3", "startpos moves h2e2\n2"].map(Task::read);
        let mut pasted = Pasted::default();
        pasted.keep(first.clone(), "h2e2: 44".into());
        assert_eq!([pasted.of(&deeper), pasted.of(&followed)], ["", ""]);
        assert_eq!(pasted.earlier(&followed).unwrap(), "h2e2: 44");
        pasted.keep(followed.clone(), "h9g7: 1".into());
        assert_eq!((pasted.of(&first), pasted.earlier(&followed)), ("h2e2: 44", None));
    }
}
