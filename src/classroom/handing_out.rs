//! An exercise as a link, and as a file. `docs/own-exercises.md` has version 1 of each.

use std::rc::Rc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use super::exercise::{Exercise, Terms};
use super::format::Format;
use super::manuscript::MOST_HINTS;
use crate::check::{USUAL_STEPS, draft};
use crate::compiler::Objects;
use crate::i18n::{Text, phrases};
use crate::{jobs, link};

const VERSION: u32 = 1;
pub const FILE_MARK: &str = "xiti-exercise";
pub const AUTHOR_MARK: &str = "xiti-author";
/// Bytes of a link's exercise, unpacked.
pub const MOST_IN_LINK: usize = 1 << 20;
/// Bytes of a file, and of its solution unpacked.
pub const MOST_IN_FILE: usize = 16 << 20;
const MOST_RANDOM_INPUTS: usize = 1000;

phrases! {
    DAMAGED_LINK: "This exercise's link is cut short or damaged. Ask for the link again, or for the exercise's file.",
        "這道習題的連結不完整或已損壞。請對方再傳一次連結，或改用習題檔。", "这道习题的链接不完整或已损坏。请让对方重新发送链接，或改用习题文件。";
    DAMAGED_FILE: "This is not an exercise's file from Xiti, or it is cut short or damaged.", "這不是 Xiti 的習題檔，或是檔案不完整、已損壞。", "这不是 Xiti 的习题文件，或是文件不完整、已损坏。";
    TOO_NEW: "This exercise comes from a newer Xiti. Reload this page, and try again.", "這道習題來自較新版的 Xiti。請重新載入這一頁後再試。", "这道习题来自较新版的 Xiti。请刷新页面后再试。";
    IS_AUTHORS: "This is an author's file, which holds the solution. Open it under “Write an exercise”, and publish it.",
        "這是含有參考解答的出題檔。請到「自己出題」開啟，再發布。", "这是含有参考程序的出题文件。请到“自己出题”打开，再发布。";
    IS_STUDENTS: "This is the file for students, which does not hold the solution's source. Open the author's file instead.",
        "這是給學生的習題檔，裡面沒有參考解答的原始碼。請改為開啟出題檔。", "这是给学生的习题文件，里面没有参考程序的源代码。请改为打开出题文件。";
    too_large(size): "This file is too large to be an exercise: the limit is {size} MiB.", "這個檔案太大，不可能是習題檔；上限是 {size} MiB。", "这个文件太大，不可能是习题文件；上限是 {size} MiB。";
}

#[derive(Serialize, Deserialize)]
struct File {
    #[serde(rename = "xiti-exercise")]
    version: u32,
    title: String,
    /// The value of a link's `ex`.
    link: String,
    /// The linked solution, as a link packs bytes.
    program: String,
}

/// Reads a JSON file whose version stands under `mark`.
pub(super) fn read_marked<T: DeserializeOwned>(text: &str, mark: &str) -> Result<T, Text> {
    let file: serde_json::Value =
        serde_json::from_str(text.trim_start_matches('\u{feff}')).map_err(|_| DAMAGED_FILE)?;
    let refusal = match file[mark].as_u64() {
        Some(1) => return serde_json::from_value(file).map_err(|_| DAMAGED_FILE.into()),
        Some(2..) => TOO_NEW,
        _ if file[AUTHOR_MARK].is_u64() => IS_AUTHORS,
        _ if file[FILE_MARK].is_u64() => IS_STUDENTS,
        _ => DAMAGED_FILE,
    };
    Err(refusal.into())
}

/// With its version and its sum in front, where a link that is cut short still has them.
fn sealed(bytes: &[u8]) -> String {
    let packed = link::pack_bytes(bytes, link::TIGHTEST);
    format!("{VERSION}-{}-{packed}", link::sum_of(&packed))
}

fn unsealed(text: &str, most: usize) -> Option<Vec<u8>> {
    let (sum, packed) = text.strip_prefix("1-")?.split_once('-').filter(|(sum, _)| sum.len() == 8)?;
    link::unpack_bytes(packed, sum, most).ok()
}

impl Exercise {
    /// The value of `ex`. `None` where it is past [`MOST_IN_LINK`].
    pub fn to_link(&self) -> Option<String> {
        let bytes = jobs::pack(&(serde_json::to_string(&self.terms).ok()?, &self.objects));
        (bytes.len() <= MOST_IN_LINK).then(|| sealed(&bytes))
    }

    pub fn from_link(text: &str) -> Result<Self, Text> {
        if text
            .split_once('-')
            .is_some_and(|(version, _)| version.parse().is_ok_and(|own: u32| own > VERSION))
        {
            return Err(TOO_NEW.into());
        }
        let read = || {
            let (terms, objects): (String, Objects) = jobs::unpack(&unsealed(text, MOST_IN_LINK)?)?;
            let terms = serde_json::from_str(&terms).ok().filter(is_sound)?;
            Some(Self { terms, objects, linked: None })
        };
        read().ok_or(DAMAGED_LINK.into())
    }

    /// The linked solution as text, if there is one.
    pub fn program(&self) -> Option<String> {
        self.linked.as_ref().map(|linked| sealed(linked))
    }

    /// With the linked solution that [`Self::program`] gave, unless that is damaged.
    pub fn with_program(self, program: &str) -> Self {
        Self { linked: unsealed(program, MOST_IN_FILE).map(|bytes| Rc::new(ByteBuf::from(bytes))), ..self }
    }

    /// `link` is what [`Self::to_link`] gave.
    pub fn to_file(&self, link: &str) -> Option<String> {
        let file = File {
            version: VERSION,
            title: self.terms.title.clone(),
            link: link.into(),
            program: self.program()?,
        };
        Some(serde_json::to_string_pretty(&file).ok()? + "\n")
    }

    /// With the value of its link's `ex`.
    pub fn from_file(text: &str) -> Result<(Self, String), Text> {
        let File { link, program, .. } = read_marked(text, FILE_MARK)?;
        let exercise = Self::from_link(&link).map_err(|_| DAMAGED_FILE)?.with_program(&program);
        if exercise.linked.is_some() { Ok((exercise, link)) } else { Err(DAMAGED_FILE.into()) }
    }
}

/// Anyone can write a link, so what publishing guarantees is looked at again.
fn is_sound(terms: &Terms) -> bool {
    (terms.format.is_empty() || Format::parse(&terms.format).is_ok())
        && terms.answers.len() <= terms.samples.len()
        && terms.header.iter().all(|header| draft::check_name(&header.name).is_ok())
        && terms.prompts.iter().all(|prompt| !prompt.trim().is_empty())
        && (USUAL_STEPS..=20 * USUAL_STEPS).contains(&terms.steps)
        && terms.hints.len() <= MOST_HINTS
        && terms.random_count <= MOST_RANDOM_INPUTS
}
