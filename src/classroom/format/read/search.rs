//! Finds a way to read a text: where each list ends, which option was taken, what each `let` was.

use std::collections::BTreeSet;

use super::cursor::Cursor;
use super::memory::{Mark, Memory, mixed};
use super::steps::{Step, Steps};
use crate::classroom::format::shape::{Bounds, Gap, List, Slot};
use crate::classroom::format::sum::Span;

/// Where to go on from if the way that was taken fails.
struct Fork<'a> {
    step: usize,
    cursor: Cursor<'a>,
    mark: Mark,
    retry: Retry,
}

#[derive(Clone, Copy, PartialEq)]
enum Retry {
    No,
    /// With a numeral shorter than this.
    Shorter(usize),
    /// With what the step did not try first.
    OtherWay,
}

pub struct Search<'a> {
    steps: &'a Steps<'a>,
    step: usize,
    cursor: Cursor<'a>,
    memory: Memory,
    forks: Vec<Fork<'a>>,
    /// To come to a state again is to fail again, so going back takes no exponential time.
    visited: BTreeSet<u64>,
    fuel: usize,
}

impl<'a> Search<'a> {
    pub fn new(steps: &'a Steps<'a>, cursor: Cursor<'a>, fuel: usize) -> Self {
        let memory = Memory::new(steps.spare, steps.counters);
        Self { steps, step: 0, cursor, memory, forks: Vec::new(), visited: BTreeSet::new(), fuel }
    }

    pub fn tape(&mut self) -> Option<&[i64]> {
        let mut retry = Retry::No;
        loop {
            self.fuel = self.fuel.checked_sub(1)?;
            let step = self.steps.steps[self.step];
            if matches!(step, Step::End) && self.cursor.is_finished() {
                return Some(self.memory.tape());
            }
            let before = self.cursor.rest.len();
            let next = self.take(step, retry);
            // Skipping a long run of blanks is work too.
            let passed = if matches!(step, Step::End) { before } else { before - self.cursor.rest.len() };
            self.fuel = self.fuel.saturating_sub(passed / 8);
            (self.step, retry) = match next {
                Some(next) => (next, Retry::No),
                None => {
                    let fork = self.forks.pop()?;
                    self.cursor = fork.cursor;
                    self.memory.undo(fork.mark);
                    (fork.step, fork.retry)
                }
            };
        }
    }

    fn fork(&mut self, step: usize, cursor: Cursor<'a>, retry: Retry) {
        self.forks.push(Fork { step, cursor, mark: self.memory.mark(), retry });
    }

    /// Returns the next step, or `None` at a dead end.
    fn take(&mut self, step: Step<'a>, retry: Retry) -> Option<usize> {
        match step {
            Step::Number(number, slot) => {
                let (before, limit) =
                    (self.cursor, if let Retry::Shorter(limit) = retry { limit } else { usize::MAX });
                let (value, length) = self.cursor.number(number, limit)?;
                if length > 1 && self.may_run_on() {
                    self.fork(self.step, before, Retry::Shorter(length));
                }
                self.memory.declare(slot, Span::point(value));
            }
            Step::Guess(bounds, slot) => {
                let span =
                    bounds.widest(|slot| self.memory.span(slot)).filter(|span| span.low <= span.high)?;
                self.memory.declare(slot, span);
            }
            Step::Within(bounds, slot) => return self.within(bounds, slot, retry),
            Step::Letter(letters) => self.memory.record(self.cursor.letter(letters)?),
            Step::Word(word) => self.cursor.word(word)?,
            Step::Space => self.cursor.owes_space = true,
            Step::LineEnd => self.cursor.line_end()?,
            Step::Option { index, next } => {
                if index == 0 {
                    self.visit()?;
                }
                if let Some(next) = next {
                    self.fork(next, self.cursor, Retry::No);
                }
                self.memory.record(index as i64);
            }
            Step::Jump(step) => return Some(step),
            Step::Open { counter } => self.memory.open(counter),
            Step::More { list, counter, close } => return self.more(list, counter, close, retry),
            Step::Gap { gap, counter } if self.memory.count(counter) > 1 => {
                return self.take(Step::of_gap(gap), retry);
            }
            Step::Gap { .. } => {}
            Step::Close { list, counter } => {
                let items = self.memory.close(counter);
                if list.is_ordered() {
                    self.fuel = self.fuel.saturating_sub(items.len());
                    is_in_order(list, items).then_some(())?;
                }
            }
            Step::End => return None,
        }
        Some(self.step + 1)
    }

    /// Whether the item after the number that is being read could start with some of its digits.
    fn may_run_on(&self) -> bool {
        !matches!(self.steps.steps[self.step + 2], Step::Space | Step::LineEnd)
    }

    fn visit(&mut self) -> Option<()> {
        let Cursor { rest, owes_space, is_at_line_start, .. } = self.cursor;
        let place = (rest.len() as u64) << 2 | u64::from(owes_space) << 1 | u64::from(is_at_line_start);
        self.visited.insert(mixed(mixed(self.step as u64, place), self.memory.fingerprint)).then_some(())
    }

    fn more(&mut self, list: &List, counter: usize, close: usize, retry: Retry) -> Option<usize> {
        let (count, counts) = (self.memory.count(counter), list.count.widest(|slot| self.memory.span(slot))?);
        // What follows an ordered list's item depends on the items before it, too.
        if retry == Retry::No && (count == 0 || !list.is_ordered()) {
            self.visit()?;
        }
        let goes_on = if count < counts.low || count >= counts.high {
            count < counts.low
        } else {
            // Items that can be empty would otherwise be counted for as long as they may.
            let rest = self.cursor.rest;
            let seems_over = rest.is_empty() || list.gap == Gap::Space && rest.starts_with('\n');
            if retry == Retry::No {
                self.fork(self.step, self.cursor, Retry::OtherWay);
            }
            seems_over == (retry == Retry::OtherWay)
        };
        if !goes_on {
            return Some(close);
        }
        self.memory.count_one(counter);
        Some(self.step + 1)
    }

    /// Where the answer depends on a hidden name, this halves what that might be, and asks again.
    fn within(&mut self, bounds: &Bounds, slot: Slot, retry: Retry) -> Option<usize> {
        let span_of = |slot| self.memory.span(slot);
        let (own, low, high) = (span_of(slot), bounds.low.span(span_of)?, bounds.high.span(span_of)?);
        if own.high < low.low || own.low > high.high {
            return None;
        }
        if own.low >= low.high && own.high <= high.low {
            return Some(self.step + 1);
        }
        let vaguest = bounds.names().chain([slot]).max_by_key(|slot| span_of(*slot).width())?;
        let span = span_of(vaguest);
        let middle = span.low.checked_add_unsigned(span.width() / 2)?;
        if retry == Retry::No {
            self.fork(self.step, self.cursor, Retry::OtherWay);
            self.memory.narrow(vaguest, Span { low: middle + 1, ..span });
        } else {
            self.memory.narrow(vaguest, Span { high: middle, ..span });
        }
        Some(self.step)
    }
}

fn is_in_order(list: &List, items: &[i64]) -> bool {
    (!list.is_sorted || items.is_sorted())
        && (!list.is_distinct || BTreeSet::from_iter(items).len() == items.len())
}
