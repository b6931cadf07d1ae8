//! A function's variables, and which of them may be read before they are set.

use std::collections::{BTreeMap, BTreeSet};

use super::values::{Fate, Values};
use crate::compiler::Place;
use crate::compiler::ir::{Function, Instruction, Module, Op, Operand};

/// Where Clang keeps the value that a function will return.
pub const RESULT: &str = "%retval";

pub struct Locals<'a> {
    /// By the name of the `alloca`, or of a struct that is passed by value.
    all: BTreeMap<&'a str, Local<'a>>,
    /// The positions of the parameters whose first value is never looked at.
    pub ignored_parameters: BTreeSet<usize>,
    pub may_return_unset: bool,
}

pub struct Local<'a> {
    pub kind: Kind,
    pub ty: &'a str,
    pub name: Option<String>,
    pub place: Option<Place>,
    /// Its `DILocalVariable`.
    pub variable: Option<u32>,
    pub parameter: Option<usize>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// Only ever loaded and stored by name, and set whenever it is loaded.
    Scalar,
    /// A scalar that may be unset, so a flag beside it says whether it is.
    Flagged,
    /// It has parts or its address is taken, so the runtime keeps it.
    Object,
    /// The compiler's own.
    Temporary,
}

impl<'a> Locals<'a> {
    pub fn new(function: &'a Function<'a>, values: &Values<'a>, module: &Module<'a>) -> Self {
        let all = declared(function, values, module);
        let mut locals = Self { all, ignored_parameters: BTreeSet::new(), may_return_unset: false };
        let read_early = locals.read_before_set(function);
        for (address, local) in locals.all.iter_mut().filter(|(_, local)| local.kind == Kind::Scalar) {
            match (local.parameter, read_early.contains(address)) {
                (Some(position), false) => drop(locals.ignored_parameters.insert(position)),
                (None, true) => local.kind = Kind::Flagged,
                _ => {}
            }
        }
        while locals.flag_copies(function, values) {}
        locals
    }

    pub fn get(&self, address: &str) -> Option<&Local<'a>> {
        self.all.get(address)
    }

    pub fn kind(&self, address: &str) -> Option<Kind> {
        self.get(address).map(|local| local.kind)
    }

    /// Whether a copy to this address can stay unset. If not, making the copy counts as a use.
    pub fn can_stay_unset(&self, address: &str) -> bool {
        !address.starts_with('@') && self.kind(address) != Some(Kind::Temporary)
    }

    /// The scalars that some path loads before it stores them. A declaration unsets its variable, and a
    /// parameter's follows the store of its argument.
    fn read_before_set(&self, function: &'a Function<'a>) -> BTreeSet<&'a str> {
        let scalars = self.all.iter().filter(|(_, local)| local.kind == Kind::Scalar);
        let successors = function.successors();
        let mut unset_at_start = vec![None; function.blocks.len()];
        unset_at_start[0] = Some(BTreeSet::from_iter(scalars.map(|(address, _)| *address)));
        let (mut found, mut waiting) = (BTreeSet::new(), BTreeSet::from([0]));
        while let Some(at) = waiting.pop_first() {
            let mut unset = unset_at_start[at].clone().unwrap_or_default();
            for instruction in &function.blocks[at].instructions {
                match instruction.op {
                    Op::Load { from, .. } if unset.contains(from) => found.insert(from),
                    Op::Store { to, .. } => unset.remove(to),
                    Op::Declare { address, .. } => {
                        self.kind(address) == Some(Kind::Scalar) && unset.insert(address)
                    }
                    _ => false,
                };
            }
            for next in &successors[at] {
                if unset_at_start[*next].as_ref().is_none_or(|known| !known.is_superset(&unset)) {
                    unset_at_start[*next].get_or_insert_default().extend(&unset);
                    waiting.insert(*next);
                }
            }
        }
        found
    }

    /// Flags each scalar that is given a copy of what may be unset. Returns whether there was a new one.
    fn flag_copies(&mut self, function: &'a Function<'a>, values: &Values<'a>) -> bool {
        let mut has_changed = false;
        for instruction in function.instructions() {
            let (Op::Load { from, .. }, Some(value)) = (&instruction.op, instruction.result) else {
                continue;
            };
            let root = values.root(from);
            if root.starts_with('@') || matches!(self.kind(root), Some(Kind::Scalar | Kind::Temporary)) {
                continue;
            }
            match values.fate(value) {
                Fate::Stored { to, .. } if self.kind(to) == Some(Kind::Scalar) => {
                    self.all.entry(to).and_modify(|local| local.kind = Kind::Flagged);
                    has_changed = true;
                }
                Fate::Returned { .. } => self.may_return_unset |= self.kind(from) == Some(Kind::Flagged),
                _ => {}
            }
        }
        has_changed
    }
}

fn declared<'a>(
    function: &'a Function<'a>,
    values: &Values<'a>,
    module: &Module<'a>,
) -> BTreeMap<&'a str, Local<'a>> {
    let declaration = |instruction: &Instruction<'a>| match instruction.op {
        Op::Declare { address, variable, .. } => Some((address, variable)),
        _ => None,
    };
    let variables: BTreeMap<_, _> = function.instructions().filter_map(declaration).collect();
    let local = |instruction: &Instruction<'a>| {
        let (address, Op::Alloca { ty, count }) = (instruction.result?, &instruction.op) else { return None };
        let is_by_name = |user: &&Instruction| match user.op {
            Op::Load { ty: loaded, from } => (loaded, from) == (*ty, address),
            Op::Store { value, to } => (value.ty, to) == (*ty, address) && value.value != address,
            _ => false,
        };
        let is_scalar = module.types.of(ty).is_scalar() && values.users(address).iter().all(is_by_name);
        let variable = variables.get(address).copied();
        let node = module.metadata.node(variable);
        let kind = match node {
            _ if count.is_some() => Kind::Object,
            _ if is_scalar && (node.is_some() || address == RESULT) => Kind::Scalar,
            Some(node) if !node.is_artificial() => Kind::Object,
            _ => Kind::Temporary,
        };
        let stored_argument = |user: &&Instruction| {
            let Op::Store { value, .. } = user.op else { return None };
            function.signature.parameters.iter().position(|parameter| parameter.value == value.value)
        };
        // A `bool` or an old-style `char` is converted first, so it has no position, and counts as looked at.
        let parameter = (node.and_then(|node| node.field("arg")))
            .map(|_| values.users(address).iter().find_map(stored_argument).unwrap_or(usize::MAX));
        let (name, place) = (node.and_then(|node| node.name()), node.and_then(|node| node.place()));
        Some((address, Local { kind, ty, name, place, variable, parameter }))
    };
    let by_value = |(position, parameter): (usize, &Operand<'a>)| {
        let variable = variables.get(parameter.value).copied();
        let node = module.metadata.node(variable);
        let (name, place, ty) = (Some(node?.name()?), node?.place(), parameter.by_value()?);
        Some((
            parameter.value,
            Local { kind: Kind::Object, ty, name, place, variable, parameter: Some(position) },
        ))
    };
    let parameters = function.signature.parameters.iter().enumerate().filter_map(by_value);
    function.instructions().filter_map(local).chain(parameters).collect()
}
