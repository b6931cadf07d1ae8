//! Number cards and ten bins.

mod paper;

use yew::prelude::*;

use crate::exercises::exam::radix_sort::{Card, LARGEST, MOST_NUMBERS, Pass, RadixSort, Scene, form, words};
use crate::input::COMFORTABLE_SIZE;
use crate::web::widgets::{Icon, icon};
use crate::web::{Page, View, browser, use_lang};

impl Page for RadixSort {
    fn explore(view: &View<Self>) -> Html {
        let passes = view.answer.iter().flat_map(|passes| passes.iter().enumerate()).map(|(at, pass)| {
            let all_dealt = Scene { dealt: pass.before.len(), ..Scene::default() };
            html! {
                <section class="stack radix-pass">
                    <h2>{ words::pass_title(at + 1, words::PLACES[at]) }</h2>
                    { bins(pass, &all_dealt, depth(std::slice::from_ref(pass)), false) }
                    <div class="radix-row">
                        <span class="muted">{ words::COLLECTED }</span>
                        { for pass.after.iter().map(|card| face(*card, pass.place, false, false)) }
                    </div>
                </section>
            }
        });
        html! {
            <div class="stack">
                if view.text.len() <= COMFORTABLE_SIZE { <Cards ..view.clone() /> }
                <>{ for passes }</>
            </div>
        }
    }

    fn scene(passes: &Vec<Pass>, scene: &Scene) -> Html {
        let pass = &passes[scene.pass];
        let slot = |i: usize| {
            let card = if i < scene.collected {
                pass.after.get(i)
            } else {
                pass.before.get(i).filter(|_| i >= scene.dealt)
            };
            html! {
                <div class="radix-slot">
                    <small>{ "[" }{ i }{ "]" }</small>
                    <div>{ for card.map(|card| face(*card, pass.place, true, scene.card == Some(i))) }</div>
                </div>
            }
        };
        html! {
            <div class="stack radix-scene" style={format!("--digits:{}", passes.len().max(2))}>
                <h2>{ words::pass_title(scene.pass + 1, words::PLACES[scene.pass]) }</h2>
                <div class="radix-row"><code>{ "data" }</code>{ for (0..pass.before.len()).map(slot) }</div>
                { bins(pass, scene, depth(passes), true) }
            </div>
        }
    }

    fn extras(view: &View<Self>) -> Html {
        html! { <paper::Paper ..view.clone() /> }
    }
}

#[component]
fn Cards(view: &View<RadixSort>) -> Html {
    use_lang();
    let field = use_node_ref();
    let typed = field.clone();
    let add = view.live.editing_with(move |text, event: SubmitEvent| {
        event.prevent_default();
        Some(form::with_cards(text, &browser::take_value(&typed.cast()?)))
    });
    let cards = form::cards(&view.text).into_iter().take(MOST_NUMBERS + 1).enumerate().map(|(at, card)| {
        let is_bad = !card.parse::<u32>().is_ok_and(|value| value <= LARGEST);
        html! {
            <button
                type="button"
                class={classes!("radix-card", is_bad.then_some("bad"))}
                aria-label={words::remove(&card)}
                onclick={view.editing(move |text| form::without_card(text, at))}
            >
                <span>{ card.clone() }</span>
                { icon(Icon::Close) }
            </button>
        }
    });
    html! {
        <form class="radix-row" aria-label={words::CARDS} onsubmit={add}>
            { for cards }
            <span class="row radix-add">
                <input
                    ref={field}
                    type="text"
                    inputmode="numeric"
                    autocomplete="off"
                    aria-label={words::NEW_CARD}
                    placeholder={words::NEW_CARD}
                />
                <button>{ icon(Icon::Plus) }{ words::ADD }</button>
            </span>
        </form>
    }
}

/// The fullest that any bin gets, so that the bins keep one height.
fn depth(passes: &[Pass]) -> usize {
    passes.iter().flat_map(|pass| &pass.slots).map(|(_, k)| k + 1).max().unwrap_or(1)
}

fn bins(pass: &Pass, scene: &Scene, depth: usize, moves: bool) -> Html {
    let bin = |key: usize| {
        let inside = (0..scene.dealt)
            .filter(|i| pass.slots[*i].0 == key && !pass.after[..scene.collected].contains(&pass.before[*i]));
        html! {
            <div
                class={classes!("radix-bin", (scene.bin == Some(key)).then_some("current"))}
                role="group"
                aria-label={words::bin(key)}
            >
                <div>
                    { for inside.map(|i| face(pass.before[i], pass.place, moves, scene.card == Some(i))) }
                </div>
                <b aria-hidden="true">{ key }</b>
            </div>
        }
    };
    let is_wide = pass.before.iter().any(|card| card.value > 999);
    html! {
        <div class={classes!("radix-bins", is_wide.then_some("wide"))} style={format!("--depth:{depth}")}>
            { for (0..10).map(bin) }
        </div>
    }
}

/// A card with this pass's digit picked out; a short number shows the 0 that stands there.
fn face(card: Card, place: u32, moves: bool, is_current: bool) -> Html {
    let (digits, behind) = (card.value.to_string(), place.ilog10() as usize);
    let padded = "0".repeat((behind + 1).saturating_sub(digits.len())) + &digits;
    let (front, rest) = padded.split_at(padded.len() - behind - 1);
    html! {
        <span
            class={classes!("radix-card", is_current.then_some("current"))}
            data-flip={moves.then(|| card.id.to_string())}
        >
            { front }
            <u>{ &rest[..1] }</u>
            { &rest[1..] }
        </span>
    }
}
