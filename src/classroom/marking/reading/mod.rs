//! From what a teacher opens to each student's program. A worker does it.

mod bundles;
mod naming;
mod online_text;
mod program;
#[cfg(test)]
mod tests;
mod unpack;

use std::collections::BTreeMap;
use std::rc::Rc;

pub use naming::{Identity, System};
use serde::{Deserialize, Serialize};
pub use unpack::{Given, check_size, is_worth_reading};

use self::bundles::Bundle;
use super::{MOST_STUDENTS, alike, digest, words};
use crate::check::request::Recipe;
use crate::check::service::Assignment;
use crate::compiler::Source;
use crate::i18n::Text;
use crate::jobs::{Call, Worker};

/// Of one student's, to be searched for a student number.
const MOST_LABELS: usize = 12;

#[derive(Serialize, Deserialize)]
pub struct ReadClass {
    pub subject: Recipe,
    /// What every student was given to begin with.
    pub starter: String,
    pub files: Vec<Given>,
}

impl Call for ReadClass {
    const SERVED_BY: Worker = Worker::Judge;
    const ID: &'static str = "class";
    type Update = ();
    type Reply = Result<Class, Text>;
}

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Class {
    /// In order of name.
    pub submissions: Vec<Submission>,
    /// Each only once, however many handed it in.
    pub programs: Vec<Rc<[Source]>>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Submission {
    pub identity: Identity,
    pub is_late: bool,
    /// The names of its files and folders.
    pub labels: Vec<String>,
    /// Its place among the class's programs. The notes say why there is none.
    pub program: Option<usize>,
    pub notes: Vec<Text>,
    /// Shared with those whose programs are alike, and counted from 1.
    pub alike: Option<usize>,
    /// Of who handed in what.
    pub digest: u64,
}

impl ReadClass {
    /// `assignment` is what the recipe makes.
    pub fn read(self, assignment: &Assignment) -> Result<Class, Text> {
        let bundles = bundles::by_student(unpack::items(self.files)?)?;
        if bundles.len() > MOST_STUDENTS {
            return Err(words::too_many_students(MOST_STUDENTS));
        }
        let (mut class, mut known) = (Class::default(), BTreeMap::new());
        for Bundle { identity, is_late, items } in bundles {
            let labels = labels(&items);
            let (files, notes) = program::find(items, &identity, assignment);
            let texts = || files.iter().flat_map(|file| [file.name.clone(), file.text.clone()]);
            let own_digest = digest([identity.name.clone(), identity.id.clone()].into_iter().chain(texts()));
            let program = (!files.is_empty()).then(|| {
                *known.entry(Vec::from_iter(texts())).or_insert_with(|| {
                    class.programs.push(files.as_slice().into());
                    class.programs.len() - 1
                })
            });
            let (alike, digest) = (None, own_digest);
            class.submissions.push(Submission { identity, is_late, labels, program, notes, alike, digest });
        }
        class.note_alike(&self.starter);
        Ok(class)
    }
}

/// Those of sources come first.
fn labels(items: &[unpack::Item]) -> Vec<String> {
    let (sources, others): (Vec<_>, Vec<_>) = items.iter().partition(|item| item.is_source());
    let mut labels = Vec::new();
    for part in sources.into_iter().chain(others).flat_map(|item| item.path.split('/')) {
        if labels.len() < MOST_LABELS && labels.iter().all(|known| known != part) {
            labels.push(part.to_owned());
        }
    }
    labels
}

impl Class {
    fn note_alike(&mut self, starter: &str) {
        let starter = alike::shape(&[Source::new("main.c", starter)]);
        let is_own = |shape: &u64| Some(*shape) != starter;
        let shapes: Vec<_> = self.programs.iter().map(|files| alike::shape(files).filter(is_own)).collect();
        let mut sharers = BTreeMap::<u64, Vec<usize>>::new();
        for (at, submission) in self.submissions.iter().enumerate() {
            if let Some(shape) = submission.program.and_then(|program| shapes[program]) {
                sharers.entry(shape).or_default().push(at);
            }
        }
        let mut sets: Vec<_> = sharers.into_values().filter(|set| set.len() > 1).collect();
        sets.sort();
        for (number, set) in (1..).zip(sets) {
            set.into_iter().for_each(|at| self.submissions[at].alike = Some(number));
        }
    }
}
