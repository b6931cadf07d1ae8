//! Keeps the open files in step with a storage that other tabs write to as well.

use super::{Action, OpenFiles};
use crate::check::draft::{self, Draft};
use crate::i18n::phrases;

phrases! {
    OVERTAKEN: "Another tab has changed this program, so its version is shown. What was here is under “Earlier version”.",
        "另一個分頁改過這個程式，所以顯示的是那邊的版本。這裡原本的內容在「上一個版本」。", "另一个标签页改过这个程序，所以显示的是那边的版本。这里原来的内容在“上一个版本”。";
}

pub trait Storage {
    fn load(&self, key: &str) -> Option<String>;

    /// Whether it will outlast the tab. It can be loaded either way.
    fn save(&self, key: &str, value: &str) -> bool;
}

#[derive(Debug, Clone)]
pub struct KeptFiles {
    pub files: OpenFiles,
    /// What the draft last replaced, as it is stored.
    pub earlier: Option<String>,
    pub is_in_memory_only: bool,
    key: String,
    /// What storage held when this tab last read or wrote it.
    seen: Option<String>,
    /// The draft as it then was.
    seen_draft: Draft,
}

impl KeptFiles {
    pub fn open(key: String, skeleton: &str, storage: &impl Storage) -> Self {
        let seen = storage.load(&key);
        let files = OpenFiles::open(skeleton, seen.clone());
        let seen_draft = files.draft.clone();
        let mut kept = Self { files, earlier: None, is_in_memory_only: false, key, seen, seen_draft };
        kept.act(None, storage);
        kept
    }

    /// Whether the draft has gone from storage, as when the site's data is cleared.
    pub fn is_cleared(&self, storage: &impl Storage) -> bool {
        self.seen.is_some() && storage.load(&self.key).is_none()
    }

    /// With no action, it only takes in what other tabs have written.
    pub fn act(&mut self, action: Option<Action>, storage: &impl Storage) {
        action.into_iter().for_each(|action| self.files.act(action));
        let mut displaced = self.files.displaced.take().map(|draft| draft.write());
        let stored = storage.load(&self.key);
        match stored.as_deref().filter(|_| stored != self.seen).map(Draft::read) {
            Some(Some(newer)) => displaced = self.give_way_to(newer).or(displaced),
            Some(None) => self.files.unreadable = stored.clone(),
            None => {}
        }
        self.seen = stored;
        let is_changed = self.files.draft != self.seen_draft;
        if is_changed && self.seen.is_some() && self.seen == self.files.unreadable {
            displaced = self.seen.clone();
        }
        let earlier_key = draft::earlier_key(&self.key).unwrap_or_default();
        if let Some(displaced) = displaced {
            storage.save(&earlier_key, &displaced);
        }
        if is_changed {
            self.seen_draft = self.files.draft.clone();
            self.is_in_memory_only = !storage.save(&self.key, self.seen.insert(self.seen_draft.write()));
        }
        self.earlier = storage.load(&earlier_key).filter(|earlier| Some(earlier) != self.seen.as_ref());
    }

    /// Gives this tab's own work, if it had any that the other never saw.
    fn give_way_to(&mut self, newer: Draft) -> Option<String> {
        let own = &self.files.draft;
        let is_unseen = std::mem::take(&mut self.is_in_memory_only) || *own != self.seen_draft;
        let unseen = (is_unseen && *own != newer).then(|| own.write());
        if *own != newer {
            self.files.follow(newer.clone());
        }
        if unseen.is_some() {
            self.files.notice = Some(OVERTAKEN.into());
        }
        self.seen_draft = newer;
        unseen
    }
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;
    use std::collections::BTreeMap;

    use proptest::prelude::*;

    use super::*;
    use crate::testing::for_all;

    const KEY: &str = "xiti.v1.draft.any";
    const EARLIER: &str = "xiti.v1.draft.any.earlier";

    type Memory = RefCell<BTreeMap<String, String>>;

    impl Storage for Memory {
        fn load(&self, key: &str) -> Option<String> {
            self.borrow().get(key).cloned()
        }

        fn save(&self, key: &str, value: &str) -> bool {
            self.borrow_mut().insert(key.into(), value.into());
            true
        }
    }

    fn tab(storage: &Memory) -> KeptFiles {
        KeptFiles::open(KEY.into(), "start", storage)
    }

    fn stored(text: &str) -> Option<String> {
        Some(Draft::of(text).write())
    }

    fn edit(text: &str) -> Option<Action> {
        Some(Action::Edit(text.into()))
    }

    #[test]
    fn a_stale_tab_gives_way_and_its_typing_is_set_aside() {
        let storage = Memory::default();
        let (mut first, mut second) = (tab(&storage), tab(&storage));
        assert!(storage.borrow().is_empty());
        first.act(edit("a program"), &storage);
        second.act(edit("startx"), &storage);
        assert_eq!([storage.load(KEY), storage.load(EARLIER)], [stored("a program"), stored("startx")]);
        assert_eq!(second.files.file().text, "a program");
        assert_eq!(second.files.notice, Some(OVERTAKEN.into()));
    }

    #[test]
    fn a_tab_writes_only_over_what_it_has_shown() {
        for_all(200, prop::collection::vec((0..3_usize, any::<bool>()), 0..20), |acts| {
            let storage = Memory::default();
            let mut tabs = [(); 3].map(|()| tab(&storage));
            for (at, (which, types)) in acts.into_iter().enumerate() {
                let (before, tab) = (storage.load(KEY).or(stored("start")).unwrap(), &mut tabs[which]);
                let typed = format!("{} {at}", tab.files.file().text);
                tab.act(edit(&typed).filter(|_| types), &storage);
                let before = Draft::read(&before).unwrap().files()[0].text.clone();
                assert!(tab.files.file().text.starts_with(&before));
                assert!(!types || [storage.load(KEY), storage.load(EARLIER)].contains(&stored(&typed)));
            }
        });
    }

    #[test]
    fn a_links_program_is_stored_and_what_it_replaced_can_be_brought_back() {
        let storage = Memory::default();
        tab(&storage).act(Some(Action::Receive(stored("first"))), &storage);
        let mut later = tab(&storage);
        assert_eq!((&*later.files.file().text, &later.earlier), ("first", &None));
        later.act(Some(Action::Receive(stored("second"))), &storage);
        later.act(Some(Action::Answer(true)), &storage);
        let earlier = Draft::read(&tab(&storage).earlier.unwrap()).unwrap();
        later.act(Some(Action::BringBack(earlier)), &storage);
        assert_eq!([storage.load(KEY), later.earlier], [stored("first"), stored("second")]);
    }

    #[test]
    fn a_newer_releases_draft_is_set_aside_whole() {
        for is_open_already in [false, true] {
            let storage = Memory::default();
            let open = is_open_already.then(|| tab(&storage));
            storage.save(KEY, "xiti-c 2\n");
            open.unwrap_or_else(|| tab(&storage)).act(edit("mine"), &storage);
            assert_eq!(
                [storage.load(KEY), storage.load(EARLIER)],
                [stored("mine"), Some("xiti-c 2\n".into())]
            );
        }
    }
}
