//! Arguments whose order matters. Clang works them out from the left; gcc and Visual C++ from the right.

use super::library::is_among;
use super::program::{Own, Program};
use super::words;
use crate::compiler::ir::{Instruction, Op};
use crate::compiler::{Diagnostic, Severity, mangling};

const WITH_EFFECTS: &str = "scanf fscanf scanf_s getchar getc fgetc fgets gets getline printf fprintf puts \
    putchar rand strtok";

pub fn warnings(program: &Program) -> Vec<Diagnostic> {
    let direct: Vec<_> = program.functions.iter().filter(|own| has_own_effects(own)).collect();
    let mut found = Vec::new();
    for own in &program.functions {
        let has_effects = |callee: &str| match program.callee(own.module_index, callee) {
            Some(callee) => {
                direct.iter().any(|other| other.index == callee.index || program.leads_to(callee, other))
            }
            None => is_among(WITH_EFFECTS, callee),
        };
        for instruction in own.code.instructions() {
            let Op::Call(call) = &instruction.op else { continue };
            let with_effects = |value| calls_behind(own, value).into_iter().any(has_effects);
            if call.arguments.iter().filter(|argument| with_effects(argument.value)).count() > 1 {
                let message = words::argument_order(mangling::readable(call.callee));
                found.push(Diagnostic::new(Severity::Warning, message).placed(own.place_of(instruction)));
            }
        }
    }
    found
}

/// Whether it reads, prints, or writes anything but its own variables.
fn has_own_effects(own: &Own) -> bool {
    own.code.instructions().any(|instruction| match &instruction.op {
        Op::Store { to, .. } => {
            own.locals.get(own.values.root(to)).is_none() && own.values.root(to) != "%agg.result"
        }
        Op::Call(call) => is_among(WITH_EFFECTS, call.callee) || mangling::is_of_streams(call.callee),
        _ => false,
    })
}

/// The functions whose results go into a value. What a call's own arguments do is no concern here.
fn calls_behind<'a>(own: &Own<'a>, value: &'a str) -> Vec<&'a str> {
    let (mut found, mut waiting) = (Vec::new(), vec![value]);
    while let Some(value) = waiting.pop() {
        match own.values.definition(value) {
            Some(Instruction { op: Op::Call(call), .. }) => found.push(call.callee),
            Some(other @ Instruction { op: Op::Binary { .. } | Op::Cast { .. }, .. }) => {
                waiting.extend(other.operands())
            }
            _ => {}
        }
    }
    found
}
