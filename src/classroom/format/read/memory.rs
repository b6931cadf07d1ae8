//! What a search has settled so far, in a form that can be undone.

use crate::classroom::format::shape::Slot;
use crate::classroom::format::sum::Span;

/// A slot's cells are its low end, its high end and its place on the tape.
const SLOT_CELLS: usize = 3;
/// A counter's are its count and its place on the tape.
const COUNTER_CELLS: usize = 2;

/// Slots, then counters, then the tape: each number, option and length in the order that they are met.
pub struct Memory {
    cells: Vec<i64>,
    /// Cells with what they held before.
    changes: Vec<(usize, i64)>,
    spare: Slot,
    tape_start: usize,
    /// A hash of the names and counts, which are all that the rest of the reading depends on.
    pub fingerprint: u64,
}

#[derive(Clone, Copy)]
pub struct Mark {
    cells: usize,
    changes: usize,
    fingerprint: u64,
}

pub fn mixed(one: u64, other: u64) -> u64 {
    let stir = |bits: u64| (bits ^ bits >> 31).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    stir(stir(stir(one.wrapping_add(1)) ^ other))
}

impl Memory {
    pub fn new(spare: Slot, counters: usize) -> Self {
        let tape_start = SLOT_CELLS * (spare + 1) + COUNTER_CELLS * counters;
        Self { cells: vec![0; tape_start], changes: Vec::new(), spare, tape_start, fingerprint: 0 }
    }

    pub fn mark(&self) -> Mark {
        Mark { cells: self.cells.len(), changes: self.changes.len(), fingerprint: self.fingerprint }
    }

    pub fn undo(&mut self, mark: Mark) {
        self.changes.drain(mark.changes..).rev().for_each(|(cell, old)| self.cells[cell] = old);
        self.cells.truncate(mark.cells);
        self.fingerprint = mark.fingerprint;
    }

    fn set(&mut self, cell: usize, value: i64, is_hashed: bool) {
        let old = std::mem::replace(&mut self.cells[cell], value);
        if old != value {
            self.changes.push((cell, old));
            if is_hashed {
                self.fingerprint ^= mixed(cell as u64, old as u64) ^ mixed(cell as u64, value as u64);
            }
        }
    }

    pub fn tape(&self) -> &[i64] {
        &self.cells[self.tape_start..]
    }

    pub fn record(&mut self, value: i64) {
        self.cells.push(value);
    }

    pub fn span(&self, slot: Slot) -> Span {
        Span { low: self.cells[SLOT_CELLS * slot], high: self.cells[SLOT_CELLS * slot + 1] }
    }

    fn set_span(&mut self, slot: Slot, span: Span) {
        self.set(SLOT_CELLS * slot, span.low, slot != self.spare);
        self.set(SLOT_CELLS * slot + 1, span.high, slot != self.spare);
    }

    /// Records a number that is known to lie in a span.
    pub fn declare(&mut self, slot: Slot, span: Span) {
        if span.width() > 0 {
            self.set(SLOT_CELLS * slot + 2, self.cells.len() as i64, false);
        }
        self.set_span(slot, span);
        self.record(span.nearest(0));
    }

    pub fn narrow(&mut self, slot: Slot, span: Span) {
        self.set_span(slot, span);
        self.set(self.cells[SLOT_CELLS * slot + 2] as usize, span.nearest(0), false);
    }

    fn counter_cell(&self, counter: usize) -> usize {
        SLOT_CELLS * (self.spare + 1) + COUNTER_CELLS * counter
    }

    pub fn open(&mut self, counter: usize) {
        self.set(self.counter_cell(counter) + 1, self.cells.len() as i64, false);
        self.record(0);
    }

    pub fn count(&self, counter: usize) -> i64 {
        self.cells[self.counter_cell(counter)]
    }

    pub fn count_one(&mut self, counter: usize) {
        self.set(self.counter_cell(counter), self.count(counter) + 1, true);
    }

    /// Puts a list's length on the tape and in the spare slot. Returns the tape of its items.
    pub fn close(&mut self, counter: usize) -> &[i64] {
        let (cell, length) = (self.counter_cell(counter), self.count(counter));
        let start = self.cells[cell + 1] as usize;
        self.set(start, length, false);
        self.set(cell, 0, true);
        self.set_span(self.spare, Span::point(length));
        &self.cells[start + 1..]
    }
}
