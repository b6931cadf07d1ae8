//! Builds a hand for the full calculator.

use yew::prelude::*;

use super::hints::Hints;
use super::rack;
use super::situation::Circumstances;
use crate::exercises::riichi::riichi_points::words::HAND_IS_FULL;
use crate::exercises::riichi::riichi_points::{Hand, RiichiPoints, Tool, Typed};
use crate::i18n::Phrase;
use crate::mahjong::{Shape, Tile};
use crate::web::pages::riichi::controls::{self, changing, toggle, use_draft};
use crate::web::pages::riichi::words;
use crate::web::tiles::{Choice, Picker};
use crate::web::widgets::switch;
use crate::web::{View, use_lang};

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
    let (hand, set) = use_draft(view.text.clone(), view.edit.clone(), Typed::hand_in, Hand::text);
    let (chosen, wants_red) = (use_state_eq(|| Tool::Hand), use_state_eq(|| false));
    let (tool, red) = (*chosen, *wants_red);

    let (before, after, choose) = (hand.clone(), set.clone(), chosen.setter());
    let on_pick = move |tile| {
        if let Ok(next) = before.picked(tool, tile, red) {
            choose.set(if matches!(tool, Tool::Dora | Tool::Ura) { tool } else { Tool::Hand });
            after.emit(next);
        }
    };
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
        let choose = chosen.setter();
        toggle(&name, each == tool, None, Callback::from(move |_| choose.set(each)))
    });
    let prompt =
        TOOLS.iter().find(|(each, ..)| *each == tool).map_or(words::PICK_ANY, |&(.., prompt)| prompt);
    let choose = chosen.setter();
    let clear = changing(&hand, &set, move |next| {
        choose.set(Tool::Hand);
        *next = Hand::default();
    });
    html! {
        <>
            <div class="riichi-editor">
                { rack::editable(&hand, &set) }
                { controls::tool_bar(tools, clear) }
                <div class="stack riichi-tray">
                    <div class="riichi-prompt">
                        { if tool == Tool::Hand && hand.is_full() { HAND_IS_FULL } else { prompt } }
                        if tool == CHI {
                            { switch(words::WITH_RED, red, Callback::from(move |red| wants_red.set(red))) }
                        }
                    </div>
                    <Picker
                        label={prompt}
                        choices={tiles.map(choice).collect::<Vec<_>>()}
                        {on_pick}
                        reuses=true
                    />
                </div>
                <Circumstances hand={hand.clone()} set={set.clone()} />
            </div>
            if view.answer.is_none() { <Hints {hand} {set} /> }
        </>
    }
}
