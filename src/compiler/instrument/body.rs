//! Rewrites one of the author's functions: its frame, its variables and its loops.

use std::collections::BTreeMap;
use std::fmt::Display;

use super::Settings;
use super::locals::{Kind, Local};
use super::output::{Argument, Output};
use super::program::{Own, Program};
use super::sites::About;
use super::stepping::Stepping;
use crate::compiler::ir::{Instruction, Op, Operand, syntax};
use crate::compiler::{Fault, Place};

/// Room for the runtime's `struct frame`, and its size in words.
pub const FRAME: &str = "%xiti.frame";
pub const FRAME_WORDS: usize = 4;
/// The flag of a variable that has never been set.
const NEVER_SET: &str = "-1";
/// A return address and a frame pointer, on a 64-bit machine.
const SMALLEST_FRAME: u64 = 16;

pub struct Body<'p, 'a, 's> {
    pub program: &'p Program<'a>,
    pub own: &'p Own<'a>,
    pub output: &'p mut Output<'s>,
    /// For each value that may be a copy of an unset one, the value that tells.
    pub taints: BTreeMap<&'a str, String>,
    pub stepping: Option<Stepping<'a>>,
    allocas: Vec<String>,
    lines: Vec<String>,
    names_used: usize,
    /// The block being rewritten. If it is cut up, phis must name its last part.
    block: &'a str,
    last_parts: BTreeMap<String, String>,
    foreseen: Vec<&'p Fault>,
}

pub fn rewrite<'p>(program: &'p Program, own: &'p Own, settings: &'p Settings, output: &'p mut Output) {
    let own = &program.functions[own.index];
    let stepping = output.chart.is_some().then(|| Stepping::new(own));
    let frame_words = stepping.as_ref().map_or(FRAME_WORDS, Stepping::frame_words);
    let mut body = Body {
        program,
        own,
        output,
        taints: BTreeMap::new(),
        stepping,
        allocas: vec![format!("{FRAME} = alloca [{frame_words} x i32]")],
        lines: Vec::new(),
        names_used: 0,
        block: own.code.blocks[0].label,
        last_parts: BTreeMap::new(),
        foreseen: settings.foreseen.iter().collect(),
    };
    let heads = body.loop_heads();
    body.enter();
    for (at, block) in own.code.blocks.iter().enumerate() {
        body.block = block.label;
        body.stepping.iter_mut().for_each(Stepping::begin_block);
        body.lines.extend((at > 0).then(|| format!("{}:", block.label)));
        let phis = block.instructions.iter().take_while(|instruction| instruction.op == Op::Phi).count();
        block.instructions[..phis].iter().for_each(|phi| body.line(phi.text));
        match heads.get(&at) {
            // A phi is state outside memory, and only the compiler's own loops have one.
            Some(_) if phis > 0 => body.call("spend", &[("i32", "3")]),
            Some(site) => body.call("turn", &[("i32", site)]),
            None => {}
        }
        block.instructions[phis..].iter().for_each(|instruction| body.instruction(instruction, at == 0));
    }
    body.finish();
}

impl<'a> Body<'_, 'a, '_> {
    pub fn line(&mut self, line: impl Display) {
        self.lines.push(line.to_string());
    }

    pub fn new_name(&mut self) -> String {
        self.names_used += 1;
        format!("%xiti.{}", self.names_used)
    }

    /// Writes an instruction, and returns the name of its value.
    pub fn value(&mut self, code: impl Display) -> String {
        let name = self.new_name();
        self.line(format_args!("{name} = {code}"));
        name
    }

    pub fn alloca(&mut self, ty: &str) -> String {
        let name = self.new_name();
        self.allocas.push(format!("{name} = alloca {ty}"));
        name
    }

    /// Goes on in a new block.
    pub fn continue_at(&mut self, label: &str) {
        self.line(format_args!("{}:", &label[1..]));
        self.last_parts.insert(format!("%{}", self.block), label.to_owned());
    }

    /// Calls a function of the runtime that returns nothing.
    pub fn call(&mut self, name: &str, arguments: &[Argument]) {
        let call = self.output.runtime_call("void", name, arguments);
        self.line(call);
    }

    pub fn ask(&mut self, returns: &str, name: &str, arguments: &[Argument]) -> String {
        let call = self.output.runtime_call(returns, name, arguments);
        self.value(call)
    }

    pub fn get(&mut self, variable: &str) -> String {
        let variable = self.output.runtime_variable(variable);
        self.value(format_args!("load i32, ptr {variable}"))
    }

    pub fn set(&mut self, variable: &str, value: &str) {
        let variable = self.output.runtime_variable(variable);
        self.line(format_args!("store i32 {value}, ptr {variable}"));
    }

    pub fn site(&mut self, instruction: &Instruction, about: About) -> String {
        self.output.site(self.own.place_of(instruction), about)
    }

    /// A whole number in another width.
    pub fn resized(&mut self, number: Operand, ty: &str) -> String {
        let bits = |ty: &str| ty[1..].parse::<u32>().unwrap_or_default();
        let is_unsigned = number.ty == "i1" || number.text.contains("zeroext");
        let cast = match bits(number.ty).cmp(&bits(ty)) {
            std::cmp::Ordering::Equal => return number.value.to_owned(),
            std::cmp::Ordering::Greater => "trunc",
            std::cmp::Ordering::Less if is_unsigned => "zext",
            std::cmp::Ordering::Less => "sext",
        };
        self.value(format_args!("{cast} {} {} to {ty}", number.ty, number.value))
    }

    /// The site of each block that a later one branches back to, numbered by where its loop ends.
    fn loop_heads(&mut self) -> BTreeMap<usize, String> {
        let (own, mut ends) = (self.own, BTreeMap::<usize, (usize, Option<Place>)>::new());
        for (at, successors) in own.code.successors().into_iter().enumerate() {
            let Some(branch) = own.code.blocks[at].instructions.last() else { continue };
            for head in successors.into_iter().filter(|next| *next <= at) {
                let start = own.module.metadata.node(branch.of_loop).and_then(|node| node.item(1)?.place());
                ends.insert(head, (at, start.or_else(|| own.place_of(branch))));
            }
        }
        let mut loops = Vec::from_iter(ends);
        loops.sort_by_key(|(_, (end, _))| *end);
        loops.into_iter().map(|(head, (_, place))| (head, self.output.site(place, About::Loop))).collect()
    }

    fn enter(&mut self) {
        self.begin_task();
        let own = self.own;
        let locals = own.code.instructions().filter_map(|instruction| own.locals.get(instruction.result?));
        let scalars =
            locals.filter(|local| matches!(local.kind, Kind::Scalar | Kind::Flagged) && local.name.is_some());
        let size = |local: &Local<'a>| if local.ty == "ptr" { 8 } else { own.module.types.size(local.ty) };
        let bytes = (SMALLEST_FRAME + scalars.map(size).sum::<u64>()).next_multiple_of(16).to_string();
        let site = self.output.site(Some(own.place.clone()), About::Function(own.name.clone()));
        self.call("enter", &[("ptr", FRAME), ("i32", &bytes), ("i32", &site)]);
        self.begin_steps();
        for parameter in &own.code.signature.parameters {
            if let Some(local) = own.locals.get(parameter.value) {
                self.make_object(parameter.value, local, None, "1");
                let (given, size) = (given_as(parameter.value), own.module.types.size(local.ty).to_string());
                self.call("receive", &[("ptr", parameter.value), ("ptr", &given), ("i32", &size)]);
            }
            self.show_variables_at(parameter.value);
        }
    }

    fn instruction(&mut self, instruction: &'a Instruction<'a>, is_in_entry: bool) {
        self.stop_before(instruction);
        self.report_foreseen(instruction);
        match &instruction.op {
            Op::Alloca { count, .. } => self.allocate(instruction, *count),
            Op::Declare { address, .. } if !is_in_entry => self.declare_again(address),
            Op::Declare { .. } => {}
            Op::Load { ty, from } => self.load(instruction, ty, from),
            Op::Store { value, to } => self.store(instruction, *value, to),
            Op::Call(call) => self.make_call(instruction, call),
            Op::Return(value) => self.leave(instruction, *value),
            _ => {
                self.check_arithmetic(instruction);
                let code = self.with_wide_sizes(instruction);
                self.line(code);
            }
        }
        self.note_effects(instruction);
    }

    /// Whether a flag beside a variable says if it is set. Stepping shows that for every scalar.
    pub fn has_flag(&self, address: &str) -> bool {
        let kind = self.own.locals.kind(address);
        kind == Some(Kind::Flagged) || kind == Some(Kind::Scalar) && self.stepping.is_some()
    }

    fn report_foreseen(&mut self, instruction: &Instruction) {
        if self.foreseen.is_empty() || instruction.location.is_none() {
            return;
        }
        let place = self.own.place_of(instruction);
        if let Some(at) = self.foreseen.iter().position(|fault| fault.diagnostic.place == place) {
            let site = self.output.site(place, About::Foreseen(self.foreseen.remove(at).clone()));
            self.call("foreseen", &[("i32", &site)]);
        }
    }

    fn allocate(&mut self, instruction: &Instruction<'a>, count: Option<Operand>) {
        let own = self.own;
        let Some((address, local)) = instruction.result.and_then(|name| Some((name, own.locals.get(name)?)))
        else {
            return;
        };
        if local.kind == Kind::Object {
            let count = count.map_or("1".into(), |count| self.resized(count, "i32"));
            return self.make_object(address, local, own.place_of(instruction), &count);
        }
        let size = own.module.types.size(local.ty);
        self.allocas.push(instruction.text.to_owned());
        if self.has_flag(address) {
            self.allocas.push(format!("{} = alloca i32", flag_of(address)));
            let fill = (0..size).fold(-1_i128, |fill, _| fill << 8 | 0xFE);
            self.line(format_args!("store i{} {fill}, ptr {address}", 8 * size));
            self.line(format_args!("store i32 {NEVER_SET}, ptr {}", flag_of(address)));
        }
    }

    fn make_object(&mut self, address: &str, local: &Local<'a>, place: Option<Place>, count: &str) {
        let site = self.output.site(local.place.clone().or(place), About::Variable(local.name.clone()));
        let size = (self.own.module.types.size(local.ty) as i32).to_string();
        let call =
            self.output.runtime_call("ptr", "local", &[("i32", count), ("i32", &size), ("i32", &site)]);
        self.line(format_args!("{address} = {call}"));
    }

    /// The function's parameters. It makes its own copy of a struct that is passed by value, so that what is
    /// unset in the caller's stays unset.
    pub fn parameters(&self) -> Vec<String> {
        let parameter = |parameter: &Operand| match self.own.locals.get(parameter.value) {
            Some(_) => format!("ptr {}", given_as(parameter.value)),
            None => parameter.text.replace(" returned ", " "),
        };
        self.own.code.signature.parameters.iter().map(parameter).collect()
    }

    /// The line that begins the function's definition.
    pub fn header(&self) -> String {
        let signature = &self.own.code.signature;
        let list = signature.parameters.first().zip(signature.parameters.last());
        let Some(list) = list.map(|(first, last)| syntax::stretch(signature.text, first.text, last.text))
        else {
            return signature.text.to_owned();
        };
        signature.text.replacen(&format!("({list}"), &format!("({}", self.parameters().join(", ")), 1)
    }

    /// A variable inside a loop starts unset at each turn.
    fn declare_again(&mut self, address: &str) {
        let is_fixed = |definition: &Instruction| matches!(definition.op, Op::Alloca { count: None, .. });
        match self.own.locals.kind(address) {
            _ if self.has_flag(address) => {
                self.line(format_args!("store i32 {NEVER_SET}, ptr {}", flag_of(address)))
            }
            Some(Kind::Object) if self.own.values.definition(address).is_some_and(is_fixed) => {
                self.call("renew", &[("ptr", address)]);
            }
            _ => {}
        }
    }

    fn leave(&mut self, instruction: &Instruction, value: Option<Operand>) {
        let taint = value.and_then(|value| self.taints.get(value.value).cloned()).unwrap_or("0".into());
        if self.own.locals.may_return_unset {
            self.set("returned", &taint);
        }
        self.stop_at_end(instruction, value, &taint);
        self.call("leave", &[]);
        if self.is_task(self.own) { self.end_task(value) } else { self.line(instruction.text) }
    }

    fn finish(mut self) {
        let header = if self.is_task(self.own) { self.finish_task() } else { self.header() };
        self.output.line(format_args!("{header} {{\n{}:", self.own.code.blocks[0].label));
        for line in self.allocas.iter().chain(&self.lines) {
            if line.contains(" = phi ") {
                self.output.line(syntax::rename(line, |name| self.last_parts.get(name).map(String::as_str)));
            } else {
                self.output.line(line);
            }
        }
        self.output.line("}");
    }
}

fn given_as(parameter: &str) -> String {
    syntax::with_suffix(parameter, ".given")
}

pub fn flag_of(address: &str) -> String {
    syntax::with_suffix(address, ".flag")
}
