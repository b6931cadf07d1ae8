//! What is kept of the students: how many got each grade, and the first few in full.

use serde::{Deserialize, Serialize};

use super::words;
use crate::i18n::Phrase;

pub const SUBJECTS: [Phrase; 6] =
    [words::CHINESE, words::ENGLISH, words::MATH_A, words::MATH_B, words::SOCIAL, words::SCIENCE];
pub const TOP_GRADE: u8 = 15;
pub const MOST_STUDENTS: u32 = 2_000_000;
/// A class up to this size is drawn student by student.
const ROWS_KEPT: usize = 40;

/// One student, by subject. `None` is an absence.
pub type Grades = [Option<u8>; 6];
/// How many students got each grade.
pub type Counts = [u32; TOP_GRADE as usize + 1];

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cohort {
    pub students: u32,
    pub counts: [Counts; 6],
    pub first_rows: Vec<Grades>,
}

impl Cohort {
    pub fn add(&mut self, grades: Grades) {
        self.students += 1;
        for (counts, grade) in self.counts.iter_mut().zip(grades) {
            if let Some(grade) = grade {
                counts[usize::from(grade)] += 1;
            }
        }
        if self.first_rows.len() < ROWS_KEPT {
            self.first_rows.push(grades);
        }
    }

    pub fn sat(&self, subject: usize) -> u32 {
        self.counts[subject].iter().sum()
    }

    pub fn is_kept_whole(&self) -> bool {
        self.first_rows.len() == self.students as usize
    }
}
