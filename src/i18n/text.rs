//! Text that holds all three languages, so that logic never needs to know who is reading.

use std::borrow::Cow;
use std::ops::Add;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Lang, phrase};

/// Fixed words. The three languages share one string, which keeps tables small in wasm.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Phrase(&'static str);

impl Phrase {
    pub const fn packed(translations: &'static str) -> Self {
        Self(translations)
    }

    pub fn in_lang(self, lang: Lang) -> &'static str {
        self.0.split('\0').nth(lang as usize).unwrap_or_default()
    }
}

/// Words with their values filled in. Cheap to clone.
#[derive(Debug, Clone, PartialEq, Eq, Default, Serialize, Deserialize)]
pub struct Text(Rc<[String; 3]>);

impl Text {
    /// Any value, phrase or text as `Text`.
    pub fn of(value: impl Arg) -> Self {
        Self::build(&|lang| value.word(lang).into_owned())
    }

    pub fn in_lang(&self, lang: Lang) -> &str {
        &self.0[lang as usize]
    }

    pub fn join(items: impl IntoIterator<Item = impl Arg>, separator: impl Arg) -> Self {
        let items: Vec<_> = items.into_iter().map(Self::of).collect();
        Self::build(&|lang| {
            items.iter().map(|item| item.in_lang(lang)).collect::<Vec<_>>().join(&separator.word(lang))
        })
    }

    /// "a, b, c", with each language's own comma.
    pub fn list(items: impl IntoIterator<Item = impl Arg>) -> Self {
        Self::join(items, phrase!(", ", "、", "、"))
    }

    /// Whole sentences in a row. Chinese puts no space between them.
    pub fn sentences(items: impl IntoIterator<Item = impl Arg>) -> Self {
        Self::join(items, phrase!(" ", "", ""))
    }

    fn build(word: &dyn Fn(Lang) -> String) -> Self {
        Self(Rc::new(Lang::ALL.map(word)))
    }
}

impl<T: Arg> Add<T> for Text {
    type Output = Self;

    fn add(self, tail: T) -> Self {
        Self::build(&|lang| [self.in_lang(lang), &tail.word(lang)].concat())
    }
}

impl From<Phrase> for Text {
    fn from(phrase: Phrase) -> Self {
        Self::of(phrase)
    }
}

/// Something that can stand in a sentence. Implement it for domain types such as tiles and pieces.
pub trait Arg {
    fn word(&self, lang: Lang) -> Cow<'_, str>;
}

impl Arg for Phrase {
    fn word(&self, lang: Lang) -> Cow<'_, str> {
        self.in_lang(lang).into()
    }
}

impl Arg for Text {
    fn word(&self, lang: Lang) -> Cow<'_, str> {
        self.in_lang(lang).into()
    }
}

impl<T: Arg + ?Sized> Arg for &T {
    fn word(&self, lang: Lang) -> Cow<'_, str> {
        T::word(self, lang)
    }
}

macro_rules! same_in_every_language {
    ($($kind:ty),*) => {$(
        impl Arg for $kind {
            fn word(&self, _: Lang) -> Cow<'_, str> {
                self.to_string().into()
            }
        }
    )*};
}

same_in_every_language!(
    str,
    String,
    Cow<'_, str>,
    char,
    u8,
    u16,
    u32,
    u64,
    u128,
    usize,
    i8,
    i16,
    i32,
    i64,
    i128
);

/// Fills a template in one pass, so braces inside a value are never read as placeholders.
pub fn fill(template: Phrase, names: &str, values: &[&dyn Arg]) -> Text {
    Text::build(&|lang| {
        let template = template.in_lang(lang);
        let mut pieces = template.split('{');
        let mut filled = String::with_capacity(2 * template.len());
        filled += pieces.next().unwrap_or_default();
        for piece in pieces {
            let replaced = piece.split_once('}').and_then(|(placeholder, rest)| {
                let mut parts = placeholder.split('|');
                let name = parts.next()?;
                let value = values.get(names.split(' ').position(|known| known == name)?)?.word(lang);
                append(&mut filled, parts.nth(usize::from(value != "1")).unwrap_or(&value));
                append(&mut filled, rest);
                Some(())
            });
            if replaced.is_none() {
                filled.extend(["{", piece]);
            }
        }
        filled
    })
}

pub fn is_chinese(letter: char) -> bool {
    ('\u{4e00}'..='\u{9fff}').contains(&letter)
}

/// A template has a space beside a value that may be code, and it goes if the value is Chinese.
fn append(left: &mut String, right: &str) {
    if !right.is_ascii() {
        let (bare_left, bare_right) = (left.trim_end_matches(' '), right.trim_start_matches(' '));
        if bare_left.ends_with(is_chinese) && bare_right.starts_with(is_chinese) {
            left.truncate(bare_left.len());
            return *left += bare_right;
        }
    }
    *left += right;
}

/// The compile-time check behind `phrases!`.
pub const fn names_every_argument(templates: [&str; 3], names: &[&str]) -> bool {
    let mut pair = 0;
    while pair < 3 * names.len() {
        if !has_placeholder(templates[pair % 3].as_bytes(), names[pair / 3].as_bytes()) {
            return false;
        }
        pair += 1;
    }
    true
}

const fn has_placeholder(template: &[u8], name: &[u8]) -> bool {
    let mut at = 0;
    while at + name.len() + 1 < template.len() {
        if template[at] == b'{' && matches!(template[at + name.len() + 1], b'}' | b'|') {
            let mut same = 0;
            while same < name.len() && template[at + 1 + same] == name[same] {
                same += 1;
            }
            if same == name.len() {
                return true;
            }
        }
        at += 1;
    }
    false
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::i18n::phrases;

    phrases! {
        HAND: "the hand", "手牌", "手牌";
        holds(owner, n): "{owner} holds {n} {n|tile|tiles} = {0}", "{owner}有 {n} 張", "{owner}有 {n} 张";
    }

    #[test]
    fn fills_each_language_and_picks_plurals() {
        assert_eq!(holds(HAND, 1).in_lang(Lang::En), "the hand holds 1 tile = {0}");
        assert_eq!(holds(HAND, 4).in_lang(Lang::En), "the hand holds 4 tiles = {0}");
        assert_eq!(holds(HAND, 4).in_lang(Lang::Hans), "手牌有 4 张");
    }

    #[test]
    fn no_space_is_left_between_chinese_characters() {
        let reads = phrase!("reads {what} once", "讀取 {what} 一次", "读取 {what} 一次");
        let filled = |what: &dyn Arg| fill(reads, "what", &[what]);
        assert_eq!(filled(&HAND).in_lang(Lang::En), "reads the hand once");
        assert_eq!(filled(&HAND).in_lang(Lang::Hant), "讀取手牌一次");
        assert_eq!(filled(&"`a`").in_lang(Lang::Hant), "讀取 `a` 一次");
    }

    #[test]
    fn values_are_never_templates() {
        assert_eq!(holds("{n}", 2).in_lang(Lang::Hant), "{n}有 2 張");
    }

    #[test]
    fn a_dropped_argument_is_caught() {
        assert!(!names_every_argument(["{n}", "{n}", "n"], &["n"]));
    }
}
