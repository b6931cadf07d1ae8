//! The rows that were left out or are unlike the rest, each with the way to overrule that.

use std::ops::Range;

use yew::prelude::*;

use super::students::change;
use super::words;
use crate::exercises::homework::gsat::Gsat;
use crate::exercises::homework::gsat::form::FormState;
use crate::exercises::homework::gsat::read::{Student, Verdict};
use crate::i18n::Text;
use crate::web::View;
use crate::web::pages::homework::FORM_SIZE;
use crate::web::pages::homework::pager::Pager;

const ROWS_SHOWN: usize = 6;
/// A school's whole year fits, and is still read again in a few frames.
const LONGEST_TEXT: usize = 300_000;

/// For a sheet that is too long for the table of students.
pub fn of_long_text(view: &View<Gsat>) -> Html {
    (FORM_SIZE + 1..=LONGEST_TEXT)
        .contains(&view.text.len())
        .then(|| FormState::read(&view.text))
        .flatten()
        .map(|draft| list(view, &draft.rows))
        .unwrap_or_default()
}

pub fn list(view: &View<Gsat>, rows: &[Student]) -> Html {
    let notable = rows.iter().enumerate().filter(|(_, row)| row.verdict != Verdict::Student);
    let notable: Vec<_> = notable.map(|(at, row)| (at, row.place.line, row.name(), row.verdict)).collect();
    let (total, view) = (notable.len(), view.clone());
    let draw = move |shown: Range<usize>| {
        let mut items = Vec::new();
        for (at, line, name, verdict) in &notable[shown] {
            items.push(item(&view, *at, words::row_on_line(line, name), *verdict));
        }
        html! { <ul class="row-verdicts" aria-label={words::ROWS_TO_CHECK}>{ for items }</ul> }
    };
    let name = Text::of(words::ROWS_TO_CHECK);
    html! { if total > 0 { <Pager {name} {total} size={ROWS_SHOWN} {draw} /> } }
}

fn item(view: &View<Gsat>, at: usize, name: Text, verdict: Verdict) -> Html {
    let why = match verdict {
        Verdict::Doubtful => words::IS_IT_A_STUDENT,
        Verdict::Summary => words::TAKEN_FOR_STATISTICS,
        Verdict::Skipped => words::SKIPPED,
        Verdict::Chosen => words::CHOSEN,
        Verdict::Student | Verdict::Unusual => words::COUNTED_THOUGH_UNLIKE,
    };
    // The button that would change nothing keeps its place, so a second tap does not undo the first.
    let button = |is_used: bool, label| {
        let is_so = if is_used { verdict.is_used() } else { verdict.is_left_out() };
        let onclick = change(view, move |draft, _| draft.with_row_used(at, is_used));
        html! { <button aria-pressed={is_so.to_string()} {onclick}>{ label }</button> }
    };
    html! {
        <li class={classes!("note", (verdict == Verdict::Doubtful).then_some("warn"))}>
            <span><b>{ name.clone() }</b><br />{ why }</span>
            <span class="row" role="group" aria-label={name}>
                { button(true, words::COUNT_IT) }
                { button(false, words::LEAVE_IT_OUT) }
            </span>
        </li>
    }
}
