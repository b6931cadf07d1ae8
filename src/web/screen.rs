//! What a download hands the shell.

use yew::prelude::*;

use super::frame::{Frame, Same};
use super::lesson::Taught;
use super::page::Parts;
use super::use_lang;
use crate::exercises::{Entry, Handout, blurb, catalogue, checks};
use crate::link::{Anonymiser, Route};

/// Draws everything below the site's header, [`super::Heading`] included.
#[derive(Clone, Copy)]
pub enum Screen {
    /// One page, or one tab of it.
    Page(fn() -> Html),
    /// An exercise's main tab.
    Exercise(&'static Entry, fn() -> Html, Option<Anonymiser>),
    /// A tab that many pages have. The second function takes a slug.
    Tab(fn(&'static Entry) -> Html, fn(&str) -> Option<Anonymiser>),
}

impl Screen {
    /// An exercise in the shared frame.
    pub(super) const fn of<P: Taught>() -> Self {
        let draw = || {
            let handout = || {
                let own = const { (blurb::summary(P::ENTRY.slug), checks::formats(P::ENTRY.slug)) };
                Handout::built_in(P::ENTRY, P::GUIDE, own, P::RANDOM.then_some(P::random))
            };
            built_in(&const { Parts::of::<P>() }, handout)
        };
        Self::Exercise(P::ENTRY, draw, P::ANONYMISER)
    }

    pub(super) fn anonymiser(self, route: &Route) -> Option<Anonymiser> {
        match self {
            Self::Page(_) => None,
            Self::Exercise(own, _, anonymiser) => anonymiser.filter(|_| route.slug() == Some(own.slug)),
            Self::Tab(_, find) => find(route.slug()?),
        }
    }

    pub(super) fn draw(self, route: &Route) -> Html {
        match self {
            Self::Page(draw) | Self::Exercise(_, draw, _) => draw(),
            Self::Tab(draw, _) => catalogue::page_at(route).map(|(entry, _)| draw(entry)).unwrap_or_default(),
        }
    }
}

fn built_in(parts: &'static Parts, handout: fn() -> Handout) -> Html {
    html! { <BuiltIn {parts} {handout} /> }
}

#[derive(Properties)]
struct BuiltInProps {
    parts: &'static Parts,
    handout: fn() -> Handout,
}

impl PartialEq for BuiltInProps {
    fn eq(&self, other: &Self) -> bool {
        self.parts == other.parts
    }
}

#[component]
fn BuiltIn(&BuiltInProps { parts, handout }: &BuiltInProps) -> Html {
    use_lang();
    let handout = Same(use_memo(parts, |_| handout()));
    html! { <Frame {parts} {handout} /> }
}
