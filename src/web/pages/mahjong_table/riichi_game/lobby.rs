//! `#/riichi-game`: picks the game that the link asks for, and starts new ones.

use yew::prelude::*;

use super::game::Game;
use super::storage;
use crate::exercises::mahjong_table::riichi_game;
use crate::input::typed_number;
use crate::link::{Value, declare_keys};
use crate::web::pages::mahjong_table::seed_form::SeedForm;
use crate::web::pages::mahjong_table::words;
use crate::web::widgets::{Dialog, Icon, icon};
use crate::web::{Heading, address, browser, use_lang, use_link, use_store};

declare_keys! {
    SEED: Seed = "seed", Page;
}

/// Read as it is in the form, where it may be typed in full-width digits.
pub struct Seed(u64);

impl Value for Seed {
    fn read(text: &str) -> Option<Self> {
        typed_number(text).map(Self)
    }

    fn write(&self) -> Option<String> {
        self.0.write()
    }
}

#[derive(Clone, Default)]
struct Visit {
    asking: Option<Question>,
    restarts: u32,
}

#[derive(Clone, Copy, PartialEq)]
enum Question {
    WhichGame,
    WhetherToErase,
}

enum Action {
    Ask(Question),
    Close,
    Restart,
}

impl Visit {
    fn apply(&mut self, action: Action) {
        self.asking = if let Action::Ask(question) = action { Some(question) } else { None };
        self.restarts += u32::from(matches!(action, Action::Restart));
    }
}

#[component]
pub fn Lobby() -> Html {
    use_lang();
    let link = use_link();
    let visit = use_store(Visit::default, Visit::apply);
    use_effect_with(!link.has(SEED), |&has_no_seed| {
        if has_no_seed {
            let seed = storage::load().and_then(|saves| saves.latest()).unwrap_or_else(browser::fresh_seed);
            address::edit(|link| link.set(SEED, Seed(seed)));
        }
    });
    let seed = link.has(SEED).then(|| link.get(SEED).map(|Seed(seed)| seed));
    let on_new = visit.callback(|()| Action::Ask(Question::WhichGame));
    let on_close = visit.callback(|()| Action::Close);
    let on_restart = visit.callback(|()| Action::Ask(Question::WhetherToErase));
    let erase = visit.callback(|_| {
        if let Some(Seed(seed)) = address::current().get(SEED) {
            storage::erase(seed);
        }
        Action::Restart
    });
    let game = seed.flatten().map(|seed| {
        let key = format!("{seed} {}", visit.restarts);
        html! { <Game {key} {seed} on_new={on_new.clone()} on_restart={on_restart.clone()} /> }
    });
    html! {
        <>
            <Heading cover={&riichi_game::ENTRY} keys={&[KEYS] as &[_]} has_steps=false />
            <>{ for game }</>
            if seed == Some(None) {
                <div class="note bad row" data-once="true">
                    <span id="error" role="alert">{ words::BAD_SEED }</span>
                    <button onclick={on_new.reform(|_| ())}>{ words::NEW_GAME }</button>
                </div>
            }
            if visit.asking == Some(Question::WhichGame) {
                <NewGame seed={seed.flatten()} on_close={on_close.clone()} {on_restart} />
            }
            if let (Some(Question::WhetherToErase), Some(seed)) = (visit.asking, seed.flatten()) {
                { whether_to_erase(seed, erase, on_close) }
            }
        </>
    }
}

fn whether_to_erase(seed: u64, erase: Callback<MouseEvent>, on_close: Callback<()>) -> Html {
    let loss = if storage::load().is_some() { words::ERASING } else { words::ERASING_ALL };
    html! {
        <Dialog title={words::erase(seed)} class="mj-dialog" on_close={on_close.clone()}>
            <div class="stack">
                <p>{ loss }</p>
                <p class="row">
                    <button class="primary" autofocus=true onclick={on_close.reform(|_| ())}>
                        { words::KEEP_IT }
                    </button>
                    <button onclick={erase}>{ words::ERASE_IT }</button>
                </p>
            </div>
        </Dialog>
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
    use_lang();
    let on_seed =
        props.on_close.reform(|seed: u64| address::go((*address::current()).clone().with(SEED, Seed(seed))));
    html! {
        <Dialog title={words::NEW_GAME} class="mj-dialog" on_close={props.on_close.clone()}>
            <div class="stack">
                <p>{ words::SEED_NOTE }</p>
                <SeedForm label={words::SIT_DOWN} {on_seed} />
                if let Some(seed) = props.seed {
                    <p>
                        <button onclick={props.on_restart.reform(|_| ())}>
                            { icon(Icon::Undo) }
                            { words::restart(seed) }
                        </button>
                    </p>
                }
            </div>
        </Dialog>
    }
}
