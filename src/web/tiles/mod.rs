//! Mahjong tiles, drawn by the style sheet. Any ancestor sets their width with the CSS variable `--tile`.

mod picker;

pub use picker::{Choice, Picker};
use yew::prelude::*;

use super::lang;
use crate::i18n::{Arg, Text, phrases};
use crate::mahjong::{Meld, Shape, Tile};

phrases! {
    FACE_DOWN: "face-down tile", "蓋著的牌", "扣着的牌";
}

/// How to draw one tile: `Drawn::new(tile).turned(true).class("lit").html()`.
#[derive(Default)]
pub struct Drawn {
    tile: Option<Tile>,
    turned: bool,
    class: Classes,
    flip: Option<String>,
    note: Option<Text>,
}

impl Drawn {
    /// `None` is a tile's back.
    pub fn new(tile: impl Into<Option<Tile>>) -> Self {
        Self { tile: tile.into(), ..Self::default() }
    }

    /// Sideways, as a called tile or a riichi discard lies.
    pub fn turned(self, turned: bool) -> Self {
        Self { turned, ..self }
    }

    /// The style sheet has `lit`, `dim` and `marked`.
    pub fn class(mut self, class: impl Into<Classes>) -> Self {
        self.class.push(class);
        self
    }

    /// Its `data-flip` name, so that it glides between scenes.
    pub fn flip(self, name: impl ToString) -> Self {
        Self { flip: Some(name.to_string()), ..self }
    }

    /// Spoken after its name, to say what a mark shows.
    pub fn note(self, note: Option<impl Into<Text>>) -> Self {
        Self { note: note.map(Into::into), ..self }
    }

    pub fn html(self) -> Html {
        let name = self.tile.as_ref().map_or(FACE_DOWN.word(lang()), |tile| tile.word(lang()));
        let label = self.note.map_or_else(|| name.to_string(), |note| format!("{name}, {note}"));
        let code = self.tile.map_or("back".into(), |tile| tile.to_string());
        // Only a turned face needs an element of its own, and a page may hold hundreds of tiles.
        let (upright, turned) = if self.turned { (None, Some(code)) } else { (Some(code), None) };
        html! {
            <span
                class={classes!("tile", self.turned.then_some("turned"), self.class)}
                role="img"
                aria-label={label}
                data-face={upright}
                data-flip={self.flip}
                data-index={self.tile.and_then(index)}
            >
                { turned.map(|code| html! { <i data-face={code} /> }) }
            </span>
        }
    }
}

pub fn face(tile: Tile) -> Html {
    Drawn::new(tile).html()
}

/// Tiles side by side, which never wrap.
pub fn row(tiles: impl IntoIterator<Item = Tile>) -> Html {
    html! { <span class="tile-row">{ for tiles.into_iter().map(face) }</span> }
}

/// As it lies on a table: an open one has a tile turned, and a closed kan has its ends face down.
pub fn meld(meld: Meld) -> Html {
    let mut tiles: Vec<_> = meld.tiles().map(Some).collect();
    if meld.shape == Shape::Kan && !meld.open {
        tiles = vec![None, tiles[0], tiles[1], None];
    }
    let drawn =
        tiles.into_iter().enumerate().map(|(at, tile)| Drawn::new(tile).turned(meld.open && at == 0).html());
    html! { <span class="tile-row">{ for drawn }</span> }
}

/// A corner mark for readers who do not know the characters. It shows in English only.
fn index(tile: Tile) -> Option<&'static str> {
    let at = match tile.kind() {
        kind @ 0..9 => kind,
        kind @ 27..31 => kind - 18,
        _ => return None,
    };
    "123456789ESWN".get(at..=at)
}
