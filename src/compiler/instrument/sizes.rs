//! `size_t`, which has 32 bits here and 64 on the student's machine.
//!
//! There `long last = strlen("") - 1` and `long at = text.find('?')` give −1. Here they would give
//! 4294967295, so a size keeps its sign when it is widened.

use super::body::Body;
use crate::compiler::ir::{Instruction, Op};
use crate::compiler::mangling;

/// `npos`, which Clang has already widened.
const NOT_FOUND: &str = "4294967295";
/// Longer sums are not looked into.
const DEEPEST: usize = 6;

impl<'a> Body<'_, 'a, '_> {
    /// The instruction, or what a 64-bit machine would do in its place.
    pub fn with_wide_sizes(&mut self, instruction: &Instruction<'a>) -> String {
        match instruction.op {
            Op::Cast { name: "zext", value, to: "i64" }
                if self.is_size(value.value, DEEPEST) && !self.is_ordered(instruction) =>
            {
                instruction.text.replacen("= zext ", "= sext ", 1)
            }
            Op::Other => self.test_for_not_found(instruction).unwrap_or_else(|| instruction.text.into()),
            _ => instruction.text.into(),
        }
    }

    fn is_size(&self, value: &str, depth: usize) -> bool {
        match self.own.values.definition(value).map(|definition| &definition.op) {
            Some(Op::Call(call)) => call.callee == "@strlen" || mangling::gives_size(call.callee),
            Some(Op::Load { from, .. }) => {
                let name = self.variable(from).and_then(|variable| variable.child("type")?.name());
                name.is_some_and(|name| name == "size_t" || name == "size_type")
            }
            Some(Op::Binary { name: "add" | "sub" | "mul", left, right, .. }) if depth > 0 => {
                [left.value, right].iter().any(|term| self.is_size(term, depth - 1))
            }
            _ => false,
        }
    }

    /// `i < text.size() - 1` has no sign there, which a large number mimics better than −1.
    fn is_ordered(&self, cast: &Instruction) -> bool {
        let users = self.own.values.users(cast.result.unwrap_or_default());
        users.iter().any(|user| user.text.contains("= icmp s"))
    }

    /// `at == string::npos`, where `at` may now be −1.
    fn test_for_not_found(&mut self, instruction: &Instruction) -> Option<String> {
        let (start, pair) = instruction.text.split_once(" i64 ")?;
        let other = match pair.split_once(", ")? {
            (other, NOT_FOUND) | (NOT_FOUND, other) => other,
            _ => return None,
        };
        let mut calls = self.program.functions.iter().flat_map(|own| own.calls());
        let is_equality = start.ends_with("icmp eq") || start.ends_with("icmp ne");
        if !is_equality || !calls.any(|call| mangling::searches_text(call.callee)) {
            return None;
        }
        let is_negative = self.value(format_args!("icmp eq i64 {other}, -1"));
        let narrow = self.value(format_args!("select i1 {is_negative}, i64 {NOT_FOUND}, i64 {other}"));
        Some(format!("{start} i64 {narrow}, {NOT_FOUND}"))
    }
}
