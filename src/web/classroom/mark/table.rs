//! `table#marks`: a row for each student who has been marked.

use yew::prelude::*;

use super::settings::{NumberField, Setting};
use super::{visit, words};
use crate::classroom::marking::queue::{self, Outcome};
use crate::classroom::marking::rows::{Row, shortened};
use crate::classroom::marking::scheme::{Change, Grade};
use crate::classroom::marking::{headings, session};
use crate::i18n::Text;
use crate::web::widgets::{Icon, icon};
use crate::web::{browser, prose, use_lang, words as shared};

/// Of an input or a remark. The student's own page has all of it.
const MOST_BYTES_SHOWN: usize = 240;

pub fn name_id(at: usize) -> String {
    format!("student-{at}")
}

/// A badge's class.
pub fn tone(grade: Option<Grade>) -> &'static str {
    match grade {
        Some(Grade::Pass) => "good",
        Some(Grade::Lucky | Grade::Layout) => "warn",
        Some(Grade::Missing) => "mark-plain",
        Some(_) => "bad",
        None => "blue",
    }
}

pub fn verdict(row: &Row) -> Html {
    html! { <span class={classes!("badge", tone(row.grade()))}>{ row.verdict() }</span> }
}

pub fn points(row: &Row, on_change: &Callback<Change>) -> Html {
    let (digest, name) = (row.student.digest, row.student.full_name());
    let undo = on_change.reform(move |_| Change::ByHand(digest, None));
    html! {
        <span class={classes!("mark-points", row.is_by_hand.then_some("mark-by-hand"))}>
            <NumberField
                setting={Setting::ByHand(digest)}
                value={row.written_points()}
                label={words::points_of(name)}
                {on_change}
            />
            if row.is_by_hand {
                <button
                    class="quiet square"
                    title={words::undo_points(name)}
                    aria-label={words::undo_points(name)}
                    onclick={undo}
                >
                    { icon(Icon::Undo) }
                </button>
            }
        </span>
    }
}

/// What tells namesakes apart, and what the roster adds.
pub fn particulars(row: &Row) -> Html {
    let student = &row.student;
    let mut details = vec![student.full_name(), student.number(), &student.identity.id];
    details.retain(|detail| !detail.is_empty() && *detail != student.identity.name);
    details.dedup();
    html! {
        <span class="row mark-particulars">
            if !details.is_empty() { <span class="muted">{ details.join(" · ") }</span> }
            if student.is_late { <span class="badge">{ headings::LATE }</span> }
            if student.is_unlisted { <span class="badge blue">{ words::UNLISTED }</span> }
        </span>
    }
}

pub fn view(
    rows: &[Row],
    is_done: bool,
    on_change: &Callback<Change>,
    act: &Callback<session::Action>,
) -> Html {
    use headings::*;
    let columns = [STUDENT, VERDICT, FAULT, LAYOUT_ONLY, POINTS, FAILING_INPUT, ALIKE];
    let line =
        |(at, row): (usize, &Row)| html! { <Line key={at} {at} row={row.clone()} {on_change} {act} /> };
    let has_alike = rows.iter().any(|row| row.student.alike.is_some());
    html! {
        <>
            <table id="marks" aria-labelledby="marks-title" data-done={is_done.then_some("true")}>
                <thead>
                    <tr>{ for columns.map(|heading| html! { <th scope="col">{ heading }</th> }) }</tr>
                </thead>
                <tbody>{ for rows.iter().enumerate().filter(|(_, row)| !row.is_waiting()).map(line) }</tbody>
            </table>
            if has_alike { <p class="muted">{ words::ALIKE_NOTE }</p> }
        </>
    }
}

#[derive(Properties, PartialEq)]
struct Props {
    at: usize,
    row: Row,
    on_change: Callback<Change>,
    act: Callback<session::Action>,
}

#[component]
fn Line(Props { at, row, on_change, act }: &Props) -> Html {
    let lang = use_lang();
    let (student, is_layout_only) = (&row.student, row.grade() == Some(Grade::Layout));
    let broken = student.program.filter(|_| matches!(row.outcome, Some(Outcome::Broken(_))));
    let try_again = |program| {
        act.reform(move |_| {
            browser::focus("mark-progress");
            session::Action::Queue(queue::Action::TryAgain(program))
        })
    };
    let remark = |text: &Text| {
        let first_line = text.in_lang(lang).lines().next().unwrap_or_default();
        html! { <p class="muted">{ prose(shortened(first_line, MOST_BYTES_SHOWN)) }</p> }
    };
    let input = row.failure().map(|trial| shortened(&trial.input, MOST_BYTES_SHOWN));
    html! {
        <tr
            data-student={student.identity.name.clone()}
            data-id={student.id().to_owned()}
            data-state={row.state()}
            data-fault={row.fault().map(|kind| kind.name())}
            data-layout={is_layout_only.then_some("true")}
            data-alike={student.alike.map(|set| set.to_string())}
            data-points={row.written_points()}
        >
            <th scope="row">
                if student.program.is_some() {
                    <button id={name_id(*at)} class="mark-name" onclick={visit::opening(*at)}>
                        { &student.identity.name }
                    </button>
                } else {
                    <span>{ &student.identity.name }</span>
                }
                { particulars(row) }
            </th>
            <td class="mark-verdict">{ verdict(row) }</td>
            <td class="mark-fault">{ row.fault_title() }</td>
            <td class="mark-layout">if is_layout_only { { headings::YES } }</td>
            <td class="mark-given">{ points(row, on_change) }</td>
            <td class="mark-failure">
                if let Some(input) = input.filter(|input| !input.is_empty()) {
                    <pre>{ for input.split_inclusive('\n').map(|line| html! { <span>{ line }</span> }) }</pre>
                }
                <>
                    { for row.remarks().iter().map(remark) }
                </>
                if let Some(program) = broken {
                    <button onclick={try_again(program)}>{ shared::TRY_AGAIN }</button>
                }
            </td>
            <td class="mark-alike">
                if let Some(set) = student.alike { <span class="badge">{ words::alike_set(set) }</span> }
            </td>
        </tr>
    }
}
