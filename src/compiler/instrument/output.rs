//! The IR that is written for one module.

use std::collections::BTreeMap;
use std::fmt::{Display, Write};

use super::sites::{About, Sites};
use crate::compiler::Place;
use crate::compiler::inspect::Chart;

/// A type and a value.
pub type Argument<'a> = (&'a str, &'a str);

pub struct Output<'s> {
    text: String,
    /// By name, each added when it is first used.
    declarations: BTreeMap<String, String>,
    sites: &'s mut Sites,
    /// Where the program is built for stepping.
    pub chart: Option<&'s mut Chart>,
}

impl<'s> Output<'s> {
    pub fn new(sites: &'s mut Sites, chart: Option<&'s mut Chart>) -> Self {
        Self { text: String::new(), declarations: BTreeMap::new(), sites, chart }
    }

    pub fn line(&mut self, line: impl Display) {
        writeln!(self.text, "{line}").expect("a string can be written");
    }

    /// The number by which the runtime knows it.
    pub fn site(&mut self, place: Option<Place>, about: About) -> String {
        self.sites.add(place, about).to_string()
    }

    pub fn declare(&mut self, name: &str, line: impl FnOnce() -> String) {
        if !self.declarations.contains_key(name) {
            self.declarations.insert(name.to_owned(), line());
        }
    }

    /// An instruction that calls `__xiti_NAME`.
    pub fn runtime_call(&mut self, returns: &str, name: &str, arguments: &[Argument]) -> String {
        let name = format!("@__xiti_{name}");
        self.declare(&name, || format!("declare {returns} {name}({})", types_of(arguments)));
        format!("call {returns} {name}({})", listed(arguments))
    }

    /// The runtime's `i32` variable `__xiti_NAME`.
    pub fn runtime_variable(&mut self, name: &str) -> String {
        let name = format!("@__xiti_{name}");
        self.declare(&name, || format!("{name} = external global i32"));
        name
    }

    /// A constant string of letters and digits.
    pub fn string(&mut self, text: &str) -> String {
        let name = format!("@xiti.text.{text}");
        self.declare(&name, || {
            format!("{name} = private constant [{} x i8] c\"{text}\\00\"", text.len() + 1)
        });
        name
    }

    pub fn finish(mut self) -> String {
        std::mem::take(&mut self.declarations).into_values().for_each(|line| self.line(line));
        self.text
    }
}

pub fn listed(arguments: &[Argument]) -> String {
    arguments.iter().map(|(ty, value)| format!("{ty} {value}")).collect::<Vec<_>>().join(", ")
}

pub fn types_of(arguments: &[Argument]) -> String {
    arguments.iter().map(|(ty, _)| *ty).collect::<Vec<_>>().join(", ")
}
