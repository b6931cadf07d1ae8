//! `#/own` with no exercise, or with one that cannot be read.

use yew::prelude::*;

use super::{open_file, words};
use crate::exercises::catalogue::{NEW, OWN};
use crate::i18n::Text;
use crate::link::Tab;
use crate::web::catalogue::opened::{self, OwnExercise};
use crate::web::classroom::files::{self, Chooser};
use crate::web::heading::use_document_title;
use crate::web::widgets::{Icon, icon};
use crate::web::{browser, store, use_lang, use_link, use_store, words as shared};

#[derive(Properties, PartialEq)]
pub struct Props {
    /// Why the link's exercise does not open.
    pub trouble: Option<Text>,
}

#[component]
pub fn Opener(props: &Props) -> Html {
    use_lang();
    use_document_title(Some(Text::from(OWN.title) + " · Xiti"));
    let (link, refusal, forgotten) =
        (use_link(), use_store(|| None, store::replace), use_store(|| 0, store::count));
    let on_file = files::reading(
        refusal.callback(|text: Result<String, Text>| text.and_then(|text| open_file(&text)).err()),
    );
    let ondrop = browser::take_drop(on_file.clone());
    let row = |own: OwnExercise| {
        let anchor = html! { <a class="button opened" href={own.href(Tab::Main, &link)}>{ &own.title }</a> };
        let forget = forgotten.callback(move |_| own.forget());
        html! {
            <li class="row">
                { anchor }
                <button class="quiet" onclick={forget}>{ icon(Icon::Close) }{ words::FORGET }</button>
            </li>
        }
    };
    let (opened, trouble) = (opened::all(), (*refusal).clone().or(props.trouble.clone()));
    html! {
        <section class="card dead-end own-opener" ondragover={browser::allow_drop} {ondrop}>
            <h1>{ if props.trouble.is_some() { shared::LINK_TROUBLE } else { OWN.title } }</h1>
            <p id="error" role="alert" class="note bad">{ trouble }</p>
            <p>{ words::DROP_IT }</p>
            <p class="row">
                <Chooser id="exercise" label={OWN.title} accept=".json" class="primary" {on_file} />
                <a class="button" href={link.to(NEW.slug).hash()}>{ NEW.title }</a>
                <a class="button" href={link.to_catalogue().hash()}>{ shared::ALL_EXERCISES }</a>
            </p>
            if !opened.is_empty() {
                <h2>{ words::OPENED_BEFORE }</h2>
                <ul class="stack" data-once="true">{ for opened.into_iter().map(row) }</ul>
            }
        </section>
    }
}
