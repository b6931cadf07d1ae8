//! From a paused program to a [`Moment`].

use super::chart::{Chart, Occasion};
use super::cursors::Cursor;
use super::heap::Lead;
use super::moment::{Frame, Moment, Passage, Shape, Span, Standing, UNSET, Unfolded, Value, Variable};
use super::process::{Footprint, Object, Process};
use super::stack::{Call, Located};
use super::types::{Bits, Field, Type, TypeId, Types};
use crate::compiler::Sites;

/// Past this many values, rows are folded to their ends. At twice as many, nothing more is looked into.
pub(super) const MANY_VALUES: u32 = 1200;
/// In bytes.
const LARGEST_FORESHOWN: u32 = 32;

pub(super) struct Drawing<'a> {
    pub chart: &'a Chart,
    pub sites: &'a Sites,
    pub process: &'a Process<'a>,
    pub unfolded: &'a Unfolded,
    /// The chart's, and arrays of the lengths that they have now.
    pub types: Types,
    pub cursors: Vec<Cursor>,
    /// Addresses that stay in view when their row is folded.
    pub wanted: Vec<u32>,
    /// The addresses of all the calls' variables, unless some calls are folded away.
    pub in_scope: Option<Vec<u32>>,
    /// The blocks that the values drawn so far point to.
    pub leads: Vec<Lead>,
    /// Whether a pointer may have gone unseen. Then no block can be called lost.
    pub is_partial: bool,
    pub count: u32,
}

/// A value that is yet to be drawn.
#[derive(Debug, Clone, Copy)]
pub(super) struct Spot {
    pub address: u32,
    pub ty: TypeId,
    pub bits: Option<Bits>,
    pub setness: Setness,
}

/// How to tell whether a value is set.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Setness {
    Set,
    Unset,
    /// From the object that it lies in, if any.
    Ask(Option<Object>),
}

impl Spot {
    pub fn field(self, field: &Field) -> Self {
        Self { address: self.address.wrapping_add(field.offset), ty: field.ty, bits: field.bits, ..self }
    }
}

pub fn draw(
    chart: &Chart,
    sites: &Sites,
    process: &Process,
    footprint: Footprint,
    unfolded: &Unfolded,
) -> Moment {
    let mut drawing = Drawing {
        chart,
        sites,
        process,
        unfolded,
        types: chart.types.clone(),
        cursors: Vec::new(),
        wanted: Vec::new(),
        in_scope: None,
        leads: Vec::new(),
        is_partial: false,
        count: 0,
    };
    let (globals, calls) = drawing.stack();
    let addresses = calls.iter().flat_map(|call| &call.variables).map(|known| known.spot.address);
    drawing.in_scope = calls.iter().all(|call| call.left_out == 0).then(|| addresses.collect());
    drawing.aim_cursors(&globals, &calls);
    // What matters most is drawn first, while there is room. Blocks are named from the outside in.
    let mut parts: Vec<_> =
        [&globals].into_iter().chain(calls.iter().map(|call| &call.variables)).enumerate().collect();
    parts[1..].reverse();
    if parts.len() > 1 {
        parts.swap(0, 1);
    }
    let mut drawn = vec![(Vec::new(), Vec::new()); parts.len()];
    for (at, variables) in parts {
        let variables = variables.iter().map(|variable| drawing.variable(variable)).collect();
        drawn[at] = (variables, std::mem::take(&mut drawing.leads));
    }
    let (mut variables, leads): (Vec<_>, Vec<Vec<_>>) = drawn.into_iter().unzip();
    drawing.leads = leads.concat();
    let passage =
        calls.last().filter(|_| footprint.line > 0).map(|call| drawing.passage(call)).unwrap_or_default();
    let (heap, has_more_blocks) = drawing.heap();
    let frame = |(call, variables): (&Call, _)| Frame {
        function: chart.routines[call.stop.routine].name.clone(),
        left_out: call.left_out,
        place: chart.place(call.stop.line).cloned().unwrap_or_default(),
        variables,
    };
    let Process { printed, errors, consumed, .. } = *process;
    let (globals, frames) = (variables.remove(0), calls.iter().zip(variables).map(frame).collect());
    Moment { footprint, printed, errors, consumed, globals, frames, passage, heap, has_more_blocks }
}

pub(super) fn member_name(whole: &str, member: &str) -> String {
    match whole.strip_prefix('*') {
        _ if whole.is_empty() => String::new(),
        Some(pointer) if !pointer.starts_with('*') => format!("{pointer}->{member}"),
        _ => format!("{}.{member}", bracketed(whole)),
    }
}

pub(super) fn item_name(whole: &str, index: u32) -> String {
    if whole.is_empty() { String::new() } else { format!("{}[{index}]", bracketed(whole)) }
}

fn bracketed(name: &str) -> String {
    if name.starts_with('*') { format!("({name})") } else { name.to_owned() }
}

impl Drawing<'_> {
    fn variable(&mut self, &Located { name, standing, is_static, spot }: &Located) -> Variable {
        let is_plain_row = self.types.is_array_of_scalars(spot.ty);
        let span = self.span(spot);
        // Until it is declared, a large one would only fill the picture with `?`.
        if standing == Standing::ToCome && span.size > LARGEST_FORESHOWN && !is_plain_row {
            return Variable {
                standing,
                is_static,
                value: Value { name: name.to_owned(), span, shape: Shape::Opaque(UNSET.into()) },
            };
        }
        Variable { standing, is_static, value: self.value(name.to_owned(), spot) }
    }

    fn passage(&mut self, call: &Call) -> Passage {
        let (chart, process) = (self.chart, self.process);
        let mut result = |routine: usize| {
            let ty = chart.routines[routine].result.filter(|ty| self.types.is_scalar(*ty))?;
            let setness = if process.is_result_unset { Setness::Unset } else { Setness::Set };
            Some(self.value(String::new(), Spot { address: process.result, ty, bits: None, setness }))
        };
        match call.stop.occasion {
            Occasion::Line => Passage::Line,
            Occasion::Returning => Passage::Returning(result(call.stop.routine)),
            Occasion::Resumed(callee) => Passage::Back(chart.routines[callee].name.clone(), result(callee)),
        }
    }

    pub fn span(&self, spot: Spot) -> Span {
        let size = spot.bits.map_or(self.types.size(spot.ty), |bits| (bits.first + bits.count).div_ceil(8));
        Span { address: spot.address, size }
    }

    pub fn is_unset(&self, spot: Spot) -> bool {
        match spot.setness {
            Setness::Ask(object) => self.process.is_unset(self.span(spot), object),
            known => known == Setness::Unset,
        }
    }

    /// What a pointer of this type leads to.
    pub fn spot_at(&self, address: u32, ty: TypeId) -> Spot {
        Spot { address, ty, bits: None, setness: Setness::Ask(self.process.object_at(address)) }
    }

    pub fn value(&mut self, name: String, spot: Spot) -> Value {
        self.count += 1;
        let shape = match &*self.types.get(spot.ty) {
            _ if self.types.is_scalar(spot.ty) => return self.scalar(name, spot),
            _ if self.count > 2 * MANY_VALUES => self.opaque(spot, "…"),
            Type::Array { .. } | Type::Container { .. } => match self.items(spot) {
                Some(items) => Shape::Row(self.row(&name, &items, None)),
                None => Shape::Opaque(UNSET.into()),
            },
            Type::Record { fields, .. } => {
                let field = |field: &Field| {
                    (field.name.clone(), self.value(member_name(&name, &field.name), spot.field(field)))
                };
                Shape::Record(fields.iter().map(field).collect())
            }
            Type::Opaque { name, .. } => self.opaque(spot, name),
            _ => self.opaque(spot, ""),
        };
        Value { name, span: self.span(spot), shape }
    }

    fn opaque(&mut self, spot: Spot, name: &str) -> Shape {
        self.is_partial |= self.types.may_hold_pointers(spot.ty);
        Shape::Opaque(name.to_owned())
    }
}
