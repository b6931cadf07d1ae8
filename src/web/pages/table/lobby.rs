//! `#/riichi-game`: picks the game that the link asks for, and starts new ones.

use yew::prelude::*;

use super::game::Game;
use super::{storage, words};
use crate::exercises::catalogue::RIICHI_GAME;
use crate::input::fold;
use crate::web::widgets::{Dialog, Field, Icon, icon};
use crate::web::{Heading, address, browser, use_link};

pub fn read_seed(text: &str) -> Option<u64> {
    fold(text).trim().parse().ok()
}

#[component]
pub fn Lobby() -> Html {
    let link = use_link();
    let restarts = use_state(|| 0_u32);
    let is_choosing = use_state(|| false);
    use_effect_with(link.get("seed").is_none(), |&has_no_seed| {
        if has_no_seed {
            let seed = storage::load().and_then(|saves| saves.latest()).unwrap_or_else(browser::fresh_seed);
            address::edit(|link| link.set("seed", seed));
        }
    });
    let seed = link.get("seed").map(read_seed);
    let (open, close) = (is_choosing.setter(), is_choosing.setter());
    let on_new = Callback::from(move |()| open.set(true));
    let on_close = Callback::from(move |()| close.set(false));
    let key = format!("{seed:?} {}", *restarts);
    let on_restart = on_close.reform(move |()| {
        if let Some(Some(seed)) = seed {
            storage::store(seed, "");
        }
        restarts.set(*restarts + 1);
    });
    html! {
        <>
            <Heading entry={&RIICHI_GAME} has_steps=false />
            <>{for seed.flatten().map(|seed| html! { <Game key={key.clone()} {seed} on_new={on_new.clone()} on_restart={on_restart.clone()} /> })}</>
            if seed == Some(None) {
                <div class="note bad row">
                    <span id="error" role="alert">{words::BAD_SEED}</span>
                    <button onclick={on_new.reform(|_| ())}>{words::NEW_GAME}</button>
                </div>
            }
            if *is_choosing { <NewGame seed={seed.flatten()} {on_close} {on_restart} /> }
        </>
    }
}

#[derive(Properties, PartialEq)]
struct NewGameProps {
    seed: Option<u64>,
    on_close: Callback<()>,
    on_restart: Callback<()>,
}

#[component]
fn NewGame(props: &NewGameProps) -> Html {
    let on_seed =
        props.on_close.reform(|seed: u64| address::go((*address::current()).clone().with("seed", seed)));
    html! {
        <Dialog title={words::NEW_GAME} class="mj-dialog" on_close={props.on_close.clone()}>
            <div class="stack">
                <p>{words::SEED_NOTE}</p>
                <SeedForm label={words::SIT_DOWN} {on_seed} />
                if let Some(seed) = props.seed {
                    <p><button onclick={props.on_restart.reform(|_| ())}>{icon(Icon::Undo)}{words::restart(seed)}</button></p>
                }
            </div>
        </Dialog>
    }
}

#[derive(Properties, PartialEq)]
pub struct SeedFormProps {
    pub label: AttrValue,
    pub on_seed: Callback<u64>,
}

/// A seed to accept or type over. It offers a fresh one after each use.
#[component]
pub fn SeedForm(props: &SeedFormProps) -> Html {
    let typed = use_state(|| browser::fresh_seed().to_string());
    let seed = read_seed(&typed);
    let (set, reset, on_seed) = (typed.setter(), typed.setter(), props.on_seed.clone());
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        if let Some(seed) = seed {
            reset.set(browser::fresh_seed().to_string());
            on_seed.emit(seed);
        }
    };
    html! {
        <form class="row mj-seed" {onsubmit}>
            <span aria-hidden="true">{words::SEED}</span>
            <Field digits=true value={(*typed).clone()} label={words::SEED} on_text={move |text| set.set(text)} invalid={seed.is_none()} />
            <button class="primary" type="submit">{props.label.clone()}</button>
            if seed.is_none() { <span role="alert">{words::BAD_SEED}</span> }
        </form>
    }
}
