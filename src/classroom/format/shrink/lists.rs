//! Edits to lists, those that change most first.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;

use super::sites::ListSite;
use crate::classroom::format::fit::Edit;
use crate::classroom::format::value::Value;

/// Something that can lose items: one list, or all that a name counts.
#[derive(Clone, Copy)]
struct Shortening<'a> {
    list: &'a Value,
    name: Option<&'a Value>,
    /// The most items that can go.
    most: usize,
    item_weight: usize,
}

pub fn shorter<'a>(lists: &'a [ListSite<'a>]) -> impl Iterator<Item = Edit<'a>> {
    let mut ways = Vec::new();
    let mut way_of_name = BTreeMap::new();
    for site in lists {
        let way = Shortening { list: site.at, name: None, most: site.spare, item_weight: site.item_weight };
        ways.extend((site.spare > 0).then_some(way));
        for &name in &site.counts {
            let place = *way_of_name.entry(std::ptr::from_ref(name)).or_insert_with(|| {
                ways.push(Shortening {
                    name: Some(name),
                    most: site.at.items().len(),
                    item_weight: 0,
                    ..way
                });
                ways.len() - 1
            });
            ways[place].item_weight += site.item_weight;
        }
    }
    let mut rounds: Vec<_> = ways.iter().flat_map(|way| sizes(way.most).map(|size| (*way, size))).collect();
    rounds.sort_by_key(|(way, size)| Reverse(size.saturating_mul(way.item_weight)));
    rounds.into_iter().flat_map(|(Shortening { list, name, .. }, size)| {
        stretches(list.items().len(), size).map(move |items| match name {
            Some(name) => Edit::Cut { name, by: items.len(), at: items.start, only: None },
            None => Edit::Drop { list, items },
        })
    })
}

pub fn flatter<'a>(lists: &'a [ListSite<'a>]) -> impl Iterator<Item = Edit<'a>> {
    let mut rounds: Vec<_> =
        lists.iter().flat_map(|site| sizes(site.rough.len()).map(move |size| (site, size))).collect();
    rounds.sort_by_key(|(site, size)| Reverse(size * site.item_weight));
    rounds.into_iter().flat_map(|(site, size)| {
        let flatten =
            |some: &[usize]| Edit::Flatten { list: site.at, items: some[0]..some[some.len() - 1] + 1 };
        site.rough.chunks(size).map(flatten)
    })
}

/// Each list in order; then one item out of a list while others of the same count lose their last.
pub fn reordered<'a>(lists: &'a [ListSite<'a>]) -> impl Iterator<Item = Edit<'a>> {
    let cut_alone = |site: &'a ListSite<'a>| {
        site.counts.iter().flat_map(move |&name| {
            (1..site.at.items().len()).map(move |next| Edit::Cut {
                name,
                by: 1,
                at: next - 1,
                only: Some(site.at),
            })
        })
    };
    lists.iter().map(|site| Edit::Sort { list: site.at }).chain(lists.iter().flat_map(cut_alone))
}

/// All, a half, a quarter and so on, down to one.
fn sizes(length: usize) -> impl Iterator<Item = usize> {
    std::iter::successors((length > 0).then_some(length), |size| (*size > 1).then(|| size.div_ceil(2)))
}

/// The last overlaps the one before it, so that all are of one size.
fn stretches(length: usize, size: usize) -> impl Iterator<Item = Range<usize>> {
    (0..length).step_by(size).map(move |start| start.min(length - size)).map(move |start| start..start + size)
}
