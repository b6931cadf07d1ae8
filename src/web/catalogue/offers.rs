//! What there is besides the exercises: the scratchpad, and the teacher's pages.

use yew::prelude::*;

use super::groups::{self, Card, Group};
use super::words;
use crate::exercises::catalogue::{NEW, OWN};
use crate::exercises::scratchpad;
use crate::exercises::shelves::Grouping;
use crate::i18n::Phrase;
use crate::link::{Link, Tab};
use crate::web::widgets::{Dialog, Icon, icon};
use crate::web::{store, use_lang, use_link, use_store, words as shared};

#[component]
pub fn Offers() -> Html {
    use_lang();
    let (link, is_choosing) = (use_link(), use_store(|| false, store::replace));
    let offer = |slug, picture, name: Phrase| {
        html! { <a class="button" href={link.to(slug).hash()}>{ icon(picture) }{ name }</a> }
    };
    html! {
        <>
            <nav class="offers" aria-label={words::MORE}>
                { offer(scratchpad::ENTRY.slug, Icon::Play, words::SCRATCHPAD) }
                { offer(OWN.slug, Icon::Folder, words::OPEN) }
                { offer(NEW.slug, Icon::Plus, NEW.title) }
                <button id="mark-a-class" aria-haspopup="dialog" onclick={is_choosing.callback(|_| true)}>
                    { icon(Icon::Tick) }
                    { shared::MARK }
                </button>
            </nav>
            if *is_choosing {
                <Dialog title={shared::MARK} on_close={is_choosing.callback(|()| false)}>
                    { exercises_to_mark(&link) }
                </Dialog>
            }
        </>
    }
}

fn exercises_to_mark(link: &Link) -> Html {
    let choice = |card: &Card| {
        html! { <a class="button chip" href={card.href(Tab::Mark, link)}>{ card.title() }</a> }
    };
    let course = |group: Group| {
        html! {
            <section>
                <h3>{ group.title }</h3>
                <p class="row">{ for group.cards.iter().map(choice) }</p>
            </section>
        }
    };
    html! {
        <div class="stack to-mark">
            <p>{ words::WHICH_TO_MARK }</p>
            <>{ for groups::exercises(Grouping::Course).into_iter().map(course) }</>
            <p class="muted">{ words::NOT_LISTED }</p>
        </div>
    }
}
