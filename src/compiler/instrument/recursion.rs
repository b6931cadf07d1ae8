//! A browser allows only a few thousand nested calls, so a recursive function becomes a coroutine.
//!
//! `f.task` takes the parameters of `f` and a place for its result. Calling it pushes a task, which the
//! runtime resumes from a loop; it suspends at each recursive call. `f` itself starts that loop.

use super::body::Body;
use super::calls::parameter_types;
use super::program::Own;
use crate::compiler::ir::{Operand, syntax};

const RESULT: &str = "%xiti.result";
const HANDLE: &str = "%xiti.handle";
const WAY_OUT: &str = "%xiti.out";
const INTRINSICS: [&str; 5] = [
    "token @llvm.coro.id(i32, ptr, ptr, ptr)",
    "i32 @llvm.coro.size.i32()",
    "ptr @llvm.coro.begin(token, ptr)",
    "i8 @llvm.coro.suspend(token, i1)",
    "void @llvm.coro.end(ptr, i1, token)",
];

fn task_of(function: &str) -> String {
    syntax::with_suffix(function, ".task")
}

impl<'a> Body<'_, 'a, '_> {
    pub fn is_task(&self, function: &Own) -> bool {
        self.program.leads_to(function, function) && !function.code.signature.is_variadic
    }

    pub fn begin_task(&mut self) {
        if !self.is_task(self.own) {
            return;
        }
        INTRINSICS
            .iter()
            .for_each(|intrinsic| self.output.declare(intrinsic, || format!("declare {intrinsic}")));
        let id = self.value("call token @llvm.coro.id(i32 16, ptr null, ptr null, ptr null)");
        let size = self.value("call i32 @llvm.coro.size.i32()");
        let memory = self.ask("ptr", "begin_task", &[("i32", &size)]);
        self.line(format_args!("{HANDLE} = call ptr @llvm.coro.begin(token {id}, ptr {memory})"));
        self.suspend();
    }

    /// Returns the name of the callee's result, if it has one.
    pub fn await_task(&mut self, name: &str, callee: &Own<'a>, mut arguments: Vec<String>) -> Option<String> {
        let (task, signature) = (task_of(name), &callee.code.signature);
        if callee.module_index != self.own.module_index {
            let types = [parameter_types(signature), vec!["ptr"]].concat().join(", ");
            self.output.declare(&task, || format!("declare void {task}({types})"));
        }
        let slot = (signature.returns != "void").then(|| self.alloca(signature.returns));
        arguments.push(format!("ptr {}", slot.as_deref().unwrap_or("null")));
        self.line(format_args!("call void {task}({})", arguments.join(", ")));
        self.suspend();
        slot.map(|slot| self.value(format_args!("load {}, ptr {slot}", signature.returns)))
    }

    pub fn end_task(&mut self, value: Option<Operand>) {
        if let Some(value) = value {
            self.line(format_args!("store {}, ptr {RESULT}", value.text));
        }
        self.call("end_task", &[]);
        self.line(format_args!("br label {WAY_OUT}"));
    }

    /// Writes the function that starts the task, and returns the task's own first line.
    pub fn finish_task(&mut self) -> String {
        self.line(format_args!("{}:", &WAY_OUT[1..]));
        self.line(format_args!("call void @llvm.coro.end(ptr {HANDLE}, i1 false, token none)\nret void"));

        let signature = &self.own.code.signature;
        let parameters = [self.parameters(), vec![format!("ptr {RESULT}")]].concat().join(", ");
        let (task, returns) = (task_of(signature.name), signature.returns);
        let waiting = self.output.runtime_call("ptr", "tasks", &[]);
        let run = self.output.runtime_call("void", "run_tasks", &[("ptr", "%xiti.waiting")]);
        let (slot, ending) = match returns {
            "void" => ("i32", "ret void".to_owned()),
            _ => (returns, format!("%xiti.value = load {returns}, ptr {RESULT}\nret {returns} %xiti.value")),
        };
        self.output.line(format_args!(
            "{} {{\nxiti.start:\n{RESULT} = alloca {slot}\n%xiti.waiting = {waiting}\n\
             call void {task}({parameters})\n{run}\n{ending}\n}}",
            self.header()
        ));
        let linkage = if signature.is_exported() { "hidden" } else { "internal" };
        format!("define {linkage} void {task}({parameters}) noinline optnone presplitcoroutine")
    }

    fn suspend(&mut self) {
        let (reason, next) =
            (self.value("call i8 @llvm.coro.suspend(token none, i1 false)"), self.new_name());
        self.line(format_args!("switch i8 {reason}, label {WAY_OUT} [i8 0, label {next}]"));
        self.continue_at(&next);
    }
}
