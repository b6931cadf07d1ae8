//! A student's files, and the one text in which they are stored and shared.
//!
//! Version 1 is the line `xiti-c 1`, then for each file a line `LENGTH NAME`, its bytes and a line break.
//! The last line is `end`. Lengths and that line show when a draft has been cut short.

use crate::compiler::Source;
use crate::i18n::{Text, phrases};

const KEY_STARTS: [&str; 2] = ["xiti.v1.draft.", "xiti.v1.hunt."];
const EARLIER: &str = ".earlier";
const HEADING: &str = "xiti-c 1\n";
const LAST_LINE: &str = "end\n";
pub const MOST_FILES: usize = 20;
/// Of all the files together.
pub const MOST_BYTES: usize = 256 << 10;
/// Of a file's name, without its ending.
pub const MOST_STEM_BYTES: usize = 120;

phrases! {
    not_c(name): "{name} is not a C file, a C++ file or a zip: its name should end in .c, .h, .cpp or .zip.",
        "{name} 不是 C 檔案、C++ 檔案或 zip：檔名應以 .c、.h、.cpp 或 .zip 結尾。", "{name} 不是 C 文件、C++ 文件或 zip：文件名应以 .c、.h、.cpp 或 .zip 结尾。";
    too_much(files, size): "A program may have up to {files} files, and {size} KiB in all.", "一個程式最多 {files} 個檔案，合計 {size} KiB。", "一个程序最多 {files} 个文件，合计 {size} KiB。";
}

/// One file or more, each with a usable name of its own.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Draft(Vec<Source>);

impl Draft {
    pub fn of(text: &str) -> Self {
        Self(vec![Source::new("main.c", text)])
    }

    pub fn files(&self) -> &[Source] {
        &self.0
    }

    pub fn edit(&mut self, file: usize, text: String) {
        if let Some(file) = self.0.get_mut(file) {
            file.text = text;
        }
    }

    /// The last file stays.
    pub fn remove(&mut self, file: usize) {
        if self.0.len() > 1 && file < self.0.len() {
            self.0.remove(file);
        }
    }

    /// With these files too, each in place of any namesake. Code, even in a header, also displaces the
    /// untouched skeleton, whose functions would clash with it.
    pub fn with(&self, added: Vec<Source>, skeleton: &str) -> Result<Self, Text> {
        let has_code = added.iter().any(|file| !file.is_header() || file.defines_functions());
        let mut files = self.0.clone();
        files.retain(|file| {
            !(has_code && !file.is_header() && (file.text == skeleton || file.text.trim().is_empty()))
        });
        for file in added {
            match files.iter_mut().find(|old| old.name == file.name) {
                Some(old) => *old = file,
                None => files.push(file),
            }
        }
        check_files(&files)?;
        Ok(Self(files))
    }

    /// Whether adding these files would overwrite work.
    pub fn would_lose(&self, added: &[Source], skeleton: &str) -> bool {
        let is_work = |old: &&Source| old.text != skeleton && !old.text.trim().is_empty();
        self.0
            .iter()
            .filter(is_work)
            .any(|old| added.iter().any(|new| new.name == old.name && new.text != old.text))
    }

    pub fn write(&self) -> String {
        let files: String =
            self.0.iter().map(|file| format!("{} {}\n{}\n", file.text.len(), file.name, file.text)).collect();
        [HEADING, &files, LAST_LINE].concat()
    }

    /// The text for a link to carry. `None` where there is no work, or too much.
    pub fn to_share(&self, skeleton: &str) -> Option<String> {
        (check_files(&self.0).is_ok() && *self != Self::of(skeleton)).then(|| self.write())
    }

    /// `None` for text that is damaged, or from a later release.
    pub fn read(text: &str) -> Option<Self> {
        let mut rest = text.strip_prefix(HEADING)?;
        let mut files: Vec<Source> = Vec::new();
        while rest != LAST_LINE {
            let (line, body) = rest.split_once('\n')?;
            let (length, name) = line.split_once(' ')?;
            let (text, after) = body.split_at_checked(length.parse().ok()?)?;
            if files.len() == MOST_FILES
                || check_name(name).is_err()
                || files.iter().any(|file| file.name == name)
            {
                return None;
            }
            files.push(Source::new(name, text));
            rest = after.strip_prefix('\n')?;
        }
        (!files.is_empty()).then_some(Self(files))
    }
}

/// Where an exercise's draft is stored, or that of its bug hunt.
pub fn key(slug: &str, is_hunt: bool) -> String {
    format!("{}{slug}", KEY_STARTS[usize::from(is_hunt)])
}

/// Where the version that the draft under `key` last replaced is stored. `None` for a key that is no draft's.
pub fn earlier_key(key: &str) -> Option<String> {
    let is_draft = KEY_STARTS.iter().any(|start| key.starts_with(start)) && !key.ends_with(EARLIER);
    is_draft.then(|| [key, EARLIER].concat())
}

pub fn check_name(name: &str) -> Result<(), Text> {
    let stem = name.rsplit_once('.').filter(|_| Source::is_named_as_one(name)).unwrap_or_default().0;
    let is_plain = !stem.contains(|letter: char| letter.is_control() || "/\\\"".contains(letter));
    if is_plain && (1..=MOST_STEM_BYTES).contains(&stem.len()) { Ok(()) } else { Err(not_c(name)) }
}

pub fn check_size(files: usize, bytes: usize) -> Result<(), Text> {
    if files > MOST_FILES || bytes > MOST_BYTES {
        Err(too_much(MOST_FILES, MOST_BYTES >> 10))
    } else {
        Ok(())
    }
}

pub fn check_files(files: &[Source]) -> Result<(), Text> {
    files.iter().try_for_each(|file| check_name(&file.name))?;
    check_size(files.len(), files.iter().map(|file| file.text.len()).sum())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing;

    const VERSION_1: &str = "xiti-c 1\n17 main.c\nint x; // 習題\n\n0 my sort.h\n\nend\n";

    #[test]
    fn version_1_opens_for_ever() {
        let draft = Draft::read(VERSION_1).unwrap();
        assert_eq!(draft.files(), [Source::new("main.c", "int x; // 習題\n"), Source::new("my sort.h", "")]);
        assert_eq!(draft.write(), VERSION_1);
    }

    #[test]
    fn damage_is_noticed_or_harmless() {
        assert!(
            (0..VERSION_1.len()).filter_map(|end| VERSION_1.get(..end)).all(|cut| Draft::read(cut).is_none())
        );
        testing::for_all(500, testing::damaged(vec![VERSION_1.into()]), |text| {
            if let Some(draft) = Draft::read(&text) {
                assert_eq!(check_files(draft.files()), Ok(()));
            }
        });
    }

    #[test]
    fn a_link_carries_work_but_not_the_skeleton_or_too_much() {
        let shared = |text: &str| Draft::of(text).to_share("start");
        assert_eq!(shared("start"), None);
        assert_eq!(shared("mine"), Some(Draft::of("mine").write()));
        assert_eq!(shared(&" ".repeat(MOST_BYTES + 1)), None);
    }

    #[test]
    fn added_code_displaces_the_skeleton_but_not_work() {
        let names = |draft: Draft| draft.0.into_iter().map(|file| file.name).collect::<Vec<_>>();
        let (code, header) = (Source::new("hw.c", "int a;"), Source::new("hw.h", ""));
        assert_eq!(names(Draft::of("start").with(vec![code.clone()], "start").unwrap()), ["hw.c"]);
        assert_eq!(names(Draft::of("start").with(vec![header], "start").unwrap()), ["main.c", "hw.h"]);
        let alone = Source::new("hw.HPP", "void f() {}");
        assert_eq!(names(Draft::of("start").with(vec![alone], "start").unwrap()), ["hw.HPP"]);
        assert_eq!(names(Draft::of("mine").with(vec![code], "start").unwrap()), ["main.c", "hw.c"]);
        assert!(Draft::of("mine").would_lose(&[Source::new("main.c", "other")], "start"));
        assert!(Draft::of("").with(vec![Source::new("../a.c", "")], "").is_err());
    }
}
