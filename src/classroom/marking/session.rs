//! One class on one exercise, for as long as the browser's tab lasts. None of it is stored.

use std::rc::Rc;

use super::queue::{self, Queue};
use super::reading::Class;
use super::roster::Roster;
use super::rows::{self, Row, Student};
use super::scheme::Scheme;
use crate::check::request::Request;
use crate::i18n::Text;

#[derive(Clone)]
pub struct Session {
    pub class: Rc<Class>,
    /// Those who handed something in, in the class's order, and then the absent.
    students: Rc<[Rc<Student>]>,
    pub roster: Option<Rc<Roster>>,
    pub queue: Queue,
    /// What is asked about every program: a request without files.
    pub terms: Option<Rc<Request>>,
    /// Why what was last opened was not taken. What was open before it stays.
    pub refusal: Option<Text>,
}

pub enum Action {
    Read(Result<Class, Text>),
    /// `None` puts it away.
    Roster(Option<Result<Roster, Text>>),
    Terms(Rc<Request>),
    Queue(queue::Action),
}

impl Session {
    pub fn new(lanes: usize) -> Self {
        let (class, students, queue) = (Rc::default(), Rc::default(), Queue::new(lanes));
        Self { class, students, roster: None, queue, terms: None, refusal: None }
    }

    pub fn act(&mut self, action: Action) {
        match action {
            Action::Read(Err(cause)) | Action::Roster(Some(Err(cause))) => self.refusal = Some(cause),
            Action::Read(Ok(class)) => {
                self.queue.act(queue::Action::Begin(class.programs.len()));
                self.class = class.into();
                self.enrol();
            }
            Action::Roster(roster) => {
                self.roster = roster.and_then(Result::ok).map(Rc::new);
                self.enrol();
            }
            Action::Terms(terms) => {
                if self.terms.replace(terms.clone()).is_some_and(|earlier| earlier != terms) {
                    self.queue.act(queue::Action::Reconsider);
                }
            }
            Action::Queue(action) => self.queue.act(action),
        }
    }

    fn enrol(&mut self) {
        self.refusal = None;
        self.students =
            rows::students(&self.class, self.roster.as_deref()).into_iter().map(Rc::new).collect();
    }

    pub fn rows(&self, scheme: &Scheme) -> Vec<Row> {
        self.students.iter().map(|student| Row::new(student.clone(), &self.queue.outcomes, scheme)).collect()
    }

    pub fn request(&self, program: usize) -> Option<Request> {
        Some(Request { files: self.class.programs.get(program)?.to_vec(), ..self.terms.as_deref()?.clone() })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::classroom::marking::scheme::{Change, Grade, Points};
    use crate::classroom::marking::testing::{class_of, marked, passed, wrong};

    fn listed(session: &Session, scheme: &Scheme) -> Vec<String> {
        let line =
            |row: &Row| format!("{} {} {}", row.student.identity.name, row.state(), row.written_points());
        session.rows(scheme).iter().map(line).collect()
    }

    #[test]
    fn points_follow_the_grade_unless_set_by_hand_and_are_blank_until_there_is_one() {
        let session =
            marked(&["1001.c", "1002.c", "1003.c"], Some("1001,A\n1009,Z"), vec![passed(), wrong("", "")]);
        let mut scheme = Scheme::default();
        assert_eq!(
            listed(&session, &scheme),
            ["1001 pass 100", "1002 wrong 0", "1003 unmarked ", "Z missing 0"]
        );
        scheme.change(Change::Points(Grade::Wrong, Points::read("40").unwrap()));
        scheme.change(Change::ByHand(session.students[3].digest, Points::read("5.5")));
        assert_eq!(
            listed(&session, &scheme),
            ["1001 pass 100", "1002 wrong 40", "1003 unmarked ", "Z missing 5.5"]
        );
    }

    #[test]
    fn a_roster_may_come_first_and_a_refusal_loses_nothing() {
        let mut session = Session::new(1);
        session.act(Action::Roster(Some(Roster::read(b"1001\n1002"))));
        assert!(session.rows(&Scheme::default()).is_empty());
        session.act(Action::Read(Ok(class_of(&["1002.c"]))));
        session.act(Action::Read(Err(Text::of("No."))));
        assert_eq!(listed(&session, &Scheme::default()), ["1002 unmarked ", "1001 missing 0"]);
        assert_eq!(session.refusal, Some(Text::of("No.")));
    }
}
