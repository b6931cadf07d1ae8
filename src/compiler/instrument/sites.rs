//! The places that the runtime reports by number, and what stands at each.

use super::naming::Naming;
use crate::compiler::{Fault, Place};

/// The first has the number 1.
#[derive(Debug, Default)]
pub struct Sites(Vec<Site>);

#[derive(Debug)]
pub struct Site {
    pub place: Option<Place>,
    pub about: About,
}

#[derive(Debug)]
pub enum About {
    /// A declaration. A string literal has no name.
    Variable(Option<String>),
    Access(Naming),
    /// An index into an array of declared length.
    Index(Naming),
    /// The start of a function, or the end at which it returns a value.
    Function(String),
    Call {
        symbol: String,
        arguments: Vec<String>,
    },
    /// With the name of its right operand if that is a variable, or else of where its result is stored.
    Arithmetic {
        sign: &'static str,
        name: Option<String>,
    },
    Loop,
    Foreseen(Fault),
}

impl Sites {
    pub(super) fn add(&mut self, place: Option<Place>, about: About) -> usize {
        self.0.push(Site { place, about });
        self.0.len()
    }

    pub(super) fn get(&self, number: u32) -> Option<&Site> {
        self.0.get((number as usize).checked_sub(1)?)
    }

    /// The name of the variable that is declared at a site.
    pub fn variable(&self, number: u32) -> Option<&str> {
        if let About::Variable(name) = &self.get(number)?.about { name.as_deref() } else { None }
    }

    pub fn place(&self, number: u32) -> Option<&Place> {
        self.get(number)?.place.as_ref()
    }

    /// Whether the program asks for a block there itself. Any other block is a library's own.
    pub fn allocates(&self, number: u32) -> bool {
        const ALLOCATORS: [&str; 9] = [
            "malloc",
            "calloc",
            "realloc",
            "aligned_alloc",
            "strdup",
            "strndup",
            "getline",
            "_Znwm",
            "_Znam",
        ];
        let about = self.get(number).map(|site| &site.about);
        matches!(about, Some(About::Call { symbol, .. }) if ALLOCATORS.contains(&symbol.as_str()))
    }

    /// Where a function is first called, by its name in the IR.
    pub fn first_call(&self, wanted: &str) -> Option<Place> {
        let calls = |site: &&Site| matches!(&site.about, About::Call { symbol, .. } if symbol == wanted);
        self.0.iter().find(calls)?.place.clone()
    }
}
