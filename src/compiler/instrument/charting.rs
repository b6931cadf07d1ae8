//! The part of a [`Chart`] that the debug data and the source tell: functions, variables and their types.

use std::collections::BTreeMap;

use super::program::{Own, Program};
use crate::compiler::inspect::{Chart, Global, Hop, Routine, TypeReader, Variable};
use crate::compiler::ir::{Instruction, Module, Node, Op, syntax};
use crate::compiler::{Place, Source, scan};

/// A line with one of these is a step even where all its code is a jump.
const JUMPS: [&str; 6] = ["break", "continue", "goto", "return", "while", "for"];

/// A function's variables: the address, the `DILocalVariable` and the route of each.
pub fn declarations<'a>(own: &Own<'a>) -> impl Iterator<Item = (&'a str, Node<'a, 'a>, &'a str)> + use<'a> {
    let metadata = &own.module.metadata;
    own.code.instructions().filter_map(move |instruction: &'a Instruction| match instruction.op {
        Op::Declare { address, variable, route } => Some((address, metadata.node(variable)?, route)),
        _ => None,
    })
}

pub fn chart<'a>(program: &Program<'a>, modules: &'a [Module<'a>], sources: &[Source]) -> Chart {
    let mut chart = Chart::default();
    let mut braces = BTreeMap::<Place, Vec<u32>>::new();
    for Source { name, text } in sources {
        let mut open = Vec::new();
        for (token, line) in with_lines(text) {
            match token {
                "{" => open.push(line),
                "}" => open
                    .pop()
                    .into_iter()
                    .for_each(|start| braces.entry((name.clone(), start)).or_default().push(line)),
                _ if JUMPS.contains(&token) => drop(chart.jumps.insert((name.clone(), line))),
                _ => {}
            }
        }
    }
    let mut types = TypeReader::new(modules);
    chart.routines = program.functions.iter().map(|own| routine(program, own, &braces, &mut types)).collect();
    for (at, module) in modules.iter().enumerate() {
        let nodes =
            module.globals().filter_map(|global| module.metadata.node(global.expression)?.child("var"));
        for node in nodes.filter(|node| node.place().is_some_and(|(file, _)| !file.starts_with("/usr/"))) {
            let scopes =
                Vec::from_iter(std::iter::successors(node.child("scope"), |scope| scope.child("scope")));
            let is_home = |own: &&Own| {
                own.module_index == at && scopes.iter().any(|scope| Some(scope.number) == own.code.subprogram)
            };
            let (routine, variable) =
                (program.functions.iter().find(is_home), variable(at, node, "", &mut types));
            if variable.name.is_some() {
                let routine = routine.map(|own| own.index);
                chart.globals.push(Global { variable, routine, origin: (at, node.number), site: None });
            }
        }
    }
    chart.globals.sort_by_key(|global| (global.origin.0, global.variable.line));
    chart.types = types.finish();
    chart
}

fn with_lines(text: &str) -> impl Iterator<Item = (&str, u32)> {
    let (mut line, mut counted) = (1, 0);
    scan::tokens(text).into_iter().map(move |token| {
        line += text[counted..token.start].matches('\n').count() as u32;
        counted = token.start;
        (token.text, line)
    })
}

/// `braces` has, for each line, the lines that close the braces which open on it.
fn routine<'a>(
    program: &Program<'a>,
    own: &Own<'a>,
    braces: &BTreeMap<Place, Vec<u32>>,
    types: &mut TypeReader<'a>,
) -> Routine {
    let (at, file) = (own.module_index, &own.place.0);
    let subprogram = own.module.metadata.node(own.code.subprogram);
    let returns = own.code.instructions().filter(|instruction| matches!(instruction.op, Op::Return(_)));
    let last = returns.filter_map(|instruction| own.place_of(instruction)).map(|(_, line)| line).max();
    let opening = subprogram.and_then(|node| node.count("scopeLine")).map(|line| (file.clone(), line as u32));
    let closings = opening.and_then(|opening| braces.get(&opening)).into_iter().flatten();
    let result = subprogram.and_then(|node| node.child("type")?.child("types")?.item(0));
    let mut callees = own.calls().filter_map(|call| program.callee(at, call.callee));
    let is_twin =
        |other: &Own| other.index != own.index && (&other.name, &other.place) == (&own.name, &own.place);
    Routine {
        is_forwarder: callees.any(is_twin),
        name: own.name.clone(),
        module: at,
        end: closings.filter(|line| Some(**line) >= last).min().map(|line| (file.clone(), *line)),
        result: result.map(|ty| types.read(at, Some(ty))),
        variables: declarations(own).map(|(_, node, route)| variable(at, node, route, types)).collect(),
        subscripts: Default::default(),
    }
}

fn variable<'a>(module: usize, node: Node<'a, 'a>, route: &str, types: &mut TypeReader<'a>) -> Variable {
    let hop =
        |word: &str| if word == "DW_OP_deref" { Some(Hop::Follow) } else { word.parse().ok().map(Hop::Add) };
    let name = node.name().filter(|name| !node.is_artificial() || name == "this");
    // Of the compiler's own variables, only an array's length is ever read.
    let is_read = name.is_some() || node.name().is_some_and(|name| name.starts_with("__vla"));
    Variable {
        name: name.filter(|name| !["__func__", "__PRETTY_FUNCTION__"].contains(&name.as_str())),
        number: node.number,
        ty: types.read(module, node.child("type").filter(|_| is_read)),
        scope: node.child("scope").map_or(0, |scope| scope.number),
        line: node.count("line").filter(|_| node.field("arg").is_none()).unwrap_or_default() as u32,
        route: syntax::items(route).into_iter().filter_map(hop).collect(),
    }
}
