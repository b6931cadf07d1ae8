//! The way from a variable or a pointer to an address: its name, and the indexes to check along it.

use super::body::Body;
use super::naming::{Naming, Step, UNKNOWN};
use crate::compiler::ir::{Element, Node, Op, Operand, Type, syntax};
use crate::compiler::mangling;

#[derive(Default)]
pub struct Path<'a> {
    pub root: &'a str,
    pub naming: Naming,
    pub bounds: Vec<Bound<'a>>,
    /// The type at the address, where the IR tells it.
    pub pointee: Option<&'a str>,
}

/// An index into an array of declared length.
pub struct Bound<'a> {
    /// The address of that array, or of something at its start.
    pub array: &'a str,
    pub naming: Naming,
    pub index: Operand<'a>,
    pub length: u64,
}

/// Longer chains of pointers are cut short.
const LONGEST_NAME: usize = 6;
const LONGEST_INDEX: usize = 2;

impl<'a> Body<'_, 'a, '_> {
    pub fn path(&self, address: &'a str) -> Path<'a> {
        self.path_within(address, LONGEST_NAME)
    }

    /// As the source has it, if the value is simply read from memory or is an address.
    pub fn name_of(&self, value: &'a str) -> String {
        self.name_within(value, LONGEST_NAME)
    }

    /// The debug data's type for a variable at this address.
    pub fn declared_type(&self, address: &str) -> Option<Node<'a, 'a>> {
        self.variable(address)?.child("type")?.plain()
    }

    pub fn variable(&self, address: &str) -> Option<Node<'a, 'a>> {
        let metadata = &self.own.module.metadata;
        let global = self.program.globals[self.own.module_index].get(address);
        let global = || metadata.node(global?.expression)?.child("var");
        self.own.locals.get(address).and_then(|local| metadata.node(local.variable)).or_else(global)
    }

    fn path_within(&self, address: &'a str, depth: usize) -> Path<'a> {
        let (mut elements, mut root) = (Vec::new(), address);
        while let Some(element) = self.own.values.element(root) {
            elements.push((std::mem::replace(&mut root, element.base), element));
        }
        let mut path = self.path_to_root(root, depth);
        for (name, element) in elements.iter().rev() {
            self.follow(&mut path, name, element, depth);
        }
        path
    }

    fn path_to_root(&self, root: &'a str, depth: usize) -> Path<'a> {
        let global = self.program.globals[self.own.module_index].get(root).map(|global| global.ty);
        let pointee = self.own.locals.get(root).map(|local| local.ty).or(global);
        let naming = match self.own.values.definition(root).map(|definition| &definition.op) {
            Some(Op::Load { from, .. }) => {
                let tag = self.declared_type(from).and_then(|ty| ty.field("tag"));
                let is_pointer = !tag.is_some_and(|tag| tag.ends_with("reference_type"));
                Naming { root: self.name_within(root, depth), is_pointer, steps: Vec::new() }
            }
            Some(Op::Call(call)) => match &call.arguments[..] {
                [container, index] if mangling::is_subscript(call.callee) => {
                    let container = self.path_within(container.value, depth.saturating_sub(1)).naming;
                    Naming::of(&format!("{}[{}]", container.as_written(), self.name_within(index.value, 1)))
                }
                _ => Naming { root: UNKNOWN.into(), is_pointer: true, steps: Vec::new() },
            },
            _ => Naming::of(&self.variable_name(root)),
        };
        Path { root, naming, bounds: Vec::new(), pointee }
    }

    fn variable_name(&self, address: &str) -> String {
        let is_parameter = self.own.code.signature.parameters.iter().any(|known| known.value == address);
        let is_named = is_parameter || address.starts_with('@') && !address.starts_with("@.str");
        let declared = self.variable(address).and_then(|variable| variable.name());
        declared.unwrap_or_else(|| if is_named { syntax::unquoted(address).into() } else { UNKNOWN.into() })
    }

    fn name_within(&self, value: &'a str, depth: usize) -> String {
        let is_index = depth <= LONGEST_INDEX;
        let Some(depth) = depth.checked_sub(1) else { return UNKNOWN.into() };
        match self.own.values.definition(value).map(|definition| &definition.op) {
            Some(Op::Load { from, .. }) => self.path_within(from, depth).naming.as_written(),
            Some(Op::Cast { value, .. }) => self.name_within(value.value, depth + 1),
            // Clang gives no name to the product by which it finds a row of a variable-length array.
            Some(Op::Binary { name: "mul", left, .. }) if is_index && value[1..].parse::<u32>().is_ok() => {
                self.name_within(left.value, depth + 1)
            }
            Some(Op::Binary { name: name @ ("add" | "sub"), left, right, .. })
                if is_index && right.parse::<u32>().is_ok() && value[1..].starts_with(name) =>
            {
                match self.name_within(left.value, depth + 1) {
                    left if left == UNKNOWN => UNKNOWN.into(),
                    left => format!("{left}{}{right}", if *name == "add" { '+' } else { '-' }),
                }
            }
            _ if value.parse::<i64>().is_ok() => value.to_owned(),
            _ => {
                let mut naming = self.path_within(value, depth).naming;
                naming.steps.truncate(naming.steps.len() - usize::from(value.starts_with("%arraydecay")));
                naming.as_written()
            }
        }
    }

    /// `name` is that of the element's own address.
    fn follow(&self, path: &mut Path<'a>, name: &str, element: &Element<'a>, depth: usize) {
        let types = &self.own.module.types;
        let Some((first, rest)) = element.indexes.split_first() else { return };
        let item = |ty, index: &Operand<'a>| Step::Item {
            size: types.size(ty),
            written: self.name_within(index.value, depth.min(LONGEST_INDEX)),
        };
        let mut ty = element.ty;
        if rest.is_empty() || first.constant() != Some(0) {
            // `&a[N] - 1` is inside `a`.
            path.bounds.pop_if(|last| last.naming.steps.len() + 1 == path.naming.steps.len());
            let is_same = |last: &Step| matches!(last, Step::Item { size, .. } if *size == types.size(ty));
            let is_row = element.base.starts_with("%arrayidx") && name.starts_with("%arrayidx");
            if let Some(Step::Item { written, .. }) = path.naming.steps.pop_if(|last| is_same(last))
                && is_row
            {
                path.naming.steps.push(Step::Row { written });
            }
            path.naming.steps.push(item(ty, first));
        }
        for index in rest {
            if let Type::Array { length, item: inner } = types.of(ty) {
                // `data[1]` at the end of a struct is the old way to leave its length open.
                let is_open = length == 0 || length == 1 && !path.naming.steps.is_empty();
                let is_inside = index.constant().is_some_and(|index| (0..length as i64).contains(&index));
                if !is_open && !is_inside {
                    path.bounds.push(Bound {
                        array: element.base,
                        naming: path.naming.clone(),
                        index: *index,
                        length,
                    });
                }
                path.naming.steps.push(item(inner, index));
                ty = inner;
            } else if let Some((offset, field)) = index.constant().and_then(|at| types.field(ty, at as usize))
            {
                path.naming.steps.push(Step::Field { name: self.member_name(name), offset });
                ty = field;
            }
        }
        // Arithmetic on bytes is mostly followed by a cast, which the IR does not show.
        path.pointee = Some(ty).filter(|ty| *ty != "i8" || !name.starts_with("%add.ptr"));
    }

    /// Clang names a member's address after it, and adds a number where that name is taken.
    fn member_name(&self, address: &str) -> String {
        let mut name = syntax::unquoted(address).into_owned();
        while !self.program.member_names.contains(&name) {
            if !name.pop().is_some_and(|last| last.is_ascii_digit()) {
                return UNKNOWN.into();
            }
        }
        name
    }
}
