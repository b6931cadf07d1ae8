//! The front page.

use yew::prelude::*;

use super::{browser, lang, words};
use crate::exercises::catalogue::{COURSES, Course, ENTRIES, Entry};
use crate::link::Link;

pub fn view(link: &Link) -> Html {
    html! {
        <>
            <div class="hero"><h1>{ words::HERO }</h1><p>{ words::HERO_NOTE }</p></div>
            { for COURSES.map(|course| section(course, link)) }
        </>
    }
}

fn section(course: &Course, link: &Link) -> Html {
    let entries = ENTRIES.iter().filter(|entry| entry.course == course);
    html! {
        <section class="course">
            <h2>{ course.region }<small>{ course.name }</small></h2>
            <ul>{ for entries.map(|entry| card(entry, link)) }</ul>
        </section>
    }
}

fn card(entry: &Entry, link: &Link) -> Html {
    let picture = format!("{}#{}", browser::asset_url("pictures.svg"), entry.slug);
    let topics = entry.topics.in_lang(lang()).split('|');
    html! {
        <li>
            <a class="entry" href={link.to(entry.slug).hash()}>
                <svg viewBox="0 0 96 96" aria-hidden="true"><@{"use"} href={picture} /></svg>
                <div>
                    <h3>{ entry.title }</h3>
                    <p>{ entry.summary }</p>
                    <p class="topics">{ for topics.map(|topic| html! { <span>{topic}</span> }) }</p>
                </div>
            </a>
        </li>
    }
}
