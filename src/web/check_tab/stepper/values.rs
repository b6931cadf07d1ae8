//! One value in the picture of memory: a cell, a row, a grid or a record.

use std::collections::BTreeSet;

use yew::prelude::*;

use super::words;
use crate::check::stepping::Shown;
use crate::compiler::HARNESS;
use crate::compiler::inspect::moment::{Aim, Cell, Frame, Row, Shape, Span, UNSET, Value};
use crate::i18n::Text;

#[derive(Clone, Copy)]
pub struct Painter<'a> {
    pub shown: &'a Shown,
    /// Whether the value's name leads to it.
    pub is_in_view: bool,
}

pub fn is_supplied(frame: &Frame) -> bool {
    frame.place.0 == HARNESS
}

pub fn span_text(span: Span) -> String {
    format!("{} {}", span.address, span.size)
}

/// A place along a row.
enum Slot<'a> {
    Item(u32, &'a Value),
    /// The first and the last index that it hides.
    Fold(u32, u32),
    /// Where an index points, outside the row.
    Outside(i64),
}

fn slots<'a>(row: &'a Row, cursors: &[(i64, String)]) -> Vec<Slot<'a>> {
    let indexes = BTreeSet::from_iter(cursors.iter().map(|(index, _)| *index));
    let (mut all, mut next) = (Vec::from_iter(indexes.range(..0).copied().map(Slot::Outside)), 0);
    for (index, item) in &row.items {
        all.extend((*index > next).then(|| Slot::Fold(next, index - 1)));
        all.push(Slot::Item(*index, item));
        next = index + 1;
    }
    all.extend((row.length > next).then(|| Slot::Fold(next, row.length - 1)));
    all.extend(indexes.range(i64::from(row.length)..).copied().map(Slot::Outside));
    all
}

fn names_at(cursors: &[(i64, String)], at: i64) -> Option<String> {
    let names =
        BTreeSet::from_iter(cursors.iter().filter(|(index, _)| *index == at).map(|(_, name)| name.as_str()));
    (!names.is_empty()).then(|| Vec::from_iter(names).join(","))
}

fn cursor(cursors: &[(i64, String)], at: i64) -> Html {
    html! { if let Some(names) = names_at(cursors, at) { <b class="index-mark">{ names }</b> } }
}

fn fold(whole: Span, first: u32, last: u32) -> Html {
    let name = words::fold(first, last);
    html! {
        <button
            tabindex="-1"
            class="folded"
            data-unfold={format!("{} {first}", span_text(whole))}
            aria-label={name.clone()}
            title={name}
        >
            { "…" }
        </button>
    }
}

fn row_of(value: &Value) -> Option<&Row> {
    if let Shape::Row(row) = &value.shape { Some(row) } else { None }
}

impl Painter<'_> {
    pub fn value(self, value: &Value) -> Html {
        match &value.shape {
            Shape::Cell(cell) => self.cell(value, cell, false),
            Shape::Row(row) if row.is_grid => self.grid(value.span, row),
            Shape::Row(row) => self.row(value.span, row),
            Shape::Record(fields) => {
                let field = |(name, field): &(String, Value)| {
                    html! { <div><small>{ name }</small>{ self.value(field) }</div> }
                };
                html! {
                    <div class="record" data-span={span_text(value.span)}>
                        { for fields.iter().map(field) }
                    </div>
                }
            }
            Shape::Missing => html! { <div class="opaque missing">{ words::NO_ROOM }</div> },
            Shape::Opaque(name) => {
                html! { <div class="opaque" data-span={span_text(value.span)}>{ name }</div> }
            }
        }
    }

    /// What a call returns lies nowhere, so it cannot be clicked or pointed at.
    pub fn result(self, value: &Value) -> Html {
        let Some(cell) = value.cell() else { return Html::default() };
        let (face, _, to) = self.face(cell);
        html! { <span class="cell" data-to={to}>{ face }</span> }
    }

    /// What is drawn, what is said, and where the arrow goes.
    fn face(self, cell: &Cell) -> (Html, String, Option<String>) {
        let plain = |text: String| (html! { { text.clone() } }, text, None);
        let object = |name: &Option<String>| name.as_ref().map_or(words::ITS_BLOCK.into(), Text::of);
        let dangling = |text: String, to| (html! { <><i class="dot" />{ text.clone() }</> }, text, to);
        let drawn =
            if let Some(Aim::At(aim) | Aim::Freed(aim)) = cell.aim { self.shown.pointee(aim) } else { None };
        match (&cell.aim, drawn) {
            (Some(Aim::At(_)), Some((span, name))) => {
                let is_on_heap = self.shown.moment.is_on_heap(span.address);
                // A reference shows its number, and the heap has no names of its own.
                let label = if cell.is_pointer {
                    (!is_on_heap).then_some(name)
                } else {
                    Some(cell.meaning.as_ref().unwrap_or(&cell.data))
                };
                let said =
                    if cell.is_pointer { words::points_to(name).to_string() } else { cell.data.clone() };
                (
                    html! { <><i class="dot" />if let Some(label) = label { { label } }</> },
                    said,
                    Some(span_text(*span)),
                )
            }
            (Some(Aim::Literal(text)), _) => plain(text.clone()),
            (Some(Aim::Function), _) => plain(words::FUNCTION.to_string()),
            (Some(Aim::Before(name)), _) => plain(words::before(object(name)).to_string()),
            (Some(Aim::Past(name)), _) => plain(words::past(object(name)).to_string()),
            (Some(Aim::Freed(_)), _) => {
                dangling(words::FREED.to_string(), drawn.map(|(span, _)| span_text(*span)))
            }
            (Some(Aim::Ended(name)), _) => dangling(words::gone(name).to_string(), None),
            _ if cell.data == UNSET => (UNSET.into(), words::NEVER_SET.to_string(), None),
            _ => plain(cell.meaning.as_ref().unwrap_or(&cell.data).clone()),
        }
    }

    fn cell(self, value: &Value, cell: &Cell, is_indexed: bool) -> Html {
        let (face, said, to) = self.face(cell);
        let changed = self.shown.has_changed(value).then_some("changed");
        let code = cell.meaning.as_ref().map(|_| format!(" ({})", cell.data)).unwrap_or_default();
        html! {
            <button
                tabindex="-1"
                class={classes!("cell", changed, is_indexed.then_some("indexed"))}
                title={format!("{}: {said}{code}", value.name).trim_start_matches(": ").to_owned()}
                data-var={(self.is_in_view && !value.name.is_empty()).then(|| value.name.clone())}
                data-value={cell.data.clone()}
                data-span={span_text(value.span)}
                data-to={to}
                data-dangling={cell.is_dangling().then_some("true")}
            >
                { face }
            </button>
        }
    }

    fn item(self, item: &Value, is_indexed: bool) -> Html {
        item.cell().map_or_else(|| self.value(item), |cell| self.cell(item, cell, is_indexed))
    }

    fn row(self, span: Span, row: &Row) -> Html {
        let slot = |slot: Slot| {
            let (index, body) = match slot {
                Slot::Item(index, item) => {
                    (index.into(), self.item(item, names_at(&row.cursors, index.into()).is_some()))
                }
                Slot::Outside(index) => (index, html! { <span class="cell outside" /> }),
                Slot::Fold(first, last) => return html! { <div><small />{ fold(span, first, last) }</div> },
            };
            html! { <div><small>{ index }</small>{ body }{ cursor(&row.cursors, index) }</div> }
        };
        let is_nested = row.items.first().is_some_and(|(_, item)| item.cell().is_none());
        html! {
            <div class="array" data-span={span_text(span)}>
                if let Some(text) = &row.text { <code class="text">{ text }</code> }
                if row.length == 0 && row.text.is_none() { <span class="opaque">{ words::EMPTY }</span> }
                <div class={classes!("items", is_nested.then_some("nested"))}>
                    { for slots(row, &row.cursors).into_iter().map(slot) }
                </div>
            </div>
        }
    }

    /// Its rows all show the same columns.
    fn grid(self, span: Span, grid: &Row) -> Html {
        let Some((first_span, first)) =
            grid.items.first().and_then(|(_, item)| Some((item.span, row_of(item)?)))
        else {
            return Html::default();
        };
        let across = Vec::from_iter(
            grid.items.iter().filter_map(|(_, item)| row_of(item)).flat_map(|row| row.cursors.clone()),
        );
        let head = |slot: Slot| match slot {
            Slot::Item(index, _) => {
                html! { <td class="index">{ cursor(&across, index.into()) }{ index }</td> }
            }
            Slot::Outside(index) => html! { <td class="index">{ cursor(&across, index) }{ index }</td> },
            Slot::Fold(from, last) => html! { <td>{ fold(first_span, from, last) }</td> },
        };
        let line = |slot: Slot| match slot {
            Slot::Item(index, item) => {
                let Some(row) = row_of(item) else { return Html::default() };
                let place = |slot: Slot| match slot {
                    Slot::Item(column, item) => {
                        let is_indexed = names_at(&row.cursors, column.into()).is_some();
                        html! { <td>{ self.item(item, is_indexed) }</td> }
                    }
                    _ => html! { <td /> },
                };
                html! {
                    <tr data-span={span_text(item.span)}>
                        <td class="index">{ cursor(&grid.cursors, index.into()) }{ index }</td>
                        <>{ for slots(row, &across).into_iter().map(place) }</>
                        if let Some(text) = &row.text { <td><code class="text">{ text }</code></td> }
                    </tr>
                }
            }
            Slot::Outside(index) => {
                html! { <tr><td class="index">{ cursor(&grid.cursors, index) }{ index }</td></tr> }
            }
            Slot::Fold(from, last) => html! { <tr><td>{ fold(span, from, last) }</td></tr> },
        };
        html! {
            <table class="grid-of" role="presentation" data-span={span_text(span)}>
                <tbody>
                    <tr><td />{ for slots(first, &across).into_iter().map(head) }</tr>
                    { for slots(grid, &grid.cursors).into_iter().map(line) }
                </tbody>
            </table>
        }
    }
}
