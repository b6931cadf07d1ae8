//! A page's state as the part of its address after `#`: `#/<slug>?<key>=<value>&...`.

mod key;
pub mod keys;
mod route;

use std::cell::OnceCell;
use std::rc::Rc;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
pub(crate) use key::declare_keys;
pub use key::{Declaration, Key, Life, Value};
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
pub use route::{Route, Tab};

use crate::i18n::{Phrase, phrases};

/// The most that a `z` value may unpack to.
const UNPACKED_LIMIT: usize = 1 << 20;
/// The longest input that is written to an address. Packing more would hold the page up.
const WRITTEN_LIMIT: usize = 256 << 10;
/// Far more than any page writes. Reading each of a million would hold the page for minutes.
const MOST_KEYS: usize = 200;
/// A full stop is escaped too, since chat apps leave a last one out of the link.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_');

phrases! {
    DAMAGED: "This link is cut short or damaged, so its input cannot be read. Ask for the link again, or start from a sample.", "這個連結不完整或已損壞，讀不出裡面的輸入。請重新索取連結，或從例子開始。", "这个链接不完整或已损坏，读不出里面的输入。请重新索取链接，或从样例开始。";
    TOO_LARGE: "This link unpacks to more than the limit of 1 MiB. Ask for the input as a file instead.", "這個連結解壓縮後超過 1 MiB 的上限。請改用檔案傳送輸入。", "这个链接解压后超过 1 MiB 的上限。请改用文件传送输入。";
}

#[derive(Debug, Clone, PartialEq, Default)]
pub struct Link {
    pub route: Route,
    /// Why the link's input could not be read.
    pub fault: Option<Phrase>,
    input: Option<Rc<Input>>,
    keys: Vec<(String, String)>,
}

#[derive(Debug)]
struct Input {
    text: Rc<str>,
    /// `in=…` or `z=…`; `None` where the text is too large.
    written: OnceCell<Option<String>>,
}

impl PartialEq for Input {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.text, &other.text) || self.text == other.text
    }
}

impl Link {
    pub fn parse(hash: &str) -> Self {
        let hash = hash.trim_start_matches('#');
        let (path, query) = hash.split_once(['?', '&']).unwrap_or((hash, ""));
        let path = percent_decode_str(path).decode_utf8_lossy();
        let mut link = Self { route: Route::parse(&path), ..Self::default() };
        let mut last_input = None;
        for (key, value) in query.split('&').filter_map(|pair| pair.split_once('=')).take(MOST_KEYS) {
            match key {
                "in" | "z" => last_input = Some((key, value)),
                _ => link.put(key, Some(unescape(value).unwrap_or_else(|_| value.to_owned()))),
            }
        }
        if let Some((key, value)) = last_input {
            link.read_input(key, value);
        }
        link
    }

    /// A link to another page, in the same language and the same frame as this one.
    pub fn to(&self, slug: &str) -> Self {
        Self { route: Route::Page { slug: slug.into(), tab: Tab::Main }, ..self.to_catalogue() }
    }

    pub fn to_catalogue(&self) -> Self {
        let keys = self.keys.iter().filter(|(name, _)| life_of(name, &[]) == Life::Site).cloned().collect();
        Self { keys, ..Self::default() }
    }

    pub fn hash(&self) -> String {
        let escape = |text| utf8_percent_encode(text, ESCAPED);
        let input = self.written_input().map(str::to_owned);
        let keys = self.keys.iter().map(|(key, value)| format!("{}={}", escape(key), escape(value)));
        let query = input.into_iter().chain(keys).collect::<Vec<_>>().join("&");
        format!("#{}{}{query}", self.route, if query.is_empty() { "" } else { "?" })
    }

    pub fn input(&self) -> Option<&Rc<str>> {
        self.input.as_ref().map(|input| &input.text)
    }

    pub fn set_input(&mut self, text: impl Into<Rc<str>>) {
        self.input = Some(Rc::new(Input { text: text.into(), written: OnceCell::new() }));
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

    /// Whether there is input that [`Self::hash`] leaves out.
    pub fn is_too_large(&self) -> bool {
        self.input().is_some_and(|text| text.len() > WRITTEN_LIMIT) && self.written_input().is_none()
    }

    /// `None` where the key is absent, or holds no value of its type.
    pub fn get<T: Value>(&self, key: Key<T>) -> Option<T> {
        self.text_of(key.name).and_then(T::read)
    }

    /// Whether the key is there, readable or not.
    pub fn has<T>(&self, key: Key<T>) -> bool {
        self.text_of(key.name).is_some()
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

    fn read_input(&mut self, key: &str, value: &str) {
        match unescape(value).and_then(|value| if key == "z" { unpack(&value) } else { Ok(value) }) {
            Ok(text) => {
                // What came in a link can go out in one, however large.
                let as_given = (text.len() > WRITTEN_LIMIT).then(|| Some(format!("{key}={value}")));
                let written = as_given.map(OnceCell::from).unwrap_or_default();
                self.input = Some(Rc::new(Input { text: text.into(), written }));
            }
            Err(fault) => self.fault = Some(fault),
        }
    }

    fn written_input(&self) -> Option<&str> {
        let Input { text, written } = &**self.input.as_ref()?;
        let shorter = || {
            let (plain, packed) =
                (format!("in={}", utf8_percent_encode(text, ESCAPED)), format!("z={}", pack(text)));
            if packed.len() < plain.len() { packed } else { plain }
        };
        written.get_or_init(|| (text.len() <= WRITTEN_LIMIT).then(shorter)).as_deref()
    }
}

fn life_of(name: &str, own: &[&[Declaration]]) -> Life {
    keys::KEYS
        .iter()
        .chain(own.iter().copied().flatten())
        .find(|key| key.name == name)
        .map_or(Life::Page, |key| key.life)
}

/// Raw DEFLATE as base64url, the form of `z`.
pub fn pack(text: &str) -> String {
    let level = if text.len() > 32 << 10 { 1 } else { 9 };
    URL_SAFE_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec(text.as_bytes(), level))
}

pub fn unpack(packed: &str) -> Result<String, Phrase> {
    let bytes = URL_SAFE_NO_PAD.decode(packed.trim_end_matches('=')).map_err(|_| DAMAGED)?;
    let bytes = decompress_to_vec_with_limit(&bytes, UNPACKED_LIMIT)
        .map_err(|error| if error.status == TINFLStatus::HasMoreOutput { TOO_LARGE } else { DAMAGED })?;
    String::from_utf8(bytes).map_err(|_| DAMAGED)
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

#[cfg(test)]
mod tests {
    use proptest::prelude::any;

    use super::*;
    use crate::i18n::Lang;
    use crate::testing::{damaged, for_all};

    declare_keys! {
        SEED: u64 = "seed", Page;
        CURSOR: usize = "cursor", Tab;
    }

    fn input_of(hash: &str) -> String {
        Link::parse(hash).input().unwrap().to_string()
    }

    #[test]
    fn reads_what_people_and_chat_apps_write() {
        let link = Link::parse("#/some-page&shareTo=weixin?in=1");
        assert_eq!((link.route.slug(), link.input()), (Some("some-page"), None));
        let link = Link::parse("#/a/check/?lang=zh-Hant&x&step=3");
        assert_eq!(
            (link.route.tab(), link.get(keys::LANG), link.step()),
            (Some(Tab::Check), Some(Lang::Hant), Some(3))
        );
        assert_eq!(input_of("#/a?in=37+23"), "37 23");
        assert_eq!(input_of("#/a?in=x^2+1"), "x^2+1");
        assert_eq!(input_of("#/a?in=+1%20+2"), "+1 +2");
        assert_eq!(input_of("#/a?in="), "");
    }

    #[test]
    fn a_key_is_read_as_its_type() {
        let link = Link::parse("#/a?seed=x&cursor=7&embed=yes&spaces=1");
        assert_eq!((link.has(SEED), link.get(SEED), link.get(CURSOR)), (true, None, Some(7)));
        assert_eq!((link.is_on(keys::EMBED), link.is_on(keys::SPACES)), (false, true));
        assert_eq!(link.with(SEED, 5).with(keys::SPACES, false).hash(), "#/a?seed=5&cursor=7&embed=yes");
    }

    #[test]
    fn a_step_past_all_counting_is_the_last() {
        let step = |text: &str| Link::parse(&format!("#/a?step={text}")).step();
        assert_eq!(step(&"9".repeat(30)), Some(usize::MAX));
        assert_eq!([step(""), step("-1"), step(&("9".repeat(30) + "x"))], [Some(0); 3]);
        assert_eq!(Link::parse("#/a").step(), None);
    }

    #[test]
    fn each_key_stays_as_long_as_it_is_declared_to() {
        let link = Link::parse("#/a?in=1&step=2&cursor=3&seed=4&unknown=5&lang=en");
        assert_eq!(link.to_tab(Tab::Check, &[KEYS]).hash(), "#/a/check?in=1&seed=4&unknown=5&lang=en");
        assert_eq!(link.to("b").hash(), "#/b?lang=en");
    }

    #[test]
    fn writes_the_shorter_form() {
        let hash = |text: &str| Link::default().to("a").with_input(text).hash();
        assert_eq!(hash("2019 9"), "#/a?in=2019%209");
        assert!(hash(&"1 ".repeat(40)).starts_with("#/a?z="));
    }

    #[test]
    fn a_cut_link_is_a_fault() {
        let packed = pack(&"12 34 56 78 90\n".repeat(9));
        for cut in 0..packed.len() {
            assert_eq!(Link::parse(&format!("#/a?z={}", &packed[..cut])).fault, Some(DAMAGED), "{cut}");
        }
        assert_eq!(Link::parse("#/a?in=1%2").fault, Some(DAMAGED));
        assert_eq!(Link::parse("#/a?in=%E4%B8").fault, Some(DAMAGED));
    }

    #[test]
    fn limits_hold_both_ways() {
        let at_limit = format!("#/a?z={}", pack(&"0".repeat(UNPACKED_LIMIT)));
        assert_eq!(Link::parse(&at_limit).hash(), at_limit);
        assert_eq!(unpack(&pack(&"0".repeat(UNPACKED_LIMIT + 1))), Err(TOO_LARGE));
        assert!(Link::default().with_input("0".repeat(WRITTEN_LIMIT + 1)).is_too_large());
    }

    #[test]
    fn only_the_last_input_is_read() {
        let link = Link::parse("#/a?z=damaged&in=1&in=2");
        assert_eq!((link.fault, link.input().map(|text| &**text)), (None, Some("2")));
    }

    #[test]
    fn keys_past_the_limit_are_ignored() {
        let link =
            Link::parse(&(0..300_000).fold("#/a?".to_owned(), |hash, key| hash + &format!("{key}=1&")));
        assert_eq!((link.keys.len(), link.text_of("0")), (MOST_KEYS, Some("1")));
    }

    #[test]
    fn any_state_survives_the_round_trip() {
        for_all(300, any::<(String, String)>(), |(text, value)| {
            let link = Link::default().to("a").with_input(text).with(keys::FOCUS, value);
            assert_eq!(Link::parse(&link.hash()), link);
        });
    }

    #[test]
    fn damaged_links_never_panic() {
        let links = vec![format!("#/a?z={}&step=2", pack("1 2 3 1 2 3 1 2 3")), "#/a/b?in=%E6%A2%9D".into()];
        for_all(1000, damaged(links), |hash| assert!(Link::parse(&hash).hash().starts_with("#/")));
    }
}
