//! The learner's panel: distance from ready, the best discards and the waits.

use yew::prelude::*;

use super::words;
use crate::exercises::mahjong_table::riichi_game::turns::Advice;
use crate::mahjong::Tile;
use crate::mahjong::game::efficiency::Outlook;
use crate::web::tiles;

pub fn hints(advice: &Advice) -> Html {
    match advice {
        Advice::HandIsOver => Html::default(),
        Advice::Waiting(outlook) => html! { <>{ distance(outlook) }{ useful(outlook) }</> },
        Advice::Discards(discards) => {
            let row = |(tile, outlook): &(Tile, Outlook)| {
                html! {
                    <tr>
                        <th scope="row">{ tiles::face(*tile) }</th>
                        <td>{ useful(outlook) }</td>
                        <td>{ outlook.copies() }</td>
                    </tr>
                }
            };
            let Some((_, best)) = discards.first() else { return Html::default() };
            html! {
                <>
                    { distance(best) }
                    <table class="data">
                        <thead>
                            <tr>
                                <th scope="col">{ words::DISCARD }</th>
                                <th scope="col">
                                    { if best.distance == 0 { words::WAITS } else { words::USEFUL } }
                                </th>
                                <th scope="col">{ words::UNSEEN }</th>
                            </tr>
                        </thead>
                        <tbody>{ for discards.iter().map(row) }</tbody>
                    </table>
                </>
            }
        }
    }
}

fn distance(outlook: &Outlook) -> Html {
    html! {
        <p>
            <b>{ if outlook.distance == 0 { words::READY.into() } else { words::away(outlook.distance) } }</b>
        </p>
    }
}

fn useful(outlook: &Outlook) -> Html {
    let tile = |&(tile, copies): &(Tile, u8)| {
        html! {
            <span>
                { tiles::Drawn::new(tile).class((copies == 0).then_some("dim")).html() }
                <small>{ "×" }{ copies }</small>
            </span>
        }
    };
    html! { <div class="mj-useful">{ for outlook.useful.iter().map(tile) }</div> }
}
