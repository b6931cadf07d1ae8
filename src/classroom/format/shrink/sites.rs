//! The places at which an input could be simpler.

use crate::classroom::format::shape::{List, Node, Number, Shape};
use crate::classroom::format::value::Value;

/// A count is traced back through no more names than this, as in `let size=2*n`.
const MOST_SOURCES: usize = 4;

#[derive(Default)]
pub struct Sites<'a> {
    /// Those that are not yet the nearest to zero that they may be.
    pub numbers: Vec<NumberSite<'a>>,
    /// Those that are not empty.
    pub lists: Vec<ListSite<'a>>,
    /// With how many options each has.
    pub choices: Vec<(&'a Value, usize)>,
}

#[derive(Clone, Copy)]
pub struct NumberSite<'a> {
    pub at: &'a Value,
    pub value: i64,
    pub target: i64,
    pub is_letter: bool,
    pub is_count: bool,
}

pub struct ListSite<'a> {
    pub at: &'a Value,
    /// The average weight of an item.
    pub item_weight: usize,
    /// How many items can go with no change to a name.
    pub spare: usize,
    /// The names that keep it from being shorter.
    pub counts: Vec<&'a Value>,
    /// The items that hold a number which could be simpler.
    pub rough: Vec<usize>,
}

impl<'a> Sites<'a> {
    pub fn of(shape: &Shape, input: &'a Value) -> Self {
        let (names, sources) = (vec![0; shape.names.len()], vec![Vec::new(); shape.names.len()]);
        let mut finder = Finder { shape, names, sources, rough_count: 0, sites: Self::default() };
        finder.node(&shape.root, input);
        finder.sites
    }
}

struct Finder<'a, 's> {
    shape: &'s Shape,
    names: Vec<i64>,
    /// For each name, its value in the input and the values that hold it up.
    sources: Vec<Vec<&'a Value>>,
    rough_count: usize,
    sites: Sites<'a>,
}

impl<'a> Finder<'a, '_> {
    fn node(&mut self, node: &Node, at: &'a Value) {
        match (node, at) {
            (_, Value::Number(value)) if !matches!(node, Node::Line(_)) => self.number(node, at, *value),
            (Node::Choice(options), Value::Choice(index, chosen)) => {
                self.sites.choices.push((at, options.len()));
                self.node(&options[*index], chosen);
            }
            (Node::Row(parts, _), _) => {
                parts.iter().zip(at.items()).for_each(|(part, at)| self.node(part, at))
            }
            (Node::List(list), _) if !at.items().is_empty() => self.list(list, at),
            (Node::Line(content), _) => self.node(content, at),
            _ => {}
        }
    }

    fn number(&mut self, node: &Node, at: &'a Value, value: i64) {
        let target = node.span(&self.names).map_or(value, |span| span.nearest(0));
        if let Node::Number(Number { name: Some(slot), bounds, .. }) = node {
            let below = bounds.low.names().flat_map(|name| self.sources[name].iter().copied());
            self.sources[*slot] = std::iter::once(at).chain(below).take(MOST_SOURCES).collect();
            self.names[*slot] = value;
        }
        if value != target {
            let (is_letter, is_count) = (matches!(node, Node::Letter(_)), self.shape.is_count(node));
            self.sites.numbers.push(NumberSite { at, value, target, is_letter, is_count });
            self.rough_count += usize::from(!is_count);
        }
    }

    fn list(&mut self, list: &List, at: &'a Value) {
        let (length, place) = (at.items().len(), self.sites.lists.len());
        self.sites.lists.push(ListSite {
            at,
            item_weight: at.weight() / length,
            spare: length.saturating_sub(list.count.low.value(&self.names) as usize),
            counts: list.count.low.names().flat_map(|name| self.sources[name].iter().copied()).collect(),
            rough: Vec::new(),
        });
        for (index, item) in at.items().iter().enumerate() {
            let before = self.rough_count;
            self.node(&list.item, item);
            if self.rough_count > before {
                self.sites.lists[place].rough.push(index);
            }
        }
    }
}
