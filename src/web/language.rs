//! Words at the edge: in `html!`, a `Phrase` or `Text` stands for itself in the reader's language.

use std::cell::Cell;
use std::fmt;

use yew::html::IntoPropValue;
use yew::prelude::*;

use crate::i18n::{Arg, Lang, Phrase, Text};

thread_local! {
    /// The shell draws everything afresh when this changes.
    static LANG: Cell<Lang> = const { Cell::new(Lang::En) };
}

pub fn lang() -> Lang {
    LANG.get()
}

pub(super) fn set_lang(lang: Lang) {
    LANG.set(lang);
}

macro_rules! speak {
    ($($kind:ty),*) => {$(
        impl fmt::Display for $kind {
            fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
                formatter.write_str(self.in_lang(lang()))
            }
        }

        impl IntoPropValue<AttrValue> for $kind {
            fn into_prop_value(self) -> AttrValue {
                self.in_lang(lang()).to_owned().into()
            }
        }

        impl IntoPropValue<Option<AttrValue>> for $kind {
            fn into_prop_value(self) -> Option<AttrValue> {
                Some(self.into_prop_value())
            }
        }

        impl IntoPropValue<Html> for $kind {
            fn into_prop_value(self) -> Html {
                self.in_lang(lang()).into()
            }
        }
    )*};
}

speak!(Phrase, Text);

/// Words in which `` `this` `` is set as code.
pub fn prose(words: impl Arg) -> Html {
    with_code(&words.word(lang()))
}

/// [`prose`], with a paragraph for each line.
pub fn paragraphs(words: impl Arg) -> Html {
    words.word(lang()).lines().map(|line| html! { <p>{ with_code(line) }</p> }).collect()
}

fn with_code(line: &str) -> Html {
    let piece = |(at, piece): (usize, &str)| {
        if at % 2 == 1 {
            html! { <code>{ piece }</code> }
        } else {
            piece.into()
        }
    };
    line.split('`').enumerate().map(piece).collect()
}
