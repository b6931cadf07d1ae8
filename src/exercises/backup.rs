//! All that the browser stores, as one file that can be opened on any device.
//!
//! Version 1 is JSON: `xiti-backup` holds the version, and `stored` each key of the storage with its text.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::check::draft;
use crate::i18n::{Text, phrases};
use crate::input::decode;
use crate::jobs::{Call, Job, Progress, Worker};

const VERSION: u32 = 1;
const KEY_START: &str = "xiti.";

phrases! {
    NOT_A_BACKUP: "This file is not a backup from Xiti, or it is cut short or damaged.", "這個檔案不是 Xiti 的備份，或是檔案不完整、已損壞。", "这个文件不是 Xiti 的备份，或是文件不完整、已损坏。";
    TOO_NEW: "This backup comes from a newer Xiti. Reload this page, and try again.", "這個備份來自較新版的 Xiti。請重新載入這一頁後再試。", "这个备份来自较新版的 Xiti。请刷新页面后再试。";
}

/// Keys with their texts.
pub type Entries = Vec<(String, String)>;

#[derive(Serialize, Deserialize)]
struct File<Stored> {
    #[serde(rename = "xiti-backup")]
    version: u32,
    #[serde(default)]
    stored: Stored,
}

#[derive(Serialize, Deserialize)]
pub struct Backup(pub Entries);

impl Job for Backup {
    const WORKER: Worker = Worker::Sheets;
    const NAME: &'static str = "backup";
    type Output = String;

    fn run(self, _: &mut dyn FnMut(Progress)) -> String {
        let file = File { version: VERSION, stored: BTreeMap::from_iter(self.0) };
        serde_json::to_string_pretty(&file).unwrap_or_default() + "\n"
    }
}

#[derive(Serialize, Deserialize)]
pub struct Restore {
    pub on_device: Entries,
    /// Whether the file's version wins where the two differ.
    pub prefers_file: bool,
    #[serde(with = "serde_bytes")]
    pub file: Vec<u8>,
}

impl Call for Restore {
    const SERVED_BY: Worker = Worker::Sheets;
    const ID: &'static str = "restore";
    type Update = ();
    type Reply = Result<Restored, Text>;
}

#[derive(Debug, Clone, PartialEq, Default, Serialize, Deserialize)]
pub struct Restored {
    pub writes: Entries,
    pub tally: Tally,
}

/// Counts programs and games.
#[derive(Debug, Clone, Copy, PartialEq, Default, Serialize, Deserialize)]
pub struct Tally {
    pub taken: usize,
    /// Those that differ, and stay as they are on the device.
    pub differing: usize,
}

/// The key of a text that holds several pieces of work, and what joins the device's text with the file's.
pub type Collection = (&'static str, fn(Option<&str>, &str, bool, &mut Tally) -> Option<String>);

impl Restore {
    /// A setting or a passed mark is taken only where the device has none.
    pub fn plan(self, collections: &[Collection]) -> Result<Restored, Text> {
        let on_device = BTreeMap::from_iter(self.on_device);
        let (mut writes, mut tally) = (BTreeMap::new(), Tally::default());
        for (key, text) in read(&self.file)? {
            let own = on_device.get(&key);
            if own == Some(&text) || writes.contains_key(&key) || !key.starts_with(KEY_START) {
                continue;
            }
            let join = collections.iter().find(|(known, _)| *known == key).map(|(_, join)| join);
            let taken = match (join, draft::earlier_key(&key), own) {
                (Some(join), ..) => join(own.map(String::as_str), &text, self.prefers_file, &mut tally),
                (None, Some(_), Some(_)) if !self.prefers_file => {
                    tally.differing += 1;
                    None
                }
                (None, Some(earlier_key), _) => {
                    writes.extend(own.map(|own| (earlier_key, own.clone())));
                    tally.taken += 1;
                    Some(text)
                }
                (None, None, _) => own.is_none().then_some(text),
            };
            writes.extend(taken.map(|text| (key, text)));
        }
        Ok(Restored { writes: writes.into_iter().collect(), tally })
    }
}

fn read(bytes: &[u8]) -> Result<BTreeMap<String, String>, Text> {
    let text = decode::text(bytes).map_err(|_| NOT_A_BACKUP)?;
    let file: File<serde_json::Value> = serde_json::from_str(&text).map_err(|_| NOT_A_BACKUP)?;
    if file.version > VERSION {
        return Err(TOO_NEW.into());
    }
    serde_json::from_value(file.stored).map_err(|_| NOT_A_BACKUP.into())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::exercises::passed;

    const VERSION_1: &str = r#"{
  "xiti-backup": 1,
  "stored": {
    "xiti.v1.draft.a": "xiti-c 1\n6 main.c\n習題\nend\n",
    "xiti.v1.theme": "dark"
  }
}
"#;
    const DRAFT: (&str, &str) = ("xiti.v1.draft.a", "xiti-c 1\n6 main.c\n習題\nend\n");
    const THEME: (&str, &str) = ("xiti.v1.theme", "dark");

    fn entries(pairs: &[(&str, &str)]) -> Entries {
        pairs.iter().map(|&(key, text)| (key.into(), text.into())).collect()
    }

    fn restored(file: &str, on_device: &[(&str, &str)], prefers_file: bool) -> Result<Restored, Text> {
        Restore { on_device: entries(on_device), prefers_file, file: file.into() }.plan(&[])
    }

    #[test]
    fn version_1_opens_for_ever() {
        assert_eq!(Backup(entries(&[THEME, DRAFT])).run(&mut drop), VERSION_1);
        let whole = Restored { writes: entries(&[DRAFT, THEME]), tally: Tally { taken: 1, differing: 0 } };
        assert_eq!(restored(VERSION_1, &[], false), Ok(whole.clone()));
        assert_eq!(restored(&format!("\u{feff}{}", VERSION_1.replace('\n', "\r\n")), &[], false), Ok(whole));
        assert_eq!(restored(VERSION_1, &[DRAFT, THEME], false), Ok(Restored::default()));
    }

    #[test]
    fn the_devices_work_gives_way_only_when_asked_and_is_then_set_aside() {
        let own = [(DRAFT.0, "newer"), (THEME.0, "light")];
        let kept = Restored { writes: Vec::new(), tally: Tally { taken: 0, differing: 1 } };
        assert_eq!(restored(VERSION_1, &own, false), Ok(kept));
        let with_earlier = VERSION_1.replace("xiti.v1.theme", "xiti.v1.draft.a.earlier");
        let writes = restored(&with_earlier, &own, true).unwrap().writes;
        assert_eq!(writes, entries(&[DRAFT, ("xiti.v1.draft.a.earlier", "newer")]));
    }

    #[test]
    fn what_either_device_has_passed_is_passed() {
        let [here, there, both] = ["a", "b", "c"].map(passed::key);
        let file = Backup(entries(&[(&there, passed::MARK), (&both, passed::MARK)])).run(&mut drop);
        for prefers_file in [false, true] {
            let joined = restored(&file, &[(&here, passed::MARK), (&both, passed::MARK)], prefers_file);
            assert_eq!(joined.unwrap().writes, entries(&[(&there, passed::MARK)]));
        }
    }

    #[test]
    fn other_files_and_other_sites_keys_are_refused() {
        for end in (0..VERSION_1.len() - 1).filter(|end| VERSION_1.is_char_boundary(*end)) {
            assert_eq!(restored(&VERSION_1[..end], &[], false), Err(NOT_A_BACKUP.into()));
        }
        assert_eq!(restored(r#"{"xiti-backup": 2, "stored": []}"#, &[], false), Err(TOO_NEW.into()));
        let foreign = r#"{"xiti-backup": 1, "stored": {"token": "x"}}"#;
        assert_eq!(restored(foreign, &[], false), Ok(Restored::default()));
    }
}
