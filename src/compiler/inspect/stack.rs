//! The calls that are under way, and where their variables lie.

use super::chart::{Global, Hop, Occasion, Routine, Stop, Variable};
use super::drawing::{Drawing, Setness, Spot};
use super::moment::Standing;
use super::types::{Length, Type, TypeId};
use crate::compiler::HARNESS;

/// The words of the runtime's `struct stepped_frame`.
const CALLER: u32 = 0;
const STOP: u32 = 4;
const RESULT: u32 = 6;
const VARIABLES: u32 = 7;
/// A deeper stack is folded, to the runtime's `OUTER_FRAMES` and the innermost.
const DEEPEST_WHOLE: u32 = 40;
const OUTER_FRAMES: u32 = 4;
const INNER_FRAMES: u32 = 8;
const FRAMES_UNFOLDED: u32 = 40;

pub(super) struct Call<'a> {
    pub left_out: u32,
    pub stop: &'a Stop,
    pub variables: Vec<Located<'a>>,
}

#[derive(Clone, Copy)]
pub(super) struct Located<'a> {
    pub name: &'a str,
    pub standing: Standing,
    pub is_static: bool,
    pub spot: Spot,
}

impl<'a> Drawing<'a> {
    /// The globals, and the calls from the outermost.
    pub fn stack(&mut self) -> (Vec<Located<'a>>, Vec<Call<'a>>) {
        let (chart, process) = (self.chart, self.process);
        let objects = Vec::from_iter(process.globals());
        let global = |global: &'a Global| {
            let object = objects.iter().find(|object| Some(object.made_at) == global.site)?;
            let spot = Spot {
                address: object.span.address,
                ty: global.variable.ty,
                bits: None,
                setness: Setness::Set,
            };
            Some((
                global,
                Located {
                    name: global.variable.name.as_deref()?,
                    standing: Standing::InView,
                    is_static: global.routine.is_some(),
                    spot,
                },
            ))
        };
        let globals = Vec::from_iter(chart.globals.iter().filter_map(global));

        let (mut calls, mut outer_depth, mut left_out) = (Vec::<Call>::new(), 0, 0);
        for (depth, frame) in self.frames() {
            left_out += depth - 1 - std::mem::replace(&mut outer_depth, depth);
            self.is_partial |= left_out > 0;
            let stop = chart.stops.get(process.word(frame, STOP) as usize);
            let Some(stop) = stop.filter(|stop| !chart.routines[stop.routine].is_forwarder) else { continue };
            // Clang builds a result in the variable that will receive it, which in C has no value yet.
            let (outer, result) = (
                calls.last_mut().into_iter().flat_map(|call| &mut call.variables),
                process.word(frame, RESULT),
            );
            outer
                .filter(|known| known.spot.address == result)
                .for_each(|known| known.spot.setness = Setness::Unset);
            // A pointer that a call has returned may be on its way to a variable.
            if let Occasion::Resumed(callee) = stop.occasion {
                self.is_partial |=
                    chart.routines[callee].result.is_some_and(|ty| self.types.may_hold_pointers(ty));
            }
            let statics = globals.iter().filter(|(global, _)| global.routine == Some(stop.routine));
            let mut all = Vec::from_iter(statics.map(|(global, located)| (&global.variable, *located)));
            all.extend(self.locals(&chart.routines[stop.routine], stop, frame));
            calls.push(Call {
                left_out: std::mem::take(&mut left_out),
                stop,
                variables: in_scope(all, stop),
            });
        }
        self.hide_supplied(&mut calls);
        let is_unseen = |(global, _): &(&Global, _)| {
            global.routine.is_some_and(|own| calls.iter().all(|call| call.stop.routine != own))
                && self.types.may_hold_pointers(global.variable.ty)
        };
        self.is_partial |= globals.iter().any(is_unseen);
        let globals = Vec::from_iter(globals.into_iter().filter(|(global, _)| global.routine.is_none()));
        // Each file may have a `static` of its own by one name.
        let module = calls.last().map(|call| chart.routines[call.stop.routine].module);
        let is_near = |global: &Global| Some(global.origin.0) == module;
        let settled = |(global, located): &(&Global, Located<'a>)| {
            let is_hidden = !is_near(global)
                && globals.iter().any(|(other, its)| its.name == located.name && is_near(other));
            Located { standing: if is_hidden { Standing::Hidden } else { Standing::InView }, ..*located }
        };
        (globals.iter().map(settled).collect(), calls)
    }

    /// Of a `main` that Xiti supplies, only what the author's functions point to is of any interest.
    fn hide_supplied(&mut self, calls: &mut [Call]) {
        let is_supplied =
            |call: &Call| self.chart.place(call.stop.line).is_some_and(|(file, _)| file == HARNESS);
        let (supplied, own): (Vec<_>, Vec<_>) = calls.iter_mut().partition(|call| is_supplied(call));
        let given = Vec::from_iter(
            own.iter().flat_map(|call| &call.variables).filter_map(|known| self.address_in(known.spot)),
        );
        for call in supplied {
            self.is_partial = true;
            call.variables
                .retain(|known| given.iter().any(|address| self.span(known.spot).contains(*address)));
        }
    }

    /// The depth and the address of each that is shown.
    fn frames(&self) -> Vec<(u32, u32)> {
        let (process, depth) = (self.process, self.process.depth);
        let inner = if depth <= DEEPEST_WHOLE {
            depth
        } else {
            INNER_FRAMES + FRAMES_UNFOLDED * self.unfolded.frames
        };
        let callers = std::iter::successors(Some(process.frame), |frame| Some(process.word(*frame, CALLER)));
        let mut frames = Vec::from_iter((1..=depth).rev().zip(callers).take(inner as usize));
        let outer = (1..=OUTER_FRAMES.min(depth.saturating_sub(inner))).rev();
        frames.extend(outer.map(|depth| (depth, process.word(process.outer_frames, depth - 1))));
        frames.reverse();
        frames
    }

    fn locals(&mut self, routine: &'a Routine, stop: &Stop, frame: u32) -> Vec<(&'a Variable, Located<'a>)> {
        let (process, line) = (self.process, self.chart.place(stop.line).map_or(0, |(_, line)| *line));
        let slot = |at: usize| [0, 1].map(|word| process.word(frame, VARIABLES + 2 * at as u32 + word));
        let length = |number: u32| {
            let [address, flag] = slot(routine.variables.iter().position(|known| known.number == number)?);
            (process.word(flag, 0) == 0).then(|| process.word(address, 0))
        };
        let mut found = Vec::new();
        for (at, variable) in
            routine.variables.iter().enumerate().filter(|(_, known)| stop.scopes.contains(&known.scope))
        {
            let (Some(name), [start, flag]) = (variable.name.as_deref(), slot(at)) else { continue };
            let address = variable.route.iter().fold(start, |address, hop| match hop {
                Hop::Follow => process.word(address, 0),
                Hop::Add(offset) => address.wrapping_add(*offset),
            });
            let is_flagged = flag != 0 && variable.route.is_empty();
            let object = if is_flagged { None } else { process.object_at(address) };
            let is_to_come = line < variable.line;
            // On its own line, an array may still be last turn's, and a route may lead anywhere.
            let is_missing = start == 0
                || object.is_some_and(|object| object.is_dead)
                || line == variable.line && !variable.route.is_empty();
            let setness = match () {
                () if is_to_come || is_missing || is_flagged && process.word(flag, 0) != 0 => Setness::Unset,
                () if is_flagged => Setness::Set,
                () => Setness::Ask(object),
            };
            let ty = if is_missing {
                variable.ty
            } else {
                self.with_lengths(variable.ty, object.map(|object| object.span.size), &length)
            };
            let standing = if is_to_come { Standing::ToCome } else { Standing::InView };
            found.push((
                variable,
                Located { name, standing, is_static: false, spot: Spot { address, ty, bits: None, setness } },
            ));
        }
        found
    }

    /// A variable-length array as it is in one call. A `typedef` hides a length, which its `bytes` may tell.
    fn with_lengths(
        &mut self,
        ty: TypeId,
        bytes: Option<u32>,
        length_in: &dyn Fn(u32) -> Option<u32>,
    ) -> TypeId {
        let Type::Array { item, length } = *self.types.get(ty) else { return ty };
        if self.types.size(ty) > 0 {
            return ty;
        }
        let length = match length {
            Length::Fixed(length) => Some(length),
            Length::Variable(number) => length_in(number),
            Length::Open => None,
        };
        let item = self.with_lengths(
            item,
            bytes.zip(length).and_then(|(bytes, length)| bytes.checked_div(length)),
            length_in,
        );
        let length = length.or_else(|| bytes?.checked_div(self.types.size(item)));
        self.types.add(Type::Array { item, length: length.map_or(Length::Open, Length::Fixed) })
    }
}

/// In the order of their declarations. Of two with one name, the inner hides the outer once it is declared.
fn in_scope<'a>(mut all: Vec<(&Variable, Located<'a>)>, stop: &Stop) -> Vec<Located<'a>> {
    // Clang gives a `static` its whole function as its scope.
    let nearness = |variable: &Variable| {
        stop.scopes.iter().position(|scope| *scope == variable.scope).unwrap_or(usize::MAX)
    };
    all.sort_by_key(|(variable, _)| variable.line);
    let settled = |(variable, located): &(&Variable, Located<'a>)| {
        let mut namesakes =
            all.iter().filter(|(other, its)| its.name == located.name && other.number != variable.number);
        match located.standing {
            Standing::ToCome => namesakes.all(|(other, _)| other.line > variable.line).then_some(*located),
            _ if namesakes.any(|(other, its)| {
                its.standing == Standing::InView && nearness(other) < nearness(variable)
            }) =>
            {
                Some(Located { standing: Standing::Hidden, ..*located })
            }
            _ => Some(*located),
        }
    };
    all.iter().filter_map(settled).collect()
}
