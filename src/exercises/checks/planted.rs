//! Real programs, built with gcc: right ones pass, and every planted bug is found and fully shrunk.

use std::collections::BTreeMap;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use serde::Deserialize;
use tempfile::TempDir;

use super::{Check, find, list, testing};
use crate::check::judge::{self, Examinee, SEED};
use crate::check::native::Process;
use crate::check::report::State;
use crate::check::run::{Limits, Program, Run};
use crate::check::shrink::simplification;
use crate::check::{Breakdown, Case, Subject};
use crate::compiler::{Scaffold, Source};
use crate::i18n::Lang;

/// One line of a right program, replaced.
#[derive(Deserialize)]
struct Planted {
    bug: String,
    right: String,
    wrong: String,
    /// The English name of the classic mistake that it is, if it is one.
    mistake: Option<String>,
}

/// A program with its scaffold. As on the page, it has a build for each text of the input's header.
struct Gcc {
    source: String,
    scaffold: Scaffold,
    builds: BTreeMap<Option<String>, (Process, TempDir)>,
}

impl Gcc {
    fn new(check: &Check, source: &str) -> Self {
        Self { source: source.to_owned(), scaffold: (check.scaffold)(), builds: BTreeMap::new() }
    }
}

fn built(source: &str, scaffold: &Scaffold, header_text: Option<&str>) -> (Process, TempDir) {
    let mut files = [&[Source::new("program.c", source)], &scaffold.headers[..]].concat();
    let harness = scaffold.harness.as_ref().filter(|_| !source.contains("int main"));
    files.extend(harness.map(|main| Source::new("main.c", main)));
    if let Some((header, text)) = scaffold.input_header.as_ref().zip(header_text) {
        files.push(Source::new(&header.name, text));
    }
    let folder = tempfile::tempdir().unwrap();
    files.iter().for_each(|file| std::fs::write(folder.path().join(&file.name), &file.text).unwrap());
    let code = files.iter().filter(|file| !file.is_header()).map(|file| &file.name);
    let gcc = Command::new("gcc").arg("-w").args(code).arg("-lm").current_dir(&folder).status();
    assert!(gcc.unwrap().success(), "{source}");
    (Process::new(vec![folder.path().join("a.out").into()], Some(Duration::from_secs(30))), folder)
}

impl Program for Gcc {
    async fn run(&mut self, input: &str, part: Option<&str>, limits: Limits) -> Result<Run, Breakdown> {
        let header = self.scaffold.input_header.as_ref().map(|header| (header.write)(input).unwrap());
        let build = |header: &Option<String>| built(&self.source, &self.scaffold, header.as_deref());
        self.builds.entry(header).or_insert_with_key(build).0.run(input, part, limits).await
    }

    fn is_worn_out(&self) -> bool {
        self.builds.values().any(|(process, _)| process.is_worn_out())
    }
}

async fn state(subject: &Subject, program: &mut Gcc, case: &Case) -> Result<State, Breakdown> {
    Ok(Examinee::new(program).try_case(subject, case).await?.trial.state)
}

/// Gives the classic mistake that it was taken for.
async fn assert_found_and_shrunk(
    subject: &mut Subject,
    program: &mut Gcc,
    bug: &str,
) -> Result<Option<String>, Breakdown> {
    let report = judge::check(subject, program, SEED, None, &|_| ()).await?;
    let input = report.trial.unwrap_or_else(|| panic!("not found: {bug}")).input;
    let case = subject.read(&input).await?.unwrap();
    assert_ne!(state(subject, program, &case).await?, State::Pass, "{bug}");
    for value in case.value.simpler().into_iter().flatten() {
        let Some(simpler) = simplification(subject, &case, value).await? else { continue };
        let still_fails = simpler.input != input && state(subject, program, &simpler).await? != State::Pass;
        assert!(!still_fails, "{bug}: {input:?} can be simplified to {:?}", simpler.input);
    }
    println!("{}, {bug}: {input:?}", subject.name);
    Ok(report.likeness.map(|likeness| likeness.name.in_lang(Lang::En).to_owned()))
}

async fn judges(check: &Check, folder: &Path) -> Result<(), Breakdown> {
    let read = |file| std::fs::read_to_string(folder.join(file));
    let subject = &mut testing::subject(check);
    let right = read("listing.c").or_else(|_| read("tests/solution.c")).unwrap();
    let report = judge::check(subject, &mut Gcc::new(check, &right), SEED, Some(100), &|_| ()).await?;
    assert_eq!((report.trial, report.warnings, report.beyond), (None, vec![], None));

    let planted: Vec<Planted> = serde_json::from_str(&read("tests/planted.json").unwrap()).unwrap();
    for planted in planted {
        assert!(right.contains(&planted.right), "{}", planted.bug);
        let source = right.replacen(&planted.right, &planted.wrong, 1);
        let mistake = assert_found_and_shrunk(subject, &mut Gcc::new(check, &source), &planted.bug).await?;
        assert_eq!(mistake, planted.mistake, "{}", planted.bug);
    }

    let Some(bug) = check.texts.bug else { return Ok(()) };
    let mut program = Gcc::new(check, bug);
    for sample in subject.samples.clone() {
        let Some(case) = subject.read(&sample).await? else { continue };
        assert_eq!(state(subject, &mut program, &case).await?, State::Pass, "{sample:?}");
    }
    assert_found_and_shrunk(subject, &mut program, "find the bug").await.map(drop)
}

fn test(course: &str, name: &str) {
    let check = find(super::CHECKS, &name.replace('_', "-")).expect("the folder is named after the slug");
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/exercises").join(course).join(name);
    assert_eq!(folder.join("tests/planted.json").exists(), check.subject.is_some(), "bugs need a verdict");
    if check.subject.is_some() {
        assert_eq!(pollster::block_on(judges(check, &folder)), Ok(()));
    }
}

macro_rules! one_test_each {
    (@exercise $course:ident::$name:ident) => {
        #[test]
        fn $name() {
            test(stringify!($course), stringify!($name));
        }
    };
    (@$other:ident $($rest:tt)*) => {};
    ($($kind:ident $course:ident::$name:ident$(::$exercise:ident)?,)*) => {
        $(one_test_each!(@$kind $course::$name);)*
    };
}

list::each!(one_test_each);
