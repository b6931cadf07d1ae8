//! An exercise as its author is writing it. It holds the solution's source, so it never goes to students.

use serde::{Deserialize, Serialize};

use super::exercise::{ComparedBy, Terms};
use super::format::Format;
use super::handing_out::{AUTHOR_MARK, read_marked};
use super::starters::Starter;
use crate::check::{USUAL_STEPS, draft};
use crate::compiler::{Rules, Source, scan};
use crate::i18n::{Lang, Text, phrases};
use crate::input::typed_number;

pub const MOST_SAMPLES: usize = 100;
/// Bytes of all the samples together.
pub const MOST_IN_SAMPLES: usize = 256 << 10;
/// Bytes of the statement, hints, starter, header and `main` together.
const MOST_IN_TEXTS: usize = 128 << 10;
pub const MOST_HINTS: usize = 20;
const LONGEST_TITLE: usize = 100;
const RANDOM_INPUTS: usize = 400;
const USUAL_HEADER: &str = "exercise.h";
const WARNING: &str =
    "This file holds the solution. Do not give it to students. 此檔含有解答，請勿交給學生。";

phrases! {
    NO_TITLE: "Give the exercise a title.", "請為習題取個標題。", "请为习题取个标题。";
    long_title(most): "The title is too long: the limit is {most} characters.", "標題太長，上限是 {most} 個字。", "标题太长，上限是 {most} 个字。";
    many_hints(most): "There may be up to {most} hints, one a line.", "提示最多 {most} 個，一行一個。", "提示最多 {most} 个，一行一个。";
    NO_SOURCE: "Write or paste the solution.", "請輸入或貼上參考解答。", "请输入或粘贴参考程序。";
    in_format(mistake): "The format has a mistake. {mistake}", "輸入格式有錯。{mistake}", "输入格式有错。{mistake}";
    BAD_TOLERANCE: "The tolerance must be a number from 0 to 1, such as 0.001.", "容許誤差必須是 0 到 1 之間的數，例如 0.001。", "允许误差必须是 0 到 1 之间的数，例如 0.001。";
    many_samples(count, size): "There may be up to {count} samples, of {size} KiB in all. A format makes larger inputs.",
        "範例最多 {count} 組，合計 {size} KiB。較大的輸入可以交給輸入格式產生。", "样例最多 {count} 组，合计 {size} KiB。较大的输入可以交给输入格式生成。";
    long_texts(size): "The statement, hints, starter, header and `main` may have {size} KiB in all.", "題目、提示、起始程式碼、標頭檔和 `main` 合計最多 {size} KiB。", "题目、提示、初始代码、头文件和 `main` 合计最多 {size} KiB。";
    SKELETON_IS_SOLUTION: "The starter is the same as the solution, and students would see it.", "起始程式碼和參考解答一樣，學生會看到解答。", "初始代码和参考程序一样，学生会看到答案。";
    MAIN_IS_MISSING: "The box for `main` has no function called `main`. Fill it in, or leave it empty.", "`main` 欄位裡沒有名為 `main` 的函式。請補上，或把它留空。", "`main` 栏里没有名为 `main` 的函数。请补上，或把它留空。";
}

/// Everything is kept as it was typed. These fields are stored, so a new one needs a default.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Manuscript {
    pub title: String,
    pub statement: String,
    pub source: String,
    pub format: String,
    pub samples: Vec<String>,
    pub compare: Compare,
    pub tolerance: String,
    /// One a line.
    pub hints: String,
    pub skeleton: String,
    pub header: String,
    pub main: String,
    pub rules: Rules,
    pub homework: bool,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Compare {
    #[default]
    Words,
    Lines,
    Numbers,
}

#[derive(Serialize, Deserialize)]
struct File {
    #[serde(rename = "xiti-author")]
    version: u32,
    #[serde(default)]
    warning: String,
    exercise: Manuscript,
}

/// What stops publishing before anything is built.
#[derive(Debug, Clone, PartialEq)]
pub struct Lack {
    /// The id of the field at fault.
    pub field: &'static str,
    pub message: Text,
}

/// As a program would read it from a file.
pub fn as_input(text: &str) -> String {
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    if text.is_empty() || text.ends_with('\n') { text } else { text + "\n" }
}

pub fn hints_in(text: &str) -> Vec<String> {
    text.lines().map(str::trim).filter(|hint| !hint.is_empty()).map(Into::into).collect()
}

pub fn check_samples(samples: &[String]) -> Result<(), Text> {
    let fits =
        samples.len() <= MOST_SAMPLES && samples.iter().map(String::len).sum::<usize>() <= MOST_IN_SAMPLES;
    if fits { Ok(()) } else { Err(many_samples(MOST_SAMPLES, MOST_IN_SAMPLES >> 10)) }
}

impl Manuscript {
    pub fn starting_from(starter: &Starter, lang: Lang) -> Self {
        Self {
            title: starter.title.in_lang(lang).into(),
            statement: starter.statement.in_lang(lang).into(),
            hints: starter.hints.in_lang(lang).into(),
            source: starter.source.into(),
            format: starter.format.into(),
            samples: vec![starter.sample.into()],
            compare: match starter.tolerance {
                Some(_) => Compare::Numbers,
                None if starter.by_lines => Compare::Lines,
                None => Compare::Words,
            },
            tolerance: starter.tolerance.unwrap_or_default().into(),
            skeleton: starter.skeleton.into(),
            header: starter.header.into(),
            main: starter.main.into(),
            ..Self::default()
        }
    }

    /// The author's file, which is also how it is stored.
    pub fn write(&self) -> String {
        let file = File { version: 1, warning: WARNING.into(), exercise: self.clone() };
        serde_json::to_string_pretty(&file).unwrap_or_default() + "\n"
    }

    pub fn read(text: &str) -> Result<Self, Text> {
        read_marked(text, AUTHOR_MARK).map(|file: File| file.exercise)
    }

    /// The name by which `main` or the solution includes the header.
    pub fn header_name(&self) -> &str {
        let quoted = [&self.main, &self.source, &self.skeleton].into_iter().flat_map(|text| {
            scan::includes(text).filter(|name| text[..name.start].ends_with('"')).map(|name| name.text)
        });
        let is_usable = |name: &&str| {
            Source::new(name, "").is_header() && draft::check_name(name).is_ok() && !name.starts_with("std")
        };
        quoted.into_iter().find(is_usable).unwrap_or(USUAL_HEADER)
    }

    /// `None` where none is given.
    pub fn shape(&self) -> Option<Result<Format, crate::input::Refusal>> {
        (!self.format.trim().is_empty()).then(|| Format::parse(&self.format))
    }

    /// All that can be settled without running the solution.
    pub fn terms(&self) -> Result<Terms, Lack> {
        let lack = |field, message: Text| Lack { field, message };
        let require =
            |is_met: bool, field, message: Text| if is_met { Ok(()) } else { Err(lack(field, message)) };
        let given = |text: &String| (!text.trim().is_empty()).then(|| text.clone());
        let title = Vec::from_iter(self.title.split_whitespace()).join(" ");
        require(!title.is_empty(), "title", NO_TITLE.into())?;
        require(title.chars().count() <= LONGEST_TITLE, "title", long_title(LONGEST_TITLE))?;
        let texts = [&self.statement, &self.hints, &self.skeleton, &self.header, &self.main];
        let size: usize = texts.map(String::len).iter().sum();
        require(size <= MOST_IN_TEXTS, "statement", long_texts(MOST_IN_TEXTS >> 10))?;
        let hints = hints_in(&self.hints);
        require(hints.len() <= MOST_HINTS, "hints", many_hints(MOST_HINTS))?;
        require(given(&self.source).is_some(), "source", NO_SOURCE.into())?;
        require(self.skeleton.trim() != self.source.trim(), "skeleton", SKELETON_IS_SOLUTION.into())?;
        let has_main = given(&self.main).is_none_or(|main| scan::defined(&main).contains(&"main"));
        require(has_main, "supplied-main", MAIN_IS_MISSING.into())?;
        let shape = self.shape().transpose().map_err(|refusal| lack("format", in_format(refusal.text())))?;
        let mut samples: Vec<_> = self.samples.iter().filter_map(given).map(|text| as_input(&text)).collect();
        check_samples(&samples).map_err(|message| lack("sample", message))?;
        // An exercise with no input, such as a table to print, has one run.
        samples.extend((samples.is_empty() && shape.is_none()).then(String::new));
        let tolerance = typed_number(&self.tolerance).filter(|tolerance| (0.0..=1.0).contains(tolerance));
        let compared_by = match self.compare {
            Compare::Words => ComparedBy::Words,
            Compare::Lines => ComparedBy::Lines,
            Compare::Numbers => {
                ComparedBy::Numbers(tolerance.ok_or(lack("tolerance", BAD_TOLERANCE.into()))?)
            }
        };
        Ok(Terms {
            title,
            statement: self.statement.trim_end().into(),
            format: given(&self.format).unwrap_or_default(),
            samples,
            compared_by,
            hints,
            skeleton: self.skeleton.clone(),
            header: given(&self.header).map(|text| Source::new(self.header_name(), &text)),
            main: given(&self.main),
            rules: self.rules.clone(),
            homework: self.homework,
            steps: USUAL_STEPS,
            random_count: RANDOM_INPUTS,
            ..Terms::default()
        })
    }
}
