//! For a hand that has not won: its waits and what each would score, or its distance from ready.

use yew::prelude::*;

use super::rack::Editing;
use crate::exercises::riichi::riichi_points::hints::{self, Advise, Finish};
use crate::exercises::riichi::riichi_points::{Hand, sheet};
use crate::i18n::{Phrase, Text};
use crate::mahjong::game::efficiency::Outlook;
use crate::mahjong::{Score, Tile};
use crate::web::pages::riichi::controls::removing;
use crate::web::pages::riichi::words;
use crate::web::worker::{Status, use_job};
use crate::web::{tiles, use_lang, widgets};

#[component]
pub fn Hints(editing: &Editing) -> Html {
    use_lang();
    let attempt = use_state(|| 0_u32);
    let status = use_job((Advise::of(&editing.hand), *attempt), |(job, _)| job.clone());
    let finishes = hints::finishes(&editing.hand);
    let advice = match status.as_deref() {
        None if finishes.is_empty() => return Html::default(),
        None => Html::default(),
        Some(Status::Running(_)) => html! { <p class="muted">{ words::THINKING }</p> },
        Some(Status::Failed) => widgets::worker_failed(Callback::from(move |_| attempt.set(*attempt + 1))),
        Some(Status::Done(options)) => advice(editing, options),
    };
    html! {
        <section class="stack riichi-result riichi-hints">
            if !finishes.is_empty() {
                <h2>{ words::WAITS }</h2>
                <ul class="riichi-waits">{ for finishes.iter().map(|finish| wait(editing, finish)) }</ul>
            }
            { advice }
        </section>
    }
}

fn wait(Editing { hand, set }: &Editing, finish: &Finish) -> Html {
    let button = |(way, win): (Phrase, &Option<(Hand, Score)>)| {
        let (won, score) = win.clone()?;
        Some(html! {
            <button onclick={removing(hand, set, move |next| *next = won.clone())}>
                <span class="unseen">{ Text::of(finish.tile) }</span>
                <span>{ way }{ " " }if score.has_yaku() { <b>{ score.winnings() }</b> }</span>
                <small>{ sheet::summary(&score) }</small>
            </button>
        })
    };
    html! {
        <li>
            { counted(finish.tile, finish.copies_left) }
            { for [words::RON, words::TSUMO].into_iter().zip(&finish.wins).filter_map(button) }
        </li>
    }
}

fn counted(tile: Tile, left: u8) -> Html {
    html! { <span class="riichi-counted">{ tiles::face(tile) }<small>{ words::left(left) }</small></span> }
}

fn advice(Editing { hand, set }: &Editing, options: &[(Option<Tile>, Outlook)]) -> Html {
    let Some((first_discard, best)) = options.first() else { return Html::default() };
    let option = |(discard, outlook): &(Option<Tile>, Outlook)| {
        html! {
            <li>
                if let Some(tile) = *discard {
                    <button onclick={removing(hand, set, move |next| next.discard(tile))}>
                        { words::DISCARD }
                        { tiles::face(tile) }
                    </button>
                }
                <div>
                    <p class="muted">{ words::useful_tiles(outlook.copies()) }</p>
                    <div class="row">
                        { for outlook.useful.iter().map(|&(tile, left)| counted(tile, left)) }
                    </div>
                </div>
            </li>
        }
    };
    let title = match best.distance {
        0 if first_discard.is_some() => words::READY_AFTER_DISCARD.into(),
        0 => words::READY.into(),
        steps => words::from_ready(steps),
    };
    html! { <><h2>{ title }</h2><ul class="riichi-advice">{ for options.iter().map(option) }</ul></> }
}
