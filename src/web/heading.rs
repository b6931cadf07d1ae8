//! A page's title, credit, sharing buttons and tabs.

use gloo::events::EventListener;
use gloo::utils::document;
use wasm_bindgen::JsCast;
use yew::html::IntoPropValue;
use yew::prelude::*;

use super::share::{CopyLink, ShareButton};
use super::widgets::{Icon, icon};
use super::{address, browser, use_lang, use_link, use_store, words};
use crate::exercises::{Cover, Entry};
use crate::i18n::{Phrase, Text};
use crate::link::keys::{EMBED, PRESENT, STEP, WORKSHEET};
use crate::link::{Declaration, Link, Tab};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub cover: Cover,
    /// The keys of the page or tab below.
    #[prop_or_default]
    pub keys: &'static [&'static [Declaration]],
    #[prop_or_default]
    pub can_present: bool,
    #[prop_or_default]
    pub has_worksheet: bool,
    #[prop_or(true)]
    pub has_steps: bool,
    /// Puts the reader's program in a link, if there is one, when they ask for that.
    #[prop_or_default]
    pub with_program: Option<Callback<Link, Option<Link>>>,
    /// Where the program is all that the page is about, a link carries it unless they ask otherwise.
    #[prop_or_default]
    pub is_program_shared: bool,
    /// What stands between the title and the tabs.
    #[prop_or_default]
    pub children: Html,
    #[prop_or_default]
    pub beside_tabs: Html,
}

impl IntoPropValue<Cover> for &Entry {
    fn into_prop_value(self) -> Cover {
        self.into()
    }
}

/// Names the browser's tab. `None` leaves that to another component.
#[hook]
pub fn use_document_title(title: Option<Text>) {
    let lang = use_lang();
    use_effect_with((title, lang), |(title, lang)| {
        title.iter().for_each(|title| document().set_title(title.in_lang(*lang)));
    });
}

#[component]
pub fn Heading(props: &Props) -> Html {
    use_lang();
    let link = use_link();
    let cover = &props.cover;
    // A phone has no room for them beside the title.
    let shows_tools = use_store(|| false, |is_shown, ()| *is_shown = !*is_shown);
    use_document_title(Some(cover.title.clone() + " · Xiti"));
    use_effect_with(link.is_on(PRESENT), |present| {
        let listener = present.then(leave_on_escape);
        move || drop(listener)
    });
    let (with_program, is_program_shared) = (props.with_program.clone(), props.is_program_shared);
    let share = html! {
        <ShareButton cover={cover.clone()} with_program={with_program.clone()} {is_program_shared} />
    };
    let title = html! { <h1>{ cover.title.clone() }</h1> };
    if link.is_on(PRESENT) {
        let leave = address::editing(|link| link.remove(PRESENT));
        return html! {
            <div class="heading">
                { title }
                { share }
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
                { title }
                <button
                    class="quiet square tools"
                    aria-label={words::TOOLS}
                    aria-expanded={shows_tools.to_string()}
                    onclick={shows_tools.callback(|_| ())}
                >
                    { icon(Icon::More) }
                </button>
                <div class="row actions">
                    <CopyLink
                        cover={cover.clone()}
                        with_program={with_program.filter(|_| is_program_shared)}
                    />
                    { share }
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
            <p class="credit">{ cover.credit.clone() }</p>
        </>
    }
}

/// What the tabs offer. The first two share a route, and students are not shown the last.
#[derive(Clone, Copy, PartialEq)]
enum Activity {
    Explore,
    StepThrough,
    Check,
    Mark,
}

impl Activity {
    fn of(link: &Link) -> Self {
        match (link.route.tab(), link.step()) {
            (Some(Tab::Check), _) => Self::Check,
            (Some(Tab::Mark), _) => Self::Mark,
            (_, Some(_)) => Self::StepThrough,
            (_, None) => Self::Explore,
        }
    }

    fn link_from(self, here: &Link, keys: &[&[Declaration]]) -> Link {
        let tab = [Tab::Main, Tab::Main, Tab::Check, Tab::Mark][self as usize];
        let link = if here.route.tab() == Some(tab) { here.clone() } else { here.to_tab(tab, keys) };
        if self == Self::StepThrough { link.without(STEP).with(STEP, 0) } else { link.without(STEP) }
    }
}

fn tabs(props: &Props, link: &Link) -> Html {
    let tab = |name, activity| tab(name, activity, link, props.keys);
    html! {
        <div class="tab-bar">
            if props.has_steps || props.cover.has_check_tab {
                <nav class="tabs" aria-label={words::VIEWS}>
                    { tab(words::EXPLORE, Activity::Explore) }
                    if props.has_steps { { tab(words::STEP_THROUGH, Activity::StepThrough) } }
                    if props.cover.has_check_tab { { tab(words::CHECK, Activity::Check) } }
                    if Activity::of(link) == Activity::Mark { { tab(words::MARK, Activity::Mark) } }
                </nav>
            }
            { props.beside_tabs.clone() }
        </div>
    }
}

fn tab(name: Phrase, activity: Activity, link: &Link, keys: &'static [&[Declaration]]) -> Html {
    /// Packing more for every tab at every key would be felt.
    const LONGEST_IN_HREF: usize = 2000;
    let mut target = activity.link_from(link, keys);
    if target.input().is_some_and(|text| text.len() > LONGEST_IN_HREF) {
        target = target.without_input();
    }
    let follow = move |event: MouseEvent| {
        if event.ctrl_key() || event.meta_key() || event.shift_key() {
            return;
        }
        event.prevent_default();
        let here = address::current();
        if Activity::of(&here) != activity {
            address::go(activity.link_from(&here, keys));
            if activity == Activity::StepThrough {
                browser::show_stage();
            }
        }
    };
    let current = (Activity::of(link) == activity).then_some("page");
    html! { <a href={target.hash()} aria-current={current} onclick={follow}>{ name }</a> }
}

fn leave_on_escape() -> EventListener {
    EventListener::new(&document(), "keydown", |event| {
        // Escape leaves these first.
        let is_inside = browser::page_has("dialog[open], #source:focus");
        if !is_inside && event.dyn_ref::<KeyboardEvent>().is_some_and(|key| key.key() == "Escape") {
            address::edit(|link| link.remove(PRESENT));
        }
    })
}
