//! What the tests of marking share.

use super::queue;
use super::reading::{Class, Given, ReadClass, is_worth_reading};
use super::roster::Roster;
use super::session::{Action, Session};
use crate::check::attempt::News;
use crate::check::report::{Excerpt, Report, State, Trial};
use crate::check::request::Recipe;
use crate::check::service::Assignment;
use crate::i18n::Text;

pub const STARTER: &str = "int main() { /* yours */ }";
pub const PROGRAM: &[u8] = b"int main() { return 0; }";

/// As the page hands them over.
pub fn read(files: &[(&str, &[u8])]) -> Result<Class, Text> {
    let given = |&(path, bytes): &(&str, &[u8])| {
        let size = bytes.len() as u64;
        Given { path: path.into(), size, bytes: is_worth_reading(path, size).then(|| bytes.to_vec()) }
    };
    let (subject, files) = (Recipe::BuiltIn("any".into()), files.iter().map(given).collect());
    let assignment = Assignment { clues: vec!["month".into()], ..Assignment::default() };
    ReadClass { subject, starter: STARTER.into(), files }.read(&assignment)
}

/// In which each file holds a program of its own.
pub fn class_of(paths: &[&str]) -> Class {
    let texts: Vec<_> = (0..paths.len()).map(|at| format!("int main() {{ return {at}; }}")).collect();
    read(&Vec::from_iter(paths.iter().zip(&texts).map(|(path, text)| (*path, text.as_bytes())))).unwrap()
}

pub fn passed() -> Report {
    Report::new(State::Pass, Text::of("Right."))
}

pub fn wrong(input: &str, got: &str) -> Report {
    let excerpt = |text: &str| Excerpt { text: text.into(), ..Excerpt::default() };
    let trial = Trial {
        state: State::Wrong,
        input: input.into(),
        part: None,
        expected: Some(excerpt("right\n")),
        got: excerpt(got),
        errors: String::new(),
        explanations: Vec::new(),
        faults: Vec::new(),
        stopped_at: None,
    };
    Report::of(trial, Text::of("Failed."))
}

/// The reports go to the first students, in order of name.
pub fn marked(paths: &[&str], roster: Option<&str>, reports: Vec<Report>) -> Session {
    let mut session = Session::new(1);
    session.act(Action::Read(Ok(class_of(paths))));
    if let Some(roster) = roster {
        session.act(Action::Roster(Some(Roster::read(roster.as_bytes()))));
    }
    for report in reports {
        let ticket = session.queue.under_way().next().unwrap();
        session.act(Action::Queue(queue::Action::Hear(ticket, News::Reply(Ok(report.into())))));
    }
    session
}
