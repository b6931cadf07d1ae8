//! `#/riichi-replay`: a log's score sheet, and the table at each of its lines.

use yew::prelude::*;

use super::riichi_game::storage;
use super::seed_form::SeedForm;
use super::{felt, results, words};
use crate::exercises::Exercise;
use crate::exercises::mahjong_table::picture::Picture;
use crate::exercises::mahjong_table::riichi_game::turns::{BotsLog, SelfPlay};
use crate::exercises::mahjong_table::riichi_replay::{Chapter, Replay, Scene, Settled};
use crate::i18n::Text;
use crate::link::keys::STEP;
use crate::web::worker::{self, Status};
use crate::web::{Page, View, address, replace_text, store, use_lang, use_link, use_store, widgets};

impl Page for Replay {
    /// The bots' game stands in for it, from their worker.
    const RANDOM: bool = false;

    fn explore(view: &View<Self>) -> Html {
        html! {
            <div class="stack"><BotGame />if let Some(settled) = &view.answer { { overview(settled) } }</div>
        }
    }

    fn scene(settled: &Settled, scene: &Scene) -> Html {
        let report = settled
            .hands
            .get(scene.hand)
            .and_then(|hand| hand.report.as_ref())
            .filter(|_| scene.shows_result);
        let result = report.map(|report| {
            html! {
                <div class="mj-verdict card" tabindex="0" role="group" aria-label={words::RESULT}>
                    { results::result(report, &settled.names) }
                </div>
            }
        });
        table(&scene.picture, settled, result)
    }

    fn lesson_tools(settled: &Settled) -> Html {
        let hands = reachable(settled).map(|hand| (hand.first_step, results::hand_name(hand.position)));
        html! { <HandMenu hands={hands.collect::<Vec<_>>()} /> }
    }
}

fn reachable(settled: &Settled) -> impl Iterator<Item = &Chapter> {
    settled.hands.iter().filter(|hand| hand.first_step < Replay::STEP_LIMIT)
}

fn table(picture: &Picture, settled: &Settled, over_it: Option<Html>) -> Html {
    html! {
        <div class="mj-table mj-replay">
            <div class="mj-square">{ felt::felt(picture, &settled.names, None) }{ over_it }</div>
        </div>
    }
}

fn overview(settled: &Settled) -> Html {
    let heading = |number: usize, name: Text| {
        let step = settled.hands[number].first_step;
        let go = move |_| address::go((*address::current()).clone().with(STEP, step));
        html! {
            <button
                class="chip"
                aria-label={words::step_through(&name)}
                disabled={step >= Replay::STEP_LIMIT}
                onclick={go}
            >
                { widgets::icon(widgets::Icon::Play) }
                { name }
            </button>
        }
    };
    html! {
        <div class="mj-overview">
            <div class="stack">
                { results::sheet(&settled.sheet, &settled.names, &heading) }
                { settled.final_scores.map(|scores| results::standings(scores, &settled.names)) }
            </div>
            { settled.last.as_ref().map(|picture| table(picture, settled, None)) }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct HandMenuProps {
    /// Each hand's first step, and its name.
    hands: Vec<(usize, Text)>,
}

#[component]
fn HandMenu(props: &HandMenuProps) -> Html {
    use_lang();
    let step = use_link().step().unwrap_or(0);
    let current = props.hands.iter().map(|&(first, _)| first).rfind(|&first| first <= step);
    // Keyed, since a menu that has been used no longer follows its `selected` attributes.
    let option = |(first, name): &(usize, Text)| {
        let selected = current == Some(*first);
        html! {
            <option key={format!("{first} {selected}")} value={first.to_string()} {selected}>
                { name.clone() }
            </option>
        }
    };
    let onchange = address::choosing(STEP);
    html! {
        if props.hands.len() > 1 {
            <select aria-label={words::GO_TO_HAND} {onchange}>{ for props.hands.iter().map(option) }</select>
        }
    }
}

#[derive(Clone, Copy)]
enum Shortfall {
    Failed { seed: u64 },
    CutShort,
}

#[component]
fn BotGame() -> Html {
    use_lang();
    let running = use_mut_ref(|| None);
    let shortfall = use_store(|| None, store::replace);
    let report = shortfall.clone();
    let on_seed = Callback::from(move |seed| {
        let report = report.clone();
        report.send(None);
        let saved_moves = storage::load().unwrap_or_default().moves(seed).to_owned();
        running.replace(Some(worker::start(&SelfPlay { seed, saved_moves }, move |status| match status {
            Status::Running(_) => {}
            Status::Done(BotsLog { text, is_cut_short }) => {
                replace_text(text);
                report.send(is_cut_short.then_some(Shortfall::CutShort));
            }
            Status::Failed => report.send(Some(Shortfall::Failed { seed })),
        })));
    });
    let note = shortfall.map(|shortfall| match shortfall {
        Shortfall::Failed { seed } => widgets::worker_failed(on_seed.reform(move |_| seed)),
        Shortfall::CutShort => html! { <p class="note" role="status">{ words::BOTS_STOPPED }</p> },
    });
    html! { <><SeedForm label={words::BOTS_PLAY} on_seed={on_seed.clone()} />{ note }</> }
}
