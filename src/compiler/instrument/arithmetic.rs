//! Signed overflow, bad shifts and division. See `runtime/arithmetic.c`.

use super::body::Body;
use super::naming::UNKNOWN;
use super::sites::About;
use super::values::Fate;
use crate::compiler::ir::{Instruction, Op, Operand};

impl<'a> Body<'_, 'a, '_> {
    pub fn check_arithmetic(&mut self, instruction: &Instruction<'a>) {
        match instruction.op {
            Op::Binary { name, is_signed, left, right } => {
                self.check_binary(instruction, name, is_signed, left, right)
            }
            Op::Cast { name: "fptosi", value, to: to @ ("i32" | "i64") } if value.ty != "fp128" => {
                let wide = match value.ty {
                    "double" => value.value.to_owned(),
                    _ => self.value(format_args!("fpext {} to double", value.text)),
                };
                let site = self.site(instruction, About::Arithmetic { sign: "", name: None });
                self.call(&format!("convert{}", &to[1..]), &[("double", &wide), ("i32", &site)]);
            }
            _ => {}
        }
    }

    /// `abs` overflows just where negation does.
    pub fn check_negation(&mut self, instruction: &Instruction<'a>, value: Operand<'a>) {
        self.check_binary(instruction, "sub", true, Operand { value: "0", ..value }, value.value);
    }

    fn check_binary(
        &mut self,
        instruction: &Instruction<'a>,
        operation: &str,
        is_signed: bool,
        left: Operand<'a>,
        right: &'a str,
    ) {
        let Some(bits @ (32 | 64)) = left.ty.strip_prefix('i').and_then(|bits| bits.parse().ok()) else {
            return;
        };
        let constant = right.parse::<i64>().ok();
        let may_fail_to_divide = matches!(constant, None | Some(0 | -1));
        let (check, sign) = match operation {
            "add" if is_signed => ("add", "+"),
            "sub" if is_signed => ("sub", "-"),
            "mul" if is_signed => ("mul", "*"),
            "sdiv" | "srem" if may_fail_to_divide => ("sdiv", "/"),
            "udiv" | "urem" if may_fail_to_divide => ("udiv", "/"),
            "shl" | "ashr" | "lshr" if !constant.is_some_and(|count| (0..bits).contains(&count)) => {
                ("shift", "")
            }
            _ => return,
        };
        let name = match instruction.result.map(|result| self.own.values.fate(result)) {
            _ if sign == "/" => Some(self.name_of(right)).filter(|_| constant.is_none()),
            Some(Fate::Stored { to, .. }) => Some(self.path(to).naming.as_written()),
            _ => None,
        };
        let name = name.filter(|name| !name.trim_start_matches('*').starts_with(UNKNOWN));
        let site = self.site(instruction, About::Arithmetic { sign, name });
        self.call(&format!("{check}{bits}"), &[(left.ty, left.value), (left.ty, right), ("i32", &site)]);
    }
}
