//! The entries of the tab's history. An entry's state is two lines: the id of its kept input, and its key.
//!
//! A reload, Back and Forward choose their address before the page hears of them, and the entry that is left
//! can no longer be written. So what it should hold is set aside under its key, until it is reached again.

use gloo::utils::window;

use super::storage;

const SET_ASIDE: &str = "xiti.v1.address.";

pub struct Entry {
    /// Xiti's own, since Firefox before 147 and Safari before 26.2 give entries none.
    pub key: String,
    pub kept_id: Option<String>,
    pub hash: String,
}

impl Entry {
    /// The entry that the tab is now on, with whatever was set aside for it.
    pub fn reach() -> Self {
        let state = window().history().and_then(|history| history.state()).ok();
        let state = state.and_then(|state| state.as_string()).unwrap_or_default();
        let (kept_id, key) = id_and_rest(&state);
        let mut entry = Self { key: key.into(), kept_id, hash: hash() };
        if key.is_empty() {
            entry.key = fresh_key();
            entry.replace();
        } else if let Some(text) = take_set_aside(key) {
            let (kept_id, hash) = id_and_rest(&text);
            (entry.kept_id, entry.hash) = (kept_id, hash.into());
            entry.replace();
        }
        entry
    }

    pub fn push(&self) {
        if let Ok(history) = window().history() {
            let _ = history.push_state_with_url(&self.id_and(&self.key).into(), "", Some(&self.hash));
        }
    }

    pub fn replace(&self) {
        if let Ok(history) = window().history() {
            let _ = history.replace_state_with_url(&self.id_and(&self.key).into(), "", Some(&self.hash));
        }
    }

    pub fn set_aside(&self) {
        storage::keep(Some([SET_ASIDE, &self.key].concat()), &self.id_and(&self.hash));
    }

    fn id_and(&self, rest: &str) -> String {
        [self.kept_id.as_deref().unwrap_or_default(), "\n", rest].concat()
    }
}

fn id_and_rest(text: &str) -> (Option<String>, &str) {
    let (id, rest) = text.split_once('\n').unwrap_or((text, ""));
    ((!id.is_empty()).then(|| id.into()), rest)
}

pub fn take_set_aside(key: &str) -> Option<String> {
    storage::take(&[SET_ASIDE, key].concat())
}

pub fn fresh_key() -> String {
    ((js_sys::Math::random() * 1e15) as u64).to_string()
}

pub fn hash() -> String {
    window().location().hash().unwrap_or_default()
}
