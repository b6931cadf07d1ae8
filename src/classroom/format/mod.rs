//! The language in which a teacher gives the shape of an input. `docs/format.md` is its manual.

mod draw;
mod fit;
mod parse;
mod read;
mod shape;
mod shrink;
mod size;
mod style;
mod sum;
#[cfg(test)]
mod tests;
mod value;
mod words;
mod write;

use std::collections::BTreeSet;

use draw::draw;
use shape::Shape;
use style::Style;
pub use value::Value;

use crate::check::Range;
use crate::input::Refusal;
use crate::random::Rng;

const USUAL_RANDOM_COUNT: usize = 500;
/// Bytes for all the corners or all the random inputs, where even a small input is large.
const BYTES_FOR_ALL: usize = 4 << 20;
/// Examples are made at each keystroke.
const BYTES_FOR_EXAMPLES: usize = 1 << 20;
const FEWEST_INPUTS: usize = 2;
const DRAWS_FOR_AN_EXAMPLE: usize = 8;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Format {
    shape: Shape,
    /// Proof that there is an input. It stands in where a draw runs into an empty range.
    known: Value,
    /// The bytes of a small input, or its weight if that is more.
    small_cost: usize,
}

impl Format {
    pub fn parse(text: &str) -> Result<Self, Refusal> {
        let shape = parse::shape(text)?;
        let known = draw::any(&shape).map_err(|line| parse::refusal(text, line, words::NO_INPUT))?;
        let mut format = Self { shape, small_cost: known.weight(), known };
        let small = format.small(Style::BY_HAND, &mut Rng::new(0));
        format.small_cost = format.write(&small).len().max(small.weight());
        Ok(format)
    }

    /// The same ones every time. They repeat only where no others turn up.
    pub fn examples(&self, count: usize) -> Vec<String> {
        let (mut rng, mut seen) = (Rng::new(1), BTreeSet::new());
        let draws = self.affordable(count.saturating_mul(DRAWS_FOR_AN_EXAMPLE), BYTES_FOR_EXAMPLES);
        let texts = (0..draws).map(|turn| self.write(&self.small(Style::example(turn), &mut rng)));
        let different: Vec<_> = texts.filter(|text| seen.insert(text.clone())).take(count).collect();
        different.into_iter().cycle().take(count).collect()
    }

    /// A small input with small values.
    pub fn by_hand(&self, rng: &mut Rng) -> String {
        self.write(&self.small(Style::BY_HAND, rng))
    }

    fn drawn(&self, style: Style, rng: &mut Rng) -> Value {
        draw(&self.shape, style, rng, u64::MAX).unwrap_or_else(|| self.known.clone())
    }

    /// With little patience, since the page waits for it.
    fn small(&self, style: Style, rng: &mut Rng) -> Value {
        draw(&self.shape, style, rng, 3 * self.small_cost as u64).unwrap_or_else(|| self.known.clone())
    }

    fn affordable(&self, wanted: usize, bytes: usize) -> usize {
        (bytes / self.small_cost).max(FEWEST_INPUTS).min(wanted)
    }
}

impl Range for Format {
    type Input = Value;

    fn write(&self, input: &Value) -> String {
        write::text(&self.shape, input)
    }

    fn read(&self, text: &str) -> Option<Value> {
        read::value(&self.shape, text)
    }

    fn admits(&self, input: &Value) -> bool {
        fit::fitted(&self.shape, input, &fit::Edit::Nothing).as_ref() == Some(input)
    }

    fn corners(&self) -> Vec<Value> {
        let (mut rng, mut seen) = (Rng::new(1), BTreeSet::new());
        let small = Style::small_corners();
        let styles = small[..self.affordable(small.len(), BYTES_FOR_ALL)].iter().chain(&Style::LARGEST);
        let inputs = styles.map(|style| self.drawn(*style, &mut rng));
        inputs.filter(|input| seen.insert(self.write(input))).collect()
    }

    fn random(&self, rng: &mut Rng) -> Option<Value> {
        Some(self.drawn(Style::random(&self.shape.size, rng), rng))
    }

    fn simpler(&self, input: &Value) -> Vec<Value> {
        shrink::simpler(&self.shape, input)
    }

    fn random_count(&self) -> usize {
        self.affordable(USUAL_RANDOM_COUNT, BYTES_FOR_ALL)
    }
}
