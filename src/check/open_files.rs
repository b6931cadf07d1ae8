//! The files on the Check tab, and what may replace them. Nothing overwrites work without asking.

use super::draft::{Draft, Source};
use crate::i18n::{Phrase, Text, phrases};

phrases! {
    FROM_LINK: "This link carries other code. Replace your draft with it?", "這個連結帶有另一份程式碼。要用它取代你的草稿嗎？", "这个链接带有另一份代码。要用它替换你的草稿吗？";
    FROM_FILES: "Your draft already has a file of that name. Replace it?", "你的草稿裡已有同名的檔案。要取代它嗎？", "你的草稿里已有同名的文件。要替换它吗？";
    FROM_SKELETON: "Replace your draft with the starter code?", "要用起始程式碼取代你的草稿嗎？", "要用起始代码替换你的草稿吗？";
    REMOVING: "Remove this file from your draft?", "要從草稿中移除這個檔案嗎？", "要从草稿中移除这个文件吗？";
    DAMAGED_LINK: "The code in this link is cut short, damaged or too large, so it cannot be read. Ask for the link again.",
        "這個連結裡的程式碼不完整、已損壞或太大，無法讀取。請重新索取連結。", "这个链接里的代码不完整、已损坏或太大，无法读取。请重新索取链接。";
}

#[derive(Debug, Clone, PartialEq)]
pub struct OpenFiles {
    skeleton: &'static str,
    pub draft: Draft,
    /// The file in the editor.
    pub current: usize,
    /// Counts the times that the editor's text was changed by anything but typing.
    pub revision: u32,
    /// A question, and the draft that follows a yes.
    pub offer: Option<(Phrase, Draft)>,
    pub notice: Option<Text>,
    /// What was stored and could not be read, so that it can still be saved as a file.
    pub unreadable: Option<String>,
}

pub enum Action {
    Edit(String),
    Select(usize),
    Add(Vec<Source>),
    Remove,
    Reset,
    /// The text of a link's draft, if it unpacked.
    Receive(Option<String>),
    Answer(bool),
    Tell(Text),
}

impl OpenFiles {
    pub fn open(skeleton: &'static str, stored: Option<String>) -> Self {
        let draft = stored.as_deref().and_then(Draft::read);
        let unreadable = stored.filter(|_| draft.is_none());
        Self {
            skeleton,
            draft: draft.unwrap_or(Draft::of(skeleton)),
            current: 0,
            revision: 0,
            offer: None,
            notice: None,
            unreadable,
        }
    }

    pub fn file(&self) -> &Source {
        &self.draft.files()[self.current]
    }

    pub fn is_untouched(&self) -> bool {
        self.draft == Draft::of(self.skeleton)
    }

    pub fn act(&mut self, action: Action) {
        match action {
            Action::Edit(text) => {
                self.draft.edit(self.current, text);
                // Any other offer was made from the draft as it then stood.
                self.offer.take_if(|(question, _)| *question != FROM_LINK);
            }
            Action::Select(file) => {
                self.current = file.min(self.draft.files().len() - 1);
                self.revision += 1;
            }
            Action::Add(files) => match self.draft.with(files.clone(), self.skeleton) {
                Ok(draft) => self.propose(FROM_FILES, draft, self.draft.would_lose(&files, self.skeleton)),
                Err(reason) => self.notice = Some(reason),
            },
            Action::Remove => {
                let mut draft = self.draft.clone();
                draft.remove(self.current);
                self.propose(REMOVING, draft, true);
            }
            Action::Reset => self.propose(FROM_SKELETON, Draft::of(self.skeleton), true),
            Action::Receive(text) => match text.as_deref().and_then(Draft::read) {
                Some(draft) => {
                    self.propose(FROM_LINK, draft, !self.is_untouched() || self.unreadable.is_some())
                }
                None => self.notice = Some(DAMAGED_LINK.into()),
            },
            Action::Answer(is_yes) => {
                if let Some((_, draft)) = self.offer.take().filter(|_| is_yes) {
                    self.take(draft);
                }
            }
            Action::Tell(notice) => self.notice = Some(notice),
        }
    }

    fn propose(&mut self, question: Phrase, draft: Draft, must_ask: bool) {
        (self.offer, self.notice) = (None, None);
        if must_ask && draft != self.draft {
            self.offer = Some((question, draft));
        } else {
            self.take(draft);
        }
    }

    /// Shows the first file that is new.
    fn take(&mut self, draft: Draft) {
        let is_new = |file: &Source| !self.draft.files().contains(file);
        let code = draft.files().iter().position(|file| is_new(file) && !file.is_header());
        self.current = code.or(draft.files().iter().position(is_new)).unwrap_or(0);
        self.draft = draft;
        self.revision += 1;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn link(text: &str) -> Action {
        Action::Receive(Some(Draft::of(text).write()))
    }

    #[test]
    fn a_link_replaces_the_skeleton_but_asks_before_replacing_work() {
        let mut desk = OpenFiles::open("start", None);
        desk.act(link("first"));
        assert_eq!((desk.file().text.as_str(), &desk.offer), ("first", &None));
        desk.act(link("second"));
        desk.act(Action::Answer(false));
        assert_eq!(desk.file().text, "first");
        desk.act(link("second"));
        desk.act(Action::Answer(true));
        assert_eq!(desk.file().text, "second");
    }

    #[test]
    fn damage_leaves_a_working_desk() {
        let mut desk = OpenFiles::open("start", Some("xiti-c 2\n".into()));
        assert!(desk.is_untouched() && desk.unreadable.is_some());
        desk.act(Action::Receive(None));
        assert_eq!(desk.notice, Some(DAMAGED_LINK.into()));
    }

    #[test]
    fn typing_withdraws_an_offer_that_would_undo_it() {
        let mut desk = OpenFiles::open("start", Some(Draft::of("mine").write()));
        desk.act(Action::Add(vec![Source::new("main.c", "theirs")]));
        assert!(desk.offer.is_some());
        desk.act(Action::Edit("mine, and more".into()));
        desk.act(Action::Answer(true));
        assert_eq!(desk.file().text, "mine, and more");
    }
}
