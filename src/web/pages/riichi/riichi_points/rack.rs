//! The tiles of a hand as they lie before a player: concealed, the winning tile, calls and indicators.

use yew::prelude::*;

use crate::exercises::remove_at;
use crate::exercises::riichi::riichi_points::Hand;
use crate::i18n::{Phrase, Text};
use crate::mahjong::Tile;
use crate::web::pages::riichi::draft::{Draft, HAND_ID};
use crate::web::pages::riichi::words;
use crate::web::tiles::{self, Drawn};

#[derive(Properties, PartialEq)]
pub struct Editing {
    pub hand: Draft<Hand>,
}

/// Pressing a tile or a call takes it out.
pub fn editable(hand: &Draft<Hand>) -> Html {
    let button = |name: Text, picture: Html, remove: fn(&mut Hand, usize), at: usize| {
        let onclick = hand.removing(move |next| remove(next, at));
        html! { <button aria-label={words::remove(name)} {onclick}>{ picture }</button> }
    };
    let each = |tiles: &[Tile], remove: fn(&mut Hand, usize)| -> Html {
        tiles
            .iter()
            .enumerate()
            .map(|(at, &tile)| button(Text::of(tile), tiles::face(tile), remove, at))
            .collect()
    };
    let winning = hand.winning.map_or(html! { <span class="riichi-gap apart" /> }, |tile| {
        let picture = Drawn::new(tile).class("marked apart").html();
        button(words::noted(tile, words::WINNING_TILE), picture, |hand, _| hand.winning = None, 0)
    });
    let melds = hand.melds.iter().enumerate().map(|(at, &meld)| {
        let picture = html! { <span class="apart">{ tiles::meld(meld) }</span> };
        button(Text::list(meld.tiles()), picture, |hand, at| remove_at(&mut hand.melds, at), at)
    });
    let indicators = |name: Phrase, tiles: &[Tile], remove| {
        html! {
            <div role="group" aria-label={name}>
                <span aria-hidden="true">{ name }</span>
                { each(tiles, remove) }
                if tiles.is_empty() { <span class="riichi-gap" /> }
            </div>
        }
    };
    html! {
        <div id={HAND_ID} class="riichi-rack" tabindex="-1" role="group" aria-label={words::HAND}>
            <div>
                { each(&hand.concealed, |hand, at| remove_at(&mut hand.concealed, at)) }
                <>{ for (hand.size()..13).map(|_| html! { <span class="riichi-gap" /> }) }</>
                { winning }
                <>{ for melds }</>
            </div>
            <div class="riichi-indicators">
                { indicators(words::DORA_INDICATORS, &hand.dora, |hand, at| remove_at(&mut hand.dora, at)) }
                if hand.has_riichi() || !hand.ura.is_empty() {
                    { indicators(words::URA_INDICATORS, &hand.ura, |hand, at| remove_at(&mut hand.ura, at)) }
                }
            </div>
            <p class="unseen" role="status">
                { words::tiles_so_far(hand.size() + usize::from(hand.winning.is_some())) }
            </p>
        </div>
    }
}

/// Ungrouped, so that it gives nothing away.
pub fn figure(hand: &Hand) -> Html {
    let winning = |tile| Drawn::new(tile).class("marked").note(Some(words::WINNING_TILE)).html();
    html! {
        <div class="riichi-figure">
            { tiles::row(hand.concealed.iter().copied()) }
            { for hand.winning.map(winning) }
            { for hand.melds.iter().copied().map(tiles::meld) }
        </div>
    }
}
