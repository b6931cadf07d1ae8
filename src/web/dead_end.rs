//! The page for a link that leads nowhere, or whose input cannot be read.

use std::rc::Rc;

use yew::prelude::*;

use super::{address, words};
use crate::exercises::catalogue as entries;
use crate::i18n::Text;
use crate::link::Link;

pub fn view(link: &Rc<Link>) -> Html {
    let slug = link.route.slug().unwrap_or_default();
    let named = entries::find(slug);
    let message: Text = match link.fault.filter(|_| entries::page_at(&link.route).is_some()) {
        Some(fault) => fault.into(),
        None if named.is_some() => words::NO_SUCH_TAB.into(),
        None => words::no_such_page(slug.chars().take(40).collect::<String>()),
    };
    let meant = named.or_else(|| entries::ENTRIES.iter().copied().find(|entry| entry.slug.starts_with(slug)));
    // The address may be the same as this one, which the browser would not count as a move.
    let open = |slug| {
        move |event: MouseEvent| {
            event.prevent_default();
            address::go(address::current().to(slug));
        }
    };
    html! {
        <section class="card dead-end">
            <h1>{ words::LINK_TROUBLE }</h1>
            <p id="error" role="alert">{ message }</p>
            <p class="row">
                if let Some(entry) = meant {
                    <a class="button primary" href={link.to(entry.slug).hash()} onclick={open(entry.slug)}>
                        { words::open(entry.title) }
                    </a>
                }
                <a
                    class="button"
                    href={link.to_catalogue().hash()}
                >
                    { words::ALL_EXERCISES }
                </a>
            </p>
        </section>
    }
}
