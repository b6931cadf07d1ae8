//! The front page.

use yew::prelude::*;

use super::{Screen, browser, lang, storage, words};
use crate::exercises::blurb::{self, Blurb};
use crate::exercises::catalogue::{COURSES, Course, Entry, NEW, OWN, TEACHERS};
use crate::link::Link;

/// Before an exercise's slug, the key under which its title is stored, and on the next line its link's keys.
pub const OPENED: &str = "xiti.v1.opened.";

pub const SCREENS: [Option<Screen>; 1] = [Some(Screen::Catalogue(view))];

fn view(link: &Link) -> Html {
    let page = |entry: &Entry| button(link.to(entry.slug).hash(), entry.title.into(), "quiet");
    html! {
        <>
            <div class="hero"><h1>{ words::HERO }</h1><p>{ words::HERO_NOTE }</p></div>
            <section class="course">
                <h2>{ TEACHERS.region }</h2>
                <p class="row">
                    { for opened(link).into_iter().map(|(_, anchor)| anchor) }
                    { page(&NEW) }
                    { page(&OWN) }
                </p>
            </section>
            { for COURSES.map(|course| section(course, link)) }
        </>
    }
}

fn button(href: String, label: Html, kind: &'static str) -> Html {
    html! { <a class={classes!("button", kind)} {href}>{ label }</a> }
}

/// The teachers' exercises that have been opened on this device, each by its key in the storage.
pub fn opened(link: &Link) -> Vec<(String, Html)> {
    let page = link.to(OWN.slug).hash();
    let anchor = |key: String| {
        let text = key.starts_with(OPENED).then(|| storage::load(&key))??;
        let (title, query) = text.split_once('\n')?;
        Some((
            key,
            button(
                [page.as_str(), if page.contains('?') { "&" } else { "?" }, query].concat(),
                title.into(),
                "opened",
            ),
        ))
    };
    storage::keys().into_iter().filter_map(anchor).collect()
}

fn section(course: &Course, link: &Link) -> Html {
    let entries = blurb::all().filter(|(entry, _)| entry.course == course);
    html! {
        <section class="course">
            <h2>{ course.region }<small>{ course.name }</small></h2>
            <ul>{ for entries.map(|(entry, own)| card(entry, own, link)) }</ul>
        </section>
    }
}

fn card(entry: &Entry, blurb: &Blurb, link: &Link) -> Html {
    let picture = format!("{}#{}", browser::asset_url("pictures.svg"), entry.slug);
    let topics = blurb.skills.in_lang(lang()).split('|');
    html! {
        <li>
            <a class="entry" href={link.to(entry.slug).hash()}>
                <svg viewBox="0 0 96 96" aria-hidden="true"><@{"use"} href={picture} /></svg>
                <div>
                    <h3>{ entry.title }</h3>
                    <p>{ blurb.summary }</p>
                    <p class="topics">{ for topics.map(|topic| html! { <span>{topic}</span> }) }</p>
                </div>
            </a>
        </li>
    }
}
