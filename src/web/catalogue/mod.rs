//! The front page.

mod card;
mod groups;
mod offers;
pub mod opened;
mod place;
mod words;

use yew::prelude::*;

use self::groups::Group;
use self::offers::Offers;
use self::place::{Place, use_place};
use super::widgets::{Icon, icon};
use super::{Screen, address, storage, store, use_lang, use_link, use_store};
use crate::exercises::shelves::{self, Grouping};
use crate::link::{Key, Link};

const BY: Key<Grouping> = Key::named("by");
/// The id of a group, or the slug of a card.
const AT: Key<String> = Key::named("at");

pub const SCREEN: Screen = Screen::Page(|| html! { <Catalogue /> });

#[component]
fn Catalogue() -> Html {
    use_lang();
    let link = use_link();
    let (place, changes) = (use_place(&link), use_store(|| 0, store::count));
    use_effect_with((), move |()| {
        let watching = storage::watch(move || changes.send(()));
        move || drop(watching)
    });
    let grouping = link.get(BY).unwrap_or_default();
    let mut groups = groups::exercises(grouping);
    groups.push(shelves::tools().into());
    let passed = groups.iter().flat_map(|group| &group.cards).filter(|card| card.is_passed()).count();
    let jump = |group: &Group| {
        html! {
            <button key={group.id} class="chip" onclick={place.jumping(group.id)}>{ group.title }</button>
        }
    };
    html! {
        <>
            <div class="front">
                <div class="hero"><h1>{ words::HERO }</h1><p>{ words::HERO_NOTE }</p></div>
                <Offers />
            </div>
            <div class="finder">
                <div class="segmented" role="group" aria-label={words::GROUPING}>
                    { for Grouping::ALL.map(|own| choice(own, own == grouping)) }
                </div>
                <nav class="row jumps" aria-label={words::JUMP_TO}>{ for groups.iter().map(jump) }</nav>
                if passed > 0 {
                    <p id="passed" class="badge good" title={words::ON_THIS_DEVICE}>
                        { icon(Icon::Tick) }
                        { words::passed_here(passed) }
                    </p>
                }
            </div>
            <div class="shelves">{ for groups.iter().map(|group| shelf(group, &link, &place)) }</div>
        </>
    }
}

fn choice(grouping: Grouping, is_chosen: bool) -> Html {
    let choose = move |_| {
        let here = address::current();
        if here.get(BY).unwrap_or_default() != grouping {
            address::go(here.to_catalogue().with(BY, grouping));
        }
    };
    html! { <button aria-pressed={is_chosen.to_string()} onclick={choose}>{ words::by(grouping) }</button> }
}

fn shelf(group: &Group, link: &Link, place: &Place) -> Html {
    html! {
        <section key={group.id} class="shelf">
            <h2 id={place::id(group.id)} tabindex="-1">
                { group.title }
                if let Some(note) = group.note { <small>{ note }</small> }
            </h2>
            <ul>{ for group.cards.iter().map(|own| card::view(own, link, place)) }</ul>
        </section>
    }
}
