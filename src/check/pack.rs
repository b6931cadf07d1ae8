//! Inputs and answers as a zip file that an online judge can import.

use std::io::{Cursor, Write};

use serde::{Deserialize, Serialize};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, System, ZipWriter};

use super::plan::Plan;
use super::subjects::{self, Case, Subject};
use super::task::{Rule, Task};
use crate::exercises::catalogue;
use crate::i18n::Lang;
use crate::jobs::{Job, Progress};
use crate::random::Rng;

pub const MOST_CASES: u32 = 10_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Layout {
    /// For Hydro and QDUOJ.
    Flat,
    DomJudge,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Pack {
    pub slug: String,
    pub seed: u64,
    pub count: u32,
    pub layout: Layout,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Packed {
    pub bytes: Vec<u8>,
    /// Fewer than were asked for where the exercise has no more.
    pub count: u32,
}

impl Job for Pack {
    const WORKER: &'static str = "judge";
    const NAME: &'static str = "pack";
    /// `None` where the exercise has nothing to judge.
    type Output = Option<Packed>;

    fn run(self, _: &mut dyn FnMut(Progress)) -> Option<Packed> {
        let cases = cases(subjects::find(&self.slug)?, self.seed, self.count.clamp(1, MOST_CASES) as usize);
        let count = cases.len() as u32;
        let mut files = Vec::from_iter(
            (self.layout == Layout::DomJudge).then(|| ("problem.yaml".into(), problem(&self.slug))),
        );
        let width = count.to_string().len().max(2);
        for (number, case) in (1..).zip(cases) {
            let (stem, answer) = match self.layout {
                Layout::Flat => (format!("{number}"), "out"),
                Layout::DomJudge if number == 1 => ("data/sample/01".into(), "ans"),
                Layout::DomJudge => (format!("data/secret/{:0width$}", number - 1), "ans"),
            };
            files.extend([(format!("{stem}.in"), case.input), (format!("{stem}.{answer}"), case.expected)]);
        }
        Some(Packed { bytes: zipped(&files).ok()?, count })
    }
}

/// The course's sample, then edge cases for up to half of the rest, then random inputs.
fn cases(subject: &dyn Subject, seed: u64, count: usize) -> Vec<Case> {
    let Plan { mut fixed, random } = Plan::new(subject, seed, count);
    let fixed_count = (1 + (count - 1) / 2).max(count - random.len());
    let mut rng = Rng::stream(seed, 1);
    while fixed.len() > fixed_count {
        fixed.remove(1 + rng.below(fixed.len() - 1));
    }
    fixed.into_iter().chain(random).take(count).collect()
}

fn problem(slug: &str) -> String {
    let name = catalogue::find(slug).map_or(slug, |entry| entry.title.in_lang(Lang::En));
    let is_layout = Task::find(slug).is_some_and(|task| task.rule == Some(Rule::Lines));
    let flags = if is_layout { "validator_flags: case_sensitive space_change_sensitive\n" } else { "" };
    format!("name: \"{name}\"\n{flags}")
}

/// Nothing of the day or the machine goes in, so one seed always gives the same bytes.
fn zipped(files: &[(String, String)]) -> zip::result::ZipResult<Vec<u8>> {
    let options = SimpleFileOptions::default()
        .compression_method(CompressionMethod::Stored)
        .last_modified_time(DateTime::default())
        .system(System::Unix)
        .unix_permissions(0o644);
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        writer.start_file(name, options)?;
        writer.write_all(text.as_bytes())?;
    }
    Ok(writer.finish()?.into_inner())
}
