//! For a hand that has not won: its waits and what each would score, or its distance from ready.

use yew::prelude::*;

use super::rack::Editing;
use crate::exercises::riichi::riichi_points::hints::{self, Advise, Finish};
use crate::exercises::riichi::riichi_points::sheet;
use crate::i18n::{Phrase, Text};
use crate::mahjong::Tile;
use crate::mahjong::game::efficiency::Outlook;
use crate::web::pages::riichi::draft::HAND_ID;
use crate::web::pages::riichi::words;
use crate::web::worker::{Status, use_job};
use crate::web::{browser, store, tiles, use_lang, use_store, widgets};

#[component]
pub fn Hints(editing: &Editing) -> Html {
    use_lang();
    let attempt = use_store(|| 0, store::count);
    let status = use_job((Advise::of(&editing.hand), *attempt), |(job, _)| job.clone());
    let finishes = hints::finishes(&editing.hand);
    let advice = match status.as_deref() {
        None if finishes.is_empty() => return Html::default(),
        None => Html::default(),
        Some(Status::Running(_)) => html! { <p class="muted">{ words::THINKING }</p> },
        Some(Status::Failed) => widgets::worker_failed(attempt.callback(|_| ())),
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

fn wait(Editing { hand }: &Editing, finish: &Finish) -> Html {
    let tile = finish.tile;
    let button = |(at, way): (usize, Phrase)| {
        let (_, score) = finish.wins[at].as_ref()?;
        let win = hand.replacing(move |hand, _| {
            let finish = hints::finishes(hand).into_iter().find(|finish| finish.tile == tile)?;
            browser::focus(HAND_ID);
            finish.wins[at].clone().map(|(won, _)| won)
        });
        Some(html! {
            <button onclick={win}>
                <span class="unseen">{ Text::of(finish.tile) }</span>
                <span>{ way }{ " " }if score.has_yaku() { <b>{ score.winnings() }</b> }</span>
                <small>{ sheet::summary(score) }</small>
            </button>
        })
    };
    html! {
        <li>
            { counted(finish.tile, finish.copies_left) }
            { for [words::RON, words::TSUMO].into_iter().enumerate().filter_map(button) }
        </li>
    }
}

fn counted(tile: Tile, left: u8) -> Html {
    html! { <span class="riichi-counted">{ tiles::face(tile) }<small>{ words::left(left) }</small></span> }
}

fn advice(Editing { hand }: &Editing, options: &[(Option<Tile>, Outlook)]) -> Html {
    let Some((first_discard, best)) = options.first() else { return Html::default() };
    let option = |(discard, outlook): &(Option<Tile>, Outlook)| {
        html! {
            <li>
                if let Some(tile) = *discard {
                    <button onclick={hand.removing(move |next| next.discard(tile))}>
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
