//! Where the items of an array or of a C++ container lie. The layouts are those of the pinned libc++.

use super::drawing::{Drawing, Setness, Spot};
use super::moment::Span;
use super::types::{Bits, Container, Length, Style, Type, TypeId};

/// Of a container whose items must each be looked for.
const MOST_LISTED: u32 = 256;
/// A string of up to this many characters lies inside its object.
const SHORT_STRING: u32 = 10;
/// A tree's node has three links and a colour before its item.
const NODE_HEAD: u32 = 13;
const DEEPEST_TREE: usize = 64;

pub(super) struct Items {
    /// The whole that they are part of, by which a reader unfolds them.
    pub whole: Span,
    /// The first, or where it would be.
    pub first: Spot,
    pub size: u32,
    pub length: u32,
    pub layout: Layout,
}

#[derive(PartialEq)]
pub(super) enum Layout {
    Run,
    /// A run that is all text, with or without a terminator.
    Text,
    Bits,
    Listed(Vec<u32>),
}

impl Items {
    pub fn spot(&self, index: u32) -> Option<Spot> {
        let at = |offset: u32| self.first.address.wrapping_add(offset);
        Some(match &self.layout {
            Layout::Run | Layout::Text => Spot { address: at(index.wrapping_mul(self.size)), ..self.first },
            Layout::Bits => {
                Spot { address: at(index / 8), bits: Some(Bits { first: index % 8, count: 1 }), ..self.first }
            }
            Layout::Listed(addresses) => Spot { address: *addresses.get(index as usize)?, ..self.first },
        })
    }
}

impl Drawing<'_> {
    pub fn run_of(&self, first: Spot, length: u32) -> Items {
        let size = self.types.size(first.ty);
        let whole = Span { address: first.address, size: size.saturating_mul(length) };
        Items { whole, first, size, length, layout: Layout::Run }
    }

    /// `None` for what has no items, and for an array or a container that is not made yet.
    pub fn items(&self, spot: Spot) -> Option<Items> {
        match *self.types.get(spot.ty) {
            Type::Array { item, .. } if self.types.size(item) == 0 => None,
            Type::Array { item, length: Length::Fixed(length) } => {
                Some(self.run_of(Spot { ty: item, ..spot }, length))
            }
            // The last member of a struct takes the rest of its block.
            Type::Array { item, length: Length::Open } => {
                let Setness::Ask(Some(object)) = spot.setness else { return None };
                let room = object.span.address.checked_add(object.span.size)?.checked_sub(spot.address)?;
                Some(self.run_of(Spot { ty: item, ..spot }, room.checked_div(self.types.size(item))?))
            }
            Type::Container { kind, item } if !self.is_unset(spot) => {
                Some(Items { whole: self.span(spot), ..self.contents(spot.address, kind, item)? })
            }
            _ => None,
        }
    }

    fn contents(&self, address: u32, kind: Container, item: TypeId) -> Option<Items> {
        let (word, size) = (|index| self.process.word(address, index), self.types.size(item).max(1));
        // A struct may have been copied in with members unset.
        let setness = if self.types.is_scalar(item) { Setness::Set } else { Setness::Ask(None) };
        let from = |address, length, layout| Items {
            layout,
            ..self.run_of(Spot { address, ty: item, bits: None, setness }, length)
        };
        // One that has been destroyed, or is being made, holds anything.
        let on_heap = |start: u32, bytes: u32| {
            let fits = |block: Span| block.address == start && bytes <= block.size;
            (bytes == 0
                || self.process.object_at(start).is_some_and(|block| !block.is_dead && fits(block.span)))
            .then_some(start)
        };
        let is_truth = matches!(*self.types.get(item), Type::Whole { style: Style::Truth, .. });
        Some(match kind {
            Container::String if word(2) >> 31 == 1 => {
                from(on_heap(word(0), word(1))?, word(1), Layout::Text)
            }
            Container::String => {
                from(address, Some(word(2) >> 24).filter(|length| *length <= SHORT_STRING)?, Layout::Text)
            }
            Container::Vector if is_truth => from(on_heap(word(0), word(1) / 8)?, word(1), Layout::Bits),
            Container::Vector => {
                let bytes = word(1).checked_sub(word(0))?;
                from(on_heap(word(0), bytes)?, bytes / size, Layout::Run)
            }
            Container::Deque => {
                let (blocks, start, length) = (word(1), word(4), word(5));
                on_heap(word(0), word(2).checked_sub(word(0))?)?;
                let in_block = if size < 256 { 4096 / size } else { 16 };
                let locate =
                    |at: u32| self.process.word(blocks, at / in_block).wrapping_add(at % in_block * size);
                from(
                    address,
                    length,
                    Layout::Listed(
                        (start..start.checked_add(length.min(MOST_LISTED))?).map(locate).collect(),
                    ),
                )
            }
            Container::Tree => {
                let (root, length, offset) =
                    (word(1), word(2), NODE_HEAD.next_multiple_of(self.types.alignment(item)));
                on_heap(root, length.min(1))?;
                let nodes = self.in_order(root, length.min(MOST_LISTED));
                from(
                    address,
                    length,
                    Layout::Listed(nodes.into_iter().map(|node| node.wrapping_add(offset)).collect()),
                )
            }
        })
    }

    fn in_order(&self, mut node: u32, count: u32) -> Vec<u32> {
        let (mut found, mut above) = (Vec::new(), Vec::new());
        while found.len() < count as usize && above.len() < DEEPEST_TREE {
            if node != 0 {
                above.push(node);
                node = self.process.word(node, 0);
                continue;
            }
            let Some(next) = above.pop() else { break };
            found.push(next);
            node = self.process.word(next, 1);
        }
        found
    }
}
