//! The files on the Check tab, and what may replace them. Nothing overwrites work without asking.

pub mod keeping;
#[cfg(test)]
mod tests;

use super::draft::Draft;
use super::task::Examples;
use super::upload::{Found, Opened};
use crate::compiler::{Source, punctuation};
use crate::i18n::{Text, phrases};
use crate::input::decode::Decoded;

phrases! {
    FROM_LINK: "This link carries other code. Replace your draft with it?", "這個連結帶有另一份程式碼。要用它取代你的草稿嗎？", "这个链接带有另一份代码。要用它替换你的草稿吗？";
    FROM_FILES: "Your draft already has a file of that name. Replace it?", "你的草稿裡已有同名的檔案。要取代它嗎？", "你的草稿里已有同名的文件。要替换它吗？";
    FROM_SUBMISSION: "Replace your draft with this exercise's files from what you opened?", "要用剛開啟的作業中這一題的檔案取代你的草稿嗎？", "要用刚打开的作业中这道题的文件替换你的草稿吗？";
    FROM_SKELETON: "Replace your draft with the starter code?", "要用起始程式碼取代你的草稿嗎？", "要用初始代码替换你的草稿吗？";
    FROM_EXAMPLE: "Replace your draft with this example?", "要用這個範例取代你的草稿嗎？", "要用这个示例替换你的草稿吗？";
    removing(name): "Remove {name} from your draft?", "要從草稿中移除 {name} 嗎？", "要从草稿中移除 {name} 吗？";
    DAMAGED_LINK: "The code in this link is cut short, damaged or too large, so it cannot be read. Ask for the link again.",
        "這個連結裡的程式碼不完整、已損壞或太大，無法讀取。請對方再傳一次連結。", "这个链接里的代码不完整、已损坏或太大，无法读取。请让对方重新发送链接。";
}

#[derive(Debug, Clone, PartialEq)]
pub enum Question {
    Link,
    Files,
    Submission,
    Skeleton,
    Example,
    Removing(String),
}

impl Question {
    pub fn text(&self) -> Text {
        match self {
            Self::Link => FROM_LINK.into(),
            Self::Files => FROM_FILES.into(),
            Self::Submission => FROM_SUBMISSION.into(),
            Self::Skeleton => FROM_SKELETON.into(),
            Self::Example => FROM_EXAMPLE.into(),
            Self::Removing(name) => removing(name),
        }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct OpenFiles {
    skeleton: String,
    /// Like the skeleton, these can be had again, so they are not work.
    pub examples: Examples,
    pub draft: Draft,
    /// The file in the editor.
    pub current: usize,
    /// Counts the times that the editor's text was changed by anything but typing.
    pub revision: u32,
    /// The line that the editor goes to at this revision.
    pub target: Option<u32>,
    /// A question, and the draft that follows a yes.
    pub offer: Option<(Question, Draft)>,
    pub notice: Option<Text>,
    /// All the sources of the whole submission that was last opened.
    pub submission: Vec<Found>,
    /// What was stored and could not be read, so that it can still be saved as a file.
    pub unreadable: Option<String>,
    /// Work that has been replaced, until it is stored as the earlier version.
    pub displaced: Option<Draft>,
    /// As in [`Opened`].
    in_doubt: Vec<(String, Vec<Decoded>)>,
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
    Example(&'static str),
    /// The text of a link's draft, if it unpacked.
    Receive(Option<String>),
    Answer(bool),
    /// Takes the other reading of the file in the editor.
    Reread,
    BringBack(Draft),
    Tell(Text),
}

impl OpenFiles {
    pub fn open(skeleton: &str, stored: Option<String>) -> Self {
        let draft = stored.as_deref().and_then(Draft::read);
        let unreadable = stored.filter(|_| draft.is_none());
        Self {
            skeleton: skeleton.to_owned(),
            examples: &[],
            draft: draft.unwrap_or(Draft::of(skeleton)),
            current: 0,
            revision: 0,
            target: None,
            offer: None,
            notice: None,
            submission: Vec::new(),
            unreadable,
            displaced: None,
            in_doubt: Vec::new(),
        }
    }

    /// Both readings of the file in the editor, while that is still the first of them.
    pub fn readings(&self) -> Option<&[Decoded]> {
        self.doubt_at().map(|at| &self.in_doubt[at].1[..])
    }

    fn doubt_at(&self) -> Option<usize> {
        let file = self.file();
        self.in_doubt.iter().position(|(name, readings)| *name == file.name && readings[0].text == file.text)
    }

    /// A link's draft, while it is on offer.
    pub fn linked(&self) -> Option<&Draft> {
        if let Some((Question::Link, draft)) = &self.offer { Some(draft) } else { None }
    }

    /// Shows another tab's draft, at the file that was on show.
    pub fn follow(&mut self, draft: Draft) {
        let same = draft.files().iter().position(|file| file.name == self.file().name);
        self.draft = draft;
        self.withdraw_offer();
        self.show(same.unwrap_or(0), None);
    }

    /// Any offer but a link's was made from the draft as it then stood.
    fn withdraw_offer(&mut self) {
        self.offer.take_if(|(question, _)| *question != Question::Link);
    }

    pub fn file(&self) -> &Source {
        &self.draft.files()[self.current]
    }

    fn is_untouched(&self) -> bool {
        self.starters().any(|text| self.draft == Draft::of(text))
    }

    fn has_work_to_lose(&self) -> bool {
        !self.is_untouched() || self.unreadable.is_some()
    }

    fn starters(&self) -> impl Iterator<Item = &str> {
        self.examples.iter().map(|(_, text)| *text).chain([self.skeleton.as_str()])
    }

    pub fn act(&mut self, action: Action) {
        match action {
            Action::Edit(text) => {
                self.draft.edit(self.current, text);
                self.withdraw_offer();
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
                self.withdraw_offer();
                self.show(self.current, None);
            }
            Action::Reread => self.reread(),
            Action::BringBack(draft) => self.propose(Question::Files, draft, false),
            Action::Remove => {
                let mut draft = self.draft.clone();
                draft.remove(self.current);
                self.propose(Question::Removing(self.file().name.clone()), draft, true);
            }
            Action::Reset => self.propose(Question::Skeleton, Draft::of(&self.skeleton), true),
            Action::Example(text) => {
                self.propose(Question::Example, Draft::of(text), self.has_work_to_lose())
            }
            Action::Receive(text) => match text.as_deref().and_then(Draft::read) {
                Some(draft) => self.propose(Question::Link, draft, self.has_work_to_lose()),
                None => self.notice = Some(DAMAGED_LINK.into()),
            },
            Action::Answer(is_yes) => match self.offer.take() {
                Some((_, draft)) if is_yes => self.take(draft),
                Some((Question::Submission, _)) => self.submission.clear(),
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
            Ok(draft) => self.propose(
                Question::Files,
                draft,
                must_ask && self.draft.would_lose(&files, &self.skeleton),
            ),
            Err(reason) => self.notice = Some(reason),
        }
    }

    fn open_all(&mut self, Opened { files, is_whole, notes, in_doubt }: Opened) {
        self.in_doubt = in_doubt;
        let picked: Vec<_> =
            files.iter().filter(|file| file.is_picked).map(|file| file.source.clone()).collect();
        (self.offer, self.notice) = (None, None);
        if !is_whole {
            self.add(picked, true);
        } else if !picked.is_empty() {
            let has_work = self.draft.files().iter().any(|file| self.is_work(file) && !picked.contains(file));
            match Draft::of(&self.skeleton).with(picked, &self.skeleton) {
                Ok(draft) => self.propose(Question::Submission, draft, has_work || self.unreadable.is_some()),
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
        let is_blank = self.starters().any(|text| file.text == text) || file.text.trim().is_empty();
        !is_blank && self.submission.iter().all(|found| found.source != *file)
    }

    fn toggle(&mut self, at: usize) {
        let Some(found) = self.submission.get(at).cloned() else { return };
        let namesake = self.draft.files().iter().position(|file| file.name == found.source.name);
        let must_ask = namesake.is_some_and(|own| self.is_work(&self.draft.files()[own]));
        let removing = Question::Removing(found.source.name.clone());
        match namesake.filter(|_| self.has(&found)) {
            Some(_) if self.draft.files().len() == 1 => {
                self.propose(removing, Draft::of(&self.skeleton), must_ask)
            }
            Some(own) => {
                let mut draft = self.draft.clone();
                draft.remove(own);
                self.propose(removing, draft, must_ask);
            }
            None => self.add(vec![found.source.clone()], must_ask),
        }
        if self.offer.is_none() {
            let is_in = self.draft.files().contains(&found.source);
            let namesakes = self.submission.iter_mut().filter(|other| other.source.name == found.source.name);
            namesakes.for_each(|other| other.is_picked = is_in && other.path == found.path);
        }
    }

    fn reread(&mut self) {
        let Some(at) = self.doubt_at() else { return };
        let old = self.file().clone();
        self.in_doubt[at].1.reverse();
        self.draft.edit(self.current, self.in_doubt[at].1[0].text.clone());
        for found in self.submission.iter_mut().filter(|found| found.source == old) {
            found.source = self.draft.files()[self.current].clone();
        }
        self.withdraw_offer();
        self.show(self.current, None);
    }

    fn propose(&mut self, question: Question, draft: Draft, must_ask: bool) {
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
        let old = std::mem::replace(&mut self.draft, draft);
        if old.files().iter().any(|file| self.is_work(file) && !self.draft.files().contains(file)) {
            self.displaced = Some(old);
        }
    }

    fn show(&mut self, file: usize, target: Option<u32>) {
        self.offer.take_if(|(question, _)| matches!(question, Question::Removing(_)));
        (self.current, self.target) = (file, target);
        self.revision += 1;
    }
}
