//! The students, ten at a time.

use std::ops::Range;
use std::rc::Rc;

use yew::prelude::*;

use super::{verdicts, words};
use crate::exercises::homework::gsat::cohort::SUBJECTS;
use crate::exercises::homework::gsat::form::FormState;
use crate::exercises::homework::gsat::read::{Student, Verdict};
use crate::exercises::homework::gsat::{Gsat, Standards};
use crate::i18n::Text;
use crate::web::pages::homework::pager::Pager;
use crate::web::pages::homework::words as shared;
use crate::web::widgets::{Field, Icon, icon};
use crate::web::{View, browser};

const ROWS_SHOWN: usize = 10;
const ADD_BUTTON: &str = "add-student";

/// A cell's text and whether it is refused. `None` where the row has no such cell.
type Cell = Option<(String, bool)>;

pub fn editable(view: &View<Gsat>) -> Html {
    let Some(draft) = FormState::read(&view.text) else { return Html::default() };
    let count = draft.rows.len();
    let has_names = draft.rows.iter().any(|row| row.verdict != Verdict::Student || !row.name().is_empty());
    let own = view.clone();
    let draw = move |shown: Range<usize>| {
        let rows = FormState::read(&own.text).map(|draft| draft.rows).unwrap_or_default();
        table(
            has_names,
            shown.map(|at| {
                // An empty table has one row to type or paste into.
                let cell = |subject: usize| match rows.get(at) {
                    Some(row) => {
                        let is_refused = row.is_wrong(subject) && !row.verdict.is_left_out();
                        row.cells[subject].as_ref().map(|cell| (cell.text.to_string(), is_refused))
                    }
                    None => Some((String::new(), false)),
                };
                let remove = change(&own, move |draft, _| {
                    if at + 1 == count {
                        browser::focus(ADD_BUTTON);
                    }
                    draft.without_row(at)
                });
                let class = rows.get(at).and_then(|row| match row.verdict.is_left_out() {
                    true => Some("left-out"),
                    false => row.fault.is_some().then_some("ragged"),
                });
                let heading =
                    rows.get(at).filter(|_| has_names).map_or((at + 1).into(), |row| name(&own, at, row));
                html! {
                    <tr {class}>
                        <th scope="row">{ heading }</th>
                        { for (0..6).map(|subject| field(&own, at, subject, cell(subject))) }
                        <td>
                            if at < count {
                                <button
                                    class="quiet square"
                                    aria-label={words::remove_student(at + 1)}
                                    onclick={remove}
                                >
                                    { icon(Icon::Close) }
                                </button>
                            }
                        </td>
                    </tr>
                }
            }),
        )
    };
    html! {
        <div class="stack">
            <Pager
                name={Text::of(words::STUDENTS)}
                total={count.max(1)}
                size={ROWS_SHOWN}
                {draw}
                follows=true
            />
            <div class="row">
                <button id={ADD_BUTTON} onclick={change(view, |draft, _| draft.with_more_rows(1))}>
                    { icon(Icon::Plus) }
                    { words::ADD_STUDENT }
                </button>
                <button class="quiet" onclick={view.editing(|_| String::new())}>{ shared::CLEAR }</button>
                <span class="muted">{ words::PASTE_OR_DROP }</span>
            </div>
            { verdicts::list(view, &draft.rows) }
        </div>
    }
}

fn name(view: &View<Gsat>, at: usize, row: &Student) -> Html {
    let onchange = change(view, move |draft, _| {
        draft.with_row_used(at, draft.rows.get(at).is_some_and(|row| !row.verdict.is_used()))
    });
    let name = row.name();
    html! {
        <label title={name.clone()}>
            <input
                type="checkbox"
                checked={row.verdict.is_used()}
                aria-label={words::count_row(at + 1, &name)}
                {onchange}
            />
            <span>{ name }</span>
        </label>
    }
}

pub fn change<T>(view: &View<Gsat>, make: impl Fn(&FormState, T) -> String + 'static) -> Callback<T> {
    view.live.editing_with(move |text, event| FormState::read(text).map(|draft| make(&draft, event)))
}

fn field(view: &View<Gsat>, row: usize, subject: usize, cell: Cell) -> Html {
    let Some((value, invalid)) = cell else { return html! { <td /> } };
    let on_text = change(view, move |draft, typed: String| draft.with_cell(row, subject, &typed));
    let lay_over = change(view, move |draft, pasted: String| draft.with_pasted(row, subject, &pasted));
    let onpaste = move |event: Event| {
        let pasted = browser::pasted_text(&event);
        if let Some(cells) = pasted.filter(|pasted| pasted.contains(['\t', '\n', ' ', ',', ';'])) {
            event.prevent_default();
            lay_over.emit(cells);
        }
    };
    // A dash is shown as a placeholder, so that a grade can be typed straight over it.
    let value = if value == "-" { String::new() } else { value };
    let label = words::grade_of(SUBJECTS[subject], row + 1);
    html! { <td {onpaste}><Field {value} {label} {on_text} {invalid} placeholder="-" digits=true /></td> }
}

pub fn first_rows(standards: &Rc<Standards>) -> Html {
    let (total, own) = (standards.cohort.first_rows.len(), standards.clone());
    let draw = move |shown: Range<usize>| {
        table(
            false,
            shown.map(|at| {
                let grades = own.cohort.first_rows[at]
                    .map(|grade| grade.map_or("-".into(), |grade| grade.to_string()));
                let cells = grades.map(|grade| html! { <td>{ grade }</td> });
                html! { <tr><th scope="row">{ at + 1 }</th>{ for cells }<td /></tr> }
            }),
        )
    };
    html! {
        <div class="stack">
            <p class="muted">{ words::too_long_to_edit(total, standards.cohort.students) }</p>
            <Pager name={Text::of(words::STUDENTS)} {total} size={ROWS_SHOWN} {draw} />
        </div>
    }
}

fn table(has_names: bool, rows: impl Iterator<Item = Html>) -> Html {
    html! {
        <table class="grade-table" aria-label={words::STUDENTS}>
            <thead>
                <tr>
                    if has_names { <th scope="col" class="names">{ words::COUNTED }</th> } else { <td /> }
                    { for SUBJECTS.map(|name| html! { <th scope="col">{name}</th> }) }
                    <td />
                </tr>
            </thead>
            <tbody>{ for rows }</tbody>
        </table>
    }
}
