//! The manuscript on `#/new`, kept in step with a storage that other tabs write to as well.

use super::manuscript::{self, MOST_IN_SAMPLES, MOST_SAMPLES, Manuscript};
use super::starters::STARTERS;
use crate::check::draft;
use crate::check::open_files::keeping::Storage;
use crate::i18n::{Lang, Text, phrases};
use crate::link;

/// It is stored as a draft is, so a backup treats it as one.
const SLUG: &str = "new";
/// Holds the sum of the manuscript that was last borrowed.
const BORROWED_KEY: &str = "xiti.v1.borrowed";

phrases! {
    UNREADABLE: "The exercise kept on this device is damaged, or comes from a newer Xiti. It stays in your backups.",
        "這台裝置上保存的習題已損壞，或來自較新版的 Xiti。它仍會留在備份裡。", "这台设备上保存的习题已损坏，或来自较新版的 Xiti。它仍会留在备份里。";
    added(count): "Added {count} {count|sample|samples}. Answers come from your solution, so no `.out` file is read.", "已加入 {count} 組範例。答案以參考解答為準，不會讀取 `.out` 檔。", "已加入 {count} 组样例。答案以参考程序为准，不会读取 `.out` 文件。";
    left_out(count, most, size): "Another {count} did not fit: there may be {most} samples, of {size} KiB in all.",
        "另有 {count} 組放不下：範例最多 {most} 組，合計 {size} KiB。", "另有 {count} 组放不下：样例最多 {most} 组，合计 {size} KiB。";
}

#[derive(Clone, Default)]
pub struct Desk {
    pub manuscript: Manuscript,
    /// The work that was last replaced.
    pub earlier: Option<Manuscript>,
    /// Counts the times that the fields were changed by anything but typing.
    pub revision: u32,
    pub is_in_memory_only: bool,
    pub notice: Option<Text>,
    /// What came of the last file of samples.
    pub samples_notice: Option<Text>,
    /// What storage held when this tab last read or wrote it.
    seen: Option<String>,
    is_unreadable: bool,
}

pub enum Action {
    Type(Box<dyn FnOnce(&mut Manuscript)>),
    Replace(Box<Manuscript>),
    /// Replaces it with one of Xiti's exercises, which is not work until it is changed.
    Borrow(Box<Manuscript>),
    /// Like typing, but the fields must be filled in again.
    Mend(Box<Manuscript>),
    BringBack,
    AddSample,
    RemoveSample(usize),
    OpenSamples(Result<Vec<String>, Text>),
    Tell(Text),
    /// Only takes in what other tabs have written.
    Follow,
}

impl Action {
    pub fn typing(edit: impl FnOnce(&mut Manuscript) + 'static) -> Self {
        Self::Type(Box::new(edit))
    }
}

/// Whether it could not be had again at a press.
fn is_work(manuscript: &Manuscript, borrowed: Option<String>) -> bool {
    let is_starter = |lang| STARTERS.iter().any(|one| Manuscript::starting_from(one, lang) == *manuscript);
    *manuscript != Manuscript::default()
        && !Lang::ALL.into_iter().any(is_starter)
        && borrowed != Some(sum_of(manuscript))
}

fn sum_of(manuscript: &Manuscript) -> String {
    link::sum_of(&manuscript.write())
}

impl Desk {
    pub fn open(storage: &impl Storage) -> Self {
        let mut desk = Self::default();
        desk.act(Action::Follow, storage);
        desk
    }

    pub fn act(&mut self, action: Action, storage: &impl Storage) {
        let key = draft::key(SLUG, false);
        let earlier_key = draft::earlier_key(&key).unwrap_or_default();
        let stored = storage.load(&key);
        if stored != self.seen {
            self.follow(stored);
            self.earlier = storage.load(&earlier_key).and_then(|text| Manuscript::read(&text).ok());
        }
        let before = self.manuscript.clone();
        let is_replacing = matches!(action, Action::Replace(_) | Action::Borrow(_) | Action::BringBack);
        let borrowed = storage.load(BORROWED_KEY);
        if let Action::Borrow(next) = &action {
            storage.save(BORROWED_KEY, &sum_of(next));
        }
        self.apply(action);
        if self.manuscript == before {
            return;
        }
        if let Some(unreadable) = self.seen.as_ref().filter(|_| std::mem::take(&mut self.is_unreadable)) {
            storage.save(&earlier_key, unreadable);
        } else if is_replacing && is_work(&before, borrowed) {
            storage.save(&earlier_key, &self.earlier.insert(before).write());
        }
        self.is_in_memory_only = !storage.save(&key, self.seen.insert(self.manuscript.write()));
    }

    fn follow(&mut self, stored: Option<String>) {
        let read = stored.as_deref().map(Manuscript::read);
        (self.seen, self.is_unreadable) = (stored, matches!(read, Some(Err(_))));
        match read {
            Some(Ok(newer)) => (self.manuscript, self.revision) = (newer, self.revision + 1),
            Some(Err(_)) => self.notice = Some(UNREADABLE.into()),
            None => {}
        }
    }

    fn apply(&mut self, action: Action) {
        let samples = &mut self.manuscript.samples;
        match action {
            Action::Type(edit) => return edit(&mut self.manuscript),
            Action::Tell(notice) => return self.notice = Some(notice),
            Action::Follow => return,
            Action::Replace(other) | Action::Borrow(other) => {
                (self.manuscript, self.notice, self.samples_notice) = (*other, None, None)
            }
            Action::Mend(mended) => self.manuscript = *mended,
            Action::BringBack => self.manuscript = self.earlier.clone().unwrap_or(self.manuscript.clone()),
            // The first has a box even while there is none.
            Action::AddSample => samples.resize((samples.len().max(1) + 1).min(MOST_SAMPLES), String::new()),
            Action::RemoveSample(at) => drop(samples.drain(at.min(samples.len())..samples.len().min(at + 1))),
            Action::OpenSamples(opened) => {
                self.samples_notice = Some(opened.map_or_else(|why| why, |opened| add(samples, opened)));
            }
        }
        self.revision += 1;
    }
}

/// Those that fit, and that are not there already.
fn add(samples: &mut Vec<String>, opened: Vec<String>) -> Text {
    samples.retain(|sample| !sample.trim().is_empty());
    let (known, mut too_large) = (samples.len(), 0_usize);
    for sample in opened {
        if !sample.trim().is_empty() && samples.iter().all(|own| own.trim_end() != sample.trim_end()) {
            samples.push(sample);
            too_large += usize::from(manuscript::check_samples(samples).is_err() && samples.pop().is_some());
        }
    }
    let rest = (too_large > 0).then(|| left_out(too_large, MOST_SAMPLES, MOST_IN_SAMPLES >> 10));
    Text::sentences([added(samples.len() - known)].into_iter().chain(rest))
}
