//! The bar above the editor: the draft's files, and those of the submission that they came from.

use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::drafts::Drafts;
use super::opening::{Choosers, Files};
use super::words;
use crate::check::draft::Draft;
use crate::check::open_files::Action;
use crate::check::saving::file_name;
use crate::check::upload::Found;
use crate::compiler::Source;
use crate::web::browser;
use crate::web::widgets::{Icon, icon, other_reading};

pub fn bar(drafts: &Drafts, upload: &Callback<Files>) -> Html {
    let (open, act) = (drafts.files(), drafts.callback(|action| action));
    let files = open.draft.files();
    let tab = |(at, file): (usize, &Source)| {
        let onclick = act.reform(move |_| Action::Select(at));
        html! { <button aria-pressed={(at == open.current).to_string()} {onclick}>{ &file.name }</button> }
    };
    html! {
        <>
            <div class="card-head">
                <h2><label for="source">{ words::PROGRAM }</label></h2>
                { saving(drafts) }
                <Choosers {upload} />
            </div>
            <div class="row check-files" hidden={files.len() == 1}>
                <div class="segmented" role="group" aria-label={words::FILES}>
                    { for files.iter().enumerate().map(tab) }
                </div>
                <button
                    class="quiet square"
                    aria-label={words::remove(&open.file().name)}
                    onclick={act.reform(|_| Action::Remove)}
                >
                    { icon(Icon::Close) }
                </button>
            </div>
            <div class="check-notices" role="alert">{ notices(drafts) }</div>
            if let Some(readings) = open.readings() {
                { other_reading(&open.file().name, readings, act.reform(|_| Action::Reread)) }
            }
            { submission(drafts) }
        </>
    }
}

/// The name is the field's alone, so it is neither stored nor sent with the program.
fn saving(drafts: &Drafts) -> Html {
    let own = drafts.clone();
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        let field = document().get_element_by_id("file-name").map(JsCast::unchecked_into::<HtmlInputElement>);
        let (typed, file) = (field.map(|field| field.value()).unwrap_or_default(), own.files().file());
        browser::download(&file_name(&typed, file), "text/plain", file.text.as_bytes());
    };
    let file = drafts.files().file();
    let field = html! {
        <input
            key={file.name.clone()}
            id="file-name"
            type="text"
            aria-label={words::FILE_NAME}
            title={words::FILE_NAME}
            placeholder={file.name.clone()}
            autocomplete="off"
            autocapitalize="off"
            spellcheck="false"
        />
    };
    html! {
        <form class="check-saving" {onsubmit}>
            <>{ for [field] }</>
            <button class="quiet">{ icon(Icon::Download) }{ words::SAVE }</button>
        </form>
    }
}

pub fn ways_back(drafts: &Drafts) -> Html {
    html! {
        <div class="row check-ways-back">
            <button class="quiet" onclick={drafts.callback(|_| Action::Reset)}>
                { icon(Icon::First) }
                { words::RESET }
            </button>
            { earlier(drafts) }
        </div>
    }
}

/// Swaps the draft with the one that it replaced. One that cannot be read is saved as a file.
fn earlier(drafts: &Drafts) -> Html {
    let own = drafts.clone();
    let onclick = move |_| {
        let Some(text) = own.kept().earlier.clone() else { return };
        match Draft::read(&text) {
            Some(draft) => own.send(Action::BringBack(draft)),
            None => save_remains(&text),
        }
        browser::focus("source");
    };
    html! {
        if drafts.kept().earlier.is_some() {
            <button class="quiet" title={words::EARLIER_NOTE} {onclick}>
                { icon(Icon::Undo) }
                { words::EARLIER }
            </button>
        }
    }
}

fn save_remains(text: &str) {
    browser::download("draft.txt", "text/plain", text.as_bytes());
}

fn submission(drafts: &Drafts) -> Html {
    let open = drafts.files();
    let row = |(at, file): (usize, &Found)| {
        let onchange = drafts.callback(move |_| Action::Toggle(at));
        let checked = open.has(file);
        html! { <li><label><input type="checkbox" {checked} {onchange} />{ &file.path }</label></li> }
    };
    let used = open.submission.iter().filter(|file| open.has(file)).count();
    html! {
        if !open.submission.is_empty() {
            <details id="submission" class="check-submission" open=true>
                <summary>{ words::picked(used, open.submission.len()) }</summary>
                <ul>{ for open.submission.iter().enumerate().map(row) }</ul>
            </details>
        }
    }
}

fn notices(drafts: &Drafts) -> Html {
    let open = drafts.files();
    let answer = |is_yes| {
        drafts.callback(move |_| {
            browser::focus("source");
            Action::Answer(is_yes)
        })
    };
    let rescue = open.unreadable.clone().map(|text| move |_| save_remains(&text));
    html! {
        <>
            if let Some((question, _)) = &open.offer {
                <div class="note warn row">
                    <span>{ question.text() }</span>
                    <button onclick={answer(true)}>{ words::YES }</button>
                    <button onclick={answer(false)}>{ words::KEEP_MINE }</button>
                </div>
            }
            if let Some(rescue) = rescue {
                <div class="note warn row">
                    <span>{ words::DAMAGED_DRAFT }</span>
                    <button onclick={rescue}>{ icon(Icon::Download) }{ words::SAVE_REMAINS }</button>
                </div>
            }
            if drafts.kept().is_in_memory_only { <p class="note warn">{ words::NOT_STORED }</p> }
            if let Some(notice) = &open.notice { <p class="note">{ notice.clone() }</p> }
        </>
    }
}
