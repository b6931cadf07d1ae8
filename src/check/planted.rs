//! Real programs, built with gcc: right ones pass, and every planted bug is found and fully shrunk.

use std::path::Path;
use std::process::Command;
use std::time::Duration;

use serde::Deserialize;

use super::judge::{SEED, check, try_case};
use super::native::Process;
use super::report::State;
use super::shrink::simplification;
use super::subjects::{self, Case, Subject};
use super::task::Task;
use crate::exercises::registry;

/// One line of a right program, replaced.
#[derive(Deserialize)]
struct Planted {
    bug: String,
    right: String,
    wrong: String,
}

/// Lets one build of a `gsat` program serve every input.
const GRADES: &str = "#include <stdint.h>\n#include <stdio.h>\n\
    enum { CHINESE, ENGLISH, MATH_A, MATH_B, SOCIAL, SCIENCE };\nint32_t score[201][6], STUDENT_NUMBER;\n\
    __attribute__((constructor)) void fill(void) {\n\
    for (int at = 0; scanf(\"%d\", &score[at / 6][at % 6]) == 1; at++) STUDENT_NUMBER = at / 6 + 1; }\n";

fn read(slug: &str, file: &str) -> Option<String> {
    let courses = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/exercises").read_dir().ok()?;
    let in_course = |course: std::fs::DirEntry| course.path().join(slug.replace('-', "_")).join(file);
    courses.flatten().find_map(|course| std::fs::read_to_string(in_course(course)).ok())
}

fn built(task: &Task, source: &str) -> (Process, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let harness = task.harness.as_ref().filter(|_| !source.contains("int main"));
    let files =
        [("program.c", source), ("main.c", harness.map_or("", |harness| harness.main)), ("gsat.h", GRADES)];
    for (name, text) in files.into_iter().chain(harness.and_then(|harness| harness.header)) {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    let gcc = Command::new("gcc").args(["-w", "program.c", "main.c", "-lm"]).current_dir(&folder).status();
    assert!(gcc.unwrap().success(), "{source}");
    (Process::new(vec![folder.path().join("a.out").into()], Some(Duration::from_secs(30))), folder)
}

fn assert_found_and_shrunk(subject: &dyn Subject, program: &mut Process, bug: &str) {
    let report = check(subject, program, (SEED, subject.random_count()), &mut |_| ());
    let input = report.trial.unwrap_or_else(|| panic!("not found: {bug}")).input;
    let case = Case::new(subject, subject.read(&input).unwrap()).unwrap();
    assert_ne!(try_case(subject, program, &case).state, State::Pass, "{bug}");
    for simpler in
        subject.simpler(&case.rows).into_iter().filter_map(|rows| simplification(subject, &case, rows))
    {
        let still_fails = simpler != case && try_case(subject, program, &simpler).state != State::Pass;
        assert!(!still_fails, "{bug}: {input:?} can be simplified to {:?}", simpler.input);
    }
    println!("{}, {bug}: {input:?}", subject.slug());
}

fn judges(slug: &str) {
    let (subject, task) = (subjects::find(slug).unwrap(), Task::find(slug).unwrap());
    let right = read(slug, "listing.c").or_else(|| read(slug, "tests/solution.c")).unwrap();
    let report = check(subject, &mut built(task, &right).0, (SEED, 100), &mut |_| ());
    assert_eq!((report.trial, report.warnings), (None, vec![]));

    let planted: Vec<Planted> = serde_json::from_str(&read(slug, "tests/planted.json").unwrap()).unwrap();
    for planted in planted {
        assert!(right.contains(&planted.right), "{}", planted.bug);
        let source = right.replacen(&planted.right, &planted.wrong, 1);
        assert_found_and_shrunk(subject, &mut built(task, &source).0, &planted.bug);
    }

    if let Some(bug) = task.bug {
        let (mut program, _folder) = built(task, bug);
        let samples =
            registry::find(slug).unwrap().samples.iter().map(|sample| sample.input).chain([task.sample]);
        for case in samples.filter_map(|text| Case::new(subject, subject.read(text)?)) {
            assert_eq!(try_case(subject, &mut program, &case).state, State::Pass, "{:?}", case.input);
        }
        assert_found_and_shrunk(subject, &mut program, "find the bug");
    }
}

macro_rules! one_test_each {
    ($($name:ident)*) => {$(
        #[test]
        fn $name() {
            judges(&stringify!($name).replace('_', "-"));
        }
    )*};
}

one_test_each!(table_sum radix_sort six_boxes ready_hand histogram calendar flower_numbers parity_sort);
one_test_each!(derivative gsat xiangqi_checks riichi_yaku);
