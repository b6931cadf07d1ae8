//! Words in three languages. Each module keeps its own table, written with [`phrases!`].

mod lang;
mod text;

pub use lang::Lang;
pub use text::{Arg, Phrase, Text, fill, is_chinese, names_every_argument};

/// Declares words in English, Traditional Chinese and Simplified Chinese.
///
/// `NAME: "…", "…", "…";` is a [`Phrase`] constant. `name(a, b): "… {a} … {b}", …;` is a function that
/// returns [`Text`]. `{n|tile|tiles}` picks a form by whether `n` is 1. Pages set `` `this` `` as code.
/// A missing translation, or one that drops an argument, does not build.
macro_rules! phrases {
    ($($name:ident $(($($argument:ident),+))?: $en:literal, $hant:literal, $hans:literal;)*) => {
        $($crate::i18n::phrases!(@one $name $(($($argument),+))?: $en, $hant, $hans);)*
    };
    (@one $name:ident: $en:literal, $hant:literal, $hans:literal) => {
        pub const $name: $crate::i18n::Phrase = $crate::i18n::phrase!($en, $hant, $hans);
    };
    (@one $name:ident($($argument:ident),+): $en:literal, $hant:literal, $hans:literal) => {
        #[allow(clippy::too_many_arguments)]
        pub fn $name($($argument: impl $crate::i18n::Arg),+) -> $crate::i18n::Text {
            const {
                assert!(
                    $crate::i18n::names_every_argument([$en, $hant, $hans], &[$(stringify!($argument)),+]),
                    concat!("a translation of `", stringify!($name), "` drops an argument"),
                );
            }
            $crate::i18n::fill(
                $crate::i18n::phrase!($en, $hant, $hans),
                concat!($(stringify!($argument), " "),+),
                &[$(&$argument),+],
            )
        }
    };
}

/// One unnamed [`Phrase`], for use inside a constant table.
macro_rules! phrase {
    ($en:literal, $hant:literal, $hans:literal $(,)?) => {
        $crate::i18n::Phrase::packed(concat!($en, "\0", $hant, "\0", $hans))
    };
}

pub(crate) use {phrase, phrases};
