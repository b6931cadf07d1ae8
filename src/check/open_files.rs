//! The files on the Check tab, and what may replace them. Nothing overwrites work without asking.

use super::draft::{self, Draft};
use super::upload::{Found, Opened};
use crate::compiler::{Source, punctuation};
use crate::i18n::{Phrase, Text, phrases};

phrases! {
    FROM_LINK: "This link carries other code. Replace your draft with it?", "這個連結帶有另一份程式碼。要用它取代你的草稿嗎？", "这个链接带有另一份代码。要用它替换你的草稿吗？";
    FROM_FILES: "Your draft already has a file of that name. Replace it?", "你的草稿裡已有同名的檔案。要取代它嗎？", "你的草稿里已有同名的文件。要替换它吗？";
    FROM_SUBMISSION: "Replace your draft with this exercise's files from what you opened?", "要用剛開啟的作業中這一題的檔案取代你的草稿嗎？", "要用刚打开的作业中这道题的文件替换你的草稿吗？";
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
    /// All the sources of the whole submission that was last opened.
    pub submission: Vec<Found>,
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
    Open(Opened),
    /// Takes one of the submission's files into the draft, or out of it.
    Toggle(usize),
    MendPunctuation,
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
            submission: Vec::new(),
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
            Action::Open(opened) => self.open_all(opened),
            Action::Toggle(at) => self.toggle(at),
            Action::MendPunctuation => {
                for (at, file) in self.draft.clone().files().iter().enumerate() {
                    self.draft.edit(at, punctuation::mended(&file.text));
                }
                self.offer = None;
                self.show(self.current, None);
            }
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
            Action::Answer(is_yes) => match self.offer.take() {
                Some((_, draft)) if is_yes => self.take(draft),
                Some((FROM_SUBMISSION, _)) => self.submission.clear(),
                _ => {}
            },
            Action::Tell(notice) => self.notice = Some(notice),
        }
    }

    /// Whether one of the submission's files is in the draft. It may have been edited since.
    pub fn has(&self, file: &Found) -> bool {
        let namesakes = self.submission.iter().filter(|other| other.source.name == file.source.name);
        let Some(own) = self.draft.files().iter().find(|own| own.name == file.source.name) else {
            return false;
        };
        *own == file.source || file.is_picked && namesakes.into_iter().all(|other| other.source != *own)
    }

    fn add(&mut self, files: Vec<Source>, must_ask: bool) {
        match self.draft.with(files.clone(), &self.skeleton) {
            Ok(draft) => {
                self.propose(FROM_FILES, draft, must_ask && self.draft.would_lose(&files, &self.skeleton))
            }
            Err(reason) => self.notice = Some(reason),
        }
    }

    fn open_all(&mut self, Opened { files, is_whole, notes }: Opened) {
        let picked: Vec<_> =
            files.iter().filter(|file| file.is_picked).map(|file| file.source.clone()).collect();
        (self.offer, self.notice) = (None, None);
        if !is_whole {
            self.add(picked, true);
        } else if !picked.is_empty() {
            let has_work = self.draft.files().iter().any(|file| self.is_work(file) && !picked.contains(file));
            match Draft::of(&self.skeleton).with(picked, &self.skeleton) {
                Ok(draft) => self.propose(FROM_SUBMISSION, draft, has_work || self.unreadable.is_some()),
                Err(reason) => self.notice = Some(reason),
            }
        }
        if is_whole {
            self.submission = files;
        }
        let notes = Vec::from_iter(self.notice.take().into_iter().chain(notes));
        self.notice = (!notes.is_empty()).then(|| Text::sentences(notes));
    }

    /// Whether it could not be had again from the skeleton or the submission.
    fn is_work(&self, file: &Source) -> bool {
        let is_blank = file.text == self.skeleton || file.text.trim().is_empty();
        !is_blank && self.submission.iter().all(|found| found.source != *file)
    }

    fn toggle(&mut self, at: usize) {
        let Some(found) = self.submission.get(at).cloned() else { return };
        let namesake = self.draft.files().iter().position(|file| file.name == found.source.name);
        let must_ask = namesake.is_some_and(|own| self.is_work(&self.draft.files()[own]));
        match namesake.filter(|_| self.has(&found)) {
            Some(_) if self.draft.files().len() == 1 => {
                self.propose(REMOVING, Draft::of(&self.skeleton), must_ask)
            }
            Some(own) => {
                let mut draft = self.draft.clone();
                draft.remove(own);
                self.propose(REMOVING, draft, must_ask);
            }
            None => self.add(vec![found.source.clone()], must_ask),
        }
        if self.offer.is_none() {
            let is_in = self.draft.files().contains(&found.source);
            let namesakes = self.submission.iter_mut().filter(|other| other.source.name == found.source.name);
            namesakes.for_each(|other| other.is_picked = is_in && other.path == found.path);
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

    fn opening(is_whole: bool, files: &[(&str, &str, bool)]) -> Action {
        let found = |&(path, text, is_picked): &(&str, &str, bool)| Found {
            path: path.into(),
            source: Source::new(path.rsplit('/').next().unwrap(), text),
            is_picked,
        };
        Action::Open(Opened { files: files.iter().map(found).collect(), is_whole, notes: Vec::new() })
    }

    #[test]
    fn a_submissions_files_are_ticked_in_and_out_and_only_edits_are_asked_about() {
        let ticks = |files: &OpenFiles| Vec::from_iter(files.submission.iter().map(|file| files.has(file)));
        let mut files = OpenFiles::open("start", Some(Draft::of("mine").write()));
        files.act(opening(
            true,
            &[("1/main.c", "one", true), ("2/main.c", "two", false), ("2/a.c", "a", false)],
        ));
        assert_eq!(files.file().text, "mine");
        files.act(Action::Answer(true));
        files.act(Action::Toggle(1));
        files.act(Action::Toggle(2));
        assert_eq!((ticks(&files), &files.offer), (vec![false, true, true], &None));
        files.act(Action::Edit("a, edited".into()));
        files.act(Action::Toggle(2));
        assert_eq!((ticks(&files), files.offer.is_some()), (vec![false, true, true], true));
        files.act(Action::Answer(true));
        files.act(Action::Toggle(1));
        assert!(files.is_untouched() && ticks(&files) == [false; 3]);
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
        files.act(opening(false, &[("a.h", "", true)]));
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
        files.act(opening(false, &[("main.c", "theirs", true)]));
        assert!(files.offer.is_some());
        files.act(Action::Edit("mine, and more".into()));
        files.act(Action::Answer(true));
        assert_eq!(files.file().text, "mine, and more");
    }
}
