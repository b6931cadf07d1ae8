//! How one page or exercise is drawn.

use yew::prelude::*;

use super::groups::Card;
use super::place::{self, Place};
use super::words;
use crate::exercises::blurb::{Blurb, Level};
use crate::i18n::Phrase;
use crate::link::{Link, Tab};
use crate::web::widgets::{Icon, icon};
use crate::web::{lang, words as shared};

pub fn view(card: &Card, link: &Link, place: &Place) -> Html {
    let (slug, is_passed) = (card.slug(), card.is_passed());
    let blurb = if let Card::Xitis(_, blurb) = card { Some(*blurb) } else { None };
    let title_id = ["title-", slug].concat();
    let button = |name: Phrase, tab| {
        // The card's own link leads there too, and a keyboard or a screen reader need meet it only once.
        let is_repeated = tab == card.opens_on();
        html! {
            <a
                class={classes!("button", (tab == Tab::Main).then_some("quiet"))}
                href={card.href(tab, link)}
                tabindex={is_repeated.then_some("-1")}
                aria-hidden={is_repeated.then_some("true")}
                aria-describedby={title_id.clone()}
            >
                { name }
            </a>
        }
    };
    html! {
        <li
            key={slug}
            class={classes!("entry-card", is_passed.then_some("passed"))}
            onclick={place.noting(slug)}
        >
            <a class="entry" id={place::id(slug)} href={card.href(card.opens_on(), link)}>
                if blurb.is_some() { { picture(slug) } }
                <div><h3 id={title_id.clone()}>{ card.title() }</h3>{ blurb.map(about) }</div>
            </a>
            if card.has_check_tab() {
                <div class="entry-foot">
                    <span class="row">
                        { blurb.and_then(|blurb| blurb.place).map(|(_, own)| level(own)) }
                        if is_passed { <span class="badge good">{ icon(Icon::Tick) }{ words::PASSED }</span> }
                    </span>
                    { button(shared::EXPLORE, Tab::Main) }
                    { button(words::WRITE_IT, Tab::Check) }
                </div>
            }
        </li>
    }
}

fn picture(slug: &str) -> Html {
    let href = format!("#picture-{slug}");
    html! { <svg viewBox="0 0 96 96" aria-hidden="true"><@{"use"} {href} /></svg> }
}

fn about(blurb: &Blurb) -> Html {
    let skills = blurb.skills.in_lang(lang()).split('|');
    html! {
        <>
            <p>{ blurb.summary }</p>
            <p class="skills">{ for skills.map(|skill| html! { <span>{ skill }</span> }) }</p>
        </>
    }
}

fn level(level: Level) -> Html {
    let bar = |own: Level| html! { <i class={(own as u8 <= level as u8).then_some("on")} /> };
    html! { <span class="level"><span>{ for Level::ALL.map(bar) }</span>{ level.names().1 }</span> }
}
