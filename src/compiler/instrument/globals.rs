//! Globals and string literals: a guard after each, and a table of them for `runtime/heap.c`.

use super::output::Output;
use super::sites::About;
use crate::compiler::ir::{Global, Module};

const GUARD: &str = "[32 x i8]";
/// The runtime's `struct global`.
const ROW: &str = "{ ptr, i32, i32, i32 }";

#[derive(Default)]
pub struct Table {
    rows: Vec<String>,
}

pub fn table_name(module: usize) -> String {
    format!("@xiti.globals.{module}")
}

/// In place of a definition that gives way to another file's.
pub fn declare(global: &Global, output: &mut Output) {
    output.line(format_args!("{} = external hidden global {}", global.name, global.ty));
}

impl Table {
    pub fn define<'a>(&mut self, global: &Global<'a>, at: usize, module: &Module<'a>, output: &mut Output) {
        let Global { name, ty, .. } = global;
        // The WebAssembly linker has no common symbols. This one has won, so it is an ordinary one.
        let qualifiers: Vec<_> = global.qualifiers.iter().copied().filter(|word| *word != "common").collect();
        let is_shared = global.options.iter().any(|option| option.starts_with("comdat"));
        let variable = module.metadata.node(global.expression).and_then(|expression| expression.child("var"));
        let Some((variable, value)) =
            variable.zip(global.value).filter(|_| !is_shared && !global.is("thread_local"))
        else {
            return output.line(global.text.replacen(" = common ", " = ", 1));
        };
        let options: String = global.options.iter().map(|option| format!(", {option}")).collect();
        output.line(format_args!(
            "{name} = {} <{{ {ty}, {GUARD} }}> <{{ {ty} {value}, {GUARD} zeroinitializer }}>{options}",
            qualifiers.join(" ")
        ));
        let site = output.site(variable.place(), About::Variable(variable.name()));
        let charted = output.chart.iter_mut().flat_map(|chart| &mut chart.globals);
        charted
            .filter(|known| known.origin == (at, variable.number))
            .for_each(|known| known.site = site.parse().ok());
        let (size, is_constant) = (module.types.size(ty) as i32, u8::from(global.is("constant")));
        self.rows.push(format!("{ROW} {{ ptr {name}, i32 {size}, i32 {site}, i32 {is_constant} }}"));
    }

    pub fn finish(mut self, module: usize, output: &mut Output) {
        self.rows.push(format!("{ROW} zeroinitializer"));
        let (name, count) = (table_name(module), self.rows.len());
        output.line(format_args!("{name} = hidden constant [{count} x {ROW}] [{}]", self.rows.join(", ")));
    }
}
