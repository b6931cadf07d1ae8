//! The share dialog: a link, its QR code and an iframe snippet, or else a file.

use std::fmt::Write;

use qrcodegen::{QrCode, QrCodeEcc};
use yew::prelude::*;

use super::later::later;
use super::widgets::{CopyButton, Dialog, Icon, icon, switch};
use super::{address, browser, lang, lesson, store, use_lang, use_link, use_store, words};
use crate::exercises::Cover;
use crate::i18n::Phrase;
use crate::link::keys::{EMBED, LANG, PRESENT, STEP};
use crate::link::{Carried, Link, allow_packing};

/// A longer link makes a code too fine to scan from a seat.
const LONGEST_IN_CODE: usize = 850;
/// Chat apps and mail cut longer links.
pub const LONGEST_TO_SEND: usize = 8000;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub cover: Cover,
    #[prop_or_default]
    pub with_program: Option<Callback<Link, Option<Link>>>,
    #[prop_or_default]
    pub is_program_shared: bool,
    #[prop_or((Icon::Share, words::SHARE))]
    pub face: (Icon, Phrase),
}

/// Where no link can carry the input, it opens the dialog, which says so and offers a file.
#[component]
pub fn CopyLink(Props { cover, with_program, .. }: &Props) -> Html {
    use_lang();
    let add = with_program.clone();
    let text = Callback::from(move |()| {
        let link = for_others(&address::current());
        address::url_of(&add.as_ref().and_then(|add| add.emit(link.clone())).unwrap_or(link))
    });
    let done = match use_link().carried() {
        Carried::Whole => words::COPIED,
        Carried::WithoutNames => words::COPIED_WITHOUT_NAMES,
        Carried::Nothing => {
            return html! { <ShareButton cover={cover.clone()} face={(Icon::Copy, words::COPY_LINK)} /> };
        }
    };
    html! { <CopyButton label={words::COPY_LINK} {text} {done} /> }
}

#[component]
pub fn ShareButton(&Props { ref cover, ref with_program, is_program_shared, face }: &Props) -> Html {
    use_lang();
    let link = use_link();
    // While the dialog is open, whether the program was asked for.
    let asked = use_store(|| None, store::replace);
    let dialog = asked.map(|wants_program| {
        let plain = for_others(&link);
        let full = with_program.as_ref().and_then(|add| add.emit(plain.clone()));
        let chosen = full.clone().filter(|_| wants_program).unwrap_or(plain);
        html! {
            <Dialog title={words::SHARE} class="share" on_close={asked.callback(|()| None)}>
                if full.is_some() {
                    <p>{ switch(words::WITH_PROGRAM, wants_program, asked.callback(Some)) }</p>
                }
                { later!(tools::share, contents, (cover.clone(), chosen)) }
            </Dialog>
        }
    });
    html! {
        <>
            <button class="quiet" onclick={asked.callback(move |_| Some(is_program_shared))}>
                { icon(face.0) }
                { face.1 }
            </button>
            if let Some(dialog) = dialog { { dialog } }
        </>
    }
}

/// Spells out what the address leaves to this browser, so that another shows the same.
fn for_others(link: &Link) -> Link {
    let mut shared = link.clone().without(PRESENT).without(EMBED);
    if lesson::is_shown() {
        shared.set(STEP, link.step().unwrap_or(0));
    }
    shared.with(LANG, lang())
}

fn contents((cover, link): &(Cover, Link)) -> Html {
    allow_packing();
    if link.carried() == Carried::Nothing {
        return as_file(cover, link, words::TOO_LARGE_FOR_LINK);
    }
    let url = address::url_of(link);
    let title = as_attribute(&cover.title.to_string());
    let source = as_attribute(&address::url_of(&link.clone().with(EMBED, true)).replace('"', "%22"));
    let snippet = format!(
        r#"<iframe src="{source}" title="{title}" width="100%" height="720" style="border:0"></iframe>"#
    );
    let code =
        (url.len() <= LONGEST_IN_CODE).then(|| QrCode::encode_binary(url.as_bytes(), QrCodeEcc::Low).ok());
    let why_a_file =
        if url.len() > LONGEST_TO_SEND { words::TOO_LONG_TO_SEND } else { words::TOO_LARGE_FOR_CODE };
    let is_local = ["://localhost", "://127.", "://[::1]"].iter().any(|host| url.contains(host));
    html! {
        <div class="share-parts">
            if let Some(code) = code.flatten() { { drawn(&code) } }
            <div class="stack">
                if link.carried() == Carried::WithoutNames { <p class="note">{ words::NAMES_STAY }</p> }
                if url.len() > LONGEST_IN_CODE { { as_file(cover, link, why_a_file) } }
                { copyable(words::LINK, words::COPY_LINK, url) }
                { copyable(words::EMBED, words::COPY_SNIPPET, snippet) }
                if is_local { <p class="note">{ words::ONLY_THIS_COMPUTER }</p> }
            </div>
        </div>
    }
}

fn as_attribute(text: &str) -> String {
    text.replace('&', "&amp;").replace('"', "&quot;")
}

fn copyable(name: Phrase, action: Phrase, text: String) -> Html {
    html! {
        <div class="copyable">
            <label>{ name }<textarea readonly=true rows="3" value={text.clone()} /></label>
            <CopyButton label={action} text={Callback::from(move |()| text.clone())} />
        </div>
    }
}

fn as_file(cover: &Cover, link: &Link, why: Phrase) -> Html {
    let name = format!("{}.txt", cover.slug);
    let save =
        link.input().cloned().map(|text| move |_| browser::download(&name, "text/plain", text.as_bytes()));
    html! {
        <div class="note stack">
            <p>{ why }</p>
            if let Some(save) = save {
                <p><button onclick={save}>{ icon(Icon::Download) }{ words::SAVE_INPUT }</button></p>
            }
        </div>
    }
}

fn drawn(code: &QrCode) -> Html {
    const MARGIN: i32 = 4;
    let mut modules = String::new();
    for y in 0..code.size() {
        for x in (0..code.size()).filter(|x| code.get_module(*x, y)) {
            let _ = write!(modules, "M{} {}h1v1h-1z", x + MARGIN, y + MARGIN);
        }
    }
    let side = code.size() + 2 * MARGIN;
    html! {
        <svg class="qr" role="img" aria-label={words::QR_CODE} viewBox={format!("0 0 {side} {side}")}>
            <path d={modules} />
        </svg>
    }
}
