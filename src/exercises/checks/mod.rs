//! What each exercise's `check.rs` declares, and the two tables of those: one of texts for the Check tab, and
//! one of subjects for the worker and the command line.

mod brief;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod planted;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;

use std::rc::Rc;

pub use self::brief::{Brief, FinePrint, Formats};
use super::{Exercise, Mistake, Parsed, list};
use crate::check::classic::{Classic, Sign};
use crate::check::compare::Comparison;
use crate::check::request::Recipe;
use crate::check::service::Assignment;
use crate::check::task::{Mode, StackChoice, Task};
use crate::check::{Answer, Breakdown, Part, Range, Subject};
use crate::compiler::{Rules, Scaffold};
use crate::i18n::{Lang, Phrase, Text};
use crate::input::Refusal;
use crate::link::Anonymiser;

pub struct Check {
    texts: Texts,
    /// Takes the first sample.
    subject: Option<fn(&str) -> Subject>,
    scaffold: fn() -> Scaffold,
    parts: &'static [Part],
    clues: &'static str,
    mistakes: &'static [Mistake],
    signs: &'static [Sign],
}

/// The part that a page needs. Nothing in it leads to a generator or a solver.
#[derive(Clone, Copy)]
struct Texts {
    brief: Brief,
    skeleton: &'static str,
    bug: Option<&'static str>,
    verdict: Verdict,
    anonymiser: Option<Anonymiser>,
}

#[derive(Clone, Copy)]
enum Verdict {
    /// With the comparison's explanation.
    Given(fn() -> Text),
    None(StackChoice),
}

impl Check {
    /// `input` says what the course's programs read. `sample` is the first input tried, with its answer: the
    /// course's own, where it has one.
    pub const fn judged<E: Exercise, R: Range + Default, C: Comparison + Default + 'static>(
        input: Phrase,
        skeleton: &'static str,
        sample: [&'static str; 2],
    ) -> Self {
        let mut check = Self::of::<E>(skeleton, Verdict::Given(|| C::default().explanation()));
        check.texts.brief.formats = Some(Formats { input, output: E::GUIDE.output_format });
        check.texts.brief.sample = sample;
        Self { subject: Some(subject_of::<E, R, C>), ..check }
    }

    pub const fn only_run<E: Exercise>(duty: Phrase, skeleton: &'static str, stacks: StackChoice) -> Self {
        Self::of::<E>(skeleton, Verdict::None(stacks)).with_duty(duty)
    }

    const fn of<E: Exercise>(skeleton: &'static str, verdict: Verdict) -> Self {
        let statement = E::GUIDE.statement;
        let brief = Brief { statement, duty: None, formats: None, sample: [""; 2], fine_print: &[] };
        Self {
            texts: Texts { brief, skeleton, bug: None, verdict, anonymiser: E::ANONYMISER },
            subject: None,
            scaffold: Scaffold::default,
            parts: &[],
            clues: "",
            mistakes: E::GUIDE.mistakes,
            signs: &[],
        }
    }

    pub const fn with_duty(mut self, duty: Phrase) -> Self {
        self.texts.brief.duty = Some(duty);
        self
    }

    /// Where the course asks for less than the exercise's page prints.
    pub const fn with_output(mut self, output: Phrase) -> Self {
        self.texts.brief.formats.as_mut().expect("it is judged").output = output;
        self
    }

    pub const fn with_fine_print(mut self, fine_print: &'static [FinePrint]) -> Self {
        self.texts.brief.fine_print = fine_print;
        self
    }

    /// How the guide's classic mistakes are known in a program that fails.
    pub const fn with_signs(self, signs: &'static [Sign]) -> Self {
        Self { signs, ..self }
    }

    /// For "Find the bug": a program that passes the course's samples and is wrong.
    pub const fn with_bug(self, bug: &'static str) -> Self {
        Self { texts: Texts { bug: Some(bug), ..self.texts }, ..self }
    }

    pub const fn with_scaffold(self, scaffold: fn() -> Scaffold) -> Self {
        Self { scaffold, ..self }
    }

    /// Words that students' programs or their file names tend to hold, in small letters and split by `|`.
    pub const fn with_clues(self, clues: &'static str) -> Self {
        Self { clues, ..self }
    }

    pub const fn with_parts(self, parts: &'static [Part]) -> Self {
        Self { parts, ..self }
    }

    fn subject(&self) -> Option<Subject> {
        let classic = |&(mistake, probes): &Sign| {
            let Mistake { name, why, .. } = self.mistakes[mistake];
            Classic { name, why, probes }
        };
        let (parts, classics) = (self.parts.to_vec(), self.signs.iter().map(classic).collect());
        self.subject.map(|make| Subject { parts, classics, ..make(self.texts.brief.sample[0]) })
    }
}

fn subject_of<E: Exercise, R: Range + Default, C: Comparison + Default + 'static>(sample: &str) -> Subject {
    let samples = E::GUIDE.samples.iter().map(|sample| sample.input);
    Subject {
        name: E::ENTRY.title.in_lang(Lang::En).to_owned(),
        samples: [sample].into_iter().chain(samples).map(str::to_owned).collect(),
        prompts: E::TRANSCRIPT.prompts.iter().copied().map(str::to_owned).collect(),
        range: Rc::new(R::default()),
        by_hand: Some(Rc::new(E::random)),
        comparison: Box::new(C::default()),
        reference: Box::new(|input: &str| match output::<E>(input) {
            Ok(output) => Answer::Output(output),
            Err(refusal) => Answer::NotValid(refusal.text()),
        }),
        parts: Vec::new(),
        classics: Vec::new(),
    }
}

pub fn output<E: Exercise>(input: &str) -> Result<String, Refusal> {
    Ok(Parsed::<E>::read(input)?.solve(false, None).0.output)
}

/// For each line of kind `exercise`, its slug beside its `CHECK` or a field of that.
macro_rules! table {
    (@exercise $course:ident::$name:ident [$($field:tt)*]) => {
        Some((super::$course::$name::ENTRY.slug, super::$course::$name::check::CHECK$($field)*))
    };
    (@$other:ident $($rest:tt)*) => { None };
    ($field:tt; $($kind:ident $course:ident::$name:ident$(::$exercise:ident)?,)*) => {
        &[$(table!(@$kind $course::$name $field)),*]
    };
}

type Table<T> = &'static [Option<(&'static str, T)>];

const TEXTS: Table<Texts> = list::each!(table, [.texts];);
const CHECKS: Table<Check> = list::each!(table, [];);

fn find<T>(table: Table<T>, slug: &str) -> Option<&'static T> {
    table.iter().flatten().find(|(known, _)| *known == slug).map(|(_, found)| found)
}

pub fn brief(slug: &str) -> Option<&'static Brief> {
    Some(&find(TEXTS, slug)?.brief)
}

/// Call it in a constant, so that a page's download holds no other exercise's words.
pub const fn formats(slug: &str) -> Option<Formats> {
    let mut rest = TEXTS;
    while let [first, later @ ..] = rest {
        match first {
            Some((known, texts)) if known.eq_ignore_ascii_case(slug) => return texts.brief.formats,
            _ => rest = later,
        }
    }
    None
}

pub fn task(slug: &str) -> Option<Task> {
    let &Texts { brief, skeleton, bug, verdict, .. } = find(TEXTS, slug)?;
    Some(Task {
        slug: slug.to_owned(),
        file_stem: slug.to_owned(),
        subject: Recipe::BuiltIn(slug.to_owned()),
        skeleton: skeleton.to_owned(),
        bug: bug.map(str::to_owned),
        rules: Rules::default(),
        mode: match verdict {
            Verdict::Given(rule) => Mode::Judged { rule: rule(), sample: brief.sample[0].to_owned() },
            Verdict::None(stacks) => Mode::Run(stacks),
        },
    })
}

pub fn anonymiser(slug: &str) -> Option<Anonymiser> {
    find(TEXTS, slug)?.anonymiser
}

pub fn assignment(recipe: &Recipe) -> Result<Assignment, Breakdown> {
    let slug = match recipe {
        Recipe::BuiltIn(slug) => slug,
        Recipe::Free => return Ok(Assignment::default()),
        Recipe::Own(_) => return Err(Breakdown::NoSubject),
    };
    let check = find(CHECKS, slug).ok_or(Breakdown::NoSubject)?;
    let clues = check.clues.split_terminator('|').chain(slug.split('-')).map(str::to_owned).collect();
    Ok(Assignment { scaffold: (check.scaffold)(), subject: check.subject(), clues })
}

#[cfg(any(test, not(target_arch = "wasm32")))]
pub fn subject(recipe: &Recipe) -> Result<Subject, Breakdown> {
    assignment(recipe)?.into_subject()
}

/// In the catalogue's order.
#[cfg(any(test, not(target_arch = "wasm32")))]
pub fn judged() -> impl Iterator<Item = (&'static str, &'static Check)> {
    CHECKS.iter().flatten().filter(|(_, check)| check.subject.is_some()).map(|(slug, check)| (*slug, check))
}
