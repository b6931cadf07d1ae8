//! Calls to code that is not checked itself: what it is given is checked instead.

use super::body::Body;
use super::output::Argument;
use super::sites::About;
use crate::compiler::ir::{Call, Instruction, Operand};
use crate::compiler::mangling;

/// The runtime has its own of each, as `__xiti_NAME`.
const REPLACED: &str = "malloc realloc strcpy strncpy strcat strncat strtok qsort fgets fgetc getchar getline \
    fread fflush vprintf vfprintf vsprintf vsnprintf vscanf vfscanf vsscanf";
/// Those whose pointers are all strings to read.
const READ_STRINGS: &str = "strlen strcmp strcoll strcasecmp strchr strrchr strstr strspn strcspn strpbrk strdup \
    atoi atol atoll atof puts";
/// Those whose first argument is a string to read.
const READ_FIRST: &str = "strtol strtoll strtoul strtoull strtod strtof strtold fputs";
/// Those that read no more bytes of their strings than their last argument says.
const READ_PREFIXES: &str = "strncmp strncasecmp strnlen strndup";
/// Steps for a call to the C++ library, which takes many of its own.
const CPP_CALL_STEPS: &str = "10";

pub fn is_among(names: &str, callee: &str) -> bool {
    names.split_whitespace().any(|name| name == &callee[1..])
}

impl<'a> Body<'_, 'a, '_> {
    pub fn call_intrinsic(&mut self, instruction: &Instruction<'a>, call: &Call<'a>) {
        match (call.callee.split('.').nth(1), &call.arguments[..], instruction.result) {
            (Some("memcpy" | "memmove"), [to, from, size, _], _) => {
                self.copy(instruction, to.value, from.value, *size)
            }
            (Some("memset"), [to, byte, size, _], _) => self.fill(instruction, to.value, *byte, *size),
            (Some("stacksave"), [], Some(_)) => {
                self.call_instead(instruction, call.returns, "begin_scope", &[])
            }
            (Some("stackrestore"), [mark], _) => self.call("end_scope", &[("ptr", mark.value)]),
            (Some("abs"), [value, _], _) => {
                self.check_negation(instruction, *value);
                self.line(instruction.text);
            }
            _ => self.line(instruction.text),
        }
    }

    pub fn call_library(&mut self, instruction: &Instruction<'a>, call: &Call<'a>) {
        let Call { callee, returns, arguments, .. } = call;
        let plain: Vec<_> = arguments.iter().map(|argument| (argument.ty, argument.value)).collect();
        let pointers =
            || arguments.iter().filter(|argument| argument.ty == "ptr").map(|pointer| pointer.value);
        let limit = arguments.last().filter(|last| last.ty == "i32").map_or("-1", |last| last.value);
        match &callee[1..] {
            _ if self.call_formatted(instruction, call) => return,
            name if is_among(REPLACED, callee) => {
                return self.call_instead(instruction, returns, name, &plain);
            }
            "_Znwm" | "_Znam" => return self.call_instead(instruction, returns, "new", &plain),
            "free" | "_ZdlPv" | "_ZdaPv" | "_ZdlPvm" | "_ZdaPvm" => {}
            "memcmp" => pointers().for_each(|bytes| self.call("bytes", &[("ptr", bytes), ("i32", limit)])),
            _ if is_among(READ_STRINGS, callee) => pointers().for_each(|text| self.check_text(text, "-1")),
            _ if is_among(READ_FIRST, callee) => {
                pointers().take(1).for_each(|text| self.check_text(text, "-1"))
            }
            _ if is_among(READ_PREFIXES, callee) => pointers().for_each(|text| self.check_text(text, limit)),
            _ => return self.call_lending(instruction, call),
        }
        self.line(instruction.text);
    }

    fn call_instead(&mut self, instruction: &Instruction, returns: &str, name: &str, arguments: &[Argument]) {
        let call = self.output.runtime_call(returns, name, arguments);
        self.assign(instruction, &call);
    }

    pub fn assign(&mut self, instruction: &Instruction, code: &str) {
        match instruction.result {
            Some(result) => self.line(format_args!("{result} = {code}")),
            None => self.line(code),
        }
    }

    fn check_text(&mut self, text: &str, limit: &str) {
        self.call("text", &[("ptr", text), ("i32", limit)]);
    }

    /// A function that Xiti knows little or nothing of.
    fn call_lending(&mut self, instruction: &Instruction<'a>, call: &Call<'a>) {
        let callee = call.callee;
        if callee.starts_with("@_Z") || callee.starts_with("@\"_Z") {
            self.call("spend", &[("i32", CPP_CALL_STEPS)]);
        }
        let is_text = |argument: &&Operand| argument.ty == "ptr" && argument.referent_size().is_none();
        let text = call.arguments.get(1).filter(is_text).map(|text| text.value);
        match (&call.arguments[..], text) {
            ([_, index], _) if index.ty == "i32" && mangling::is_subscript(callee) => {
                self.set("subscript", index.value)
            }
            (_, Some(text)) if mangling::prints_text(callee) => self.check_text(text, "-1"),
            _ => {}
        }
        let mut code = instruction.text.to_owned();
        for argument in call.arguments.iter().filter(|argument| argument.ty == "ptr") {
            if let Some(checked) = self.lend(instruction, *argument, mangling::compares(callee)) {
                let attributes = &argument.text[..argument.text.len() - argument.value.len()];
                code = replace_argument(&code, argument.text, &format!("{attributes}{checked}"));
            }
        }
        self.line(code);
        if let Some(text) = text.filter(|_| mangling::reads_text(callee)) {
            self.call("filled", &[("ptr", text)]);
        }
    }

    /// Returns the pointer to pass in its place, unless it needs no check.
    fn lend(&mut self, instruction: &Instruction, pointer: Operand<'a>, is_read: bool) -> Option<String> {
        let is_temporary = self.own.locals.kind(pointer.value) == Some(super::locals::Kind::Temporary);
        if is_temporary || pointer.value.starts_with('@') || pointer.value == "null" {
            return None;
        }
        let (path, size) = (self.path(pointer.value), pointer.referent_size().unwrap_or_default());
        if size > 0 {
            self.check_indexes(instruction, &path);
        }
        let check = if is_read && [1, 2, 4, 8].contains(&size) { "read" } else { "lend" };
        let site = self.site(instruction, About::Access(path.naming));
        let arguments =
            [("ptr", path.root), ("ptr", pointer.value), ("i32", &size.to_string()), ("i32", &site)];
        Some(self.ask("ptr", check, &arguments))
    }
}

/// The first that is the whole of an argument, so that `%1` is not found in `%12`.
fn replace_argument(code: &str, old: &str, new: &str) -> String {
    let is_whole = |at: &usize| code[at + old.len()..].starts_with([',', ')']);
    match code.match_indices(old).map(|(at, _)| at).find(is_whole) {
        Some(at) => [&code[..at], new, &code[at + old.len()..]].concat(),
        None => code.to_owned(),
    }
}
