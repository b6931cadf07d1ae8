//! The ring, as a game against the computer and as a lesson.

mod ring;
mod simulation;

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use crate::exercises::exam::six_boxes::{FUNCTIONS, Game, Ring, Scene, SixBoxes, odds, play, words};
use crate::link::{Declaration, declare_keys};
use crate::web::widgets::{Icon, icon};
use crate::web::{Page, View, address, browser, use_lang, use_link};

/// Long enough to see one's own roll land.
const COMPUTER_WAITS_MILLISECONDS: u32 = 1100;

declare_keys! {
    SEED: u64 = "seed", Page;
}

impl Page for SixBoxes {
    const KEYS: &[&[Declaration]] = &[KEYS];

    fn explore(view: &View<Self>) -> Html {
        html! { <Table ..view.clone() /> }
    }

    fn scene(game: &Game, scene: &Scene) -> Html {
        let function = |(at, name): (usize, &str)| {
            html! {
                <li>
                    if scene.function == Some(at) { <i data-flip="function" /> }
                    <span>{ name }{ "()" }</span>
                </li>
            }
        };
        html! {
            <div class="boxes-layout">
                { ring::view(game, scene) }
                <ul class="boxes-functions">{ for FUNCTIONS.into_iter().enumerate().map(function) }</ul>
            </div>
        }
    }

    fn extras(_: &View<Self>) -> Html {
        html! { <simulation::ManyGames /> }
    }
}

/// The link's seed; the first roll of a game that has none picks one.
fn seed() -> u64 {
    address::current().get(SEED).unwrap_or_else(new_dice)
}

fn new_dice() -> u64 {
    let seed = browser::fresh_seed();
    address::edit(|link| link.set(SEED, seed));
    seed
}

#[component]
fn Table(view: &View<SixBoxes>) -> Html {
    use_lang();
    let link = use_link();
    // The computer answers a roll made here, never text that is still being typed.
    let awaited = use_mut_ref(|| None::<String>);
    let expect = awaited.clone();
    let roll = view.editing_answer(move |game| {
        if game.is_over() {
            return None;
        }
        let text = play::with_roll(&game.rolls, play::seeded_roll(seed(), game.rolls.len()));
        expect.replace((game.turn() == 0).then(|| text.clone()));
        Some(text)
    });
    let reply = roll.clone();
    use_effect_with(view.text.clone(), move |text| {
        let is_due = awaited.take().is_some_and(|awaited| awaited == **text);
        let timer = is_due.then(|| Timeout::new(COMPUTER_WAITS_MILLISECONDS, move || reply.emit(())));
        move || drop(timer)
    });

    let new_game = view.editing(|_| {
        new_dice();
        String::new()
    });
    let Some(game) = &view.answer else {
        return html! {
            <p class="row">
                <span>{ words::MEND_ROLLS }</span>
                <button onclick={new_game}>{ words::NEW_GAME }</button>
            </p>
        };
    };
    let (turn, rolled, is_over) = (game.turn(), game.rolls.len(), game.is_over());
    let scene =
        Scene { ring: game.ring, rolled, changed: 3, marked_box: game.rolls.last().copied(), function: None };
    let chance = odds::player_wins(game);
    html! {
        <div class="boxes-layout">
            { ring::view(game, &scene) }
            <div class="stack boxes-panel">
                <p class="boxes-status" role="status">
                    <span>
                        if let Some(last) = game.rolls.last() {
                            { words::last_roll(words::NAMES[1 - turn], last) }
                        }
                    </span>
                    <b>{ if is_over { words::WINS[turn] } else { words::TO_ROLL[turn] } }</b>
                </p>
                <div class="row">
                    <button
                        class={classes!((!is_over).then_some("primary"))}
                        aria-disabled={is_over.then_some("true")}
                        onclick={roll.reform(|_| ())}
                    >
                        { icon(Icon::Die) }
                        { words::ROLL[if is_over { 0 } else { turn }] }
                    </button>
                    <button
                        aria-disabled={(rolled == 0).then_some("true")}
                        onclick={view.editing_answer(|game| Some(play::undone(&game.rolls)))}
                    >
                        { icon(Icon::Undo) }
                        { words::UNDO }
                    </button>
                    <button class={classes!(is_over.then_some("primary"))} onclick={new_game}>
                        { words::NEW_GAME }
                    </button>
                </div>
                <div class="boxes-chance">
                    <span class="muted">{ words::YOUR_CHANCE }</span>
                    <b id="chance">{ odds::percent(chance, 4) }</b>
                    <div><i style={format!("width:{}", odds::percent(chance, 1))} /></div>
                </div>
                if !is_over {
                    <p class="muted">{ words::PICK_A_FACE }</p>
                    <div class="boxes-faces">{ for (1..=6).map(|face| choice(view, game, face)) }</div>
                }
                if let Some(seed) = link.get(SEED) {
                    <p class="muted">{ words::seed_note(seed) }</p>
                }
            </div>
        </div>
    }
}

fn choice(view: &View<SixBoxes>, game: &Game, face: u8) -> Html {
    let after: Ring = game.ring.after(face);
    let chance = odds::percent(odds::chance(after, 1 - game.turn()), 1);
    let roll = view.editing_answer(move |game| (!game.is_over()).then(|| play::with_roll(&game.rolls, face)));
    html! {
        <button aria-label={words::face(face, &chance)} onclick={roll}>
            <svg viewBox="-26 -26 52 52" aria-hidden="true">{ ring::die(Some(face)) }</svg>
            { chance.clone() }
        </button>
    }
}
