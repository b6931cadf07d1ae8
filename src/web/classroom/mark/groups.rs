//! The ways in which the class goes wrong, the commonest first.

use std::rc::Rc;

use yew::prelude::*;

use super::{KEYS, table, visit, words};
use crate::check::report::Trial;
use crate::classroom::marking::groups::groups;
use crate::classroom::marking::headings;
use crate::classroom::marking::rows::Row;
use crate::i18n::Phrase;
use crate::link::Tab;
use crate::link::keys::PRESENT;
use crate::web::check_tab::results::{dotted, marked};
use crate::web::widgets::{Icon, icon};
use crate::web::{address, check_tab, paragraphs, store, use_lang, use_store};

const SHOWN_AT_A_TIME: usize = 8;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub rows: Rc<[Row]>,
    pub has_input: bool,
}

#[component]
pub fn Groups(Props { rows, has_input }: &Props) -> Html {
    use_lang();
    let presses = use_store(|| 0, store::count);
    let (all, shown) = (groups(rows), SHOWN_AT_A_TIME * (1 + *presses as usize));
    let group = |members: &Vec<usize>| {
        let first = &rows[members[0]];
        let name = |at: &usize| {
            html! {
                <button class="mark-name" onclick={visit::opening(*at)}>
                    { &rows[*at].student.identity.name }
                </button>
            }
        };
        let cause = first.first_error().or(first.failure().and_then(|trial| trial.causes().next()));
        html! {
            <li key={members[0]} class="stack" data-group={members.len().to_string()}>
                <h3 class="row">
                    { words::students(members.len()) }
                    { table::verdict(first) }
                    <span class="muted">{ first.fault_title() }</span>
                </h3>
                if let Some(cause) = cause { <div>{ paragraphs(&cause.message) }</div> }
                if let Some(trial) = first.failure() { { failure(trial, *has_input) } }
                <p class="row mark-members">{ for members.iter().map(name) }</p>
            </li>
        }
    };
    html! {
        if !all.is_empty() {
            <section id="groups" class="card stack" aria-labelledby="groups-title">
                <h2 id="groups-title" tabindex="-1">{ words::GROUPS }</h2>
                <p class="muted">{ words::GROUPS_NOTE }</p>
                <ol class="mark-groups">{ for all.iter().take(shown).map(group) }</ol>
                if all.len() > shown {
                    <p>
                        <button onclick={presses.callback(|_| ())}>
                            { words::more_groups(all.len() - shown) }
                        </button>
                    </p>
                }
            </section>
        }
    }
}

fn failure(trial: &Trial, has_input: bool) -> Html {
    let input: Rc<str> = trial.input.as_str().into();
    let project = move |_| {
        let link = address::current().to_tab(Tab::Main, &[KEYS, check_tab::KEYS]);
        address::go(link.with_input(input.clone()).with(PRESENT, true));
    };
    let printout = |name: Phrase, text: Html| {
        html! {
            <div>
                <h4>{ name }</h4>
                <div class="printout" tabindex="0" role="group" aria-label={name}><pre>{ text }</pre></div>
            </div>
        }
    };
    html! {
        <>
            <div class="check-texts">
                if has_input { { printout(headings::INPUT, dotted(&trial.input)) } }
                if let Some(expected) = &trial.expected { { printout(headings::EXPECTED, marked(expected)) } }
                { printout(headings::GOT, marked(&trial.got)) }
            </div>
            if has_input {
                <p>
                    <button class="mark-project" onclick={project}>
                        { icon(Icon::Present) }
                        { words::PROJECT }
                    </button>
                </p>
            }
        </>
    }
}
