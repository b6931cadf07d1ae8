//! Where each of a function's values comes from, and what becomes of it.

use std::collections::BTreeMap;

use crate::compiler::ir::{Element, Function, Instruction, Op};

pub struct Values<'a> {
    definitions: BTreeMap<&'a str, &'a Instruction<'a>>,
    users: BTreeMap<&'a str, Vec<&'a Instruction<'a>>>,
}

/// A value may change its width on the way. `last` is its name at the end.
#[derive(Debug, PartialEq, Eq)]
pub enum Fate<'a> {
    Ignored,
    Stored { last: &'a str, to: &'a str },
    Returned { last: &'a str },
    Passed { callee: &'a str, position: usize },
    Used,
}

impl<'a> Values<'a> {
    pub fn new(function: &'a Function<'a>) -> Self {
        let mut values = Self { definitions: BTreeMap::new(), users: BTreeMap::new() };
        for instruction in function.instructions() {
            values.definitions.extend(instruction.result.map(|name| (name, instruction)));
            instruction.operands().for_each(|name| values.users.entry(name).or_default().push(instruction));
        }
        values
    }

    pub fn definition(&self, value: &str) -> Option<&'a Instruction<'a>> {
        self.definitions.get(value).copied()
    }

    pub fn users(&self, value: &str) -> &[&'a Instruction<'a>] {
        self.users.get(value).map_or(&[], Vec::as_slice)
    }

    pub fn fate(&self, value: &'a str) -> Fate<'a> {
        let user = match self.users(value) {
            [] => return Fate::Ignored,
            [user] => user,
            _ => return Fate::Used,
        };
        match (&user.op, user.result) {
            (Op::Cast { name: "trunc" | "zext" | "sext" | "fpext", .. }, Some(result)) => self.fate(result),
            // A `bool` is loaded as a byte, and compared with 0.
            (_, Some(result)) if result.starts_with("%loadedv") => self.fate(result),
            (Op::Store { to, .. }, _) if *to != value => Fate::Stored { last: value, to },
            (Op::Return(_), _) => Fate::Returned { last: value },
            (Op::Call(call), _) => match call.arguments.iter().position(|argument| argument.value == value) {
                Some(position) => Fate::Passed { callee: call.callee, position },
                None => Fate::Used,
            },
            _ => Fate::Used,
        }
    }

    /// The `getelementptr` that gives this address, be it an instruction or a constant.
    pub fn element(&self, address: &'a str) -> Option<Element<'a>> {
        match self.definition(address).map(|instruction| &instruction.op) {
            Some(Op::Element(element)) => Some(element.clone()),
            _ => Element::of_constant(address),
        }
    }

    /// The pointer from which an address is worked out.
    pub fn root(&self, mut address: &'a str) -> &'a str {
        while let Some(element) = self.element(address) {
            address = element.base;
        }
        address
    }
}
