//! The names of a format, and which of them can be used at the point that the parser has reached.

use crate::classroom::format::shape::{Bounds, Name, Slot};
use crate::classroom::format::sum::Span;
use crate::classroom::format::words;
use crate::i18n::Text;

#[derive(Default)]
pub struct Scope {
    pub names: Vec<Name>,
    /// For each name, its spelling and the names in its bounds.
    origins: Vec<(String, Vec<Slot>)>,
    visible: Vec<Slot>,
}

impl Scope {
    pub fn declare(&mut self, spelling: String, bounds: &Bounds, span: Span, places: u32) -> Slot {
        let slot = self.names.len();
        self.names.push(Name { span, places, is_count: false });
        self.origins.push((spelling, bounds.names().collect()));
        self.visible.push(slot);
        slot
    }

    pub fn find(&self, spelling: &str) -> Result<Slot, Text> {
        let found = self.visible.iter().rfind(|slot| self.origins[**slot].0 == spelling);
        found.copied().ok_or_else(|| match self.origins.iter().any(|(known, _)| known == spelling) {
            true => words::out_of_reach(spelling),
            false => words::unknown_name(spelling),
        })
    }

    /// To be given to `leave`, which forgets the names that are set in between.
    pub fn enter(&self) -> usize {
        self.visible.len()
    }

    pub fn leave(&mut self, entered: usize) {
        self.visible.truncate(entered);
    }

    pub fn use_as_count(&mut self, bounds: &Bounds) {
        let mut waiting: Vec<_> = bounds.names().collect();
        while let Some(slot) = waiting.pop() {
            if !std::mem::replace(&mut self.names[slot].is_count, true) {
                waiting.extend(&self.origins[slot].1);
            }
        }
    }
}
