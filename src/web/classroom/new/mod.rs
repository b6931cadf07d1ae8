//! `#/new`: the form in which a teacher writes an exercise.

mod borrowing;
mod fields;
mod inputs;
mod options;
mod publishing;
mod words;

use yew::prelude::*;

use self::fields::{area, line};
use self::publishing::{Publishing, use_publishing};
use super::files::{self, Chooser};
use crate::classroom::calls::SOLUTION;
use crate::classroom::desk::{Action, Desk};
use crate::classroom::exercise::file_stem;
use crate::classroom::manuscript::Manuscript;
use crate::classroom::starters::{STARTERS, Starter};
use crate::exercises::catalogue::NEW;
use crate::i18n::Text;
use crate::web::check_tab::drafts::Device;
use crate::web::check_tab::editor::Editor;
use crate::web::heading::use_document_title;
use crate::web::widgets::{Icon, icon};
use crate::web::{Store, browser, lang, prose, storage, use_lang, use_store};

type DeskStore = Store<Desk, Action>;

#[component]
pub fn New() -> Html {
    use_lang();
    use_document_title(Some(Text::from(NEW.title) + " · Xiti"));
    let desk = use_store(|| Desk::open(&Device), |desk, action| desk.act(action, &Device));
    let own = desk.clone();
    use_effect_with((), move |()| {
        let watching = storage::watch(move || own.send(Action::Follow));
        move || drop(watching)
    });
    let publishing = use_publishing(&desk);
    html! {
        <>
            <div class="heading">
                <div class="title"><h1>{ NEW.title }</h1><p class="credit">{ words::LEAD }</p></div>
                { tools(&desk) }
            </div>
            { starters(&desk) }
            <div role="alert" class="stack new-notices">
                if desk.is_in_memory_only { <p class="note warn">{ words::NOT_STORED }</p> }
                if let Some(notice) = &desk.notice { <p class="note warn">{ prose(notice) }</p> }
            </div>
            <div class="new-columns">
                <div class="stack">{ statement(&desk) }{ solution(&desk, &publishing) }</div>
                <div class="stack">{ inputs::view(&desk) }{ options::view(&desk) }{ publishing.view() }</div>
            </div>
        </>
    }
}

/// The author's file, which is the one that holds the source.
fn save(desk: &DeskStore) -> Callback<MouseEvent> {
    let desk = desk.clone();
    Callback::from(move |_| {
        let name = format!("{}.SOLUTION.json", file_stem(&desk.manuscript.title));
        browser::download(&name, "application/json", desk.manuscript.write().as_bytes());
    })
}

fn tools(desk: &DeskStore) -> Html {
    let on_text =
        desk.callback(|text: Result<String, Text>| match text.and_then(|text| Manuscript::read(&text)) {
            Ok(manuscript) => Action::Replace(manuscript.into()),
            Err(why) => Action::Tell(why),
        });
    html! {
        <div class="row actions">
            <Chooser
                id="author-file"
                label={words::OPEN}
                accept=".json"
                class="quiet"
                on_file={files::reading(on_text)}
            />
            <button id="save-author-file" class="quiet" onclick={save(desk)}>
                { icon(Icon::Download) }
                { words::SAVE }
            </button>
        </div>
    }
}

fn starters(desk: &DeskStore) -> Html {
    let chip = |name: Html, manuscript: Manuscript| {
        let is_open = (desk.manuscript == manuscript).to_string();
        let onclick = desk.callback(move |_| Action::Replace(manuscript.clone().into()));
        html! { <button class="chip" aria-pressed={is_open} {onclick}>{ name }</button> }
    };
    let starter = |one: &Starter| chip(one.title.into(), Manuscript::starting_from(one, lang()));
    let earlier = desk.earlier.as_ref().filter(|earlier| **earlier != desk.manuscript);
    html! {
        <div class="row samples" role="group" aria-label={words::START_FROM} data-once="true">
            <span class="muted" aria-hidden="true">{ words::START_FROM }</span>
            { chip(words::BLANK.into(), Manuscript::default()) }
            <>{ for STARTERS.iter().map(starter) }</>
            { borrowing::menu(desk) }
            if let Some(earlier) = earlier {
                <button
                    class="chip own"
                    title={earlier.title.clone()}
                    onclick={desk.callback(|_| Action::BringBack)}
                >
                    { icon(Icon::Undo) }
                    { words::BRING_BACK }
                </button>
            }
        </div>
    }
}

fn statement(desk: &DeskStore) -> Html {
    html! {
        <section class="card stack">
            <h2>{ words::THE_TASK }</h2>
            { line(desk, "title", words::TITLE, "", |all| &mut all.title) }
            { area(desk, "statement", words::STATEMENT, false, |all| &mut all.statement) }
            <p class="muted">{ words::STATEMENT_NOTE }</p>
        </section>
    }
}

fn solution(desk: &DeskStore, publishing: &Publishing) -> Html {
    html! {
        <section class="card stack new-solution">
            <h2><label for="source">{ words::SOLUTION }</label></h2>
            <Editor
                name={SOLUTION}
                text={desk.manuscript.source.clone()}
                revision={desk.revision}
                diagnostics={publishing.marks.clone()}
                target={*publishing.target}
                on_edit={desk.callback(|text| Action::typing(|all| all.source = text))}
                on_submit={publishing.starting()}
            />
            <p id="source-help" class="muted">{ prose(words::SOLUTION_NOTE) }</p>
        </section>
    }
}
