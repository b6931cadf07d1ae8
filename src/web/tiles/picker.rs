//! A tray of tiles to choose from: one row for each suit, one stop for Tab, and arrow keys within.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use super::face;
use crate::i18n::{Text, phrases};
use crate::mahjong::Tile;
use crate::web::widgets::use_latest;
use crate::web::{use_lang, use_store};

phrases! {
    with_copies(tile, left): "{tile}, {left} left", "{tile}，剩 {left} 張", "{tile}，剩 {left} 张";
}

#[derive(Clone, PartialEq)]
pub struct Choice {
    pub tile: Tile,
    /// Shown as pips.
    pub left: u8,
    /// Written under the tile, such as the exercise's number for it.
    pub caption: Option<String>,
    /// Why it cannot be picked. It still takes the focus, and says this when pressed.
    pub barred: Option<Text>,
}

#[derive(Properties, PartialEq)]
pub struct Props {
    /// Its spoken name.
    pub label: AttrValue,
    /// A new row begins wherever the suit changes.
    pub choices: Vec<Choice>,
    /// Is given a barred tile too: `choices` may be a press behind, so the handler must refuse it.
    pub on_pick: Callback<Tile>,
}

#[derive(Clone, Default)]
struct Tray {
    focused: usize,
    /// The tile last pressed, if it could not be picked.
    refused: Option<Tile>,
}

enum Action {
    Focus(usize),
    Refuse(Option<Tile>),
}

impl Tray {
    fn apply(&mut self, action: Action) {
        match action {
            Action::Focus(place) => self.focused = place,
            Action::Refuse(tile) => self.refused = tile,
        }
    }
}

#[component]
pub fn Picker(props: &Props) -> Html {
    use_lang();
    let tray = use_node_ref();
    let state = use_store(Tray::default, Tray::apply);
    let rows: Vec<&[Choice]> = props.choices.chunk_by(|a, b| a.tile.suit() == b.tile.suit()).collect();
    let lengths: Vec<usize> = rows.iter().map(|row| row.len()).collect();
    let is_wide = lengths.iter().any(|&length| length > 9);
    let last = props.choices.len().saturating_sub(1);
    let at = state.focused.min(last);

    let (own, now) = (tray.clone(), state.clone());
    let onkeydown = move |event: KeyboardEvent| {
        let plain = !(event.alt_key() || event.ctrl_key() || event.meta_key());
        let at = now.focused.min(last);
        let Some(next) = moved(at, &event.key(), &lengths).filter(|_| plain) else { return };
        event.prevent_default();
        let button =
            own.cast::<Element>().and_then(|tray| tray.query_selector_all("button").ok()?.get(next as u32));
        let _ = button.map(|button| button.unchecked_into::<HtmlElement>().focus());
    };
    let (follow, refuse, on_pick) = (state.clone(), state.clone(), props.on_pick.clone());
    // Handlers that stay the same let an untouched button skip its redraw.
    let on_focus = use_callback((), move |place, ()| follow.send(Action::Focus(place)));
    let on_press = use_latest(Callback::from(move |(tile, is_barred): (Tile, bool)| {
        refuse.send(Action::Refuse(is_barred.then_some(tile)));
        on_pick.emit(tile);
    }));
    let mut places = 0..;
    let mut button = |choice: &Choice| {
        let place = places.next().unwrap_or(0);
        let choice = choice.clone();
        html! {
            <Button
                {choice}
                {place}
                is_tab_stop={place == at}
                on_press={on_press.clone()}
                on_focus={on_focus.clone()}
            />
        }
    };
    let rows: Html =
        rows.iter().map(|row| html! { <div>{ for row.iter().map(&mut button) }</div> }).collect();
    let reason = props
        .choices
        .iter()
        .find(|choice| Some(choice.tile) == state.refused)
        .and_then(|choice| choice.barred.clone());
    html! {
        <div class={classes!("tile-picker", is_wide.then_some("wide"))}>
            <div ref={tray} role="toolbar" aria-label={props.label.clone()} {onkeydown}>{ rows }</div>
            <p role="status">{ reason.unwrap_or_default() }</p>
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct ButtonProps {
    choice: Choice,
    place: usize,
    is_tab_stop: bool,
    /// Given the tile, and whether it is barred.
    on_press: Callback<(Tile, bool)>,
    on_focus: Callback<usize>,
}

#[component]
fn Button(&ButtonProps { ref choice, place, is_tab_stop, ref on_press, ref on_focus }: &ButtonProps) -> Html {
    use_lang();
    let (tile, is_barred) = (choice.tile, choice.barred.is_some());
    let name = choice.caption.as_ref().map_or(Text::of(tile), |caption| Text::of(caption) + ": " + tile);
    html! {
        <button
            data-tile={tile.to_string()}
            tabindex={if is_tab_stop { "0" } else { "-1" }}
            aria-label={with_copies(name, choice.left)}
            aria-disabled={is_barred.then_some("true")}
            title={choice.barred.as_ref().map(Text::to_string)}
            onclick={on_press.reform(move |_| (tile, is_barred))}
            onfocus={on_focus.reform(move |_| place)}
        >
            { face(tile) }
            <span class="pips" data-left={choice.left.to_string()} />
            if let Some(caption) = &choice.caption { <small>{ caption.clone() }</small> }
        </button>
    }
}

/// Where a key takes the focus, among rows of these lengths.
fn moved(at: usize, key: &str, lengths: &[usize]) -> Option<usize> {
    let start = |row: usize| lengths[..row].iter().sum::<usize>();
    let (rows, count) = (lengths.len(), start(lengths.len()));
    let row = (0..rows).rfind(|&row| start(row) <= at)?;
    let in_row = |next: usize| start(next) + (at - start(row)).min(lengths[next] - 1);
    Some(match key {
        "ArrowRight" => (at + 1) % count,
        "ArrowLeft" => (at + count - 1) % count,
        "ArrowDown" => in_row((row + 1) % rows),
        "ArrowUp" => in_row((row + rows - 1) % rows),
        "Home" => start(row),
        "End" => start(row + 1) - 1,
        _ => return None,
    })
}
