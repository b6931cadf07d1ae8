//! The votes as the voting buttons see them, even while the text is unfinished or refused.

use super::{Counts, Group, Histogram, MOST_GROUPS, MOST_VOTES, SCORES};
use crate::exercises::{Exercise, spaced};
use crate::input::Reader;

/// Far more than nine full groups and their printed charts take.
const LONGEST_TEXT: usize = 8000;
/// A group may show this many words, so that a few too many can be taken out with the buttons.
const MOST_SHOWN: usize = 2 * MOST_VOTES;

/// Votes are kept as typed, so that a click never loses a word that is not a score.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct FormState {
    pub groups: Vec<Vec<String>>,
}

impl FormState {
    pub fn of(groups: &[Group]) -> Self {
        Self {
            groups: groups.iter().map(|group| group.scores.iter().map(usize::to_string).collect()).collect(),
        }
    }

    /// `None` where the text cannot be divided into groups.
    pub fn read(text: &str) -> Option<Self> {
        if text.len() > LONGEST_TEXT {
            return None;
        }
        let mut words =
            Reader::new(text, Histogram::TRANSCRIPT).all_words().into_iter().map(|word| word.text);
        let count = words.next().map_or(Some(1), |word| word.parse().ok())?;
        if !(1..=MOST_GROUPS).contains(&count) {
            return None;
        }
        let mut groups = Vec::new();
        for group in 1..=count {
            let n = words.next().map_or(Some(0), |word| word.parse().ok())?;
            let n = if group == count { usize::MAX } else { n };
            groups.push(words.by_ref().take(n).map(String::from).collect::<Vec<_>>());
        }
        groups.iter().all(|votes| votes.len() <= MOST_SHOWN).then_some(Self { groups })
    }

    pub fn text(&self) -> String {
        let lines = self.groups.iter().map(|votes| match votes.len() {
            0 => "0\n".to_owned(),
            n => format!("{n}\n{}\n", spaced(votes)),
        });
        format!("{}\n{}", self.groups.len(), lines.collect::<String>())
    }

    /// The text after a press. `None` where the press can do nothing.
    pub fn after(&self, action: Action) -> Option<String> {
        let mut groups = self.groups.clone();
        match action {
            Action::AddGroup if groups.len() < MOST_GROUPS => groups.push(Vec::new()),
            Action::RemoveGroup(group) if groups.len() > group.max(1) => drop(groups.remove(group)),
            Action::AddGroup | Action::RemoveGroup(_) => return None,
            Action::Vote { group, score } => {
                groups.get_mut(group).filter(|votes| votes.len() < MOST_VOTES)?.push(score.to_string());
            }
            Action::TakeBack { group, score: taken } => {
                let votes = groups.get_mut(group)?;
                votes.remove(votes.iter().rposition(|vote| score(vote) == Some(taken))?);
            }
        }
        Some(Self { groups }.text())
    }
}

#[derive(Debug, Clone, Copy)]
pub enum Action {
    AddGroup,
    RemoveGroup(usize),
    Vote { group: usize, score: usize },
    TakeBack { group: usize, score: usize },
}

pub fn score(vote: &str) -> Option<usize> {
    vote.parse().ok().filter(|score| (1..=SCORES).contains(score))
}

pub fn counts(votes: &[String]) -> Counts {
    let mut counts = Counts::default();
    votes.iter().filter_map(|vote| score(vote)).for_each(|score| counts.0[score - 1] += 1);
    counts
}
