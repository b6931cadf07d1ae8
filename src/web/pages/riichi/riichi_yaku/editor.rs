//! Builds a hand for the course calculator.

use yew::prelude::*;

use crate::exercises::riichi::layout::Part;
use crate::exercises::riichi::riichi_yaku::{FormState, RiichiYaku, Tool, course};
use crate::i18n::Phrase;
use crate::mahjong::{Form, KINDS, Shape, Tile};
use crate::web::pages::riichi::controls::{self, Pick, Picking, toggle};
use crate::web::pages::riichi::draft::{Draft, HAND_ID, use_draft};
use crate::web::pages::riichi::{hand, words};
use crate::web::tiles::{Choice, Picker};
use crate::web::widgets::{Icon, icon, switch};
use crate::web::{View, use_lang, use_store};

/// Each with its name, and what to pick.
const TOOLS: [(Tool, Phrase, Phrase); 7] = [
    (Tool::Group(Shape::Sequence), words::SEQUENCE, words::PICK_LOWEST),
    (Tool::Group(Shape::Triplet), words::TRIPLET, words::PICK_THREE),
    (Tool::Group(Shape::Kan), words::KAN, words::PICK_FOUR),
    (Tool::Pair, words::PAIR, words::PICK_PAIR),
    (Tool::SevenPairs, words::SEVEN_PAIRS, words::PICK_SEVEN),
    (Tool::ThirteenOrphans, words::THIRTEEN_ORPHANS, words::PICK_DOUBLED),
    (Tool::Winning, words::WINNING_TILE, words::PICK_WINNING),
];

#[component]
pub fn Editor(view: &View<RiichiYaku>) -> Html {
    use_lang();
    let draft = use_draft::<FormState>(&view.text, &view.live);
    // With no tool chosen, the draft says what it needs next. The option makes a group open.
    let picking = use_store(|| Picking { tool: None::<Tool>, has_option: false }, Picking::apply);
    let (tool, open) = (picking.tool.unwrap_or_else(|| draft.next_tool()), picking.has_option);

    let now = picking.clone();
    let on_pick = draft.replacing(move |draft, tile| {
        let tool = now.tool.unwrap_or_else(|| draft.next_tool());
        let next = draft.picked(tool, tile, now.has_option).ok()?;
        // A group tool stays in hand while more groups are wanted.
        if !matches!(tool, Tool::Group(_)) || next.groups.len() == 4 {
            now.send(Pick::Tool(None));
        }
        Some(next)
    });
    let used = draft.base_for(tool).counts();
    let choice = |tile: Tile| Choice {
        tile,
        left: 4_u8.saturating_sub(used[tile.kind()]),
        caption: Some(course::number(tile).to_string()),
        barred: draft.picked(tool, tile, open).err(),
    };
    let tools = TOOLS.into_iter().map(|(each, name, _)| {
        toggle(&name, each == tool, None, picking.callback(move |_| Pick::Tool(Some(each))))
    });
    let prompt =
        TOOLS.iter().find(|(each, ..)| *each == tool).map_or(words::PICK_WINNING, |&(.., prompt)| prompt);
    let wind = |which: usize| {
        controls::winds([words::PLAYERS_WIND, words::PREVAILING_WIND][which], &|wind| {
            toggle(
                &wind,
                draft.winds[which] == wind,
                None,
                draft.changing(move |next| next.winds[which] = wind),
            )
        })
    };
    let choose = picking.clone();
    let clear = draft.changing(move |next| {
        choose.send(Pick::Tool(None));
        *next = FormState::default();
    });
    let is_complete = tool == Tool::Winning && draft.reading().is_some();
    html! {
        <div class="riichi-editor">
            { slots(&draft) }
            { controls::tool_bar(tools, clear) }
            <div class="stack riichi-tray">
                <div class="riichi-prompt">
                    { if is_complete { words::CHANGE_WINNING } else { prompt } }
                    if matches!(tool, Tool::Group(_)) {
                        { switch(words::ADD_OPEN, open, picking.callback(Pick::Option)) }
                    }
                </div>
                <Picker
                    label={prompt}
                    choices={(1..=KINDS).map(course::tile).map(choice).collect::<Vec<_>>()}
                    {on_pick}
                />
            </div>
            <div class="stack">{ wind(0) }{ wind(1) }</div>
        </div>
    }
}

/// The hand so far, and an empty place for each part still to come.
fn slots(draft: &Draft<FormState>) -> Html {
    let mut parts = draft.parts();
    if draft.form() == Some(Form::ThirteenOrphans) {
        // They come and go together.
        let tiles: Vec<_> = parts.iter().flat_map(|part| part.tiles.clone()).collect();
        parts = vec![Part {
            winning: tiles.iter().rposition(|&tile| Some(tile) == draft.winning),
            ..Part::loose(&tiles)
        }];
    }
    let slot = |(at, part): (usize, &Part)| {
        let flip = draft
            .changing(move |next| next.groups.get_mut(at).into_iter().for_each(|group| group.open ^= true));
        let state = if part.open { words::OPEN } else { words::CLOSED };
        html! {
            <div class="riichi-slot">
                { hand::part(part, None) }
                <div>
                    if part.shape.is_some() {
                        <button class="quiet" aria-label={words::flip_group(state, at + 1)} onclick={flip}>
                            { state }
                        </button>
                    }
                    <button
                        class="quiet"
                        aria-label={words::remove(part.name())}
                        onclick={draft.removing(move |next| next.remove(at))}
                    >
                        { icon(Icon::Close) }
                    </button>
                </div>
            </div>
        }
    };
    let empty =
        |name: Phrase| html! { <div class="riichi-slot"><span class="riichi-empty">{ name }</span></div> };
    let is_ordinary = draft.loose.is_empty() || !draft.groups.is_empty();
    let mut slots: Vec<_> = parts.iter().enumerate().map(slot).collect();
    if is_ordinary {
        let groups = draft.groups.len();
        slots.splice(groups..groups, (groups..4).map(|_| empty(words::GROUP)));
        slots.extend(draft.pair.is_none().then(|| empty(words::PAIR)));
    }
    html! {
        <div id={HAND_ID} class="riichi-slots" tabindex="-1" role="group" aria-label={words::HAND}>
            { for slots }
            <p class="unseen" role="status">{ hand::spoken_name(parts.iter()) }</p>
        </div>
    }
}
