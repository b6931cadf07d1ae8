//! A teacher's exercise as one more subject of the checker.

use std::cell::OnceCell;
use std::rc::Rc;

use super::exercise::{Exercise, Terms};
use super::format::Format;
use super::manuscript::as_input;
use crate::check::service::{Assignment, Sandbox, Solution};
use crate::check::{Inputs, RandomInput, Range, Subject};
use crate::compiler::Clang;
use crate::random::Rng;

const MOST_CLUES: usize = 30;

/// The inputs of the format, and the samples, which need not fit it.
struct OwnInputs {
    format: Option<Format>,
    samples: Vec<String>,
    steps: u64,
    random_count: usize,
}

enum Input {
    Shaped(<Format as Range>::Input),
    /// It is never shrunk.
    Given(String),
}

impl Range for OwnInputs {
    type Input = Input;

    fn write(&self, input: &Input) -> String {
        match input {
            Input::Shaped(shaped) => self.format.iter().map(|format| format.write(shaped)).collect(),
            Input::Given(text) => text.clone(),
        }
    }

    fn read(&self, text: &str) -> Option<Input> {
        let shaped =
            self.format.as_ref().and_then(|format| format.read(text).filter(|one| format.admits(one)));
        let given = || {
            self.samples.iter().find(|sample| sample.trim_end_matches('\n') == text.trim_end_matches('\n'))
        };
        shaped.map(Input::Shaped).or_else(|| given().cloned().map(Input::Given))
    }

    fn admits(&self, input: &Input) -> bool {
        let Input::Shaped(shaped) = input else { return true };
        self.format.iter().all(|format| format.admits(shaped))
    }

    fn corners(&self) -> Vec<Input> {
        self.format.iter().flat_map(Format::corners).map(Input::Shaped).collect()
    }

    fn random(&self, rng: &mut Rng) -> Option<Input> {
        self.format.as_ref()?.random(rng).map(Input::Shaped)
    }

    fn simpler(&self, input: &Input) -> Vec<Input> {
        let Input::Shaped(shaped) = input else { return Vec::new() };
        self.format.iter().flat_map(|format| format.simpler(shaped)).map(Input::Shaped).collect()
    }

    fn random_count(&self) -> usize {
        self.format.iter().map(Format::random_count).fold(self.random_count, usize::min)
    }

    fn steps(&self, _: &Input) -> u64 {
        self.steps
    }
}

impl Format {
    pub fn fits(&self, text: &str) -> bool {
        self.read(&as_input(text)).is_some_and(|input| self.admits(&input))
    }
}

impl Terms {
    pub fn shape(&self) -> Option<Format> {
        (!self.format.is_empty()).then(|| Format::parse(&self.format).ok()).flatten()
    }

    pub fn inputs(&self) -> Rc<dyn Inputs> {
        let (samples, steps, random_count) = (self.samples.clone(), self.steps, self.random_count);
        Rc::new(OwnInputs { format: self.shape(), samples, steps, random_count })
    }

    /// Makes inputs that are small enough to work by hand.
    pub fn by_hand(&self) -> Option<RandomInput> {
        self.shape().map(|format| Rc::new(move |rng: &mut Rng| format.by_hand(rng)) as RandomInput)
    }
}

/// It lasts from request to request, so that its format is not read, nor its solution linked, for each.
pub struct Prepared<M: Sandbox> {
    terms: Terms,
    inputs: Rc<dyn Inputs>,
    by_hand: Option<RandomInput>,
    pub solution: Rc<Solution<M>>,
}

impl<M: Clang + Sandbox + 'static> Prepared<M> {
    pub fn new(Exercise { terms, objects, linked }: Exercise, machine: M) -> Self {
        let (linked, prompts) = (linked.map(|linked| linked.to_vec()), terms.prompts.clone());
        let solution =
            Solution { machine, objects, linked, prompts, steps: terms.steps, loaded: OnceCell::new() };
        Self { inputs: terms.inputs(), by_hand: terms.by_hand(), terms, solution: Rc::new(solution) }
    }

    pub fn assignment(&self) -> Assignment {
        let terms = &self.terms;
        let samples = terms.samples.clone();
        let one_of_the_samples = || Rc::new(move |rng: &mut Rng| rng.pick(&samples).clone()) as RandomInput;
        let subject = Subject {
            name: terms.title.clone(),
            samples: terms.samples.clone(),
            prompts: terms.prompts.clone(),
            range: self.inputs.clone(),
            by_hand: self.by_hand.clone().or((!terms.samples.is_empty()).then(one_of_the_samples)),
            comparison: terms.compared_by.comparison(),
            reference: Box::new(self.solution.clone()),
            parts: Vec::new(),
            classics: Vec::new(),
        };
        // A program is known among a student's others by the title's words and by what it prints.
        let texts = [&terms.title].into_iter().chain(&terms.answers).map(|text| text.to_lowercase());
        let mut clues: Vec<String> = texts
            .flat_map(|text| {
                Vec::from_iter(text.split(|letter: char| !letter.is_alphabetic()).map(str::to_owned))
            })
            .filter(|word| word.len() > 2)
            .take(MOST_CLUES)
            .collect();
        clues.sort();
        clues.dedup();
        Assignment { scaffold: terms.scaffold(), subject: Some(subject), clues }
    }
}
