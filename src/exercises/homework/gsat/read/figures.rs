//! Whether a row's numbers are a statistic of the students above it. All are in hundredths.

use super::Student;
use crate::exercises::homework::gsat::cohort::{Cohort, Counts, TOP_GRADE};
use crate::exercises::homework::gsat::{STANDARDS, grade_at};

pub struct Figures([Option<u64>; 6]);

fn hundredths(cell: &str) -> Option<u64> {
    let (whole, fraction) = cell.split_once(['.', ',']).unwrap_or((cell, ""));
    let mut digits = fraction.chars().chain(['0'; 2]).map(|digit| digit.to_digit(10));
    Some(u64::from(whole.parse::<u32>().ok()?) * 100 + u64::from(digits.next()?? * 10 + digits.next()??))
}

fn sum(counts: &Counts) -> u64 {
    (0..).zip(counts).map(|(grade, count)| grade * u64::from(*count)).sum()
}

impl Figures {
    pub fn of(row: &Student) -> Self {
        Self(row.cells.each_ref().map(|cell| hundredths(&cell.as_ref()?.text)))
    }

    pub fn fractions(&self) -> usize {
        self.0.iter().flatten().filter(|figure| *figure % 100 > 0).count()
    }

    pub fn are_full_marks(&self) -> bool {
        self.0 == [Some(u64::from(TOP_GRADE) * 100); 6]
    }

    /// Rounded to the nearest tenth or whole number, or else cut short.
    fn are_means(&self, cohort: &Cohort) -> bool {
        [(10, 5), (100, 50), (100, 0)].into_iter().any(|(step, half)| {
            self.all_fit(cohort, &|figure, counts, n| {
                let mean = sum(counts) * 100 / u64::from(n);
                figure.abs_diff(mean) <= 1 || figure == (mean + half) / step * step
            })
        })
    }

    /// The same one in every subject: the mean, count, absences, sum, lowest, highest or a standard.
    pub fn are_a_statistic(&self, cohort: &Cohort) -> bool {
        let are = |statistic: &dyn Fn(&Counts, u32) -> u64| {
            self.all_fit(cohort, &|figure, counts, n| figure == statistic(counts, n) * 100)
        };
        let at = |p: u32| are(&|counts, n| grade_at(counts, (n * p).div_ceil(100).max(1)).0.into());
        self.are_means(cohort)
            || are(&|_, n| n.into())
            || are(&|_, n| (cohort.students - n).into())
            || are(&|counts, _| sum(counts))
            || STANDARDS.iter().map(|(_, p)| *p).chain([0, 100]).any(at)
    }

    fn all_fit(&self, cohort: &Cohort, fits: &dyn Fn(u64, &Counts, u32) -> bool) -> bool {
        let mut sat = (0..6).filter(|subject| cohort.sat(*subject) > 0).peekable();
        sat.peek().is_some()
            && sat.all(|at| self.0[at].is_some_and(|figure| fits(figure, &cohort.counts[at], cohort.sat(at))))
    }
}
