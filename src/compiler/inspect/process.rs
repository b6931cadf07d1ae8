//! A paused program, and the structures of `runtime/steps.c` in its memory.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::moment::Span;

/// Memory is copied out in pieces of this size.
const PAGE: u32 = 1024;
const OBJECT_SIZE: u32 = 32;
pub(super) const FILL: u8 = 0xFE;
/// The runtime's `LOG_LENGTH` and `MOST_WATCHED`.
const LONGEST_STRIDE: u32 = 4096;
const MOST_WATCHED: u32 = 64;

/// What the sandbox lends of a program that is paused or has ended.
pub trait Probe {
    /// Fewer bytes where memory ends.
    fn peek(&self, address: u32, length: u32) -> Vec<u8>;
    /// Calls a function that the runtime exports. 0 if that traps.
    fn ask(&self, name: &str, argument: u32) -> u32;
}

/// When a run is to pause. It logs every step from `from` on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Orders {
    pub from: u32,
    /// Or else only when its log is full.
    pub pauses_at_each: bool,
    pub trigger: Option<Trigger>,
}

/// What a [`Footprint`] can tell of.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Trigger {
    /// This byte of the output is out.
    Printed(u32),
    /// Since the step before.
    Written(Span),
}

impl Orders {
    pub const NEVER: Self = Self { from: u32::MAX, pauses_at_each: false, trigger: None };

    /// The runtime's `struct orders`.
    pub fn words(self) -> [u32; 5] {
        let (printed, watched) = match self.trigger {
            Some(Trigger::Printed(byte)) => (byte.saturating_add(1), Span::default()),
            Some(Trigger::Written(span)) => (0, span),
            None => (0, Span::default()),
        };
        let stride = if self.pauses_at_each { 1 } else { LONGEST_STRIDE };
        [self.from, stride, printed, watched.address, watched.size.min(MOST_WATCHED)]
    }
}

/// The least that is known of a step.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Footprint {
    /// As the chart numbers it. 0 at the end.
    pub line: u32,
    /// Calls under way.
    pub depth: u32,
    /// It goes on with a line that this call had begun.
    pub is_resumed: bool,
    pub is_triggered: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Storage {
    Local,
    Heap,
    Global,
    Constant,
    Internal,
}

/// The runtime's `struct object`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Object {
    pub span: Span,
    set_bits: u32,
    has_fill: bool,
    pub made_at: u32,
    pub ended_at: u32,
    pub storage: Storage,
    pub is_dead: bool,
}

/// It remembers what it has read, so make a new one at each pause.
pub struct Process<'p> {
    probe: &'p dyn Probe,
    pages: RefCell<BTreeMap<u32, Vec<u8>>>,
    /// With the one that it is paused at.
    pub steps: u32,
    /// That in which the first fault came, or the program was stopped.
    pub step_of_fault: Option<u32>,
    log: Span,
    pub(super) depth: u32,
    pub(super) frame: u32,
    pub(super) outer_frames: u32,
    globals: (u32, u32),
    pub(super) result: u32,
    pub(super) is_result_unset: bool,
    /// Bytes of the three streams.
    pub(super) printed: u32,
    pub(super) errors: u32,
    pub(super) consumed: u32,
}

fn words(bytes: &[u8]) -> impl Iterator<Item = u32> {
    bytes.as_chunks().0.iter().map(|word| u32::from_le_bytes(*word))
}

impl<'p> Process<'p> {
    pub fn new(probe: &'p dyn Probe) -> Option<Self> {
        let address = Some(probe.ask("survey", 0)).filter(|address| *address > 0)?;
        let survey: [u32; 14] = Vec::from_iter(words(&probe.peek(address, 4 * 14))).try_into().ok()?;
        let [steps, steps_to_fault, log, logged, depth, frame, outer_frames, rest @ ..] = survey;
        let [globals, global_count, result, result_taint, printed, errors, consumed] = rest;
        Some(Self {
            probe,
            pages: RefCell::default(),
            steps,
            step_of_fault: steps_to_fault.checked_sub(1),
            log: Span { address: log, size: 8 * logged.min(LONGEST_STRIDE + 1) },
            depth,
            frame,
            outer_frames,
            globals: (globals, global_count),
            result,
            is_result_unset: result_taint != 0,
            printed,
            errors,
            consumed,
        })
    }

    /// Those logged since the last pause, each after its number.
    pub fn footprints(&self) -> Vec<(u32, Footprint)> {
        let log = self.probe.peek(self.log.address, self.log.size);
        let footprint = |entry: &[u8; 8]| {
            let both = u64::from_le_bytes(*entry);
            let (first, depth) = (both as u32, (both >> 32) as u32);
            Footprint { line: first >> 2, depth, is_resumed: first & 1 != 0, is_triggered: first & 2 != 0 }
        };
        (self.steps.saturating_sub(self.log.size / 8)..)
            .zip(log.as_chunks().0.iter().map(footprint))
            .collect()
    }

    /// Fewer where memory ends.
    pub(super) fn bytes(&self, address: u32, length: u32) -> Vec<u8> {
        let (mut found, mut pages) = (Vec::new(), self.pages.borrow_mut());
        let Range { start: mut at, end } = address..address.saturating_add(length);
        while at < end {
            let page = pages.entry(at / PAGE).or_insert_with(|| self.probe.peek(at - at % PAGE, PAGE));
            let (first, count) = (at % PAGE, (PAGE - at % PAGE).min(end - at));
            let Some(part) = page.get(first as usize..(first + count) as usize) else { break };
            found.extend(part);
            at += count;
        }
        found
    }

    /// The word that lies so many words past an address; 0 outside memory.
    pub(super) fn word(&self, address: u32, index: u32) -> u32 {
        words(&self.bytes(address.wrapping_add(index.wrapping_mul(4)), 4)).next().unwrap_or(0)
    }

    fn object(&self, header: u32) -> Option<Object> {
        let [storage, is_dead, _, has_fill] = self.word(header, 7).to_le_bytes();
        let kinds = [Storage::Local, Storage::Heap, Storage::Global, Storage::Constant, Storage::Internal];
        Some(Object {
            span: Span { address: self.word(header, 0), size: self.word(header, 1) },
            set_bits: self.word(header, 2),
            has_fill: has_fill != 0,
            made_at: self.word(header, 4),
            ended_at: self.word(header, 5),
            storage: *kinds.get(usize::from(storage)).filter(|_| header > 0)?,
            is_dead: is_dead != 0,
        })
    }

    /// That at this address, or just beside it.
    pub(super) fn object_at(&self, address: u32) -> Option<Object> {
        self.object(self.probe.ask("object_at", address)).filter(|object| object.storage != Storage::Internal)
    }

    /// String literals too.
    pub(super) fn globals(&self) -> impl Iterator<Item = Object> {
        let (first, count) = self.globals;
        (0..count.min(1 << 16)).filter_map(move |at| self.object(first.wrapping_add(at * OBJECT_SIZE)))
    }

    /// Some hundreds at most.
    pub(super) fn live_blocks(&self) -> impl Iterator<Item = Object> {
        let list = self.probe.ask("blocks", 0);
        let count = if list == 0 { 0 } else { self.word(list, 0) };
        (1..=count).filter_map(move |at| self.object(self.word(list, at)))
    }

    /// As in `runtime/access.c`. Memory of no object, such as a temporary, has only the fill to tell by.
    pub(super) fn is_unset(&self, span: Span, object: Option<Object>) -> bool {
        let is_filled = self.bytes(span.address, span.size).iter().all(|byte| *byte == FILL);
        let is_unwritten = |object: Object| {
            let is_clear = |offset: u32| {
                self.bytes(object.set_bits.wrapping_add(offset / 8), 1)
                    .iter()
                    .all(|bits| bits >> (offset % 8) & 1 == 0)
            };
            let first = span.address.wrapping_sub(object.span.address);
            object.set_bits != 0 && (first..first.saturating_add(span.size)).all(is_clear)
        };
        // After a fault, a whole word of fill has come from something unset.
        let is_spread = self.step_of_fault.is_some() && span.size >= 4;
        is_filled && (is_spread || object.is_none_or(|object| object.has_fill || is_unwritten(object)))
    }
}
