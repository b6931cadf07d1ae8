//! How the link asks for boards to be drawn.

use yew::prelude::*;

use crate::i18n::Lang;
use crate::link::keys::WORKSHEET;
use crate::link::{Value, declare_keys};
use crate::web::{use_lang, use_link};
use crate::xiangqi::Notation;
use crate::xiangqi::diagram::Look;

declare_keys! {
    FLIP: bool = "flip", Page;
    LETTERS: bool = "letters", Page;
    NOTATION: Notation = "notation", Page;
}

/// In the order of [`Notation::ALL`].
const NOTATION_NAMES: [&str; 4] = ["ij", "iccs", "wxf", "chinese"];

impl Value for Notation {
    fn read(text: &str) -> Option<Self> {
        NOTATION_NAMES.iter().position(|name| *name == text).map(|at| Self::ALL[at])
    }

    fn write(&self) -> Option<String> {
        Some(NOTATION_NAMES[*self as usize].into())
    }
}

/// A page's notation where the link names none. Without one it is ICCS.
#[derive(Clone, Copy, PartialEq)]
pub struct UsualNotation {
    /// That of the output, and so of a worksheet.
    pub printed: Notation,
    pub in_chinese: Notation,
}

impl UsualNotation {
    /// Applies to every board in `page`.
    pub fn around(self, page: Html) -> Html {
        html! { <ContextProvider<Self> context={self}>{ page }</ContextProvider<Self>> }
    }
}

#[hook]
pub fn use_look() -> Look {
    let (link, lang) = (use_link(), use_lang());
    let usual = match use_context::<UsualNotation>() {
        Some(usual) if lang == Lang::En || link.has(WORKSHEET) => usual.printed,
        Some(usual) => usual.in_chinese,
        None => Notation::Iccs,
    };
    Look {
        flipped: link.is_on(FLIP),
        lettered: link.is_on(LETTERS),
        notation: link.get(NOTATION).unwrap_or(usual),
        lang,
    }
}
