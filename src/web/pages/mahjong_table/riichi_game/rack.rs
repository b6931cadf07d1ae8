//! The person's own tiles and the buttons above them.

use yew::prelude::*;

use super::{felt, words};
use crate::exercises::mahjong_table::riichi_game::session::{Button, Choosing, PASS, Press, Session};
use crate::exercises::mahjong_table::riichi_game::turns::{PERSON, Wish};
use crate::mahjong::game::Action;
use crate::web::{browser, tiles};

/// A press, and whether it came from the keyboard.
pub type OnPress = Callback<(Press, bool)>;

fn is_keyboard(event: &MouseEvent) -> bool {
    event.detail() == 0
}

fn tile_id(at: usize) -> String {
    format!("mj-tile-{at}")
}

pub fn buttons(session: &Session, on_press: &OnPress) -> Html {
    let draw = |(at, button): (usize, Button)| {
        let is_win = button.press == Press::Wish(Wish::Act(Action::Win));
        let is_plain = button.label == PASS || button.press == Press::Choose(None);
        let press = button.press;
        html! {
            <button
                id={format!("mj-button-{at}")}
                class={classes!(is_win.then_some("win"), is_plain.then_some("plain"))}
                onclick={on_press.reform(move |event| (press.clone(), is_keyboard(&event)))}
            >
                <span>{ button.label }</span>
                if !button.tiles.is_empty() { { tiles::row(button.tiles) } }
            </button>
        }
    };
    session.buttons().into_iter().enumerate().map(draw).collect()
}

/// Puts the focus on the likeliest choice that is safe to press by mistake.
pub fn focus_choice(session: &Session) {
    let buttons = session.buttons();
    let offering = |action| {
        let press = Press::Wish(Wish::Act(action));
        buttons.iter().position(|button| button.press == press)
    };
    let button = offering(Action::Win).or(offering(Action::Pass));
    let in_chooser = matches!(session.choosing, Some(Choosing::Tiles(_)));
    match last_playable(session).filter(|_| button.is_none() && !in_chooser) {
        Some(at) => browser::focus(&tile_id(at)),
        None => browser::focus(&format!("mj-button-{}", button.unwrap_or(0))),
    }
}

fn last_playable(session: &Session) -> Option<usize> {
    (0..session.rack().len()).rfind(|&at| session.press_tile(at, false).is_some())
}

pub fn rack(session: &Session, with_hints: bool, on_press: &OnPress) -> Html {
    let picture = &session.frame().picture;
    let side = &picture.sides[PERSON];
    let held = session.rack();
    let best = session.update.advice.best_discard().filter(|_| with_hints && session.is_discarding());
    let tab_stop = last_playable(session).unwrap_or(held.len() - 1);
    let is_touch = is_touch_screen();
    let button = |(at, &tile): (usize, &_)| {
        let presses = [false, true].map(|by_touch| session.press_tile(at, by_touch));
        let is_playable = presses[0].is_some();
        let is_best = is_playable && best == Some(tile);
        // A finger's first tap only lifts the tile, and its second is wanted.
        let is_final = !is_touch || session.lifted() == Some(at);
        let on_press = on_press.clone();
        let onclick = move |event: MouseEvent| {
            if let Some(press) = presses[usize::from(!is_keyboard(&event) && is_touch_screen())].clone() {
                on_press.emit((press, is_keyboard(&event)));
            }
        };
        let class = classes!(
            (at == side.concealed.len()).then_some("mj-drawn"),
            (session.is_discarding() && !is_playable).then_some("forbidden"),
            is_best.then_some("suggested"),
            (session.lifted() == Some(at)).then_some("lifted"),
        );
        html! {
            <button
                id={tile_id(at)}
                {class}
                data-once={is_final.to_string()}
                tabindex={if at == tab_stop { "0" } else { "-1" }}
                aria-disabled={(!is_playable).then_some("true")}
                {onclick}
                onkeydown={move_focus(at, held.len())}
            >
                { felt::marked(picture, tile).html() }
                if at == side.concealed.len() { <span class="unseen">{ words::JUST_DRAWN }</span> }
                if is_best { <span class="unseen">{ words::SUGGESTED }</span> }
            </button>
        }
    };
    html! {
        <div class="mj-rack">
            <div role="toolbar" aria-label={words::YOUR_HAND}>
                { for held.iter().enumerate().map(button) }
            </div>
            { felt::melds(&side.melds, PERSON, &|tile| felt::marked(picture, tile)) }
        </div>
    }
}

fn is_touch_screen() -> bool {
    gloo::utils::window().match_media("(pointer: coarse)").ok().flatten().is_some_and(|query| query.matches())
}

fn move_focus(from: usize, count: usize) -> impl Fn(KeyboardEvent) {
    move |event| {
        let to = match event.key().as_str() {
            "ArrowLeft" => (from + count - 1) % count,
            "ArrowRight" => (from + 1) % count,
            "Home" => 0,
            "End" => count - 1,
            "ArrowUp" => {
                event.prevent_default();
                return browser::focus("mj-button-0");
            }
            _ => return,
        };
        event.prevent_default();
        browser::focus(&tile_id(to));
    }
}
