//! Seeded questions to work on paper.

use serde::{Deserialize, Serialize};

use super::request::Recipe;
use super::{Answer, Breakdown, Subject};
use crate::jobs::{Call, Progress, Worker};
use crate::random::Rng;

/// Draws allowed for each question, since some are repeats or not valid.
const DRAWS_EACH: usize = 8;

/// For a page that cannot make inputs or answers itself.
#[derive(Serialize, Deserialize)]
pub struct Worksheet {
    pub subject: Recipe,
    pub seed: u64,
    pub count: usize,
}

impl Call for Worksheet {
    const SERVED_BY: Worker = Worker::Judge;
    const ID: &'static str = "worksheet";
    type Update = Progress;
    type Reply = Result<Vec<Question>, Breakdown>;
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Question {
    pub input: String,
    pub answer: String,
}

/// The different inputs that a sheet of `count` questions takes its first from. There may be too few.
pub fn inputs(
    mut draw: impl FnMut(&mut Rng) -> Option<String>,
    seed: u64,
    count: usize,
) -> impl Iterator<Item = String> {
    let (mut rng, mut seen) = (Rng::new(seed), Vec::new());
    (0..count.saturating_mul(DRAWS_EACH)).filter_map(move |_| {
        let input = draw(&mut rng).filter(|input| !seen.contains(input))?;
        seen.push(input.clone());
        Some(input)
    })
}

pub async fn questions(subject: &mut Subject, seed: u64, count: usize) -> Result<Vec<Question>, Breakdown> {
    let draw = |rng: &mut Rng| match &subject.by_hand {
        Some(by_hand) => Some(by_hand(rng)),
        None => Some(subject.range.clone().draw(rng)??.text()),
    };
    let (mut inputs, mut questions) = (inputs(draw, seed, count), Vec::new());
    while questions.len() < count
        && let Some(input) = inputs.next()
    {
        if let Answer::Output(answer) = subject.reference.answer(&input).await? {
            questions.push(Question { input, answer });
        }
    }
    Ok(questions)
}
