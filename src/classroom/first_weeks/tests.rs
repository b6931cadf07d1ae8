//! Each folder, built with gcc.

use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::Translations;
use crate::check::judge::{self, SEED};
use crate::check::native::Process;
use crate::check::report::{Report, State};
use crate::check::{Answer, Subject};
use crate::classroom::exercise::Terms;
use crate::classroom::manuscript::Manuscript;
use crate::i18n::Lang;
use crate::testing::gcc::Program;

/// Fewer than a real check tries, since each is a process.
const RANDOM_COUNT: Option<usize> = Some(100);

/// The solution with `right` replaced by `wrong`.
#[derive(Deserialize)]
struct Planted {
    bug: String,
    right: String,
    wrong: String,
}

fn folders() -> Vec<PathBuf> {
    let entries = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/classroom/first_weeks").read_dir().unwrap();
    let folders: Vec<_> = entries.map(|entry| entry.unwrap().path()).filter(|path| path.is_dir()).collect();
    assert!(folders.len() >= 10);
    folders
}

fn json<T: DeserializeOwned>(folder: &Path, name: &str) -> T {
    serde_json::from_str(&std::fs::read_to_string(folder.join(name)).unwrap()).unwrap()
}

fn manuscript(folder: &Path) -> Manuscript {
    Manuscript::read(&std::fs::read_to_string(folder.join("exercise.json")).unwrap()).unwrap()
}

fn built(terms: &Terms, source: &str) -> Program {
    let mut files = vec![("program.c", source)];
    files.extend(terms.header.iter().map(|header| (header.name.as_str(), header.text.as_str())));
    files.extend(terms.main.iter().map(|main| ("main.c", main.as_str())));
    Program::compile(&files)
}

/// Checks any number of programs against one build of the solution.
fn checker(manuscript: &Manuscript) -> impl FnMut(&str) -> Report {
    let terms = manuscript.terms().unwrap();
    let solution = built(&terms, &manuscript.source);
    let mut subject = Subject {
        name: terms.title.clone(),
        samples: terms.samples.clone(),
        prompts: Vec::new(),
        range: terms.inputs(),
        by_hand: None,
        comparison: terms.compared_by.comparison(),
        reference: Box::new(move |input: &str| Answer::Output(solution.run(input))),
        parts: Vec::new(),
        classics: Vec::new(),
    };
    move |source| {
        let program = built(&terms, source);
        let mut process = Process::new(vec![program.path().into()], Some(Duration::from_secs(30)));
        pollster::block_on(judge::check(&mut subject, &mut process, SEED, RANDOM_COUNT, &|_| ())).unwrap()
    }
}

#[test]
fn each_solution_passes_and_its_classic_mistakes_are_found() {
    for folder in folders() {
        let manuscript = manuscript(&folder);
        let (mut check, planted) = (checker(&manuscript), json::<Vec<Planted>>(&folder, "planted.json"));
        assert_eq!(check(&manuscript.source).state, State::Pass, "{}", manuscript.title);
        assert!(!planted.is_empty(), "{}", manuscript.title);
        for Planted { bug, right, wrong } in planted {
            assert_eq!(manuscript.source.matches(&right).count(), 1, "{bug}");
            assert_eq!(check(&manuscript.source.replace(&right, &wrong)).state, State::Wrong, "{bug}");
        }
        if !manuscript.skeleton.is_empty() {
            let lenient = "#pragma GCC diagnostic ignored \"-Wunused-parameter\"\n";
            assert_eq!(check(&[lenient, &manuscript.skeleton].concat()).state, State::Wrong);
        }
    }
}

/// Its lines, its code and the numbers of its ranges, none of which a translation may change.
fn outline(terms: &Terms) -> impl PartialEq + std::fmt::Debug + use<> {
    let code = |text: &String| {
        let mut pieces = Vec::from_iter(text.split('`').skip(1).step_by(2).map(str::to_owned));
        pieces.sort();
        pieces
    };
    let input = terms.statement.lines().rev().nth(2).unwrap();
    let numbers = input.split(|letter: char| !letter.is_ascii_digit()).filter(|digits| !digits.is_empty());
    let texts = [&terms.statement].into_iter().chain(&terms.hints);
    (terms.statement.lines().count(), Vec::from_iter(texts.map(code)), numbers.collect::<Vec<_>>().join(" "))
}

#[test]
fn the_three_languages_agree_in_outline() {
    let headings = [["Input: ", "Output: "], ["輸入：", "輸出："], ["输入：", "输出："]];
    for folder in folders() {
        let translations: Translations = json(&folder, "translations.json");
        let all = Lang::ALL.map(|lang| translations.manuscript(manuscript(&folder), lang).terms().unwrap());
        for (terms, headings) in all.iter().zip(headings) {
            assert_eq!(outline(terms), outline(&all[0]), "{}", terms.title);
            assert!(headings.iter().all(|heading| terms.statement.contains(&format!("\n\n{heading}"))));
            assert!(terms.hints.len() >= 3 && terms.samples.len() >= 2, "{}", terms.title);
        }
    }
}
