//! The teacher's rules that a program breaks. They are read from its IR, so a comment, a string or code that
//! never runs neither breaks a rule nor meets one.

use std::collections::{BTreeMap, BTreeSet};

use super::program::{Own, Program};
use crate::compiler::ir::{Module, syntax};
use crate::compiler::{Diagnostic, HARNESS, Place, Rules, Severity, mangling, rules, words};
use crate::i18n::Text;

/// A function or a global, with its module.
type Symbol<'a> = (usize, &'a str);

pub fn breaches<'a>(
    rules: &Rules,
    program: &Program<'a>,
    modules: &'a [Module<'a>],
    main: Symbol<'a>,
) -> Vec<Diagnostic> {
    let error = |message: Text, place: Option<Place>| Diagnostic::new(Severity::Error, message).placed(place);
    let authors = || program.functions.iter().filter(|own| own.place.0 != HARNESS);
    let is_missing = |name: &&String| authors().all(|own| own.name != **name);
    let mut found: Vec<_> = rules
        .required()
        .iter()
        .filter(is_missing)
        .map(|name| error(words::not_defined(name), None))
        .collect();
    let forbidden = rules.forbidden();
    if forbidden.is_empty() && rules.recursion.is_none() {
        return found;
    }
    let reached = reached(modules, main);
    let live: Vec<_> =
        authors().filter(|own| reached.contains(&(own.module_index, own.code.signature.name))).collect();
    match (rules.recursion, live.iter().find(|own| program.leads_to(own, own))) {
        (Some(true), None) => found.push(error(words::NOT_RECURSIVE.into(), None)),
        (Some(false), Some(own)) => found.push(error(words::recursive(&own.name), Some(own.place.clone()))),
        _ => {}
    }
    let uses: Vec<_> = live.iter().flat_map(|own| library_uses(program, own)).collect();
    for rule in &forbidden {
        found.extend(uses.iter().find(|used| used.breaks(rule)).map(|used| {
            let message = if used.name == *rule { words::used(rule) } else { words::used_from(rule) };
            error(message, used.place.clone())
        }));
    }
    found
}

/// All that `main`, or the constructor of a global, calls or takes the address of.
fn reached<'a>(modules: &'a [Module<'a>], main: Symbol<'a>) -> BTreeSet<Symbol<'a>> {
    let mut mentions = BTreeMap::<Symbol, Vec<&str>>::new();
    for (at, module) in modules.iter().enumerate() {
        for function in &module.functions {
            let names = function.instructions().flat_map(|instruction| instruction.operands());
            mentions
                .insert((at, function.signature.name), names.filter(|name| name.starts_with('@')).collect());
        }
        for global in module.globals() {
            mentions.extend(global.value.map(|value| ((at, global.name), syntax::names(value).collect())));
        }
    }
    let mut waiting: Vec<_> = (0..modules.len()).map(|at| (at, "@llvm.global_ctors")).chain([main]).collect();
    let mut found = BTreeSet::new();
    while let Some((at, name)) = waiting.pop() {
        let mut homes = [at].into_iter().chain(0..modules.len());
        if let Some((symbol, next)) = homes.find_map(|home| mentions.get_key_value(&(home, name)))
            && found.insert(*symbol)
        {
            waiting.extend(next.iter().map(|name| (symbol.0, *name)));
        }
    }
    found
}

/// A library's function, where the author's code names it.
struct Use {
    name: String,
    /// The C++ header that it belongs to.
    header: Option<String>,
    place: Option<Place>,
}

impl Use {
    fn breaks(&self, rule: &str) -> bool {
        let is_declared_there =
            || rules::functions_of(rule).is_some_and(|mut all| all.any(|one| one == self.name));
        self.name == rule || self.header.as_deref() == Some(rule) || is_declared_there()
    }
}

fn library_uses(program: &Program, own: &Own) -> Vec<Use> {
    let (module, globals) = (own.module, &program.globals[own.module_index]);
    let header = |symbol: &str| {
        if mangling::is_of_streams(symbol) {
            return Some("iostream".to_owned());
        }
        let template = module.functions.iter().find(|function| function.signature.name == symbol)?;
        let (file, _) = module.metadata.node(template.subprogram)?.place()?;
        Some(file.split_once("c++/v1/")?.1.split('/').next()?.trim_start_matches('_').to_owned())
    };
    let (mut found, mut seen) = (Vec::new(), BTreeSet::new());
    for instruction in own.code.instructions() {
        // A function may be reached through a table of pointers.
        let held =
            |name| globals.get(name).and_then(|global| global.value).into_iter().flat_map(syntax::names);
        for symbol in instruction.operands().flat_map(|name| [name].into_iter().chain(held(name))) {
            let is_function = symbol.starts_with('@') && !globals.contains_key(symbol);
            if is_function && program.callee(own.module_index, symbol).is_none() && seen.insert(symbol) {
                let (name, place) = (mangling::readable(symbol), own.place_of(instruction));
                found.push(Use { name, header: header(symbol), place });
            }
        }
    }
    found
}
