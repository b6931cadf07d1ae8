//! A key of a link: its name, the type of its value, and how long it stays.

use std::marker::PhantomData;
use std::num::IntErrorKind;

use crate::i18n::Lang;

/// Declares the keys of one page or tab, as `NAME: Type = "name", Life;`, and `KEYS`, which lists them.
/// The page hands `KEYS` to its heading, whose tabs then know what to leave behind.
macro_rules! declare_keys {
    ($($(#[$doc:meta])* $key:ident: $value:ty = $name:literal, $life:ident;)+) => {
        $($(#[$doc])* pub const $key: $crate::link::Key<$value> = $crate::link::Key::named($name);)+

        pub const KEYS: &[$crate::link::Declaration] =
            &[$($crate::link::Declaration { name: $name, life: $crate::link::Life::$life }),+];
    };
}

pub(crate) use declare_keys;

/// What a key stays in the link for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Life {
    /// Until a change between the exercise and its Check tab.
    Tab,
    /// Through every tab of its page. So does a key that nobody has declared.
    Page,
    /// From page to page. Only for [shared keys](super::keys), since no page knows another's.
    Site,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Declaration {
    pub name: &'static str,
    pub life: Life,
}

/// Made by [`declare_keys!`].
pub struct Key<T> {
    pub(super) name: &'static str,
    value: PhantomData<fn() -> T>,
}

impl<T> Key<T> {
    pub const fn named(name: &'static str) -> Self {
        Self { name, value: PhantomData }
    }
}

impl<T> Clone for Key<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Key<T> {}

/// What a key can hold.
pub trait Value: Sized {
    fn read(text: &str) -> Option<Self>;

    /// `None` for the value that is written by leaving the key out.
    fn write(&self) -> Option<String>;
}

impl Value for bool {
    fn read(text: &str) -> Option<Self> {
        Some(text == "1")
    }

    fn write(&self) -> Option<String> {
        self.then(|| "1".into())
    }
}

impl Value for String {
    fn read(text: &str) -> Option<Self> {
        Some(text.into())
    }

    fn write(&self) -> Option<String> {
        Some(self.clone())
    }
}

/// A place in a list, where a number past all counting means the last.
impl Value for usize {
    fn read(text: &str) -> Option<Self> {
        let is_digits = text.bytes().all(|byte| byte.is_ascii_digit());
        match text.parse::<Self>() {
            Err(error) if is_digits && *error.kind() == IntErrorKind::PosOverflow => Some(Self::MAX),
            number => number.ok(),
        }
    }

    fn write(&self) -> Option<String> {
        Some(self.to_string())
    }
}

macro_rules! numbers {
    ($($number:ty),*) => {$(
        impl Value for $number {
            fn read(text: &str) -> Option<Self> {
                text.parse().ok()
            }

            fn write(&self) -> Option<String> {
                Some(self.to_string())
            }
        }
    )*};
}

numbers!(u32, u64);

impl Value for Lang {
    fn read(text: &str) -> Option<Self> {
        Self::from_tag(text)
    }

    fn write(&self) -> Option<String> {
        Some(self.tag().into())
    }
}
