//! The files on the Check tab, and what may replace them. Nothing overwrites work without asking.

use super::draft::{self, Draft};
use crate::compiler::Source;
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
    skeleton: String,
    pub draft: Draft,
    /// The file in the editor.
    pub current: usize,
    /// Counts the times that the editor's text was changed by anything but typing.
    pub revision: u32,
    /// The line that the editor goes to at this revision.
    pub target: Option<u32>,
    /// A question, and the draft that follows a yes.
    pub offer: Option<(Phrase, Draft)>,
    pub notice: Option<Text>,
    /// What was stored and could not be read, so that it can still be saved as a file.
    pub unreadable: Option<String>,
}

pub enum Action {
    Edit(String),
    Select(usize),
    GoTo {
        file: String,
        line: u32,
    },
    Add(Vec<Source>),
    Remove,
    Reset,
    /// The text of a link's draft, if it unpacked.
    Receive(Option<String>),
    Answer(bool),
    Tell(Text),
}

impl OpenFiles {
    pub fn open(skeleton: &str, stored: Option<String>) -> Self {
        let draft = stored.as_deref().and_then(Draft::read);
        let unreadable = stored.filter(|_| draft.is_none());
        Self {
            skeleton: skeleton.to_owned(),
            draft: draft.unwrap_or(Draft::of(skeleton)),
            current: 0,
            revision: 0,
            target: None,
            offer: None,
            notice: None,
            unreadable,
        }
    }

    pub fn file(&self) -> &Source {
        &self.draft.files()[self.current]
    }

    fn is_untouched(&self) -> bool {
        self.draft == Draft::of(&self.skeleton)
    }

    /// The text for a link to carry. `None` where there is no work, or too much.
    pub fn to_share(&self) -> Option<String> {
        let fits = draft::check_files(self.draft.files()).is_ok();
        (fits && !self.is_untouched()).then(|| self.draft.write())
    }

    pub fn act(&mut self, action: Action) {
        match action {
            Action::Edit(text) => {
                self.draft.edit(self.current, text);
                // Any other offer was made from the draft as it then stood.
                self.offer.take_if(|(question, _)| *question != FROM_LINK);
            }
            Action::Select(file) => self.show(file.min(self.draft.files().len() - 1), None),
            Action::GoTo { file, line } => {
                if let Some(at) = self.draft.files().iter().position(|known| known.name == file) {
                    self.show(at, Some(line));
                }
            }
            Action::Add(files) => match self.draft.with(files.clone(), &self.skeleton) {
                Ok(draft) => self.propose(FROM_FILES, draft, self.draft.would_lose(&files, &self.skeleton)),
                Err(reason) => self.notice = Some(reason),
            },
            Action::Remove => {
                let mut draft = self.draft.clone();
                draft.remove(self.current);
                self.propose(REMOVING, draft, true);
            }
            Action::Reset => self.propose(FROM_SKELETON, Draft::of(&self.skeleton), true),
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
        self.show(code.or(draft.files().iter().position(is_new)).unwrap_or(0), None);
        self.draft = draft;
    }

    fn show(&mut self, file: usize, target: Option<u32>) {
        (self.current, self.target) = (file, target);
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
        let mut files = OpenFiles::open("start", None);
        files.act(link("first"));
        assert_eq!((files.file().text.as_str(), &files.offer), ("first", &None));
        files.act(link("second"));
        files.act(Action::Answer(false));
        assert_eq!(files.file().text, "first");
        files.act(link("second"));
        files.act(Action::Answer(true));
        assert_eq!(files.file().text, "second");
    }

    #[test]
    fn damage_leaves_a_working_editor() {
        let mut files = OpenFiles::open("start", Some("xiti-c 2\n".into()));
        assert!(files.is_untouched() && files.unreadable.is_some());
        files.act(Action::Receive(None));
        assert_eq!(files.notice, Some(DAMAGED_LINK.into()));
    }

    #[test]
    fn a_place_opens_its_file_and_is_forgotten_with_it() {
        let mut files = OpenFiles::open("start", None);
        files.act(Action::Add(vec![Source::new("a.h", "")]));
        files.act(Action::GoTo { file: "main.c".into(), line: 3 });
        files.act(Action::GoTo { file: "stdio.h".into(), line: 9 });
        assert_eq!((files.file().name.as_str(), files.target), ("main.c", Some(3)));
        files.act(Action::Select(1));
        assert_eq!(files.target, None);
    }

    #[test]
    fn a_link_carries_work_but_not_the_skeleton_or_too_much() {
        let mut files = OpenFiles::open("start", None);
        assert_eq!(files.to_share(), None);
        files.act(Action::Edit("mine".into()));
        assert_eq!(files.to_share(), Some(Draft::of("mine").write()));
        files.act(Action::Edit(" ".repeat(draft::MOST_BYTES + 1)));
        assert_eq!(files.to_share(), None);
    }

    #[test]
    fn typing_withdraws_an_offer_that_would_undo_it() {
        let mut files = OpenFiles::open("start", Some(Draft::of("mine").write()));
        files.act(Action::Add(vec![Source::new("main.c", "theirs")]));
        assert!(files.offer.is_some());
        files.act(Action::Edit("mine, and more".into()));
        files.act(Action::Answer(true));
        assert_eq!(files.file().text, "mine, and more");
    }
}
