//! What holds for every exercise's `check.rs`.

use pollster::block_on;

use super::testing::{checked, plan, shrunk, subject};
use super::*;
use crate::check::classic::likeness;
use crate::check::judge::Examinee;
use crate::check::report::State;
use crate::check::run::{Run, Scripted};
use crate::check::worksheet;
use crate::exercises::catalogue;
use crate::random::Rng;

#[test]
fn all_coursework_has_a_task_and_every_rule_has_inputs() {
    for entry in catalogue::ENTRIES {
        let task = task(entry.slug);
        assert_eq!(task.is_some(), entry.is_coursework(), "{}", entry.slug);
        let has_subject = super::subject(&Recipe::BuiltIn(entry.slug.into())).is_ok();
        assert_eq!(task.is_some_and(|task| task.is_judged()), has_subject, "{}", entry.slug);
    }
}

#[test]
fn every_exercise_gets_five_hundred_plain_inputs_or_all_it_has() {
    for (slug, check) in judged() {
        let (range, plan) = (subject(check).range, plan(check, 1, 500));
        let has_only_corners = range.clone().draw(&mut Rng::new(1)).is_none();
        assert_eq!(plan.random.len(), if has_only_corners { 0 } else { 500 }, "{slug}");
        for case in plan.fixed.iter().chain(&plan.random) {
            assert!(case.input.is_ascii() && case.input.ends_with('\n'));
            assert_eq!(
                range.clone().parse(&case.input).map(|value| value.text()).as_ref(),
                Some(&case.input)
            );
        }
    }
}

#[test]
fn the_sample_comes_first_and_every_corner_is_valid() {
    for (slug, check) in judged() {
        let first = plan(check, 1, 0).fixed.remove(0);
        assert_eq!([first.input, first.expected], check.texts.brief.sample, "{slug}");
        let mut subject = subject(check);
        for (at, corner) in subject.range.clone().edge_cases().into_iter().enumerate() {
            let case = corner.and_then(|value| block_on(subject.case(value)).unwrap());
            assert!(case.is_some(), "{slug}: corner {at}");
        }
    }
}

#[test]
fn the_right_answer_passes_and_silence_does_not() {
    for (slug, check) in judged() {
        let report = checked(check, |_, answer| Run::printing(answer));
        assert_eq!((report.state, report.warnings), (State::Pass, vec![]), "{slug}");
        assert_eq!(checked(check, |_, _| Run::default()).state, State::Wrong, "{slug}");
    }
}

#[test]
fn a_mistake_is_probed_within_the_course_and_neither_right_answers_nor_silence_show_it() {
    for (slug, check) in judged() {
        let mut subject = subject(check);
        for (input, _) in check.signs.iter().flat_map(|(_, probes)| *probes) {
            let case = block_on(subject.read(input)).unwrap();
            assert_eq!(case.map(|case| case.input).as_deref(), Some(*input), "{slug}");
        }
        assert_eq!(checked(check, |_, _| Run::default()).likeness, None, "{slug}");
        let failure = checked(check, |_, _| Run::printing("?"));
        assert_eq!(failure.likeness, None, "{slug}");
        let mut reference = super::testing::subject(check).reference;
        let mut right = Scripted(|input: &str| match block_on(reference.answer(input)) {
            Ok(Answer::Output(answer)) => Run::printing(answer),
            other => panic!("{other:?}"),
        });
        let shown = failure.trial.unwrap();
        assert_eq!(block_on(likeness(&mut subject, &mut Examinee::new(&mut right), &shown)), None, "{slug}");
    }
}

#[test]
fn shrinking_ends_quickly_when_everything_fails() {
    for (slug, check) in judged() {
        for case in plan(check, 2, 3).random {
            let mut runs = 0;
            let smallest = shrunk(check, &case.input, |_| {
                runs += 1;
                true
            });
            assert!(runs < 150, "{slug}: {runs} runs to reach {smallest:?}");
        }
    }
}

#[test]
fn a_worksheet_keeps_to_the_formats_that_it_states() {
    for (slug, check) in judged() {
        assert_eq!(formats(slug), check.texts.brief.formats);
        let mut subject = subject(check);
        for seed in 0..40 {
            let input = subject.by_hand.as_ref().unwrap()(&mut Rng::new(seed));
            let words = |text: &str| Vec::from_iter(text.split_whitespace().map(str::to_owned));
            let case = block_on(subject.read(&input)).unwrap();
            assert_eq!(case.map(|case| words(&case.input)), Some(words(&input)), "{slug}");
        }
    }
}

#[test]
fn a_subject_sets_the_same_worksheet_as_its_page() {
    for (slug, check) in judged() {
        let mut subject = subject(check);
        let random = subject.by_hand.clone().unwrap();
        let on_the_page: Vec<_> = worksheet::inputs(|rng| Some(random(rng)), 7, 4).take(4).collect();
        let questions = block_on(worksheet::questions(&mut subject, 7, 4)).unwrap();
        assert!(questions.iter().map(|question| &question.input).eq(&on_the_page), "{slug}");
        let solver = crate::exercises::registry::find(slug).unwrap();
        assert!(questions.iter().all(|one| solver.output(&one.input).as_ref() == Ok(&one.answer)));
    }
}
