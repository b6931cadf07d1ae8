//! What a real linker would settle: which `main` runs, which definition wins, and whose name is whose.

use std::collections::BTreeMap;

use super::globals::table_name;
use super::output::Output;
use super::{Settings, Translation, words};
use crate::compiler::ir::{Function, Global, Module, Signature, syntax};
use crate::compiler::words::MAIN_SET_ASIDE;
use crate::compiler::{Diagnostic, Place, Severity, mangling};

/// Clang's names for `main`, by its parameters.
const MAINS: [&str; 2] = ["@main", "@__main_argc_argv"];

pub struct Linking<'a> {
    module_count: usize,
    /// With its module.
    main: (usize, &'a Signature<'a>),
    /// The module whose definition of each global is kept.
    homes: BTreeMap<&'a str, usize>,
    /// So that the author's `read` or `index` is not taken for the C library's.
    new_names: BTreeMap<&'a str, String>,
    pub notes: Vec<Diagnostic>,
}

pub fn is_alias_of_main(line: &str) -> bool {
    line.starts_with("@__main_void = ")
}

/// Those that other files see. Of several with one name the strongest is kept, and then the largest.
fn strength(global: &Global) -> Option<u8> {
    let is_private =
        ["private", "internal", "linkonce_odr", "weak_odr", "appending"].iter().any(|word| global.is(word));
    let strength = ["weak", "common"].iter().position(|word| global.is(word)).unwrap_or(STRONG as usize);
    (global.value.is_some() && !is_private).then_some(strength as u8)
}

const STRONG: u8 = 2;

fn place_of(function: &Function, module: &Module) -> Option<Place> {
    module.metadata.node(function.subprogram)?.place()
}

impl<'a> Linking<'a> {
    pub fn new(
        files: &[Translation],
        modules: &'a [Module<'a>],
        settings: &Settings,
    ) -> Result<Self, Vec<Diagnostic>> {
        let (mut notes, mut errors, mut main) = (Vec::new(), Vec::new(), None);
        let (mut first_homes, mut candidates) = (BTreeMap::new(), Vec::new());
        let mut define = |name: &'a str, at: usize, place: Option<Place>| {
            let Some(other) = first_homes.insert(name, at) else { return };
            let message = words::defined_twice(mangling::readable(name), &files[other].file, &files[at].file);
            errors.push(Diagnostic::new(Severity::Error, message).placed(place));
        };
        for (at, module) in modules.iter().enumerate() {
            for function in module.functions.iter().filter(|function| function.signature.is_exported()) {
                let (signature, place) = (&function.signature, place_of(function, module));
                match MAINS.contains(&signature.name) {
                    true if settings.is_harnessed && at > 0 => {
                        notes.push(Diagnostic::new(Severity::Adjusted, MAIN_SET_ASIDE).placed(place));
                    }
                    true => {
                        main = Some((at, signature));
                        define(MAINS[0], at, place);
                    }
                    false => define(signature.name, at, place),
                }
            }
            for (global, strength) in module.globals().filter_map(|global| Some((global, strength(global)?)))
            {
                candidates.push(((strength, module.types.size(global.ty)), global.name, at));
                if strength == STRONG {
                    let variable = module.metadata.node(global.expression).and_then(|node| node.child("var"));
                    define(global.name, at, variable.and_then(|variable| variable.place()));
                }
            }
        }
        errors.extend(main.is_none().then(|| Diagnostic::new(Severity::Error, words::NO_MAIN)));
        let Some(main) = main.filter(|_| errors.is_empty()) else { return Err(errors) };
        candidates.sort();
        let homes: BTreeMap<_, _> = candidates.into_iter().map(|(_, name, at)| (name, at)).collect();
        let is_c = |name: &&&str| !syntax::unquoted(name).starts_with("_Z");
        let new_names = homes.keys().chain(first_homes.keys()).filter(is_c);
        let new_names = new_names.map(|name| (*name, syntax::with_suffix(name, ".own"))).collect();
        Ok(Self { module_count: modules.len(), main, homes, new_names, notes })
    }

    /// The one that runs, with its module.
    pub fn main(&self) -> (usize, &'a str) {
        (self.main.0, self.main.1.name)
    }

    pub fn gives_way(&self, module: usize, global: &Global) -> bool {
        strength(global).is_some() && self.homes.get(global.name) != Some(&module)
    }

    pub fn renamed(&self, module: usize, ir: &str) -> String {
        let (main, task) = (format!("@main.{module}"), format!("@main.{module}.task"));
        syntax::rename(ir, |name| match name.strip_suffix(".task") {
            _ if MAINS.contains(&name) => Some(main.as_str()),
            Some(function) if MAINS.contains(&function) => Some(task.as_str()),
            _ => self.new_names.get(name).map(String::as_str),
        })
    }

    /// In the module with `main`: what the C library starts, and what the runtime asks of the program.
    pub fn write_entry(&self, module: usize, settings: &Settings, output: &mut Output) {
        let (home, main) = self.main;
        if module != home {
            return;
        }
        let others = (0..self.module_count).filter(|other| *other != home);
        others.for_each(|other| {
            output.line(format_args!("{} = external hidden constant i8", table_name(other)))
        });
        let tables: String = (0..self.module_count).map(|at| format!("ptr {}, ", table_name(at))).collect();
        let name = output.string("program");
        let values = ["1", "@xiti.arguments", "@xiti.environment"];
        let argument = |(at, ty): (usize, &str)| {
            let value = values.get(at).filter(|_| (at == 0) == (ty == "i32") && (at == 0 || ty == "ptr"));
            format!("{ty} {}", value.unwrap_or(&"zeroinitializer"))
        };
        let arguments: Vec<_> =
            main.parameters.iter().map(|parameter| parameter.ty).enumerate().map(argument).collect();
        let call = format!("call {} {}({})", main.returns, main.name, arguments.join(", "));
        let body = if main.returns == "i32" {
            format!("%status = {call}\nret i32 %status")
        } else {
            call + "\nret i32 0"
        };
        output.line(format_args!(
            "@__xiti_globals = hidden constant [{} x ptr] [{tables}ptr null]\n\
             @__xiti_long_size = hidden constant i32 {}\n\
             @__xiti_catches = hidden constant i32 {}\n\
             @xiti.arguments = private global [2 x ptr] [ptr {name}, ptr null]\n\
             @xiti.environment = private global ptr null\n\
             define hidden i32 @__main_void() {{\nentry:\n{body}\n}}",
            self.module_count + 1,
            settings.long_size,
            u8::from(settings.catches_exceptions),
        ));
    }
}
