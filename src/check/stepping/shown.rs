//! The step on show, with what has changed on the way to it.

use std::collections::{BTreeMap, BTreeSet};

use crate::compiler::inspect::Moment;
use crate::compiler::inspect::moment::{Aim, Shape, Span, UNSET, Value};

#[derive(Debug, PartialEq)]
pub struct Shown {
    pub step: u32,
    pub moment: Moment,
    /// Each changed cell, by its span and its data, since bit-fields share a span.
    changed: BTreeMap<Span, BTreeSet<String>>,
    /// For what each pointer aims at, the value that is drawn there and its name.
    pointees: BTreeMap<Span, (Span, String)>,
}

impl Shown {
    pub fn new(step: u32, moment: Moment, before: Option<&Moment>) -> Self {
        let (values, earlier) = (moment.values(), before.map(Moment::values).unwrap_or_default());
        let (mut held, mut lengths) = (BTreeMap::<Span, Vec<(&str, bool)>>::new(), BTreeMap::new());
        for value in earlier {
            match &value.shape {
                Shape::Cell(cell) => {
                    held.entry(value.span).or_default().push((&cell.data, cell.is_dangling()))
                }
                // The last to be seen is the longest, where a grid of one row has that row's span.
                Shape::Row(row) => _ = lengths.insert(value.span, row.length),
                _ => {}
            }
        }
        let (mut changed, mut pointees) = (BTreeMap::<Span, BTreeSet<String>>::new(), BTreeMap::new());
        let mut mark = |value: &Value| {
            let cell = value.cell().filter(|cell| cell.data != UNSET);
            cell.into_iter()
                .for_each(|cell| _ = changed.entry(value.span).or_default().insert(cell.data.clone()));
        };
        for value in values.iter().copied().chain(moment.result()) {
            match &value.shape {
                Shape::Cell(cell) => {
                    if held
                        .get(&value.span)
                        .is_some_and(|held| !held.contains(&(&cell.data, cell.is_dangling())))
                    {
                        mark(value);
                    }
                    if let Some(Aim::At(aim) | Aim::Freed(aim)) = cell.aim {
                        pointees.extend(
                            pointee(&values, aim).map(|found| (aim, (found.span, found.name.clone()))),
                        );
                    }
                }
                // A container has grown.
                Shape::Row(row) => {
                    let old = lengths.get(&value.span).copied().unwrap_or(u32::MAX);
                    row.items
                        .iter()
                        .filter(|(index, _)| *index >= old)
                        .for_each(|(_, item)| item.visit(&mut mark));
                }
                _ => {}
            }
        }
        Self { step, moment, changed, pointees }
    }

    pub fn has_changed(&self, value: &Value) -> bool {
        value
            .cell()
            .zip(self.changed.get(&value.span))
            .is_some_and(|(cell, changed)| changed.contains(&cell.data))
    }

    pub fn pointee(&self, aim: Span) -> Option<&(Span, String)> {
        self.pointees.get(&aim)
    }
}

/// The value of just that span, or else the least that holds its address.
fn pointee<'a>(values: &[&'a Value], aim: Span) -> Option<&'a Value> {
    let holders =
        values.iter().copied().filter(|value| value.span.contains(aim.address) || value.span == aim);
    // With no size to go by, a `void *` means the whole.
    let misfit = |value: &&Value| match aim.size {
        0 if value.span.address == aim.address => (false, u32::MAX - value.span.size),
        _ => (value.span != aim, value.span.size),
    };
    holders.min_by_key(misfit)
}
