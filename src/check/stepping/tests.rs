use proptest::prelude::*;

use super::search::{Sought, Way};
use super::*;
use crate::check::attempt::News;
use crate::check::compare::{Comparison, Lines, Words};
use crate::check::report::State;
use crate::check::request::{Recipe, Work};
use crate::check::run::Run;
use crate::check::{Subject, made_up, trial, words};
use crate::compiler::inspect::moment::{Aim, Cell, Row, Shape, Span, Standing, Value, Variable};
use crate::compiler::inspect::{Moment, Trigger};
use crate::jobs;
use crate::testing::for_all;

/// Stands in for the worker, on a run whose steps are a function of their number.
struct Worker {
    last: u32,
    step: Box<dyn Fn(u32) -> Footprint>,
}

impl Worker {
    /// Each step is a line and a depth.
    fn of(steps: Vec<(u32, u32)>) -> Self {
        let last = steps.len() as u32;
        let step = move |at: u32| {
            let (line, depth) = steps.get(at as usize).copied().unwrap_or_default();
            let earlier = steps[..(at as usize).min(steps.len())].iter().rfind(|(_, own)| *own <= depth);
            Footprint { line, depth, is_resumed: earlier == Some(&(line, depth)), is_triggered: false }
        };
        Self { last, step: Box::new(step) }
    }

    fn reply(&self, question: &Question) -> Reply {
        let steps = |range: RangeInclusive<u32>| range.map(|at| (at, (self.step)(at)));
        match question {
            Question::Open => Reply::Opened(Box::new(Trace {
                report: Report::new(State::Pass, words::RAN),
                replay: Replay { part: None, limits: trial::limits(1, "") },
                last: self.last,
                lines: Vec::new(),
                output: Transcript::default(),
                culprit: None,
            })),
            Question::Look(_, range, _) => {
                let packed = |footprint| jobs::pack(&Moment { footprint, ..Moment::default() }).into();
                Reply::Seen(steps(range.clone()).map(|(at, step)| (at, step, packed(step))).collect())
            }
            Question::Find(_, search) => {
                let mut found = None;
                search.consider(&mut found, steps(search.orders().from..=self.last));
                Reply::Found(found)
            }
        }
    }

    /// Says whether there was a question.
    fn answer(&self, stepper: &mut Stepper) -> bool {
        let Some((inquiry, _)) = stepper.under_way.clone() else { return false };
        stepper.act(Action::Hear(stepper.asked, News::Reply(Ok(self.reply(&inquiry.question).into()))));
        true
    }

    /// Gives the step that is then on show.
    fn settle(&self, stepper: &mut Stepper) -> u32 {
        assert!((0..100).any(|_| !self.answer(stepper)), "the questions never end");
        let session = stepper.session.as_ref().unwrap();
        let shown = session.shown.as_ref().unwrap();
        assert_eq!((session.is_busy(), shown.moment.footprint), (false, (self.step)(shown.step)));
        shown.step
    }

    fn after(&self, from: u32, moves: &[Move]) -> u32 {
        let mut stepper = opened("", Start::Step(from));
        moves.iter().for_each(|next| stepper.act(Action::Move(*next)));
        self.settle(&mut stepper)
    }
}

fn opened(input: &str, start: Start) -> Stepper {
    let (mut stepper, work) = (Stepper::default(), Work::Try(input.into()));
    stepper.act(Action::Open(Request::new(Recipe::Free, vec![], work), start));
    stepper
}

#[test]
fn over_and_out_go_both_ways() {
    // Line 11 calls a function twice.
    let worker =
        Worker::of(vec![(10, 1), (11, 1), (2, 2), (3, 2), (11, 1), (2, 2), (3, 2), (11, 1), (12, 1)]);
    let (forward, back) = (Way::Forward, Way::Back);
    let cases = [
        (1, Move::Over(forward), 8),
        (3, Move::Over(forward), 4),
        (2, Move::Out(forward), 4),
        (0, Move::Out(forward), 9),
    ];
    let backward = [
        (8, Move::Over(back), 1),
        (7, Move::Over(back), 1),
        (6, Move::Out(back), 4),
        (9, Move::Over(back), 8),
    ];
    for (from, next, to) in cases.into_iter().chain(backward) {
        assert_eq!(worker.after(from, &[next]), to, "{next:?} from {from}");
    }
    assert_eq!([2, 8].map(|from| worker.after(from, &[Move::ToLine(2, Way::ForwardOrBack)])), [5, 5]);
    assert_eq!(worker.after(0, &[Move::Over(forward); 2]), 8);
}

#[test]
fn a_move_that_leads_nowhere_says_so_until_the_next() {
    let (worker, mut stepper) = (Worker::of(vec![(1, 1), (2, 1)]), opened("", Start::Step(1)));
    let mut notice = |next| {
        stepper.act(Action::Move(next));
        (worker.settle(&mut stepper), stepper.session.as_ref().unwrap().notice)
    };
    assert_eq!(notice(Move::ToLine(2, Way::ForwardOrBack)), (1, Some(Notice::LineNotRun)));
    assert_eq!(notice(Move::ToSetting(Some(Span::default()))), (1, Some(Notice::NotSetEarlier)));
    assert_eq!(notice(Move::To(0)), (0, None));
}

#[test]
fn quick_moves_end_where_slow_ones_do() {
    let way = prop::sample::select(vec![Way::Forward, Way::Back]);
    let next = (0..4, way, 0..400_u32).prop_map(|(kind, way, number)| {
        [Move::To(number), Move::Over(way), Move::Out(way), Move::ToLine(number % 30, way)][kind as usize]
    });
    let run = prop::collection::vec((1..30_u32, 1..6_u32), 0..300);
    for_all(200, (run, prop::collection::vec((next, any::<bool>()), 0..8)), |(run, moves)| {
        let (worker, mut stepper) = (Worker::of(run), opened("", Start::Step(0)));
        for (next, is_answered) in &moves {
            stepper.act(Action::Move(*next));
            let _ = *is_answered && worker.answer(&mut stepper);
        }
        let one_by_one = moves.iter().fold(0, |from, (next, _)| worker.after(from, &[*next]));
        assert_eq!(worker.settle(&mut stepper), one_by_one);
    });
}

#[test]
fn a_walk_through_a_long_run_never_waits_and_keeps_few_steps() {
    let worker =
        Worker { last: 10_000_000, step: Box::new(|line| Footprint { line, ..Footprint::default() }) };
    let mut stepper = opened("", Start::Step(9_000_000));
    worker.settle(&mut stepper);
    let asked = stepper.asked;
    for step in (9_000_000..9_003_000).chain((8_999_000..9_003_000).rev()) {
        stepper.act(Action::Move(Move::To(step)));
        let session = stepper.session.as_ref().unwrap();
        assert!(!session.is_busy() && session.window.count() < 1300);
        let _ = step % 100 == 0 && worker.answer(&mut stepper);
    }
    assert!(stepper.asked - asked < 50);
}

#[test]
fn an_answer_for_an_earlier_program_is_dropped() {
    let (old, new, mut stepper) =
        (Worker::of(vec![(1, 1); 9]), Worker::of(vec![(2, 1)]), opened("", Start::Step(0)));
    let request = (*stepper.session.as_ref().unwrap().request).clone();
    stepper.act(Action::Open(request, Start::Culprit));
    old.answer(&mut stepper);
    assert_eq!(new.settle(&mut stepper), 1);
}

#[test]
fn a_failure_ends_the_questions_until_a_retry() {
    let stage =
        |stepper: &Stepper| (stepper.session.as_ref().unwrap().stage.clone(), stepper.under_way.is_some());
    let (worker, mut stepper) = (Worker::of(vec![(1, 1)]), opened("", Start::Step(0)));
    stepper.act(Action::Hear(stepper.asked, News::Reply(Err(Breakdown::Worker))));
    assert_eq!(stage(&stepper), (Stage::Broken(Breakdown::Worker), false));
    stepper.act(Action::Retry);
    worker.answer(&mut stepper);
    stepper.act(Action::Hear(stepper.asked, News::Reply(Ok(Reply::Seen(Vec::new()).into()))));
    assert_eq!(stage(&stepper), (Stage::Broken(Breakdown::Limit(words::NOT_REPEATED.into())), false));
    assert!(matches!(
        stage(&opened(&"1".repeat(LONGEST_INPUT + 1), Start::Culprit)),
        (Stage::Broken(_), false)
    ));
}

#[test]
fn a_cause_is_the_step_before_its_effect_shows() {
    let find = |from, way| {
        let steps = (0..9)
            .map(|at| (at, Footprint { is_triggered: [0, 3, 6].contains(&at), ..Footprint::default() }));
        let mut found = None;
        Search { sought: Sought::Cause(Trigger::Written(Span::default())), from, way }
            .consider(&mut found, steps);
        found
    };
    assert_eq!([8, 6, 5, 2].map(|from| find(from, Way::Back)), [Some(5), Some(5), Some(2), None]);
    assert_eq!(find(0, Way::Forward), Some(2));
}

#[test]
fn a_transcript_leads_between_bytes_and_text() {
    let transcript = Transcript::of(b"a\r\n\xFF\xE4\xB8\xADb");
    assert_eq!(transcript.text, "a\n\u{FFFD}中b");
    assert_eq!(
        Vec::from_iter((0..10).map(|bytes| transcript.length_after(bytes))),
        [0, 1, 1, 2, 5, 5, 5, 8, 9, 9]
    );
    assert_eq!([0, 1, 2, 5, 8].map(|at| transcript.byte_at(at)), [0, 1, 3, 4, 7]);
    assert_eq!([3, 4, 5].map(|units| transcript.offset_of_unit(units)), [Some(5), Some(8), None]);
    let byte = prop::sample::select(b"a\r\n\xFF\xE4\xB8\xAD".to_vec());
    for_all(300, prop::collection::vec(byte, 0..20), |bytes| {
        let transcript = Transcript::of(&bytes);
        assert_eq!(transcript.text, String::from_utf8_lossy(&bytes).replace("\r\n", "\n"));
        assert!(
            transcript
                .text
                .char_indices()
                .all(|(at, _)| transcript.length_after(transcript.byte_at(at)) == at)
        );
    });
}

#[test]
fn the_culprit_is_the_first_character_that_is_wrong() {
    let culprit = |comparison: Box<dyn Comparison>, expected: &str, got: &str| {
        let subject = Subject { comparison, ..made_up::shouting("ant bee") };
        let trial = trial::judged(&subject, "", expected, Run::printing(got), &|_| false);
        Culprit::of(&trial, got, subject.comparison.counts_spaces())
    };
    let at = |got, expected| Some(Culprit::Character { got, expected });
    assert_eq!(culprit(Box::new(Words), "7 123\n", "7   124\n"), at(6, Some(4)));
    assert_eq!(culprit(Box::new(Words), "7\n", "7 8\n"), at(2, None));
    assert_eq!(culprit(Box::new(Words), "7 8\n", "7\n"), Some(Culprit::End(Some(2))));
    assert_eq!(culprit(Box::new(Words), "7 8\n", "7\n8\n"), None);
    assert_eq!(culprit(Box::new(Lines), "28 29\n", "28 \n"), at(3, Some(3)));
    assert_eq!(culprit(Box::new(Lines), "28\n1\n", "28 29\n1\n"), at(2, Some(2)));
    assert_eq!(culprit(Box::new(Lines), "28\n29\n", "28\n"), Some(Culprit::End(Some(3))));
    assert_eq!(culprit(Box::new(Lines), "28 29\n", "28 "), Some(Culprit::End(Some(3))));
    assert_eq!(culprit(Box::new(Lines), "28\n", "\n"), Some(Culprit::End(Some(0))));
}

fn cell(name: &str, address: u32, data: &str, aim: Option<Aim>) -> Value {
    let shape = Shape::Cell(Cell { data: data.into(), meaning: None, is_pointer: aim.is_some(), aim });
    Value { name: name.into(), span: Span { address, size: 4 }, shape }
}

/// `v` is a vector, whose items lie from 100.
fn moment(count: &str, items: &[&str]) -> Moment {
    let item =
        |(index, data): (u32, &&str)| (index, cell(&format!("v[{index}]"), 100 + 4 * index, data, None));
    let items = Vec::from_iter((0..).zip(items).map(item));
    let row = Row { length: items.len() as u32, is_grid: false, items, cursors: Vec::new(), text: None };
    let vector = Value { name: "v".into(), span: Span { address: 20, size: 12 }, shape: Shape::Row(row) };
    let pointer = cell("p", 4, "0x65", Some(Aim::At(Span { address: 101, size: 1 })));
    let globals = [cell("count", 8, count, None), vector, pointer].map(|value| Variable {
        standing: Standing::InView,
        is_static: false,
        value,
    });
    Moment { globals: globals.into(), ..Moment::default() }
}

#[test]
fn changes_are_marked_and_pointers_find_what_is_drawn() {
    let shown = Shown::new(1, moment("1", &["5", "6"]), Some(&moment("?", &["5"])));
    let changed = shown.moment.values().into_iter().filter(|value| shown.has_changed(value));
    assert_eq!(Vec::from_iter(changed.map(|value| value.name.as_str())), ["count", "v[1]"]);
    assert_eq!(shown.pointee(Span { address: 101, size: 1 }).unwrap().1, "v[0]");
}
