//! All that is known of one student.

use std::rc::Rc;

use super::queue::Outcome;
use super::reading::{Class, Identity, Submission, System};
use super::roster::{Enrolled, Matched, Roster, key_of};
use super::scheme::{Grade, Points, Scheme};
use super::{digest, words};
use crate::check::report::{Report, Trial, boundary};
use crate::compiler::{Diagnostic, FaultKind};
use crate::i18n::{Phrase, Text};

#[derive(Debug, Default, PartialEq)]
pub struct Student {
    pub identity: Identity,
    /// As the roster has them.
    pub enrolled: Option<Enrolled>,
    /// There is a roster, and they are not on it.
    pub is_unlisted: bool,
    pub is_absent: bool,
    pub is_late: bool,
    pub program: Option<usize>,
    pub notes: Vec<Text>,
    pub alike: Option<usize>,
    pub digest: u64,
}

impl Student {
    /// The roster's. It is empty without one.
    pub fn number(&self) -> &str {
        self.enrolled.as_ref().map_or("", |enrolled| &enrolled.number)
    }

    /// The roster's where it has one, since a file's may be only a number.
    pub fn full_name(&self) -> &str {
        let listed = self.enrolled.as_ref().map(|enrolled| &enrolled.name);
        listed.filter(|name| !name.is_empty()).unwrap_or(&self.identity.name)
    }

    /// The value of `data-id`.
    pub fn id(&self) -> &str {
        if self.identity.id.is_empty() { self.number() } else { &self.identity.id }
    }
}

pub fn students(class: &Class, roster: Option<&Roster>) -> Vec<Student> {
    let roster = roster.filter(|_| !class.submissions.is_empty());
    let Matched { owners, absent } =
        roster.map(|roster| roster.matched(&class.submissions)).unwrap_or_default();
    let present = |(at, submission): (usize, &Submission)| {
        let enrolled = owners.get(at).cloned().flatten();
        let &Submission { is_late, program, alike, digest, .. } = submission;
        let (identity, notes) = (submission.identity.clone(), submission.notes.clone());
        let is_unlisted = roster.is_some() && enrolled.is_none();
        Student { identity, enrolled, is_unlisted, is_absent: false, is_late, program, notes, alike, digest }
    };
    let mut students: Vec<_> = class.submissions.iter().enumerate().map(present).collect();
    // Where the roster's numbers are a system's own, the marks of the absent can go back to it too.
    let is_by_id = |student: &&Student| {
        !student.identity.id.is_empty() && key_of(&student.identity.id) == key_of(student.number())
    };
    let by_id: Vec<_> = students.iter().filter(is_by_id).map(|student| student.identity.system).collect();
    let system = if 2 * by_id.len() > owners.iter().flatten().count() { by_id[0] } else { System::None };
    students.extend(absent.into_iter().map(|enrolled| {
        let name = if enrolled.name.is_empty() { &enrolled.number } else { &enrolled.name }.clone();
        let id = if system == System::None { String::new() } else { enrolled.number.clone() };
        Student {
            identity: Identity { name, id, system },
            digest: digest([&enrolled.number]),
            enrolled: Some(enrolled),
            is_absent: true,
            notes: vec![words::ABSENT.into()],
            ..Student::default()
        }
    }));
    students
}

#[derive(Debug, Clone)]
pub struct Row {
    pub student: Rc<Student>,
    /// `None` where there is no program.
    pub outcome: Option<Outcome>,
    /// `None` until there is a grade, unless they were set by hand.
    pub points: Option<Points>,
    pub is_by_hand: bool,
}

/// Quick, since a page compares every row whenever one changes.
impl PartialEq for Row {
    fn eq(&self, other: &Self) -> bool {
        let is_same_outcome = match (self.report(), other.report()) {
            (Some(own), Some(other)) => Rc::ptr_eq(own, other),
            _ => self.outcome == other.outcome,
        };
        Rc::ptr_eq(&self.student, &other.student)
            && is_same_outcome
            && (self.points, self.is_by_hand) == (other.points, other.is_by_hand)
    }
}

impl Row {
    pub fn new(student: Rc<Student>, outcomes: &[Outcome], scheme: &Scheme) -> Self {
        let outcome =
            student.program.map(|program| outcomes.get(program).cloned().unwrap_or(Outcome::Waiting));
        let by_hand = scheme.by_hand(student.digest);
        let row = Self { student, outcome, points: by_hand, is_by_hand: by_hand.is_some() };
        Self { points: by_hand.or(row.grade().map(|grade| scheme.points(grade))), ..row }
    }

    pub fn is_waiting(&self) -> bool {
        matches!(self.outcome, Some(Outcome::Waiting))
    }

    pub fn report(&self) -> Option<&Rc<Report>> {
        if let Some(Outcome::Done(report)) = &self.outcome { Some(report) } else { None }
    }

    /// `None` where the program has not been judged.
    pub fn grade(&self) -> Option<Grade> {
        if self.outcome.is_none() {
            Some(Grade::Missing)
        } else {
            self.report().map(|report| Grade::of(report))
        }
    }

    /// The value of `data-state`.
    pub fn state(&self) -> &'static str {
        let unjudged = if self.outcome.is_none() { "missing" } else { "unmarked" };
        self.report().map_or(unjudged, |report| report.state.name())
    }

    pub fn verdict(&self) -> Phrase {
        match self.grade() {
            Some(Grade::Pass) if self.report().is_some_and(|report| !report.is_judged) => words::FINISHED,
            grade => grade.map_or(words::NOT_MARKED, Grade::title),
        }
    }

    pub fn written_points(&self) -> String {
        self.points.map(|points| points.to_string()).unwrap_or_default()
    }

    pub fn fault(&self) -> Option<FaultKind> {
        Some(self.report()?.fault()?.kind)
    }

    pub fn fault_title(&self) -> Option<Phrase> {
        use words::*;
        Some(match self.fault()? {
            FaultKind::Unset => UNSET,
            FaultKind::Bounds => BOUNDS,
            FaultKind::Freed => FREED,
            FaultKind::Null => NULL,
            FaultKind::Overflow => OVERFLOW,
            FaultKind::Division => DIVISION,
            FaultKind::Scanf => SCANF,
            FaultKind::Loop => LOOP,
            FaultKind::Recursion => RECURSION,
        })
    }

    /// The run that shows what is wrong.
    pub fn failure(&self) -> Option<&Trial> {
        self.report()?.trial.as_ref().filter(|_| self.grade() != Some(Grade::Pass))
    }

    /// Why it was not built.
    pub fn first_error(&self) -> Option<&Diagnostic> {
        let is_refused = matches!(self.grade()?, Grade::CompileError | Grade::BreaksRules);
        self.report()?.diagnostics.iter().min_by_key(|one| one.severity).filter(|_| is_refused)
    }

    /// What is said of the submission, and why it has no failing input.
    pub fn remarks(&self) -> Vec<Text> {
        let reason = match &self.outcome {
            Some(Outcome::Broken(breakdown)) => Some(breakdown.text()),
            _ => self.first_error().map(|error| error.message.clone()),
        };
        reason.into_iter().chain(self.student.notes.iter().cloned()).collect()
    }
}

/// No more than `most` bytes of it, and then a sign that there was more.
pub fn shortened(text: &str, most: usize) -> String {
    let text = text.trim_end_matches('\n');
    [&text[..boundary(text, most)], if text.len() > most { "…" } else { "" }].concat()
}
