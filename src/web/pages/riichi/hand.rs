//! Draws a hand group by group, with the parts that earn something lit.

use yew::prelude::*;

use super::words;
use crate::exercises::riichi::layout::{Part, Parts};
use crate::i18n::Text;
use crate::web::tiles::Drawn;

/// An open group has a tile turned, and the winning tile has a mark above it.
pub fn part(part: &Part, class: Option<&'static str>) -> Html {
    let turned = part.open.then_some(usize::from(part.winning == Some(0)));
    let tiles = part.tiles.iter().enumerate().map(|(at, &tile)| {
        let (is_winning, is_turned) = (part.winning == Some(at), turned == Some(at));
        let note = if is_winning { Some(words::WINNING_TILE) } else { is_turned.then_some(words::OPEN) };
        Drawn::new(tile)
            .turned(is_turned)
            .class(class)
            .class(is_winning.then_some("marked"))
            .note(note)
            .html()
    });
    html! { <span class="tile-row">{ for tiles }</span> }
}

/// On one line, as wide as there is room for. `lit` raises some parts and dims the rest.
pub fn whole(parts: &[Part], lit: Option<Parts>) -> Html {
    let is_lit = |at: usize| lit.map(|lit| lit >> at & 1 == 1);
    let drawn = parts
        .iter()
        .enumerate()
        .map(|(at, one)| part(one, is_lit(at).map(|lit| if lit { "lit" } else { "dim" })));
    let spoken = parts.iter().enumerate().filter(|&(at, _)| is_lit(at) != Some(false)).map(|(_, part)| part);
    // In thirds of a tile: a turned tile is one wider, and so is each gap.
    let thirds: usize = parts.iter().map(|part| 3 * part.tiles.len() + usize::from(part.open) + 1).sum();
    html! {
        <div
            class="riichi-hand"
            role="img"
            aria-label={spoken_name(spoken)}
            style={format!("--thirds:{}", thirds.max(47))}
        >
            <div>{ for drawn }</div>
        </div>
    }
}

pub fn spoken_name<'a>(parts: impl Iterator<Item = &'a Part>) -> Text {
    let names: Vec<_> = parts
        .map(|part| {
            let name = if part.open { words::noted(part.name(), words::OPEN) } else { part.name() };
            part.winning.map_or(name.clone(), |at| words::noted(name, words::won_on(part.tiles[at])))
        })
        .collect();
    if names.is_empty() { words::NO_TILES.into() } else { Text::join(names, "; ") }
}
