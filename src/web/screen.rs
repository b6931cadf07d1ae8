//! How a download lists what it can draw.

use yew::prelude::*;

use super::Page;
use super::frame::{Frame, Same};
use super::page::Parts;
use super::use_lang;
use crate::exercises::{Entry, Handout};
use crate::link::Tab;

/// Draws everything below the site's header, [`super::Heading`] included.
#[derive(Clone, Copy)]
pub enum Screen {
    /// The main tab of one page.
    Page(&'static Entry, fn() -> Html),
    /// The Check tab of every exercise.
    Check(fn(&'static Entry) -> Html),
}

impl Screen {
    /// An exercise in the shared frame.
    pub const fn of<P: Page>() -> Self {
        Self::Page(P::ENTRY, || {
            let handout = || Handout::built_in(P::ENTRY, P::GUIDE, P::RANDOM.then_some(P::random));
            built_in(&const { Parts::of::<P>() }, handout)
        })
    }

    /// `None` where this is not the screen for that page and tab.
    pub(super) fn draw(self, entry: &'static Entry, tab: Tab) -> Option<Html> {
        match (self, tab) {
            (Self::Page(own, draw), Tab::Main) if own.slug == entry.slug => Some(draw()),
            (Self::Check(draw), Tab::Check) => Some(draw(entry)),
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
