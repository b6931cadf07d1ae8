//! Loads, stores and block copies. See `runtime/access.c`.

use super::body::{Body, flag_of};
use super::formats::SCANS;
use super::library::is_among;
use super::locals::{Kind, RESULT};
use super::paths::Path;
use super::sites::About;
use super::values::Fate;
use crate::compiler::ir::{Instruction, Op, Operand};

/// What to do about a loaded value that may be unset.
enum Concern<'a> {
    None,
    /// It is only copied, and at last has this name.
    Follow(&'a str),
    Report,
}

impl<'a> Body<'_, 'a, '_> {
    pub fn load(&mut self, instruction: &Instruction<'a>, ty: &'a str, from: &'a str) {
        let Some(value) = instruction.result else { return };
        if self.own.locals.kind(from) == Some(Kind::Flagged) {
            self.line(instruction.text);
            return self.check_flag(instruction, value, from);
        }
        let Some((path, site)) = self.prepare(instruction, from) else { return self.line(instruction.text) };
        let size = self.own.module.types.size(ty).to_string();
        let arguments = [("ptr", path.root), ("ptr", from), ("i32", &size), ("i32", &site)];
        // Clang reads a bit-field's whole word, and a struct of one member as that member.
        let is_whole = value.starts_with("%bf.load") || from.starts_with("%coerce.dive");
        let concern = match self.own.values.fate(value) {
            _ if is_whole || path.root.starts_with('@') => Concern::None,
            Fate::Returned { .. } => Concern::Report,
            _ => self.concern(value),
        };
        let address =
            self.ask("ptr", if matches!(concern, Concern::Report) { "read" } else { "peek" }, &arguments);
        self.line(format_args!("{value} = load {ty}, ptr {address}"));
        if let Concern::Follow(last) = concern {
            let taint = self.get("peeked");
            self.taints.insert(last, taint);
        }
    }

    pub fn store(&mut self, instruction: &Instruction<'a>, value: Operand<'a>, to: &'a str) {
        let taint = self.taints.get(value.value).map_or("0".into(), String::clone);
        if self.has_flag(to) {
            self.line(format_args!("store i32 {taint}, ptr {}", flag_of(to)));
        }
        let Some((path, site)) = self.prepare(instruction, to) else { return self.line(instruction.text) };
        let size = self.own.module.types.size(value.ty).to_string();
        let arguments = [("ptr", path.root), ("ptr", to), ("i32", &size), ("i32", &site), ("i32", &taint)];
        let address = self.ask("ptr", "write", &arguments);
        self.line(format_args!("store {}, ptr {address}", value.text));
    }

    pub fn copy(&mut self, instruction: &Instruction, to: &'a str, from: &'a str, size: Operand) {
        let (target, source, size) = (self.path(to), self.path(from), self.resized(size, "i32"));
        let [target_site, source_site] =
            [&target, &source].map(|path| self.site(instruction, About::Access(path.naming.clone())));
        let pointers = [target.root, to, source.root, from].map(|pointer| ("ptr", pointer));
        let numbers = [&size, &target_site, &source_site].map(|number| ("i32", number.as_str()));
        self.call("copy", &[&pointers[..], &numbers].concat());
    }

    pub fn fill(&mut self, instruction: &Instruction, to: &'a str, byte: Operand, size: Operand) {
        let path = self.path(to);
        let (byte, size) = (self.resized(byte, "i32"), self.resized(size, "i32"));
        let site = self.site(instruction, About::Access(path.naming));
        self.call("fill", &[("ptr", path.root), ("ptr", to), ("i32", &byte), ("i32", &size), ("i32", &site)]);
    }

    pub fn check_indexes(&mut self, instruction: &Instruction, path: &Path<'a>) {
        for bound in &path.bounds {
            let site = self.site(instruction, About::Index(bound.naming.clone()));
            let (index, length) = (self.resized(bound.index, "i32"), (bound.length as i32).to_string());
            let numbers = [&index, &length, &site].map(|number| ("i32", number.as_str()));
            self.call("index", &[&[("ptr", path.root), ("ptr", bound.array)][..], &numbers].concat());
        }
    }

    /// Checks the indexes on the way to an address. Returns its path and site if the runtime must see it too.
    fn prepare(&mut self, instruction: &Instruction, address: &'a str) -> Option<(Path<'a>, String)> {
        if address.starts_with('@') || self.own.locals.kind(address).is_some_and(|kind| kind != Kind::Object)
        {
            return None;
        }
        let path = self.path(address);
        self.check_indexes(instruction, &path);
        (self.own.locals.kind(path.root) != Some(Kind::Temporary)).then(|| {
            let site = self.site(instruction, About::Access(path.naming.clone()));
            (path, site)
        })
    }

    fn check_flag(&mut self, instruction: &Instruction, value: &'a str, variable: &'a str) {
        let concern = self.concern(value);
        if matches!(concern, Concern::None) {
            return;
        }
        let about = match variable {
            RESULT => About::Function(self.own.name.clone()),
            _ => About::Access(self.path(variable).naming),
        };
        let site = self.site(instruction, about);
        let flag = self.value(format_args!("load i32, ptr {}", flag_of(variable)));
        let arguments = [("i32", flag.as_str()), ("i32", &site)];
        if let Concern::Follow(last) = concern {
            let taint = self.ask("i32", "carry", &arguments);
            self.taints.insert(last, taint);
        } else {
            self.call("use", &arguments);
        }
    }

    fn concern(&self, value: &'a str) -> Concern<'a> {
        let is_ignored = |callee, position| {
            let callee = self.program.callee(self.own.module_index, callee);
            callee.is_some_and(|callee| callee.locals.ignored_parameters.contains(&position))
        };
        let definition = self.own.values.definition(value).map(|definition| &definition.op);
        let is_number = matches!(definition, Some(Op::Load { ty, .. }) if *ty != "ptr");
        match self.own.values.fate(value) {
            Fate::Ignored => Concern::None,
            // The mistake is the missing `&`, which `scanf` reports.
            Fate::Passed { callee, .. } if is_number && is_among(SCANS, callee) => Concern::None,
            Fate::Passed { callee, position } if is_ignored(callee, position) => Concern::None,
            Fate::Stored { last, to } if self.own.locals.can_stay_unset(to) => Concern::Follow(last),
            Fate::Returned { last } => Concern::Follow(last),
            _ => Concern::Report,
        }
    }
}
