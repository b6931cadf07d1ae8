//! What a build for stepping adds to a function: its stops, and where its variables lie. See
//! `runtime/steps.c`.

use super::body::{Body, FRAME, FRAME_WORDS, flag_of};
use super::charting::declarations;
use super::locals::{Kind, RESULT};
use super::program::Own;
use crate::compiler::inspect::{Chart, Occasion, Routine, Stop};
use crate::compiler::ir::{Call, Instruction, Node, Op, Operand, Type};
use crate::compiler::{HARNESS, Place, mangling, stand_ins};

/// The stop, the line and the result, which follow the runtime's `struct frame`.
const WORDS_BEFORE_VARIABLES: usize = FRAME_WORDS + 3;
/// Where Clang builds a struct that a function returns.
const RETURNED_STRUCT: &str = "%agg.result";

pub struct Stepping<'a> {
    /// Of each of the function's variables, in the chart's order.
    addresses: Vec<&'a str>,
    /// The location of the latest stop in this block, unless a call has come since.
    location: Option<u32>,
    /// The line of the call that has just returned, and the function if it is the author's.
    call: Option<(Option<Place>, Option<usize>)>,
}

impl<'a> Stepping<'a> {
    pub fn new(own: &Own<'a>) -> Self {
        let addresses = declarations(own).map(|(address, ..)| address).collect();
        Self { addresses, location: None, call: None }
    }

    pub fn frame_words(&self) -> usize {
        WORDS_BEFORE_VARIABLES + 2 * self.addresses.len()
    }

    pub fn begin_block(&mut self) {
        (self.location, self.call) = (None, None);
    }
}

impl<'a> Body<'_, 'a, '_> {
    fn chart(&mut self) -> &mut Chart {
        self.output.chart.as_mut().expect("a build for stepping has a chart")
    }

    fn routine(&mut self) -> &mut Routine {
        let index = self.own.index;
        &mut self.chart().routines[index]
    }

    /// Gives the numbers of the stop and of its line.
    fn add_stop(&mut self, place: Place, scope: Option<Node>, occasion: Occasion) -> [String; 2] {
        let scopes = std::iter::successors(scope, |scope| scope.child("scope").filter(|_| scope.is("DILex")));
        let (routine, scopes) = (self.own.index, scopes.map(|scope| scope.number).collect());
        let chart = self.chart();
        let line = chart.add_line(place);
        chart.stops.push(Stop { routine, line, scopes, occasion });
        [chart.stops.len() as u32 - 1, line].map(|number| number.to_string())
    }

    fn stop(&mut self, place: Place, scope: Option<Node>, occasion: Occasion) {
        let is_stepped = place.0 != HARNESS && !self.routine().is_forwarder;
        let [stop, line] = self.add_stop(place, scope, occasion);
        if is_stepped {
            self.call("step", &[("i32", &stop), ("i32", &line)]);
        } else {
            self.call("pass", &[("i32", &stop)]);
        }
    }

    fn outermost_scope(&self) -> Option<Node<'a, 'a>> {
        self.own.module.metadata.node(self.own.code.subprogram)
    }

    pub fn begin_steps(&mut self) {
        let Some(count) = self.stepping.as_ref().map(|stepping| stepping.addresses.len()) else { return };
        let [stop, _] = self.add_stop(self.own.place.clone(), self.outermost_scope(), Occasion::Line);
        let result = self.own.code.signature.parameters.iter().find(|known| known.value == RETURNED_STRUCT);
        let result = result.map_or("null", |parameter| parameter.value);
        self.call("begin_steps", &[("i32", &stop), ("i32", &count.to_string()), ("ptr", result)]);
    }

    /// Tells the frame of the variables that lie at an address, which has just come to be.
    pub fn show_variables_at(&mut self, address: &str) {
        let Some(stepping) = &self.stepping else { return };
        let slots = stepping.addresses.iter().enumerate().filter(|(_, known)| **known == address);
        let pointers = [Some(address.to_owned()), self.has_flag(address).then(|| flag_of(address))];
        for first in Vec::from_iter(slots.map(|(slot, _)| WORDS_BEFORE_VARIABLES + 2 * slot)) {
            for (word, pointer) in (first..).zip(pointers.iter().flatten()) {
                let slot = self.value(format_args!("getelementptr i32, ptr {FRAME}, i32 {word}"));
                self.line(format_args!("store ptr {pointer}, ptr {slot}"));
            }
        }
    }

    pub fn stop_before(&mut self, instruction: &Instruction<'a>) {
        let Some(stepping) = self.stepping.as_ref().filter(|known| known.location != instruction.location)
        else {
            return;
        };
        let Some(location) = self.own.module.metadata.node(instruction.location) else { return };
        let Some(place) = location.place().filter(|(file, line)| *line > 0 && !stand_ins::is_library(file))
        else {
            return;
        };
        let callee = stepping.call.as_ref().filter(|(line, _)| line.as_ref() == Some(&place));
        let callee = callee.map(|(_, callee)| *callee);
        // gcc makes no code for these, so gdb does not stop at them.
        let is_idle = match &instruction.op {
            Op::Branch(labels) if labels.len() == 1 && instruction.text.starts_with("br ") => {
                callee.is_some() || !self.chart().jumps.contains(&place)
            }
            Op::Load { from: RESULT, .. } => true,
            Op::Return(_) => callee.is_some() || self.routine().end.as_ref() == Some(&place),
            _ => false,
        };
        if !is_idle {
            self.stop(
                place,
                location.child("scope"),
                callee.flatten().map_or(Occasion::Line, Occasion::Resumed),
            );
            self.stepping
                .iter_mut()
                .for_each(|known| (known.location, known.call) = (instruction.location, None));
        }
    }

    /// At the closing brace, as in gdb.
    pub fn stop_at_end(&mut self, instruction: &Instruction, value: Option<Operand>, taint: &str) {
        if self.stepping.is_none() {
            return;
        }
        if let Some(value) = value.filter(|value| self.own.module.types.size(value.ty) <= 16) {
            let result = self.output.runtime_variable("result");
            self.line(format_args!("store {} {}, ptr {result}", value.ty, value.value));
            self.set("result_taint", taint);
        }
        if let Some(place) = self.routine().end.clone().or_else(|| self.own.place_of(instruction)) {
            self.stop(place, self.outermost_scope(), Occasion::Returning);
        }
    }

    /// After an instruction has been written.
    pub fn note_effects(&mut self, instruction: &Instruction<'a>) {
        if self.stepping.is_none() {
            return;
        }
        match &instruction.op {
            Op::Alloca { ty, .. } => {
                let (address, types) = (instruction.result.unwrap_or_default(), &self.own.module.types);
                if self.own.locals.kind(address) == Some(Kind::Temporary)
                    && matches!(types.of(ty), Type::Record { .. })
                {
                    self.call("blank", &[("ptr", address), ("i32", &types.size(ty).to_string())]);
                }
                self.show_variables_at(address);
            }
            Op::Declare { address: RETURNED_STRUCT, variable, .. } => {
                let ty =
                    self.own.module.metadata.node(*variable).and_then(|node| node.child("type")?.plain());
                let size = ty.and_then(|ty| ty.count("size")).unwrap_or_default() / 8;
                self.call("blank", &[("ptr", RETURNED_STRUCT), ("i32", &size.to_string())]);
            }
            Op::Store { value, to } => {
                let size = self.own.module.types.size(value.ty).to_string();
                self.call("wrote", &[("ptr", to), ("i32", &size)]);
            }
            Op::Element(_) if instruction.result.is_some_and(|name| name.starts_with("%arrayidx")) => {
                self.note_subscript(instruction)
            }
            Op::Call(call) if !call.callee.starts_with("@llvm.") => self.note_call(instruction, call),
            _ => {}
        }
    }

    /// Any call may come back into the author's code, as `qsort` does.
    fn note_call(&mut self, instruction: &Instruction<'a>, call: &Call<'a>) {
        if mangling::is_subscript(call.callee) {
            self.note_subscript(instruction);
        }
        let callee = self.program.callee(self.own.module_index, call.callee).map(|callee| callee.index);
        let call = Some((self.own.place_of(instruction), callee));
        self.stepping.iter_mut().for_each(|known| (known.location, known.call) = (None, call.clone()));
    }

    fn note_subscript(&mut self, instruction: &Instruction<'a>) {
        let Some(address) = instruction.result else { return };
        let written = self.path(address).naming.as_written();
        self.routine().subscripts.insert(written);
    }
}
