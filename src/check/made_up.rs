//! A subject that is made at run time, and proof that the checker needs no more than that.

use std::io::{Cursor, Read};
use std::rc::Rc;
use std::task::Poll;

use pollster::block_on;

use super::compare::Lines;
use super::judge::{SEED, check, try_text};
use super::pack::{self, Layout, Options};
use super::report::{Report, State};
use super::run::{Run, Scripted};
use super::simplify::{shorter, with};
use super::subject::Reference;
use super::{Answer, Breakdown, Pending, Range, Subject, worksheet};
use crate::compiler::Scaffold;
use crate::i18n::{Lang, Text};
use crate::random::Rng;

pub const MOST_WORDS: usize = 4;

/// Sentences from a vocabulary, whose earlier words are the simpler.
struct Sentences(Vec<String>);

impl Range for Sentences {
    type Input = Vec<String>;

    fn write(&self, words: &Vec<String>) -> String {
        words.join(" ") + "\n"
    }

    fn read(&self, text: &str) -> Option<Vec<String>> {
        Some(text.split_whitespace().map(str::to_owned).collect())
    }

    fn admits(&self, words: &Vec<String>) -> bool {
        (1..=MOST_WORDS).contains(&words.len()) && words.iter().all(|word| self.0.contains(word))
    }

    fn corners(&self) -> Vec<Vec<String>> {
        vec![vec![self.0[0].clone()]]
    }

    fn random(&self, rng: &mut Rng) -> Option<Vec<String>> {
        Some((0..=rng.below(MOST_WORDS)).map(|_| rng.pick(&self.0).clone()).collect())
    }

    fn simpler(&self, words: &Vec<String>) -> Vec<Vec<String>> {
        let earlier = |at: usize| {
            let plainer = self.0.iter().take_while(move |word| **word != words[at]);
            plainer.map(move |word| with(words, at, word.clone()))
        };
        shorter(words).into_iter().chain((0..words.len()).flat_map(earlier)).collect()
    }
}

/// Like a teacher's program: it has to be waited for, refuses a stammer, and may die.
struct Shouter {
    answers_left: usize,
}

impl Reference for Shouter {
    fn answer<'a>(&'a mut self, input: &'a str) -> Pending<'a, Result<Answer, Breakdown>> {
        Box::pin(async move {
            let mut has_waited = false;
            std::future::poll_fn(|context| {
                context.waker().wake_by_ref();
                if std::mem::replace(&mut has_waited, true) { Poll::Ready(()) } else { Poll::Pending }
            })
            .await;
            self.answers_left = self.answers_left.checked_sub(1).ok_or_else(died)?;
            Ok(match stammers(input) {
                true => Answer::NotValid(Text::of("a word is repeated")),
                false => Answer::Output(input.to_uppercase()),
            })
        })
    }
}

fn died() -> Breakdown {
    Breakdown::Reference(Text::of("it died"))
}

fn stammers(input: &str) -> bool {
    input.split_whitespace().collect::<Vec<_>>().windows(2).any(|pair| pair[0] == pair[1])
}

/// Print a sentence in capitals.
pub fn shouting(vocabulary: &str) -> Subject {
    let words: Vec<_> = vocabulary.split(' ').map(str::to_owned).collect();
    Subject {
        name: format!("Shout \"{}\"", words[0]),
        samples: vec![format!("{} {}\n", words[1], words[0])],
        prompts: vec![format!("Say {}:", words[0])],
        range: Rc::new(Sentences(words)),
        by_hand: None,
        comparison: Box::new(Lines),
        reference: Box::new(Shouter { answers_left: usize::MAX }),
        parts: Vec::new(),
        classics: Vec::new(),
    }
}

fn animals() -> Subject {
    shouting(&["ant", "bee", "cat", "émeu", "fox"].join(" "))
}

fn checked(subject: &mut Subject, program: impl FnMut(&str) -> Run) -> Result<Report, Breakdown> {
    block_on(check(subject, &mut Scripted(program), SEED, Some(60), &|_| ()))
}

#[test]
fn a_right_program_passes_with_the_subjects_prompt_and_meets_only_valid_inputs() {
    let mut met = Vec::new();
    let report = checked(&mut animals(), |input| {
        met.push(input.to_owned());
        Run::printing(format!("Say ant: {}", input.to_uppercase()))
    });
    assert_eq!(report.unwrap().state, State::Pass);
    assert_eq!((&met[..2], met.len()), (&["bee ant\n".to_owned(), "ant\n".to_owned()][..], 62));
    assert!(!met.iter().any(|input| stammers(input)));
}

#[test]
fn a_failure_is_shrunk_to_the_smallest_valid_input() {
    let shrunk = |program: fn(&str) -> String| {
        checked(&mut animals(), |input| Run::printing(program(input))).unwrap().trial.unwrap().input
    };
    assert_eq!(shrunk(str::to_ascii_uppercase), "émeu\n");
    let only_two_words = |input: &str| input.to_uppercase().split_inclusive(' ').take(2).collect();
    let three = shrunk(only_two_words);
    assert!(three.split(' ').count() == 3 && three.contains("ant") && !stammers(&three), "{three}");
}

#[test]
fn a_pack_and_a_worksheet_hold_its_name_inputs_and_answers() {
    let options = Options { seed: 5, count: 9, layout: Layout::DomJudge };
    let packed = block_on(pack::pack(&mut animals(), &Scaffold::default(), options)).unwrap();
    let mut archive = zip::ZipArchive::new(Cursor::new(packed.bytes)).unwrap();
    let mut texts = vec![String::new(); archive.len()];
    for (at, text) in texts.iter_mut().enumerate() {
        archive.by_index(at).unwrap().read_to_string(text).unwrap();
    }
    assert!(texts[0].starts_with("name: \"Shout \\\"ant\\\"\"\nvalidator_flags"), "{}", texts[0]);
    assert_eq!((packed.count, texts.len(), texts[1].as_str()), (9, 19, "bee ant\n"));
    assert!(texts[1..].chunks(2).all(|pair| pair[0].to_uppercase() == pair[1]));

    let questions = block_on(worksheet::questions(&mut animals(), 5, 12)).unwrap();
    assert_eq!(questions.len(), 12);
    assert!(questions.iter().all(|one| one.input.to_uppercase() == one.answer && !stammers(&one.input)));
}

#[test]
fn a_reference_that_fails_is_not_taken_to_refuse_the_input() {
    let dying = |answers_left| Subject { reference: Box::new(Shouter { answers_left }), ..animals() };
    let silent = |_: &str| Run::default();
    assert_eq!(checked(&mut dying(10), silent), Err(died()));
    assert_eq!(block_on(try_text(&mut dying(0), &mut Scripted(silent), "ant\n")), Err(died()));
    let options = Options { seed: 1, count: 20, layout: Layout::Flat };
    assert_eq!(block_on(pack::pack(&mut dying(10), &Scaffold::default(), options)), Err(died()));

    let refused = block_on(try_text(&mut animals(), &mut Scripted(silent), "ant ant\n")).unwrap();
    assert!(refused.summary.in_lang(Lang::En).ends_with("a word is repeated"));
}
