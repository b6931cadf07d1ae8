//! One subject's students lining up, above the table of standards as it fills.

use yew::prelude::*;

use super::chart;
use super::words;
use crate::exercises::homework::gsat::cohort::{Cohort, SUBJECTS, TOP_GRADE};
use crate::exercises::homework::gsat::{Cut, STANDARDS, Scene, Standards};
use crate::i18n::Phrase;
use crate::web::pages::homework::words as shared;

pub fn draw(standards: &Standards, scene: Scene) -> Html {
    let cohort = &standards.cohort;
    let (subject, order, cards, filled) = match scene {
        Scene::Done => return chart::distributions(standards),
        Scene::Gathered { subject } => (subject, words::AS_LISTED, as_listed(cohort, subject), 0),
        Scene::InOrder { subject, ranks, grades } => {
            (subject, words::BY_RANK, in_order(cohort, subject, &standards.cuts[subject][..ranks]), grades)
        }
    };
    let row = |(level, (name, percentile)): (usize, (Phrase, u32))| {
        let cell = |own: usize| {
            let is_known = own < subject || (own == subject && level < filled);
            let grade = standards.cuts[own].get(level).map_or("-".into(), |cut| cut.grade.to_string());
            html! {
                <td class={(own == subject).then_some("now")}>
                    if is_known { <b data-flip={format!("cut{own}{level}")} data-from="rank">{ grade }</b> }
                </td>
            }
        };
        html! {
            <tr>
                <th scope="row">{ name }<small>{ format!(" {percentile}") }</small></th>
                { for (0..6).map(cell) }
            </tr>
        }
    };
    html! {
        <div class="stack">
            <p><b>{ SUBJECTS[subject] }</b>{ " " }<span class="muted">{ order }</span></p>
            <div class="line-up">{ cards }</div>
            <table class="data standards" aria-label={words::FIVE_STANDARDS}>
                <thead>
                    <tr>
                        <th scope="col"><span class="unseen">{ words::STANDARD }</span>{ "p" }</th>
                        { for SUBJECTS.map(|name| html! { <th scope="col">{name}</th> }) }
                    </tr>
                </thead>
                <tbody>{ for STANDARDS.into_iter().enumerate().map(row) }</tbody>
            </table>
        </div>
    }
}

fn as_listed(cohort: &Cohort, subject: usize) -> Html {
    let cards = cohort.first_rows.iter().enumerate().map(|(student, grades)| match grades[subject] {
        Some(grade) => card(format!("{subject}:{student}"), grade, String::new(), None),
        None => html! { <div class="absent"><b>{ "-" }</b><small /></div> },
    });
    let others = cohort.students - cohort.first_rows.len() as u32;
    html! { <>{ for cards }if others > 0 { <span class="muted">{ shared::and_more(others) }</span> }</> }
}

/// A card for each student of a class, or for each grade of a larger cohort.
fn in_order(cohort: &Cohort, subject: usize, cuts: &[Cut]) -> Html {
    let mut cards = Vec::new();
    let mut seen = 0;
    let mut push = |id: String, grade: u8, count: u32| {
        let ranks = seen + 1..=seen + count;
        seen += count;
        let is_current = cuts.last().is_some_and(|cut| ranks.contains(&cut.rank));
        let mark = cuts.iter().any(|cut| ranks.contains(&cut.rank)).then_some(is_current);
        let label = if count == 1 { seen.to_string() } else { format!("{}–{seen}", ranks.start()) };
        cards.push(card(id, grade, label, mark));
    };
    for grade in 0..=TOP_GRADE {
        let count = cohort.counts[subject][usize::from(grade)];
        if cohort.is_kept_whole() {
            let students =
                cohort.first_rows.iter().enumerate().filter(|(_, grades)| grades[subject] == Some(grade));
            students.for_each(|(student, _)| push(format!("{subject}:{student}"), grade, 1));
        } else if count > 0 {
            push(format!("{subject}={grade}"), grade, count);
        }
    }
    cards.into_iter().collect()
}

/// `mark` is set where a standard falls, and true for the one being worked out.
fn card(id: String, grade: u8, ranks: String, mark: Option<bool>) -> Html {
    html! {
        <div class={mark.map(|_| "cut")} data-flip={id}>
            <b>{ grade }</b>
            <small>{ ranks }</small>
            if mark == Some(true) { <i data-flip="rank" /> }
        </div>
    }
}
