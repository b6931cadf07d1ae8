//! Inputs and answers as a zip file that an online judge can import.

use std::io::{Cursor, Write};

use serde::{Deserialize, Serialize};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, System, ZipWriter};

use super::plan::Plan;
use super::request::Recipe;
use super::{Breakdown, Case, Subject, words};
use crate::compiler::{Scaffold, Source};
use crate::i18n::Text;
use crate::jobs::{Call, Worker};
use crate::random::Rng;

pub const MOST_CASES: u32 = 10_000;
/// Hydro takes no more, unless its owner raises the limit.
const HYDRO_CASES: u32 = 49;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Layout {
    /// For Hydro and QDUOJ.
    Flat,
    DomJudge,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Options {
    pub seed: u64,
    pub count: u32,
    pub layout: Layout,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Pack {
    pub subject: Recipe,
    pub options: Options,
}

impl Call for Pack {
    const SERVED_BY: Worker = Worker::Judge;
    const ID: &'static str = "pack";
    type Update = ();
    type Reply = Result<Packed, Breakdown>;
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Packed {
    pub bytes: Vec<u8>,
    /// Fewer than were asked for where the exercise has no more.
    pub count: u32,
    /// What the teacher must see to on the judge.
    pub advice: Vec<Text>,
}

pub async fn pack(subject: &mut Subject, scaffold: &Scaffold, options: Options) -> Result<Packed, Breakdown> {
    let Options { seed, count, layout } = options;
    // A judge compiles a program once, so all the inputs must share one header.
    let input_header = |input: Option<&str>| {
        let header = scaffold.input_header.as_ref()?;
        Some(Source::new(&header.name, &(header.write)(input.unwrap_or(&header.typical_input)).ok()?))
    };
    let header = input_header(None);
    let suits =
        |case: &Case| case.value.has_one_answer(&case.expected) && input_header(Some(&case.input)) == header;
    let cases = cases(subject, seed, count.clamp(1, MOST_CASES) as usize, &suits).await?;
    let count = cases.len() as u32;
    let mut files =
        Vec::from_iter((layout == Layout::DomJudge).then(|| ("problem.yaml".into(), problem(subject))));
    let width = count.to_string().len().max(2);
    for (number, case) in (1..).zip(cases) {
        let (stem, answer) = match layout {
            Layout::Flat => (format!("{number}"), "out"),
            Layout::DomJudge if number == 1 => ("data/sample/01".into(), "ans"),
            Layout::DomJudge => (format!("data/secret/{:0width$}", number - 1), "ans"),
        };
        files.extend([(format!("{stem}.in"), case.input), (format!("{stem}.{answer}"), case.expected)]);
    }
    let language = if scaffold.is_cpp() { "cpp" } else { "c" };
    let main = scaffold.harness.as_ref().map(|main| Source::new(&format!("main.{language}"), main));
    let supplied: Vec<_> = scaffold.headers.iter().cloned().chain(header).chain(main).collect();
    let names = Text::list(supplied.iter().map(|file| &file.name));
    let mut advice = Vec::from_iter((!supplied.is_empty()).then(|| words::compile_with(names)));
    advice.extend((layout == Layout::Flat && count > HYDRO_CASES).then(|| words::hydro_limit(HYDRO_CASES)));
    let folder = if layout == Layout::Flat { String::new() } else { format!("include/{language}/") };
    files.extend(supplied.into_iter().map(|file| (format!("{folder}{}", file.name), file.text)));
    let bytes = zipped(&files).map_err(|cause| Breakdown::Archive(cause.to_string()))?;
    Ok(Packed { bytes, count, advice })
}

/// The course's sample, then edge cases for up to half of the rest, then random inputs.
async fn cases(
    subject: &mut Subject,
    seed: u64,
    count: usize,
    suits: &dyn Fn(&Case) -> bool,
) -> Result<Vec<Case>, Breakdown> {
    let Plan { mut fixed, random, .. } = Plan::new(subject, seed, count, suits).await?;
    let fixed_count = (1 + (count - 1) / 2).max(count - random.len());
    let mut rng = Rng::stream(seed, 1);
    while fixed.len() > fixed_count {
        fixed.remove(1 + rng.below(fixed.len() - 1));
    }
    Ok(fixed.into_iter().chain(random).take(count).collect())
}

fn problem(subject: &Subject) -> String {
    let flags = subject.comparison.judge_flags().map(|flags| format!("validator_flags: {flags}\n"));
    // A JSON string is a YAML string too.
    let name = serde_json::Value::from(subject.name.as_str());
    format!("name: {name}\n{}", flags.unwrap_or_default())
}

/// Nothing of the day or the machine goes in, so one seed always gives the same bytes.
pub fn zipped(files: &[(String, String)]) -> zip::result::ZipResult<Vec<u8>> {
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
