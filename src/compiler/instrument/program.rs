//! The functions that a program's author wrote, across all its files.

use std::collections::{BTreeMap, BTreeSet};

use super::locals::Locals;
use super::values::Values;
use crate::compiler::Place;
use crate::compiler::ir::{Call, Function, Global, Instruction, Module, Op};
use crate::compiler::stand_ins;

pub struct Program<'a> {
    pub functions: Vec<Own<'a>>,
    /// Indexes into `functions`. An exported one also stands under no module.
    by_name: BTreeMap<(Option<usize>, &'a str), usize>,
    /// For each function, all that its calls may lead to.
    reachable: Vec<BTreeSet<usize>>,
    /// For each module.
    pub globals: Vec<BTreeMap<&'a str, &'a Global<'a>>>,
    pub member_names: BTreeSet<String>,
}

pub struct Own<'a> {
    pub index: usize,
    pub module_index: usize,
    pub module: &'a Module<'a>,
    pub code: &'a Function<'a>,
    /// As in the source.
    pub name: String,
    pub place: Place,
    pub values: Values<'a>,
    pub locals: Locals<'a>,
}

impl<'a> Own<'a> {
    /// `None` for a library's function, or one that the compiler made up.
    fn new(
        index: usize,
        module_index: usize,
        module: &'a Module<'a>,
        code: &'a Function<'a>,
    ) -> Option<Self> {
        let subprogram = module.metadata.node(code.subprogram)?;
        let place = subprogram.place().filter(|(file, _)| !stand_ins::is_library(file))?;
        let name = subprogram.name().filter(|_| !subprogram.is_artificial())?;
        let values = Values::new(code);
        let locals = Locals::new(code, &values, module);
        Some(Self { index, module_index, module, code, name, place, values, locals })
    }

    pub fn place_of(&self, instruction: &Instruction) -> Option<Place> {
        let place = self.module.metadata.node(instruction.location).and_then(|location| location.place());
        Some(place.filter(|(_, line)| *line > 0).unwrap_or_else(|| self.place.clone()))
    }

    pub fn calls(&self) -> impl Iterator<Item = &'a Call<'a>> + use<'a> {
        let call = |instruction: &'a Instruction| {
            if let Op::Call(call) = &instruction.op { Some(call) } else { None }
        };
        self.code.instructions().filter_map(call)
    }
}

impl<'a> Program<'a> {
    pub fn new(modules: &'a [Module<'a>]) -> Self {
        let (mut functions, mut by_name) = (Vec::new(), BTreeMap::new());
        for (at, module) in modules.iter().enumerate() {
            for code in &module.functions {
                let Some(own) = Own::new(functions.len(), at, module, code) else { continue };
                by_name.insert((Some(at), code.signature.name), own.index);
                by_name
                    .extend(code.signature.is_exported().then_some(((None, code.signature.name), own.index)));
                functions.push(own);
            }
        }
        let globals = |module: &'a Module| module.globals().map(|global| (global.name, global)).collect();
        let mut program = Self {
            functions,
            by_name,
            reachable: Vec::new(),
            globals: modules.iter().map(globals).collect(),
            member_names: modules.iter().flat_map(|module| module.metadata.member_names()).collect(),
        };
        program.reachable = program.trace_calls();
        program
    }

    pub fn defined_in(&self, module: usize, name: &str) -> Option<&Own<'a>> {
        self.by_name.get(&(Some(module), name)).map(|index| &self.functions[*index])
    }

    /// What a call in this module leads to, unless that is a library's function or a pointer.
    pub fn callee(&self, module: usize, name: &str) -> Option<&Own<'a>> {
        let exported = || self.by_name.get(&(None, name)).map(|index| &self.functions[*index]);
        self.defined_in(module, name).or_else(exported)
    }

    pub fn leads_to(&self, from: &Own, to: &Own) -> bool {
        self.reachable[from.index].contains(&to.index)
    }

    fn trace_calls(&self) -> Vec<BTreeSet<usize>> {
        let callees = |own: &Own<'a>| -> BTreeSet<_> {
            own.calls().filter_map(|call| Some(self.callee(own.module_index, call.callee)?.index)).collect()
        };
        let direct: Vec<_> = self.functions.iter().map(callees).collect();
        let closure = |first: &BTreeSet<usize>| {
            let (mut found, mut waiting) = (first.clone(), Vec::from_iter(first.clone()));
            while let Some(next) = waiting.pop() {
                waiting.extend(direct[next].iter().filter(|callee| found.insert(**callee)));
            }
            found
        };
        direct.iter().map(closure).collect()
    }
}
