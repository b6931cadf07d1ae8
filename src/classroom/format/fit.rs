//! Changes one thing in an input, and mends all that depends on it.

use std::ops::Range;
use std::ptr;

use super::shape::{List, Node, Shape};
use super::sum::Span;
use super::value::Value;

/// It points at parts of the input by their addresses.
#[derive(Debug, Clone)]
pub enum Edit<'a> {
    Nothing,
    /// Adds to one number, or to two.
    Move {
        numbers: [&'a Value; 2],
        by: i64,
    },
    /// Adds to every number, or every letter, that lies in a span. Counts stay.
    MoveAlike {
        span: Span,
        are_letters: bool,
        by: i64,
    },
    /// Takes items out of a list whose count is a range.
    Drop {
        list: &'a Value,
        items: Range<usize>,
    },
    /// Lowers a name. Lists that it counts lose their items at `at`; if `only` is given, the others lose
    /// their last.
    Cut {
        name: &'a Value,
        by: usize,
        at: usize,
        only: Option<&'a Value>,
    },
    /// Makes these items as simple as they can be without a change of size.
    Flatten {
        list: &'a Value,
        items: Range<usize>,
    },
    Sort {
        list: &'a Value,
    },
    Choose {
        choice: &'a Value,
        index: usize,
    },
}

/// Numbers are clamped, and lists cut or filled up. `None` where a range has become empty.
pub fn fitted(shape: &Shape, input: &Value, edit: &Edit) -> Option<Value> {
    let names = vec![0; shape.names.len()];
    Fitter { shape, edit, names, is_flattening: false }.node(&shape.root, Some(input))
}

struct Fitter<'a> {
    shape: &'a Shape,
    edit: &'a Edit<'a>,
    names: Vec<i64>,
    is_flattening: bool,
}

fn is(target: &Value, old: Option<&Value>) -> bool {
    old.is_some_and(|old| ptr::eq(target, old))
}

impl Fitter<'_> {
    /// Where there is no old value of the right kind, the simplest is made.
    fn node(&mut self, node: &Node, old: Option<&Value>) -> Option<Value> {
        Some(match node {
            Node::Number(_) | Node::Letter(_) => {
                let value = node.span(&self.names)?.nearest(self.wanted(node, old));
                if let Some(slot) = node.name() {
                    self.names[slot] = value;
                }
                Value::Number(value)
            }
            Node::Word(_) => Value::word(),
            Node::Choice(options) => {
                let (index, chosen) = match (old, self.edit) {
                    (Some(Value::Choice(_, chosen)), Edit::Choose { choice, index }) if is(choice, old) => {
                        (*index, Some(&**chosen))
                    }
                    (Some(Value::Choice(index, chosen)), _) if *index < options.len() => {
                        (*index, Some(&**chosen))
                    }
                    _ => (0, None),
                };
                Value::Choice(index, Box::new(self.node(&options[index], chosen)?))
            }
            Node::Row(parts, _) => {
                let mut items = old.map_or(&[][..], Value::items).iter();
                Value::Items(parts.iter().map(|part| self.node(part, items.next())).collect::<Option<_>>()?)
            }
            Node::List(list) => Value::Items(self.list(list, old)?.into()),
            Node::Line(content) => self.node(content, old)?,
        })
    }

    /// A number after the edit, before it is clamped.
    fn wanted(&self, node: &Node, old: Option<&Value>) -> i64 {
        let Some(value) = old.and_then(Value::number) else { return 0 };
        match *self.edit {
            Edit::Move { numbers, by } if numbers.iter().any(|number| is(number, old)) => {
                value.saturating_add(by)
            }
            Edit::Cut { name, by, .. } if is(name, old) => value.saturating_sub(by as i64),
            _ if self.shape.is_count(node) => value,
            Edit::MoveAlike { span, are_letters, by }
                if span.contains(value) && are_letters == matches!(node, Node::Letter(_)) =>
            {
                value.saturating_add(by)
            }
            _ if self.is_flattening => 0,
            _ => value,
        }
    }

    fn list(&mut self, list: &List, old: Option<&Value>) -> Option<Vec<Value>> {
        let lengths = list.lengths(&self.names)?;
        let mut kept: Vec<_> = old.map_or(&[][..], Value::items).iter().map(Some).collect();
        let (mut flat, mut cut_at) = (0..0, usize::MAX);
        match self.edit {
            Edit::Drop { list, items } if is(list, old) => drop(kept.drain(items.clone())),
            Edit::Flatten { list, items } if is(list, old) => flat = items.clone(),
            Edit::Sort { list } if is(list, old) => {
                kept.sort_by_cached_key(|item| item.map(Value::complexity))
            }
            Edit::Cut { at, only, .. } if only.is_none_or(|only| is(only, old)) => cut_at = *at,
            _ => {}
        }
        let length = lengths.nearest(kept.len() as i64) as usize;
        let start = cut_at.min(length).min(kept.len());
        kept.drain(start..start + kept.len().saturating_sub(length));
        kept.resize(length, None);

        let was_flattening = self.is_flattening;
        let mut items = Vec::with_capacity(length);
        for (index, item) in kept.into_iter().enumerate() {
            self.is_flattening = was_flattening || flat.contains(&index);
            items.push(match list.is_distinct {
                true => Value::Number(self.wanted(&list.item, item)),
                false => self.node(&list.item, item)?,
            });
        }
        self.is_flattening = was_flattening;
        if list.is_distinct && length > 0 {
            spread(&mut items, list.item.span(&self.names)?);
        }
        if list.is_sorted {
            items.sort();
        }
        Some(items)
    }
}

/// Makes numbers distinct and within the span, keeping their order. So a permutation stays one.
fn spread(items: &mut [Value], span: Span) {
    let mut ranked: Vec<_> = items.iter().filter_map(Value::number).zip(0..).collect();
    ranked.sort_unstable();
    let mut floor = span.low;
    for (rank, (number, index)) in ranked.into_iter().enumerate() {
        let still_to_come = (items.len() - 1 - rank) as i64;
        let number = Span { low: floor, high: span.high - still_to_come }.nearest(number);
        items[index] = Value::Number(number);
        floor = number.saturating_add(1);
    }
}
