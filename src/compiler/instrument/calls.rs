//! Calls to the author's own functions, by name or through a pointer.

use super::body::Body;
use super::program::Own;
use super::sites::About;
use super::values::Fate;
use crate::compiler::ir::{Call, Instruction, Operand, Signature, syntax};

pub fn declaration(name: &str, signature: &Signature) -> String {
    format!("declare {} {name}({})", signature.returns, parameter_types(signature).join(", "))
}

pub fn parameter_types<'a>(signature: &Signature<'a>) -> Vec<&'a str> {
    signature
        .parameters
        .iter()
        .map(|parameter| parameter.ty)
        .chain(signature.is_variadic.then_some("..."))
        .collect()
}

fn is_whole(ty: &str) -> bool {
    ty.starts_with('i')
}

impl<'a> Body<'_, 'a, '_> {
    pub fn make_call(&mut self, instruction: &'a Instruction<'a>, call: &Call<'a>) {
        if call.callee.starts_with("@llvm.") {
            return self.call_intrinsic(instruction, call);
        }
        let arguments = call.arguments.iter().map(|argument| self.name_of(argument.value)).collect();
        let site =
            self.site(instruction, About::Call { symbol: syntax::unquoted(call.callee).into(), arguments });
        self.set("at", &site);
        let may_return_unset = if let Some(callee) = self.program.callee(self.own.module_index, call.callee) {
            self.call_own(instruction, call, callee);
            callee.locals.may_return_unset
        } else if call.callee.starts_with('%') {
            self.call("callee", &[("ptr", call.callee)]);
            self.set("returned", "0");
            self.line(instruction.text);
            true
        } else {
            self.call_library(instruction, call);
            false
        };
        let is_used = instruction.result.is_some_and(|result| self.own.values.fate(result) != Fate::Ignored);
        if may_return_unset && is_used {
            let taint = self.get("returned");
            self.call("use", &[("i32", &taint), ("i32", &site)]);
        }
        if may_return_unset {
            self.set("returned", "0");
        }
    }

    /// Real machines forgive a call that does not match its function, and WebAssembly does not.
    fn call_own(&mut self, instruction: &Instruction<'a>, call: &Call<'a>, callee: &Own<'a>) {
        let signature = &callee.code.signature;
        if signature.is_variadic {
            return self.line(instruction.text);
        }
        let mut arguments = Vec::new();
        for (at, wanted) in signature.parameters.iter().enumerate() {
            arguments.push(match call.arguments.get(at) {
                Some(given) if wanted.by_value().is_some() => format!("ptr {}", given.value),
                Some(given) if given.ty == wanted.ty => given.text.to_owned(),
                given => format!("{} {}", wanted.ty, self.converted(given.copied(), wanted.ty)),
            });
        }
        let value =
            if self.is_task(self.own) && self.is_task(callee) && self.program.leads_to(callee, self.own) {
                self.await_task(call.callee, callee, arguments)
            } else {
                let code = format!("call {} {}({})", signature.returns, call.callee, arguments.join(", "));
                if signature.returns == "void" {
                    self.line(code);
                    None
                } else {
                    Some(self.value(code))
                }
            };
        if let Some(result) = instruction.result {
            let value = value.as_deref().map(|value| Operand { text: "", ty: signature.returns, value });
            let value = self.converted(value, call.returns);
            // IR has no plain copy.
            self.line(format_args!("{result} = freeze {} {value}", call.returns));
        }
    }

    fn converted(&mut self, given: Option<Operand>, ty: &str) -> String {
        let Some(given) = given else { return "zeroinitializer".into() };
        let cast = match (given.ty, ty) {
            (from, to) if from == to => return given.value.to_owned(),
            (from, to) if is_whole(from) && is_whole(to) => return self.resized(given, ty),
            (from, "ptr") if is_whole(from) => "inttoptr",
            ("ptr", to) if is_whole(to) => "ptrtoint",
            _ => return "zeroinitializer".into(),
        };
        self.value(format_args!("{cast} {} {} to {ty}", given.ty, given.value))
    }
}
