//! How a download lists what it can draw.

use yew::prelude::*;

use super::Page;
use super::frame::{Frame, Same};
use super::page::Parts;
use super::use_lang;
use crate::exercises::{Entry, Handout, blurb, catalogue, checks};
use crate::link::{Anonymiser, Link, Route, Tab};

/// Draws everything below the site's header, [`super::Heading`] included.
#[derive(Clone, Copy)]
pub enum Screen {
    Catalogue(fn(&Link) -> Html),
    /// The main tab of one page.
    Page(&'static Entry, fn() -> Html, Option<Anonymiser>),
    /// Tabs that many pages have, or `None` for any other. The second function takes a slug.
    Tabs(fn(&'static Entry, Tab) -> Option<Html>, fn(&str) -> Option<Anonymiser>),
}

impl Screen {
    /// An exercise in the shared frame.
    pub const fn of<P: Page>() -> Self {
        let draw = || {
            let handout = || {
                let own = const { (blurb::summary(P::ENTRY.slug), checks::formats(P::ENTRY.slug)) };
                Handout::built_in(P::ENTRY, P::GUIDE, own, P::RANDOM.then_some(P::random))
            };
            built_in(&const { Parts::of::<P>() }, handout)
        };
        Self::Page(P::ENTRY, draw, P::ANONYMISER)
    }

    pub(super) fn anonymiser(self, route: &Route) -> Option<Anonymiser> {
        match self {
            Self::Catalogue(_) => None,
            Self::Page(own, _, anonymiser) => anonymiser.filter(|_| route.slug() == Some(own.slug)),
            Self::Tabs(_, find) => find(route.slug()?),
        }
    }

    /// `None` where this is not the screen for that link.
    pub(super) fn draw(self, link: &Link) -> Option<Html> {
        match (self, catalogue::page_at(&link.route).filter(|_| link.fault.is_none())) {
            (Self::Catalogue(draw), _) if link.route == Route::Catalogue => Some(draw(link)),
            (Self::Page(own, draw, _), Some((entry, Tab::Main))) if own.slug == entry.slug => Some(draw()),
            (Self::Tabs(draw, _), Some((entry, tab))) => draw(entry, tab),
            _ => None,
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
