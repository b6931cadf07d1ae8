//! The program's own blocks: their types, which pointers tell, and the lists and trees that they form.

use std::collections::{BTreeMap, VecDeque};

use super::drawing::{Drawing, Setness, Spot};
use super::moment::{Block, Cluster, Fate, Shape, Value};
use super::process::Object;
use super::types::{Field, Length, Type, TypeId};
use crate::compiler::HARNESS;

/// At first, and each time that more are asked for.
const BLOCKS_SHOWN: u32 = 40;
/// A link whose name holds one of these leads towards the start of its list, or up its tree.
const BACKWARD: [&str; 6] = ["prev", "pre", "prior", "parent", "father", "back"];

/// A pointer into a block.
#[derive(Clone)]
pub(super) struct Lead {
    pub object: Object,
    pub address: u32,
    pub target: TypeId,
    /// Its name.
    pub pointer: String,
}

struct Drawn {
    object: Object,
    target: Option<TypeId>,
    block: Block,
    /// The starts of the blocks of its own type that it leads on to.
    links: Vec<u32>,
}

impl Drawing<'_> {
    /// With whether some are left out.
    pub fn heap(&mut self) -> (Vec<Cluster>, bool) {
        let most = (BLOCKS_SHOWN * (1 + self.unfolded.blocks)) as usize;
        let mut drawn = Vec::new();
        let mut has_more = self.follow_leads(&mut drawn, most, Fate::Live);
        let mut lost = Vec::new();
        if !self.is_partial && !has_more {
            lost.extend(self.process.live_blocks().filter(|block| self.sites.allocates(block.made_at)));
        }
        for object in lost {
            let sibling = drawn
                .iter()
                .filter(|known| known.object.made_at == object.made_at)
                .find_map(|known| known.target);
            let target = sibling.or(self.types.only_record_of(object.span.size));
            let target =
                target.unwrap_or_else(|| self.types.add(Type::Opaque { name: String::new(), size: 0 }));
            self.leads.push(Lead { object, address: object.span.address, target, pointer: String::new() });
            has_more |= self.follow_leads(&mut drawn, most, Fate::Lost);
        }
        (clusters(drawn), has_more)
    }

    /// Breadth first, so that every variable's block is drawn, however long its list. Says if room ran out.
    fn follow_leads(&mut self, drawn: &mut Vec<Drawn>, most: usize, fate: Fate) -> bool {
        let mut first = std::mem::take(&mut self.leads);
        // A pointer to a block's start names it best, and a `void *` tells nothing of it.
        first.sort_by_key(|lead| {
            (self.item_of(lead.target).is_none(), lead.address != lead.object.span.address)
        });
        let mut waiting = VecDeque::from(first);
        while let Some(lead) = waiting.pop_front() {
            if drawn.iter().any(|known| known.object == lead.object) {
                continue;
            }
            if drawn.len() == most {
                return true;
            }
            let (object, target) = (lead.object, self.item_of(lead.target));
            let line = |site| {
                self.sites.place(site).filter(|(file, _)| file != HARNESS).map_or(0, |(_, line)| *line)
            };
            let fate = if object.is_dead { Fate::Freed(line(object.ended_at)) } else { fate };
            let (line, value) = (line(object.made_at), self.contents_of(&lead, target));
            let is_onward = |next: &&Lead| {
                let member = next.pointer.rsplit(['>', '.']).next().unwrap_or_default().to_ascii_lowercase();
                Some(next.target) == target && !BACKWARD.iter().any(|word| member.contains(word))
            };
            let links = self.leads.iter().filter(is_onward).map(|next| next.object.span.address).collect();
            waiting.extend(self.leads.drain(..));
            drawn.push(Drawn {
                object,
                target,
                block: Block { parent: None, line, size: object.span.size, fate, value },
                links,
            });
        }
        false
    }

    /// What a block holds, by a pointer to this type.
    fn item_of(&self, target: TypeId) -> Option<TypeId> {
        match *self.types.get(target) {
            Type::Array { item, length: Length::Open | Length::Variable(_) } => self.item_of(item),
            _ => (self.types.size(target) > 0).then_some(target),
        }
    }

    /// A struct in a block that is too small for it, as after `malloc(sizeof(p))`.
    fn cramped(&mut self, block: Object, ty: TypeId) -> Option<Shape> {
        let Type::Record { fields, .. } = &*self.types.get(ty) else { return None };
        let whole = self.spot_at(block.span.address, ty);
        let field = |field: &Field| {
            let (spot, name) = (whole.field(field), String::new());
            let span = self.span(spot);
            let fits = field.offset.saturating_add(span.size) <= block.span.size;
            (
                field.name.clone(),
                if fits { self.value(name, spot) } else { Value { name, span, shape: Shape::Missing } },
            )
        };
        Some(Shape::Record(fields.iter().map(field).collect()))
    }

    fn contents_of(
        &mut self,
        Lead { object, address, pointer, target }: &Lead,
        item: Option<TypeId>,
    ) -> Value {
        let span = object.span;
        let size = item.map_or(0, |item| self.types.size(item));
        let inside = address.checked_sub(span.address).filter(|before| *before <= span.size);
        let before = inside.unwrap_or_default();
        let Some(ty) = item.filter(|_| !object.is_dead && size <= span.size - before % size.max(1)) else {
            self.is_partial |= !object.is_dead;
            let shape =
                item.filter(|_| !object.is_dead && before == 0).and_then(|ty| self.cramped(*object, ty));
            return Value { name: String::new(), span, shape: shape.unwrap_or(Shape::Opaque(String::new())) };
        };
        let first = Spot {
            address: span.address + before % size,
            ty,
            bits: None,
            setness: Setness::Ask(Some(*object)),
        };
        let name = match before / size {
            _ if pointer.is_empty() || inside.is_none() => String::new(),
            // Its rows have a length that the debug data does not give, so they are drawn as one.
            0 if *target != ty => format!("(*{pointer})"),
            0 => pointer.clone(),
            items => format!("({pointer}-{items})"),
        };
        let is_open = |field: &Field| self.types.size(field.ty) == 0;
        let is_open_ended =
            matches!(&*self.types.get(ty), Type::Record { fields, .. } if fields.last().is_some_and(is_open));
        match (span.size - before % size) / size {
            length if length > 1 && !is_open_ended => {
                let shape = Shape::Row(self.row(&name, &self.run_of(first, length), None));
                Value { name, span, shape }
            }
            _ => self.value(if name.is_empty() { name } else { format!("*{name}") }, first),
        }
    }
}

/// Each starts at a block that no other leads to, or else at the first that is left of a ring.
fn clusters(drawn: Vec<Drawn>) -> Vec<Cluster> {
    let position = |start: &u32| drawn.iter().position(|known| known.object.span.address == *start);
    let links =
        Vec::from_iter(drawn.iter().map(|known| Vec::from_iter(known.links.iter().filter_map(position))));
    let mut roots = Vec::from_iter(0..drawn.len());
    // A lost block may still point into a list, which must not then start from it.
    let is_lost = |at: usize| drawn[at].block.fate == Fate::Lost;
    let is_led_to =
        |at: usize| (0..drawn.len()).any(|other| links[other].contains(&at) && is_lost(other) == is_lost(at));
    roots.sort_by_cached_key(|at| (is_lost(*at), is_led_to(*at)));
    let mut left = Vec::from_iter(drawn.into_iter().map(|known| Some(known.block)));
    let mut cluster = |root: usize| {
        let (mut blocks, mut waiting) = (Vec::new(), vec![(root, None)]);
        while let Some((at, parent)) = waiting.pop() {
            let Some(block) = left[at].take() else { continue };
            waiting.extend(links[at].iter().rev().map(|next| (*next, Some(blocks.len()))));
            blocks.push(Block { parent, ..block });
        }
        (!blocks.is_empty()).then_some((root, Cluster(blocks)))
    };
    BTreeMap::from_iter(roots.into_iter().filter_map(&mut cluster)).into_values().collect()
}
