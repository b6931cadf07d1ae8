//! The one pass over a program's IR. It inserts calls to `runtime/`, and numbers the places that they name.
//!
//! It sees all of a program's files at once, and rewrites only the functions that its author wrote.

mod accesses;
mod arithmetic;
mod body;
mod breaches;
mod calls;
mod charting;
mod findings;
mod formats;
mod globals;
mod library;
mod linking;
mod locals;
mod naming;
mod order;
mod output;
mod paths;
mod program;
mod recursion;
mod sites;
mod sizes;
mod stepping;
#[cfg(test)]
mod tests;
mod values;
mod words;

pub use findings::{Explained, Finding};
pub use sites::Sites;

use self::linking::Linking;
use self::output::Output;
use self::program::Program;
use super::inspect::Chart;
use super::ir::{Function, Line, Module};
use super::{Diagnostic, Fault, Rules, Source};

/// What Clang made of one file.
pub struct Translation {
    pub file: String,
    pub ir: String,
}

#[derive(Default)]
pub struct Settings {
    /// Whether the first file has the `main` to run, and any other is set aside.
    pub is_harnessed: bool,
    pub long_size: u32,
    pub catches_exceptions: bool,
    /// Those that Clang warned of in constants, and that happen if their line is reached.
    pub foreseen: Vec<Fault>,
    /// For a program that is to be stepped through, its files. The IR does not tell where a function ends.
    pub stepping: Option<Vec<Source>>,
    pub rules: Rules,
    /// Lets the optimiser at the functions that are not the author's.
    pub shrinks_library: bool,
}

pub struct Instrumented {
    /// IR for each file, with no debug data.
    pub modules: Vec<String>,
    pub sites: Sites,
    /// Where it is to be stepped through.
    pub chart: Option<Chart>,
    pub notes: Vec<Diagnostic>,
    /// Of the teacher's rules.
    pub breaches: Vec<Diagnostic>,
}

#[derive(Debug, PartialEq)]
pub enum Refusal {
    /// With the line of IR. That is no fault of the program's.
    NotUnderstood(String),
    Errors(Vec<Diagnostic>),
}

pub fn instrument(files: &[Translation], settings: &Settings) -> Result<Instrumented, Refusal> {
    let modules = files.iter().map(|file| Module::read(&file.ir)).collect::<Result<Vec<_>, _>>();
    let modules = modules.map_err(|line| Refusal::NotUnderstood(line.to_owned()))?;
    let program = Program::new(&modules);
    let mut linking = Linking::new(files, &modules, settings).map_err(Refusal::Errors)?;
    let mut notes = std::mem::take(&mut linking.notes);
    notes.extend(order::warnings(&program));
    let breaches = breaches::breaches(&settings.rules, &program, &modules, linking.main());
    let mut sites = Sites::default();
    let mut chart = settings.stepping.as_ref().map(|sources| charting::chart(&program, &modules, sources));
    let mut write = |(at, module): (usize, &Module)| {
        let mut output = Output::new(&mut sites, chart.as_mut());
        rewrite(&program, &linking, at, module, settings, &mut output);
        linking.renamed(at, &output.finish())
    };
    let modules = modules.iter().enumerate().map(&mut write).collect();
    Ok(Instrumented { modules, sites, chart, notes, breaches })
}

fn rewrite(
    program: &Program,
    linking: &Linking,
    at: usize,
    module: &Module,
    settings: &Settings,
    output: &mut Output,
) {
    let mut table = globals::Table::default();
    for line in &module.lines {
        match line {
            Line::Global(global) if linking.gives_way(at, global) => globals::declare(global, output),
            Line::Global(global) => table.define(global, at, module, output),
            // A declaration need not match the definition, but in WebAssembly it must.
            Line::Declaration(declared) => match program.callee(at, declared.name) {
                Some(own) => output.line(calls::declaration(declared.name, &own.code.signature)),
                None => output.line(declared.text),
            },
            Line::Other(text) if linking::is_alias_of_main(text) => {}
            Line::Other(text) => output.line(text),
        }
    }
    table.finish(at, output);
    for function in &module.functions {
        match program.defined_in(at, function.signature.name) {
            Some(own) => body::rewrite(program, own, settings, output),
            None => copy_counting_loops(function, settings, output),
        }
    }
    linking.write_entry(at, settings, output);
}

/// For the C++ library's templates. Their loops spend steps too, so that no run depends on the clock.
fn copy_counting_loops(function: &Function, settings: &Settings, output: &mut Output) {
    let head = function.signature.text;
    match head.rsplit_once(" #").filter(|_| settings.shrinks_library) {
        // The numbered attributes are those of an unoptimised build.
        Some((before, after)) => {
            let rest = after.trim_start_matches(|letter: char| letter.is_ascii_digit());
            output.line(format_args!("{before} minsize optsize{rest} {{"));
        }
        None => output.line(format_args!("{head} {{")),
    }
    for block in &function.blocks {
        output.line(format_args!("{}:", block.label));
        for instruction in &block.instructions {
            if instruction.of_loop.is_some() {
                let call = output.runtime_call("void", "spend", &[("i32", "3")]);
                output.line(call);
            }
            output.line(instruction.text);
        }
    }
    output.line("}");
}
