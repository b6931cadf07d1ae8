//! The exercises: one module each, in one folder for each course or game.

pub mod backup;
pub mod blurb;
pub mod catalogue;
pub mod checks;
#[cfg(not(target_arch = "wasm32"))]
pub mod command;
#[cfg(test)]
pub mod contract;
pub mod exam;
pub mod extent;
pub mod field;
pub mod first_weeks;
mod guess;
mod guide;
mod handout;
pub mod homework;
pub mod list;
pub mod mahjong_table;
pub mod passed;
pub mod player;
mod prediction;
pub mod registry;
pub mod riichi;
pub mod scratchpad;
pub mod shelves;
mod solution;
pub mod textbook;
mod trace;
pub mod xiangqi;

pub use catalogue::Entry;
pub use guide::{Guide, Listing, Mistake, Sample};
pub use handout::{Cover, Example, Handout};
pub use prediction::Predictions;
#[cfg(test)]
pub use solution::solve;
pub use solution::{Detail, Parsed, Solution, Wire};
pub use trace::{Question, Step, Trace, Untraced};

use crate::i18n::Text;
use crate::input::{Reader, Refusal, Transcript};
use crate::link::Anonymiser;
use crate::random::Rng;

/// Keeps the place, in the text, of a field that has been emptied on a page.
const HOLE: &str = "_";

/// An exercise maps input text to output text: parse, solve, print.
pub trait Exercise: Sized + 'static {
    const ENTRY: &'static Entry;
    const GUIDE: &'static Guide;
    const TRANSCRIPT: Transcript = Transcript::NONE;
    /// How many ordinary steps a lesson keeps. Milestones are kept beyond it.
    const STEP_LIMIT: usize = 400;
    /// `Some(Wire::SERDE)` lets a page draw an answer that a worker found. Without it, a worker returns
    /// the output alone.
    const WIRE: Option<Wire<Self>> = None;
    /// Every input goes to the worker, which keeps `solve` out of the page's download.
    const ALWAYS_SLOW: bool = false;
    /// For an input that may hold the names of people, which no link may carry.
    const ANONYMISER: Option<Anonymiser> = None;
    /// Takes the place of the plain `xiti <slug>`, which reads text and has no options.
    #[cfg(not(target_arch = "wasm32"))]
    const COMMAND: Option<command::OwnCommand> = None;

    /// Valid input. It cannot hold a bad value.
    type Input;
    /// All that the output and the page's picture need.
    type Answer;
    /// What the picture shows at one step, read together with the answer.
    type Scene;

    fn parse(reader: &mut Reader) -> Result<Self::Input, Refusal>;

    /// The one algorithm, which gives both the answer and the steps.
    fn solve(input: Self::Input, trace: &mut impl Trace<Self::Scene>) -> Self::Answer;

    fn print(answer: &Self::Answer) -> String;

    /// A valid input of classroom size, for the Random button and worksheets.
    fn random(rng: &mut Rng) -> String;

    /// Whether solving could hold a page for more than a frame. Long texts go to the worker anyway.
    fn is_slow(_input: &Self::Input) -> bool {
        false
    }

    /// Said beside the output: for example, why it is `-1`.
    fn remarks(_answer: &Self::Answer) -> Vec<Text> {
        Vec::new()
    }

    /// What a page should mark or still ask for, where the course has an answer even for such input.
    fn fault(_answer: &Self::Answer) -> Option<Refusal> {
        None
    }
}

/// The items, separated by single spaces.
pub fn spaced(items: impl IntoIterator<Item = impl std::fmt::Display>) -> String {
    use std::fmt::Write;
    let mut line = String::new();
    for item in items {
        let gap = if line.is_empty() { "" } else { " " };
        let _ = write!(line, "{gap}{item}");
    }
    line
}

/// For a button that names a place in a list, which an earlier press may have shortened.
pub fn remove_at<T>(list: &mut Vec<T>, at: usize) {
    if at < list.len() {
        list.remove(at);
    }
}
