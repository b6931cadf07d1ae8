//! The simplifications of an input. Each is an edit, after which the input is fitted to its format again.

mod lists;
mod numbers;
mod sites;

use std::collections::BTreeSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use sites::Sites;

use super::fit::{Edit, fitted};
use super::shape::Shape;
use super::value::Value;

/// Values in all the simplifications together. Only a small input gets every one.
const USUAL_ROOM: usize = 400_000;
/// A large input may take this much for a few bold ones.
const MOST_ROOM: usize = 4_000_000;
const FEW: usize = 48;
const FEWEST: usize = 6;

type Edits<'a> = Box<dyn Iterator<Item = Edit<'a>> + 'a>;

pub fn simpler(shape: &Shape, input: &Value) -> Vec<Value> {
    let (sites, complexity) = (Sites::of(shape, input), input.complexity());
    let weight = input.weight();
    let most = (USUAL_ROOM / weight).max((MOST_ROOM / weight).clamp(FEWEST, FEW));
    let kinds: [(usize, Edits); 8] = [
        (2, Box::new(lists::shorter(&sites.lists))),
        (6, Box::new(lists::flatter(&sites.lists))),
        (16, Box::new(other_choices(&sites.choices))),
        (12, Box::new(numbers::alike(&sites.numbers))),
        (4, Box::new(numbers::each(&sites.numbers))),
        (16, Box::new(numbers::pairs(&sites.numbers))),
        (16, Box::new(numbers::smallest(&sites.numbers))),
        (16, Box::new(lists::reordered(&sites.lists))),
    ];
    let edits = kinds.into_iter().flat_map(|(share, edits)| edits.take(most / share));
    let (mut seen, hasher) = (BTreeSet::new(), BuildHasherDefault::<DefaultHasher>::default());
    edits
        .filter_map(|edit| fitted(shape, input, &edit))
        .filter(|value| value.complexity() < complexity && seen.insert(hasher.hash_one(value)))
        .collect()
}

fn other_choices<'a>(choices: &'a [(&'a Value, usize)]) -> impl Iterator<Item = Edit<'a>> {
    choices.iter().flat_map(|&(choice, options)| {
        // A later option is simpler only if it is smaller, and nothing is smaller than one word.
        let worth_trying = match choice {
            Value::Choice(index, chosen) if chosen.weight() == 1 => *index,
            _ => options,
        };
        (0..worth_trying).map(move |index| Edit::Choose { choice, index })
    })
}
