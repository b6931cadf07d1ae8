//! What an exercise may do without: the comparison, hints, a starter, a `main`, and rules.

use yew::prelude::*;

use super::fields::{area, line};
use super::{DeskStore, words};
use crate::classroom::desk::Action;
use crate::classroom::manuscript::Compare;
use crate::compiler::Rules;
use crate::i18n::Phrase;
use crate::web::check_tab::rules::{self, Edit};
use crate::web::{browser, prose};

const COMPARISONS: [(&str, Compare, Phrase); 3] = [
    ("words", Compare::Words, words::BY_WORDS),
    ("lines", Compare::Lines, words::BY_LINES),
    ("numbers", Compare::Numbers, words::BY_NUMBERS),
];

pub fn view(desk: &DeskStore) -> Html {
    let all = &desk.manuscript;
    let has_any = |texts: &[&String]| texts.iter().any(|text| !text.trim().is_empty());
    let help = html! {
        <>
            { area(desk, "hints", words::HINTS, false, |all| &mut all.hints) }
            { area(desk, "skeleton", words::SKELETON, true, |all| &mut all.skeleton) }
        </>
    };
    let header = prose(words::header(all.header_name()));
    let function = html! {
        <>
            <p class="muted">{ prose(words::FUNCTION_NOTE) }</p>
            { area(desk, "supplied-header", header, true, |all| &mut all.header) }
            { area(desk, "supplied-main", prose(words::MAIN), true, |all| &mut all.main) }
        </>
    };
    let on_rules = desk.callback(|edit: Edit| Action::typing(|all| edit(&mut all.rules)));
    let on_homework = desk.callback(|is_on| Action::typing(move |all| all.homework = is_on));
    let rules = html! {
        <>
            { afresh(desk, rules::form(&all.rules, &on_rules)) }
            { rules::homework_switch(all.homework, on_homework) }
        </>
    };
    html! {
        <section class="card stack new-options">
            <h2>{ words::JUDGING }</h2>
            { comparison(desk) }
            { fold(words::HELP, has_any(&[&all.hints, &all.skeleton]), help) }
            { fold(words::FUNCTION, has_any(&[&all.header, &all.main]), function) }
            { fold(words::RULES, all.rules != Rules::default() || all.homework, rules) }
        </section>
    }
}

/// What is folded away still counts, so the summary says when it is filled in.
fn fold(summary: Phrase, is_used: bool, contents: Html) -> Html {
    html! {
        <details>
            <summary>
                { summary }
                { " " }
                if is_used { <span class="badge blue">{ words::IN_USE }</span> }
            </summary>
            <div class="stack">{ contents }</div>
        </details>
    }
}

/// A menu that has been used no longer follows `selected`, so it is made again for another manuscript.
fn afresh(desk: &DeskStore, menus: Html) -> Html {
    html! { for menus in [menus] { <key={desk.revision}>{ menus }</> } }
}

fn comparison(desk: &DeskStore) -> Html {
    let chosen = desk.manuscript.compare;
    let onchange = desk.callback(|event| {
        let value = browser::value_of(&event);
        let compare = COMPARISONS.iter().find(|(name, ..)| *name == value).map(|(_, compare, _)| *compare);
        Action::typing(move |all| {
            all.compare = compare.unwrap_or_default();
            if all.compare == Compare::Numbers && all.tolerance.is_empty() {
                all.tolerance = "0.001".into();
            }
        })
    });
    let option = |(name, compare, label): (&'static str, _, Phrase)| {
        html! { <option value={name} selected={compare == chosen}>{ label }</option> }
    };
    let menu = html! { <select id="comparison" {onchange}>{ for COMPARISONS.map(option) }</select> };
    html! {
        <div class="new-comparison">
            <label class="new-field">{ words::COMPARISON }{ afresh(desk, menu) }</label>
            if chosen == Compare::Numbers {
                { line(desk, "tolerance", words::TOLERANCE, "0.001", |all| &mut all.tolerance) }
            }
        </div>
    }
}
