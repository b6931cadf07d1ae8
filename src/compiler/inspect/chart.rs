//! What the pass knows of a program that is built for stepping. The runtime knows these by number.

use std::collections::{BTreeMap, BTreeSet};

use super::types::{TypeId, Types};
use crate::compiler::Place;

#[derive(Debug, Default)]
pub struct Chart {
    /// The first has the number 1.
    lines: Vec<Place>,
    numbers: BTreeMap<Place, u32>,
    /// The lines that hold a word such as `break`.
    pub jumps: BTreeSet<Place>,
    pub stops: Vec<Stop>,
    pub routines: Vec<Routine>,
    pub globals: Vec<Global>,
    pub types: Types,
}

/// A point in the code at which a step may be taken.
#[derive(Debug)]
pub struct Stop {
    pub routine: usize,
    pub line: u32,
    /// The innermost first.
    pub scopes: Vec<u32>,
    pub occasion: Occasion,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Occasion {
    Line,
    /// The rest of a line, after a call to this routine.
    Resumed(usize),
    Returning,
}

/// One of the author's functions.
#[derive(Debug)]
pub struct Routine {
    pub name: String,
    pub module: usize,
    /// Its closing brace, unless a macro hides that.
    pub end: Option<Place>,
    pub result: Option<TypeId>,
    /// Clang makes two functions of a constructor or a destructor. This is the one that calls the other.
    pub is_forwarder: bool,
    /// In the order of their slots in its frame.
    pub variables: Vec<Variable>,
    /// As they are written, such as `grid[i][j+1]`.
    pub subscripts: BTreeSet<String>,
}

#[derive(Debug)]
pub struct Variable {
    /// `None` for one that the compiler made up.
    pub name: Option<String>,
    /// Of its node in the debug data, by which an array names its length.
    pub number: u32,
    pub ty: TypeId,
    pub scope: u32,
    /// 0 for a parameter.
    pub line: u32,
    /// From the address in its slot to the variable.
    pub route: Vec<Hop>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Hop {
    Follow,
    Add(u32),
}

#[derive(Debug)]
pub struct Global {
    pub variable: Variable,
    /// Where it is a function's `static`.
    pub routine: Option<usize>,
    /// Its module, and its node there.
    pub origin: (usize, u32),
    /// `None` where another file's definition has won.
    pub site: Option<u32>,
}

impl Chart {
    pub fn add_line(&mut self, place: Place) -> u32 {
        *self.numbers.entry(place).or_insert_with_key(|place| {
            self.lines.push(place.clone());
            self.lines.len() as u32
        })
    }

    pub fn lines(&self) -> &[Place] {
        &self.lines
    }

    pub fn place(&self, line: u32) -> Option<&Place> {
        self.lines.get((line as usize).checked_sub(1)?)
    }

    pub fn line(&self, place: &Place) -> Option<u32> {
        self.numbers.get(place).copied()
    }
}
