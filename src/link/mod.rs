//! A page's state as the part of its address after `#`: `#/<slug>?<key>=<value>&...`.

mod carrying;
mod key;
pub mod keys;
mod packing;
mod route;
#[cfg(test)]
mod tests;
pub mod undo;
mod words;

use std::rc::Rc;

use carrying::Input;
pub use carrying::{Anonymiser, Carried};
pub(crate) use key::declare_keys;
pub use key::{Declaration, Key, Life, Value};
pub use packing::{TIGHTEST, allow_packing, pack, pack_bytes, sum_of, unpack, unpack_bytes};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, PercentEncode, percent_decode_str, utf8_percent_encode};
pub use route::{Route, Tab};
use words::{DAMAGED, NOT_KEPT};

use crate::i18n::Phrase;

/// Far more than any page writes. Reading each of a million would hold the page for minutes.
const MOST_KEYS: usize = 200;
/// A full stop is escaped too, since chat apps leave a last one out of the link.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_');

#[derive(Debug, Clone, PartialEq, Default)]
pub struct Link {
    pub route: Route,
    /// Why the link's input could not be read.
    pub fault: Option<Phrase>,
    input: Option<Rc<Input>>,
    anonymiser: Option<Anonymiser>,
    keys: Vec<(String, String)>,
}

impl Link {
    pub fn parse(hash: &str) -> Self {
        let hash = hash.trim_start_matches('#');
        let (path, query) = hash.split_once(['?', '&']).unwrap_or((hash, ""));
        let path = percent_decode_str(path).decode_utf8_lossy();
        let mut link = Self { route: Route::parse(&path), ..Self::default() };
        let (mut last_input, mut sum) = (None, "");
        for (key, value) in query.split('&').filter_map(|pair| pair.split_once('=')).take(MOST_KEYS) {
            match key {
                "in" | "z" => last_input = Some((key, value)),
                "zsum" => sum = value,
                _ => link.put(key, Some(unescape(value).unwrap_or_else(|_| value.to_owned()))),
            }
        }
        match last_input {
            Some((key, value)) => link.read_input(key, value, sum),
            None => link.fault = (!sum.is_empty()).then_some(DAMAGED),
        }
        link
    }

    /// The same link, from whose address that takes the names in this input and in any later one.
    pub fn anonymised_by(mut self, anonymiser: Option<Anonymiser>) -> Self {
        let Some(Anonymiser(anonymise)) = anonymiser.filter(|_| self.anonymiser.is_none()) else {
            return self;
        };
        self.anonymiser = anonymiser;
        let is_leaking = |text: &Rc<str>| self.carried() == Carried::Whole && anonymise(text).is_some();
        match self.input().cloned().filter(is_leaking) {
            Some(text) => self.with_input(text),
            None => self,
        }
    }

    /// For an address that left some of its input out: puts back the `whole` of it, if that was kept.
    pub fn restored(self, whole: Option<Rc<str>>) -> Self {
        match (whole, self.input().cloned()) {
            (Some(whole), public) => Self { input: Some(Input::behind(whole, public).into()), ..self },
            (None, None) => Self { fault: Some(NOT_KEPT), ..self },
            (None, Some(_)) => self,
        }
    }

    /// A link to another page, in the same language and the same frame as this one.
    pub fn to(&self, slug: &str) -> Self {
        let anonymiser = self.anonymiser.filter(|_| self.route.slug() == Some(slug));
        Self { route: Route::Page { slug: slug.into(), tab: Tab::Main }, anonymiser, ..self.to_catalogue() }
    }

    pub fn to_catalogue(&self) -> Self {
        let keys = self.keys.iter().filter(|(name, _)| life_of(name, &[]) == Life::Site).cloned().collect();
        Self { keys, ..Self::default() }
    }

    pub fn hash(&self) -> String {
        let input = self.input.as_ref().and_then(|input| input.written()).map(str::to_owned);
        let keys = self.keys.iter().map(|(key, value)| format!("{}={}", escape(key), escape(value)));
        let query = input.into_iter().chain(keys).collect::<Vec<_>>().join("&");
        format!("#{}{}{query}", self.route, if query.is_empty() { "" } else { "?" })
    }

    pub fn input(&self) -> Option<&Rc<str>> {
        self.input.as_ref().map(|input| &input.text)
    }

    pub fn set_input(&mut self, text: impl Into<Rc<str>>) {
        self.input = Some(Input::new(text.into(), self.anonymiser).into());
    }

    /// A link to another tab of this page. `own` are the keys of the tab that is left: the other may be in
    /// another download, so each clears up after itself.
    pub fn to_tab(&self, tab: Tab, own: &[&[Declaration]]) -> Self {
        let mut link = Self { route: self.route.on(tab), ..self.clone() };
        link.keys.retain(|(name, _)| life_of(name, own) != Life::Tab);
        link
    }

    pub fn without_input(self) -> Self {
        Self { input: None, ..self }
    }

    pub fn with_input(mut self, text: impl Into<Rc<str>>) -> Self {
        self.set_input(text);
        self
    }

    /// How much of the input [`Self::hash`] holds.
    pub fn carried(&self) -> Carried {
        self.input.as_ref().map_or(Carried::Whole, |input| input.carried())
    }

    /// `None` where the key is absent, or holds no value of its type.
    pub fn get<T: Value>(&self, key: Key<T>) -> Option<T> {
        self.text_of(key.name).and_then(T::read)
    }

    /// Whether the key is there, readable or not.
    pub fn has<T>(&self, key: Key<T>) -> bool {
        self.text_of(key.name).is_some()
    }

    /// Whether it holds a key that only its page knows, such as the moves played on a board.
    pub fn has_own_keys(&self) -> bool {
        self.keys.iter().any(|(name, _)| keys::KEYS.iter().all(|shared| shared.name != name))
    }

    pub fn is_on(&self, key: Key<bool>) -> bool {
        self.get(key) == Some(true)
    }

    pub fn set<T: Value>(&mut self, key: Key<T>, value: T) {
        self.put(key.name, value.write());
    }

    pub fn remove<T>(&mut self, key: Key<T>) {
        self.put(key.name, None);
    }

    pub fn with<T: Value>(mut self, key: Key<T>, value: T) -> Self {
        self.set(key, value);
        self
    }

    pub fn without<T>(mut self, key: Key<T>) -> Self {
        self.remove(key);
        self
    }

    /// The step shown, if a lesson is open. Anything but a number means the first.
    pub fn step(&self) -> Option<usize> {
        self.has(keys::STEP).then(|| self.get(keys::STEP).unwrap_or(0))
    }

    fn text_of(&self, name: &str) -> Option<&str> {
        self.keys.iter().find(|(known, _)| known == name).map(|(_, text)| text.as_str())
    }

    fn put(&mut self, name: &str, text: Option<String>) {
        match (self.keys.iter().position(|(known, _)| known == name), text) {
            (Some(at), Some(text)) => self.keys[at].1 = text,
            (Some(at), None) => drop(self.keys.remove(at)),
            (None, Some(text)) => self.keys.push((name.to_owned(), text)),
            (None, None) => {}
        }
    }

    fn read_input(&mut self, key: &str, value: &str, sum: &str) {
        match unescape(value).and_then(|value| if key == "z" { unpack(&value, sum) } else { Ok(value) }) {
            Ok(text) => {
                let sum = if key == "z" && !sum.is_empty() { format!("&zsum={sum}") } else { String::new() };
                self.input = Some(Input::received(text, format!("{key}={value}{sum}")).into());
            }
            Err(fault) => self.fault = Some(fault),
        }
    }
}

fn life_of(name: &str, own: &[&[Declaration]]) -> Life {
    keys::KEYS
        .iter()
        .chain(own.iter().copied().flatten())
        .find(|key| key.name == name)
        .map_or(Life::Page, |key| key.life)
}

fn escape(text: &str) -> PercentEncode<'_> {
    utf8_percent_encode(text, ESCAPED)
}

fn unescape(value: &str) -> Result<String, Phrase> {
    let ends_inside_escape = value.rsplit_once('%').is_some_and(|(_, last)| last.len() < 2);
    // Form encoders, such as URLSearchParams, write a space as `+` and leave little else unescaped.
    let is_form_encoded = !value.contains("%20")
        && value.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"%+*-._~".contains(&byte));
    let value = if is_form_encoded { value.replace('+', " ") } else { value.to_owned() };
    let text = percent_decode_str(&value).decode_utf8().ok().filter(|_| !ends_inside_escape);
    text.map(String::from).ok_or(DAMAGED)
}
