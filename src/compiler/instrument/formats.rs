//! `printf` and `scanf`, which are told the real type of each argument. See `runtime/print.c` and `scan.c`.

use super::body::Body;
use super::library::is_among;
use super::output::{listed, types_of};
use crate::compiler::ir::{Call, Instruction, Op, Operand, Type};

const PRINTS: &str = "printf fprintf sprintf snprintf";
pub const SCANS: &str = "scanf fscanf sscanf scanf_s fscanf_s sscanf_s";

impl<'a> Body<'_, 'a, '_> {
    /// Returns whether the call is one of these.
    pub fn call_formatted(&mut self, instruction: &Instruction<'a>, call: &Call<'a>) -> bool {
        let is_scan = is_among(SCANS, call.callee);
        let Some(fixed) = call.fixed.filter(|_| is_scan || is_among(PRINTS, call.callee)) else {
            return false;
        };
        let mut shape = String::new();
        for argument in &call.arguments[fixed..] {
            shape.push(if is_scan && argument.ty == "ptr" {
                let path = self.path(argument.value);
                self.check_indexes(instruction, &path);
                self.pointer_shape(argument.value, path.pointee).unwrap_or('p')
            } else {
                value_shape(argument)
            });
        }
        let shape = self.output.string(&shape);
        let given = call.arguments.iter().map(|argument| (argument.ty, argument.value));
        let arguments: Vec<_> = [("ptr", shape.as_str())].into_iter().chain(given).collect();
        let (name, types) = (format!("@__xiti_{}", &call.callee[1..]), types_of(&arguments[..=fixed]));
        self.output.declare(&name, || format!("declare i32 {name}({types}, ...)"));
        self.assign(instruction, &format!("call i32 ({types}, ...) {name}({})", listed(&arguments)));
        true
    }

    fn pointer_shape(&self, pointer: &'a str, pointee: Option<&'a str>) -> Option<char> {
        let ty = match (pointee, &self.own.values.definition(pointer).map(|definition| &definition.op)) {
            (Some(pointee), _) => self.own.module.types.innermost(pointee),
            (None, Some(Op::Load { from, .. })) => {
                let target = self.declared_type(from)?.child("baseType")?.plain()?;
                let size = target.field("size")?.parse::<u64>().ok()? / 8;
                if target.field("encoding")? == "DW_ATE_float" { Type::Real(size) } else { Type::Whole(size) }
            }
            _ => return None,
        };
        match ty {
            Type::Whole(size) => char::from_digit(size as u32, 10),
            Type::Real(4) => Some('F'),
            Type::Real(8) => Some('D'),
            Type::Real(_) => Some('Q'),
            Type::Pointer => Some('P'),
            _ => None,
        }
    }
}

fn value_shape(argument: &Operand) -> char {
    match argument.ty {
        "ptr" => 'p',
        "i64" => 'l',
        "double" => 'd',
        "fp128" => 'q',
        // A difference of pointers has 64 bits on the student's machine, so it keeps its sign under `%ld`.
        _ if argument.value.starts_with("%sub.ptr.") => 'z',
        _ => 'i',
    }
}
