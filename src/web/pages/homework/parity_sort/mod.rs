//! The array as cards, above an even and an odd lane.

mod words;

use std::ops::Range;
use std::rc::Rc;

use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::FORM_SIZE;
use super::pager::Pager;
use crate::exercises::homework::parity_sort::scene::{Mark, Scene, Slot};
use crate::exercises::homework::parity_sort::{Lane, ParitySort, Sorted, form};
use crate::i18n::Text;
use crate::web::pages::homework::words as shared;
use crate::web::widgets::{Icon, icon};
use crate::web::{Page, View, browser};

const CARDS_SHOWN: usize = 40;
const ADD_FIELD: &str = "new-numbers";

impl Page for ParitySort {
    fn explore(view: &View<Self>) -> Html {
        let lane = |lane| in_lane(lane, view.answer.clone().map(|sorted| sorted_cards(sorted, lane)));
        html! {
            <div class="stack">
                if view.text.len() <= FORM_SIZE { { array(view) } }
                { for Lane::BOTH.map(lane) }
            </div>
        }
    }

    fn scene(_: &Sorted, scene: &Scene) -> Html {
        let key = |mark, meaning| {
            html! { <span><i class={classes!("parity-card", class_of(mark))} />{ meaning }</span> }
        };
        html! {
            <div class="stack">
                <div class="parity-lane"><p><b>{ words::ARRAY }</b></p>{ slots(&scene.waiting) }</div>
                { for Lane::BOTH.map(|lane| in_lane(lane, Some(slots(&scene.lanes[lane as usize])))) }
                <p class="row muted parity-key">
                    { key(Mark::Moved, words::JUST_MOVED) }
                    { key(Mark::Compared, words::NOT_SWAPPED) }
                    { key(Mark::Settled, words::IN_PLACE) }
                </p>
            </div>
        }
    }
}

fn in_lane(lane: Lane, cards: Option<Html>) -> Html {
    html! {
        <div
            class={classes!("parity-lane", ["even", "odd"][lane as usize])}
            role="group"
            aria-label={lane.name()}
        >
            <p><b>{ lane.name() }</b><span class="muted">{ lane.order() }</span></p>
            { cards.unwrap_or_else(|| html! { <div class="parity-cards" /> }) }
        </div>
    }
}

fn array(view: &View<ParitySort>) -> Html {
    let cards: Vec<_> = form::cards(&view.text).into_iter().map(|card| card.text.into_owned()).collect();
    let (total, own) = (cards.len(), view.clone());
    let draw = move |shown: Range<usize>| {
        let card = |at: usize| {
            let remove = own.editing(move |text| {
                // The last card takes its button away with it.
                if at + 1 == total {
                    browser::focus(ADD_FIELD);
                }
                form::without(text, at)
            });
            let number: String = cards[at].chars().take(12).collect();
            let class = classes!("parity-card", cards[at].parse::<i32>().is_err().then_some("wrong"));
            html! {
                <button {class} aria-label={words::remove(&number)} onclick={remove}>
                    { number }
                    { icon(Icon::Close) }
                </button>
            }
        };
        html! { <div class="parity-cards">{ for shown.map(card) }</div> }
    };
    let add = view.live.editing_with(|text, event: SubmitEvent| {
        event.prevent_default();
        let field = gloo::utils::document().get_element_by_id(ADD_FIELD)?;
        Some(form::with(text, &browser::take_value(field.unchecked_ref())))
    });
    html! {
        <div class="parity-lane" role="group" aria-label={words::ARRAY}>
            <p><b>{ words::ARRAY }</b></p>
            <Pager name={Text::of(words::ARRAY)} {total} size={CARDS_SHOWN} {draw} follows=true />
            <form class="row" onsubmit={add}>
                <input
                    id={ADD_FIELD}
                    type="text"
                    autocomplete="off"
                    aria-label={words::NEW_NUMBERS}
                    placeholder={words::NEW_NUMBERS}
                />
                <button>{ icon(Icon::Plus) }{ words::ADD }</button>
                <button type="button" class="quiet" onclick={view.editing(|_| String::new())}>
                    { shared::CLEAR }
                </button>
            </form>
        </div>
    }
}

fn sorted_cards(sorted: Rc<Sorted>, lane: Lane) -> Html {
    let total = sorted.lane(lane).len();
    let card = |number: &i32| html! { <span class="parity-card settled">{ *number }</span> };
    let draw = move |shown: Range<usize>| {
        html! {
            <div class="parity-cards">
                { for sorted.lane(lane)[shown].iter().map(card) }
                if total == 0 { <span class="muted">{ words::NO_CARDS }</span> }
            </div>
        }
    };
    html! { <Pager name={Text::of(lane.name())} {total} size={CARDS_SHOWN} {draw} /> }
}

fn slots(slots: &[Slot]) -> Html {
    let slot = |slot: &Slot| match *slot {
        Slot::Card(card, mark) => html! {
            <span class={classes!("parity-card", class_of(mark))} data-flip={card.id.to_string()}>
                { card.value }
            </span>
        },
        Slot::Gap(count) => html! { <small class="muted">{ shared::and_more(count) }</small> },
    };
    html! { <div class="parity-cards">{ for slots.iter().map(slot) }</div> }
}

fn class_of(mark: Mark) -> &'static str {
    ["plain", "settled", "moved", "compared"][mark as usize]
}
