//! A page's title, credit, sharing buttons and tabs.

use yew::prelude::*;

use super::share::ShareButton;
use super::widgets::{CopyButton, Icon, icon};
use super::{address, browser, use_lang, use_link, words};
use crate::exercises::Entry;
use crate::i18n::Phrase;
use crate::link::keys::{EMBED, PRESENT, STEP, WORKSHEET};
use crate::link::{Declaration, Link};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub entry: &'static Entry,
    /// The keys of the page or tab below.
    #[prop_or_default]
    pub keys: &'static [&'static [Declaration]],
    #[prop_or_default]
    pub can_present: bool,
    #[prop_or_default]
    pub has_worksheet: bool,
    #[prop_or(true)]
    pub has_steps: bool,
    /// What stands between the title and the tabs.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Heading(props: &Props) -> Html {
    use_lang();
    let link = use_link();
    let entry = props.entry;
    let title = html! { <h1>{ entry.title }</h1> };
    if link.is_on(PRESENT) {
        let leave = address::editing(|link| link.remove(PRESENT));
        return html! {
            <div class="heading">
                { title }
                <ShareButton />
                <button class="quiet" onclick={leave}>
                    { icon(Icon::Close) }
                    { words::LEAVE_PRESENTING }
                </button>
            </div>
        };
    }
    if link.is_on(EMBED) {
        let whole_page = address::url_of(&(*link).clone().without(EMBED));
        return html! {
            <>
                <div class="heading">
                    { title }
                    <a class="button quiet" href={whole_page} target="_blank" rel="noopener">
                        { icon(Icon::Outward) }
                        { words::OPEN_IN_FULL }
                    </a>
                </div>
                { tabs(props, &link) }
            </>
        };
    }
    let present = |_| address::go((*address::current()).clone().with(PRESENT, true));
    let worksheet = |_| address::go((*address::current()).clone().with(WORKSHEET, browser::fresh_seed()));
    html! {
        <>
            <div class="heading">
                <div class="title">
                    { title }
                    <p class="credit">{ entry.course.region }{ " · " }{ entry.course.name }</p>
                </div>
                <div class="row actions">
                    <CopyButton
                        label={words::COPY_LINK}
                        text={Callback::from(|()| address::url_of(&address::current()))}
                    />
                    <ShareButton />
                    if props.can_present {
                        <button class="quiet" onclick={present}>
                            { icon(Icon::Present) }
                            { words::PRESENT }
                        </button>
                    }
                    if props.has_worksheet {
                        <button class="quiet" onclick={worksheet}>
                            { icon(Icon::Print) }
                            { words::WORKSHEET }
                        </button>
                    }
                </div>
            </div>
            { props.children.clone() }
            { tabs(props, &link) }
        </>
    }
}

fn tabs(props: &Props, link: &Link) -> Html {
    if !props.has_steps {
        return Html::default();
    }
    let on_check = !link.tab.is_empty();
    let mut explore = if on_check { link.leaving_tab(props.keys) } else { link.clone().without(STEP) };
    explore.tab.clear();
    let steps = explore.clone().with(STEP, 0);
    let mut check = link.leaving_tab(props.keys);
    check.tab = "check".into();
    html! {
        <nav class="tabs" aria-label={words::VIEWS}>
            { tab(words::EXPLORE, explore, !on_check && link.step().is_none()) }
            { tab(words::STEP_THROUGH, steps, !on_check && link.step().is_some()) }
            if props.entry.is_coursework() { { tab(words::CHECK, check, on_check) } }
        </nav>
    }
}

fn tab(name: Phrase, target: Link, is_current: bool) -> Html {
    /// Packing more for every tab at every key would be felt.
    const LONGEST_IN_HREF: usize = 2000;
    let mut brief = target.clone();
    if target.input().is_some_and(|text| text.len() > LONGEST_IN_HREF) {
        brief = brief.without_input();
    }
    let follow = move |event: MouseEvent| {
        if !(event.ctrl_key() || event.meta_key() || event.shift_key()) {
            event.prevent_default();
            if !is_current {
                address::go(target.clone());
                if target.step().is_some() {
                    browser::show_stage();
                }
            }
        }
    };
    html! { <a href={brief.hash()} aria-current={is_current.then_some("page")} onclick={follow}>{ name }</a> }
}
