//! One student's program, at its failure. The link holds only the place of their row.

use std::rc::Rc;

use yew::prelude::*;

use super::{ROW, table, words};
use crate::check::request::Request;
use crate::check::task::Task;
use crate::classroom::marking::headings;
use crate::classroom::marking::rows::Row;
use crate::classroom::marking::scheme::Change;
use crate::i18n::Text;
use crate::link::Link;
use crate::web::check_tab::{DEBUG, Visit, Workbench};
use crate::web::widgets::{Icon, icon};
use crate::web::{address, browser, prose, use_lang};

/// The input and the step of one student's program mean nothing in another's.
fn to_table() -> Link {
    (*address::current()).clone().without_input().without(DEBUG).without(ROW)
}

pub fn opening(at: usize) -> Callback<MouseEvent> {
    Callback::from(move |_| address::go(to_table().with(ROW, at)))
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub task: Rc<Task>,
    pub rows: Rc<[Row]>,
    pub at: usize,
    pub request: Rc<Request>,
    pub on_change: Callback<Change>,
}

#[component]
pub fn StudentVisit(Props { task, rows, at, request, on_change }: &Props) -> Html {
    use_lang();
    use_effect_with((), |()| browser::focus("visited"));
    let row = &rows[*at];
    let has_program = |other: &usize| rows[*other].student.program.is_some();
    let (previous, next) = ((0..*at).rfind(has_program), (at + 1..rows.len()).find(has_program));
    // These replace the entry in the history, so that Back still leads to the table.
    let turn = |id, label, sign, other: Option<usize>| {
        let onclick = other.map(|other| address::editing(move |link| *link = to_table().with(ROW, other)));
        html! {
            <button {id} aria-disabled={other.is_none().then_some("true")} {onclick}>
                { icon(sign) }
                { label }
            </button>
        }
    };
    let is_alike = |(other, one): &(usize, &Row)| {
        other != at && one.student.alike.is_some() && one.student.alike == row.student.alike
    };
    let alike = Text::list(rows.iter().enumerate().filter(is_alike).map(|(_, one)| one.student.full_name()));
    let note = |note| html! { <p class="muted">{ prose(note) }</p> };
    let visit = Rc::new(Visit { request: request.clone(), report: row.report().cloned() });
    let key = format!("{at} {}", visit.report.is_some());
    html! {
        <>
            <section class="card stack mark-visit" aria-labelledby="visited" data-keeps-focus="true">
                <div class="row">
                    <button id="to-marks" onclick={|_| address::go(to_table())}>
                        { icon(Icon::Undo) }
                        { words::TO_MARKS }
                    </button>
                    <span class="row mark-turns">
                        { turn("previous-student", words::PREVIOUS, Icon::Back, previous) }
                        { turn("next-student", words::NEXT, Icon::Next, next) }
                    </span>
                </div>
                <div class="row">
                    <h2 id="visited" tabindex="-1" aria-live="polite">{ &row.student.identity.name }</h2>
                    { table::particulars(row) }
                    { table::verdict(row) }
                    <span class="row mark-turns">{ headings::POINTS }{ table::points(row, on_change) }</span>
                </div>
                <>{ for row.student.notes.iter().map(note) }</>
                if row.student.alike.is_some() { <p class="muted">{ words::alike_to(alike) }</p> }
            </section>
            <>{ for [html! { <Workbench {key} {task} is_hunt=false visit={Some(visit)} /> }] }</>
        </>
    }
}
