//! A chart of many random games beside the exact odds.

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use crate::exercises::exam::six_boxes::play::Simulation;
use crate::exercises::exam::six_boxes::{Ring, odds, words};
use crate::exercises::spaced;
use crate::web::widgets::{Icon, icon};
use crate::web::{browser, use_lang, use_store};

const STAGE_MILLISECONDS: u32 = 70;

enum Action {
    /// With the seed.
    Start(u64),
    Advance,
}

fn apply(simulation: &mut Option<Simulation>, action: Action) {
    *simulation = match action {
        Action::Start(seed) => Some(Simulation::new(seed).advanced()),
        Action::Advance => simulation.take().map(|run| if run.is_done() { run } else { run.advanced() }),
    };
}

#[component]
pub fn ManyGames() -> Html {
    use_lang();
    let simulation = use_store(|| None, apply);
    let (is_running, advance) = (simulation.as_ref().is_some_and(|run| !run.is_done()), simulation.clone());
    use_effect(move || {
        let timer =
            is_running.then(|| Timeout::new(STAGE_MILLISECONDS, move || advance.send(Action::Advance)));
        move || drop(timer)
    });
    let exact = odds::chance(Ring::START, 0);
    let run = simulation.callback(|_| Action::Start(browser::fresh_seed()));
    html! {
        <section class="card">
            <h2>{ words::SIMULATION }</h2>
            <div class="boxes-simulation">
                <div class="stack">
                    <p>{ words::simulation_note(odds::percent(exact, 4)) }</p>
                    <p><button onclick={run}>{ icon(Icon::Play) }{ words::SIMULATE }</button></p>
                    <p id="simulated" role="status" aria-busy={is_running.to_string()}>
                        { for simulation.as_ref().map(summary) }
                    </p>
                </div>
                { chart(simulation.as_ref().map_or(&[], |run| &run.shares), exact) }
            </div>
        </section>
    }
}

fn summary(run: &Simulation) -> Html {
    let hundredths = run.rolls * 100 / run.games;
    let share = odds::percent(run.shares.last().copied().unwrap_or(0), 2);
    words::simulated(run.games, run.wins, share, format!("{}.{:02}", hundredths / 100, hundredths % 100))
        .into()
}

fn chart(shares: &[u32], exact: u32) -> Html {
    let x = |stage: usize| 44 + stage * 8;
    let y = |share: u32| 210 - (share.clamp(200_000, 700_000) - 200_000) / 2500;
    let points =
        spaced(shares.iter().enumerate().map(|(stage, share)| format!("{},{}", x(stage), y(*share))));
    let level = |percent: u32| {
        let y = y(percent * 10_000);
        html! {
            <>
                <path class="rule" d={format!("M44 {y}h320")} />
                <text class="end" x="38" y={(y + 4).to_string()}>{ percent }{ "%" }</text>
            </>
        }
    };
    let games = |power: usize| {
        html! {
            <text x={x(power * 10).to_string()} y="230">
                { ["10", "100", "1000", "10000", "100000"][power] }
            </text>
        }
    };
    html! {
        <svg viewBox="0 0 394 238" role="img" aria-label={words::CHART}>
            { for (20..=70).step_by(10).map(level) }
            { for (0..5).map(games) }
            <path class="exact" d={format!("M44 {}h320", y(exact))} />
            <text class="end exact" x="364" y={(y(exact) - 8).to_string()}>
                { words::exact(odds::percent(exact, 2)) }
            </text>
            <polyline {points} />
        </svg>
    }
}
