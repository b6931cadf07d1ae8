//! Builds a hand for the full calculator.

use yew::prelude::*;

use super::hints::Hints;
use super::rack;
use super::situation::Circumstances;
use crate::exercises::riichi::riichi_points::words::HAND_IS_FULL;
use crate::exercises::riichi::riichi_points::{Hand, RiichiPoints, Tool};
use crate::i18n::Phrase;
use crate::mahjong::{Shape, Tile};
use crate::web::pages::riichi::controls::{self, Pick, Picking, toggle};
use crate::web::pages::riichi::draft::use_draft;
use crate::web::pages::riichi::words;
use crate::web::tiles::{Choice, Picker};
use crate::web::widgets::switch;
use crate::web::{View, use_lang, use_store};

const CHI: Tool = Tool::Call(Shape::Sequence, true);

/// Each with its name, and what to pick.
const TOOLS: [(Tool, Phrase, Phrase); 8] = [
    (Tool::Hand, words::TILE, words::PICK_ANY),
    (Tool::Winning, words::WINNING_TILE, words::PICK_WINNING),
    (CHI, words::CHI, words::PICK_LOWEST),
    (Tool::Call(Shape::Triplet, true), words::PON, words::PICK_THREE),
    (Tool::Call(Shape::Kan, true), words::OPEN_KAN, words::PICK_FOUR),
    (Tool::Call(Shape::Kan, false), words::CLOSED_KAN, words::PICK_FOUR),
    (Tool::Dora, words::DORA, words::PICK_INDICATOR),
    (Tool::Ura, words::URA, words::PICK_INDICATOR),
];

#[component]
pub fn Editor(view: &View<RiichiPoints>) -> Html {
    use_lang();
    let hand = use_draft::<Hand>(&view.text, &view.live);
    // The option puts a red five in a chi.
    let picking = use_store(|| Picking { tool: Tool::Hand, has_option: false }, Picking::apply);
    let (tool, red) = (picking.tool, picking.has_option);

    let now = picking.clone();
    let on_pick = hand.replacing(move |hand, tile| {
        let next = hand.picked(now.tool, tile, now.has_option).ok()?;
        if !matches!(now.tool, Tool::Dora | Tool::Ura) {
            now.send(Pick::Tool(Tool::Hand));
        }
        Some(next)
    });
    let tiles = Tile::kinds()
        .flat_map(|tile| [Some(tile), Some(tile.reddened()).filter(|red| red.is_red())])
        .flatten();
    let choice = |tile| Choice {
        tile,
        left: hand.copies_left(tile),
        caption: None,
        barred: hand.picked(tool, tile, red).err(),
    };
    let tools = TOOLS.into_iter().map(|(each, name, _)| {
        toggle(&name, each == tool, None, picking.callback(move |_| Pick::Tool(each)))
    });
    let prompt =
        TOOLS.iter().find(|(each, ..)| *each == tool).map_or(words::PICK_ANY, |&(.., prompt)| prompt);
    let choose = picking.clone();
    let clear = hand.changing(move |next| {
        choose.send(Pick::Tool(Tool::Hand));
        *next = Hand::default();
    });
    html! {
        <>
            <div class="riichi-editor">
                { rack::editable(&hand) }
                { controls::tool_bar(tools, clear) }
                <div class="stack riichi-tray">
                    <div class="riichi-prompt">
                        { if tool == Tool::Hand && hand.is_full() { HAND_IS_FULL } else { prompt } }
                        if tool == CHI { { switch(words::WITH_RED, red, picking.callback(Pick::Option)) } }
                    </div>
                    <Picker label={prompt} choices={tiles.map(choice).collect::<Vec<_>>()} {on_pick} />
                </div>
                <Circumstances hand={hand.clone()} />
            </div>
            if view.answer.is_none() { <Hints {hand} /> }
        </>
    }
}
