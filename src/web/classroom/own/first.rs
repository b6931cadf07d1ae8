//! One of the first weeks' exercises, opened in the reader's language.

use std::cell::RefCell;
use std::rc::Rc;

use yew::prelude::*;

use super::{Opened, Outcome};
use crate::check::task::Task;
use crate::exercises::first_weeks::FIRST;
use crate::i18n::{Lang, Text};
use crate::link::Link;
use crate::web::classroom::first_weeks::{self, Published};
use crate::web::frame::Same;
use crate::web::{address, store, use_lang, use_store};

type Fetched = (String, Result<Same<Published>, Text>);

thread_local! {
    /// So that a change of tab does not wait for the file again.
    static LATEST: RefCell<Option<Rc<Published>>> = RefCell::default();
}

/// Its slug names its draft, whatever its wording. Its subject is the same in every language, so that a
/// verdict or a marked class outlasts a change of language.
fn opened(Published { entry, english, translations }: &Published, lang: Lang) -> Opened {
    let (exercise, slug) = (translations.exercise(english.clone(), lang), String::from(entry.slug));
    let task =
        Task { slug: slug.clone(), file_stem: slug.clone(), subject: english.recipe(), ..exercise.task() };
    Opened { exercise, task: Rc::new(task), sum: slug, entry: Some(entry) }
}

/// `None` while its file is on its way, or where the link names none.
#[hook]
pub fn use_first(link: &Link) -> Option<Outcome> {
    let lang = use_lang();
    let latest = || LATEST.with_borrow(Clone::clone).map(|own| (own.entry.slug.into(), Ok(Same(own))));
    let (slug, fetched) = (link.get(FIRST), use_store(latest, store::replace::<Option<Fetched>>));
    let known = (*fetched).clone().filter(|(known, _)| Some(known) == slug.as_ref()).map(|(_, own)| own);
    use_effect_with(slug.filter(|_| known.is_none()), move |wanted| {
        let Some(slug) = wanted.clone() else { return };
        wasm_bindgen_futures::spawn_local(async move {
            let read = first_weeks::published(&slug).await.map(Rc::new);
            if address::current().get(FIRST).as_ref() == Some(&slug) {
                LATEST.set(read.clone().ok());
                fetched.send(Some((slug, read.map(Same))));
            }
        });
    });
    let outcome = use_memo((known, lang), |(known, lang)| {
        Some(known.clone()?.map(|Same(published)| Same(Rc::new(opened(&published, *lang)))))
    });
    (*outcome).clone()
}
