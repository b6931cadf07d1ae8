//! Words at the edge: in `html!`, a `Phrase` or `Text` stands for itself in the reader's language.

use std::cell::Cell;
use std::fmt;

use yew::html::IntoPropValue;
use yew::prelude::*;

use crate::i18n::{Arg, Lang, Phrase, Text};

thread_local! {
    /// The context's value, for `Display`, which cannot call a hook.
    static LANG: Cell<Lang> = const { Cell::new(Lang::En) };
}

/// The reader's language, outside a component's own body. Words that it gives are for drawing: keep a `Text`
/// in state, never a `String`, and name [`use_lang`]'s result among what a memo or an effect depends on.
pub fn lang() -> Lang {
    LANG.get()
}

/// Has the component drawn again when the language changes. Every component calls it, as a test requires,
/// since any function that it calls may draw words.
#[hook]
pub fn use_lang() -> Lang {
    use_context().unwrap_or_else(lang)
}

/// [`use_lang`] for a struct component, which gets `message` for as long as it keeps the result.
pub fn follow_lang<C: Component>(
    context: &Context<C>,
    message: fn() -> C::Message,
) -> Option<ContextHandle<Lang>> {
    let scope = context.link();
    scope.context(scope.callback(move |_| message())).map(|(_, handle)| handle)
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
