//! The exercises in `tests/exercises`, built with gcc: each solution passes, and its bug is found and shrunk.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Mutex;
use std::time::Duration;

use serde::Deserialize;

use super::format;
use crate::check::compare::{Comparison, Lines, Numbers, Words};
use crate::check::judge::{self, Examinee, SEED};
use crate::check::native::Process;
use crate::check::report::State;
use crate::check::shrink::simplification;
use crate::check::{Answer, Breakdown, Subject};
use crate::i18n::Text;
use crate::testing::gcc::Program;

/// Fewer than a real check tries, since each is a process.
const RANDOM_COUNT: Option<usize> = Some(80);
const THREADS: usize = 4;

#[derive(Deserialize)]
struct Exercise {
    sample: String,
    #[serde(default)]
    by_lines: bool,
    tolerance: Option<f64>,
    not_valid: Option<String>,
    right: String,
    wrong: String,
    shrunk: String,
}

fn built(source: &str) -> (Process, Program) {
    let program = Program::compile(&[("program.c", source)]);
    (Process::new(vec![program.path().into()], Some(Duration::from_secs(30))), program)
}

fn reference(solution: PathBuf) -> impl FnMut(&str) -> Answer {
    let mut answers = BTreeMap::new();
    let answer = move |input: &String| {
        let file = solution.with_file_name("input");
        std::fs::write(&file, input).unwrap();
        let run =
            std::process::Command::new(&solution).stdin(std::fs::File::open(file).unwrap()).output().unwrap();
        match run.status.code().unwrap_or_else(|| panic!("the solution faults on {input:?}")) {
            0 => Answer::Output(String::from_utf8(run.stdout).unwrap()),
            status => Answer::NotValid(Text::of(status)),
        }
    };
    move |input| answers.entry(input.to_owned()).or_insert_with_key(&answer).clone()
}

fn subject(exercise: &Exercise, format_text: &str, solution: &Program) -> Subject {
    let comparison: Box<dyn Comparison> = match exercise.tolerance {
        Some(tolerance) => Box::new(Numbers { tolerance }),
        None if exercise.by_lines => Box::new(Lines),
        None => Box::new(Words),
    };
    Subject {
        name: String::new(),
        samples: vec![exercise.sample.clone()],
        prompts: Vec::new(),
        range: Rc::new(format(format_text)),
        by_hand: None,
        comparison,
        reference: Box::new(reference(solution.path())),
        parts: Vec::new(),
        classics: Vec::new(),
    }
}

/// Returns the shrunk input, and the one that is recorded.
async fn judged(folder: &Path) -> Result<(String, String), Breakdown> {
    let read = |file| std::fs::read_to_string(folder.join(file)).unwrap();
    let (exercise, source) =
        (serde_json::from_str::<Exercise>(&read("exercise.json")).unwrap(), read("solution.c"));
    let (mut right, solution) = built(&source);
    let subject = &mut subject(&exercise, &read("format.txt"), &solution);
    assert!(subject.read(&exercise.sample).await?.is_some());
    if let Some(input) = &exercise.not_valid {
        assert!(subject.range.clone().parse(input).is_some() && subject.read(input).await?.is_none());
    }
    let report = judge::check(subject, &mut right, SEED, RANDOM_COUNT, &|_| ()).await?;
    assert_eq!((report.state, report.trial), (State::Pass, None));

    assert_eq!(source.matches(&exercise.right).count(), 1);
    let (mut wrong, _folder) = built(&source.replace(&exercise.right, &exercise.wrong));
    let report = judge::check(subject, &mut wrong, SEED, RANDOM_COUNT, &|_| ()).await?;
    let input = report.trial.expect("the bug is found").input;
    let case = subject.read(&input).await?.unwrap();
    for value in case.value.simpler().into_iter().flatten() {
        let Some(simpler) = simplification(subject, &case, value).await? else { continue };
        let state = Examinee::new(&mut wrong).try_case(subject, &simpler).await?.trial.state;
        assert!(simpler.input == input || state == State::Pass, "{input:?} shrinks to {:?}", simpler.input);
    }
    Ok((input, exercise.shrunk))
}

#[test]
fn thirty_solutions_pass_and_their_bugs_are_found_and_shrunk() {
    let entries = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/exercises").read_dir().unwrap();
    let folders: Vec<_> = entries.map(|entry| entry.unwrap().path()).filter(|path| path.is_dir()).collect();
    assert_eq!(folders.len(), 30);
    let (waiting, failures) = (Mutex::new(folders.iter()), Mutex::new(Vec::new()));
    let work = || {
        for folder in std::iter::from_fn(|| waiting.lock().unwrap().next()) {
            match std::panic::catch_unwind(|| pollster::block_on(judged(folder)).unwrap()).ok() {
                Some((shrunk, recorded)) if shrunk == recorded => {}
                outcome => failures.lock().unwrap().push(format!("{}: {outcome:?}", folder.display())),
            }
        }
    };
    std::thread::scope(|scope| (0..THREADS).for_each(|_| drop(scope.spawn(work))));
    assert_eq!(failures.into_inner().unwrap().join("\n"), "");
}
