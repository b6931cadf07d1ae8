//! From the form to the link and the file, apart from what needs Clang.

use std::cell::RefCell;
use std::collections::BTreeMap;

use proptest::prelude::*;

use super::calls::{NO_INPUTS, OpenSamples};
use super::desk::{self, Action, Desk};
use super::exercise::{ComparedBy, Exercise, Terms};
use super::handing_out::{DAMAGED_FILE, DAMAGED_LINK, IS_AUTHORS, IS_STUDENTS, TOO_NEW};
use super::manuscript::{Compare, MOST_SAMPLES, Manuscript};
use super::starters::STARTERS;
use crate::check::open_files::keeping::Storage;
use crate::check::pack::zipped;
use crate::compiler::Rules;
use crate::i18n::Lang;
use crate::jobs::Job;
use crate::testing::{damaged, for_all};

const LINKS: &str = include_str!("../../tests/frozen/links-1.txt");
const FILE: &str = include_str!("../../tests/frozen/exercise-1.xiti.json");
const AUTHORS: &str = include_str!("../../tests/frozen/author-1.json");
const KEY: &str = "xiti.v1.draft.new";

fn frozen_link(at: usize) -> &'static str {
    LINKS.lines().nth(at).unwrap().strip_prefix("#/own?ex=").unwrap()
}

fn manuscript() -> Manuscript {
    Manuscript { title: "Sum".into(), source: "int main() {}".into(), ..Manuscript::default() }
}

#[test]
fn version_1_of_the_link_the_file_and_the_authors_file_opens_whole() {
    let wanted = Terms {
        title: "Factorials 階乘".into(),
        statement: "Rank the names.\n```\nname: n!\n```".into(),
        format: "n=1..5\nrepeat n\n  [a-z]{1,8} 1..20".into(),
        samples: vec!["2\nann 3\nbo 20\n".into(), "1\nz 1\n".into()],
        answers: vec!["bo: 2432902008176640000 1.000 4\nann: 6 0.000 0\n".into(), "z: 1 1.000 4\n".into()],
        compared_by: ComparedBy::Numbers(0.01),
        hints: vec!["Use `long`.".into(), "Sort with `qsort`.".into()],
        skeleton: "int main(void) {}\n".into(),
        header: None,
        main: None,
        rules: Rules {
            forbid: "pow".into(),
            define: "factorial".into(),
            recursion: Some(true),
            strict: false,
        },
        homework: false,
        prompts: vec!["Enter n:".into()],
        steps: 100_000_000,
        random_count: 400,
    };
    let (linked, (filed, link)) =
        (Exercise::from_link(frozen_link(0)).unwrap(), Exercise::from_file(FILE).unwrap());
    assert_eq!((&linked.terms, &filed.terms, link.as_str()), (&wanted, &wanted, frozen_link(0)));
    assert!(linked.linked.is_none() && filed.linked.unwrap().starts_with(b"\0asm"));
    // Students' drafts are stored under it.
    assert_eq!(wanted.slug(), "own-9989745b");
    let written = Manuscript::read(AUTHORS).unwrap();
    assert!(written.source.contains("long factorial(int n)"));
    assert_eq!(written.terms(), Ok(Terms { answers: vec![], prompts: vec![], ..wanted }));

    let Exercise { terms, objects, .. } = Exercise::from_link(frozen_link(1)).unwrap();
    assert_eq!((terms.scaffold().wanted(), terms.compared_by), (vec!["sorted"], ComparedBy::Lines));
    assert_eq!(
        (terms.header.unwrap().name.as_str(), objects.is_cpp, objects.files.len()),
        ("words.h", true, 2)
    );
}

#[test]
fn what_is_handed_out_reads_back() {
    let (exercise, _) = Exercise::from_file(FILE).unwrap();
    let link = exercise.to_link().unwrap();
    assert_eq!(Exercise::from_file(&exercise.to_file(&link).unwrap()), Ok((exercise, link)));
    assert!(Exercise::from_file(&format!("\u{feff}{}", FILE.replace('\n', "\r\n"))).is_ok());
}

#[test]
fn a_link_that_is_cut_or_changed_is_refused() {
    let link = frozen_link(0);
    for end in (0..link.len()).step_by(97) {
        assert_eq!(Exercise::from_link(&link[..end]), Err(DAMAGED_LINK.into()), "{end}");
    }
    let whole = Exercise::from_link(link);
    for_all(100, damaged(vec![link.into()]), |text| {
        let read = Exercise::from_link(&text);
        assert!(read.is_err() || read == whole);
    });
    assert_eq!(Exercise::from_link(&link.replacen('1', "2", 1)), Err(TOO_NEW.into()));
}

#[test]
fn a_link_that_publishing_could_not_have_made_is_refused() {
    let edits: [fn(&mut Terms); 4] = [
        |terms| terms.format = "1..".into(),
        |terms| terms.steps = u64::MAX,
        |terms| terms.random_count = usize::MAX,
        |terms| terms.prompts = vec![" ".into()],
    ];
    for edit in edits {
        let mut exercise = Exercise::from_link(frozen_link(0)).unwrap();
        edit(&mut exercise.terms);
        assert_eq!(Exercise::from_link(&exercise.to_link().unwrap()), Err(DAMAGED_LINK.into()));
    }
}

#[test]
fn each_file_in_the_wrong_place_says_what_it_is() {
    let refusal = |text: &str| Exercise::from_file(text).unwrap_err();
    assert_eq!(refusal(AUTHORS), IS_AUTHORS.into());
    assert_eq!(Manuscript::read(FILE), Err(IS_STUDENTS.into()));
    assert_eq!(refusal(&FILE.replace("exercise\": 1", "exercise\": 2")), TOO_NEW.into());
    for text in
        ["", "[]", "7", &FILE[..FILE.len() / 2], &FILE.replace("\"program\": \"1-", "\"program\": \"1-0")]
    {
        assert_eq!(refusal(text), DAMAGED_FILE.into());
    }
}

#[test]
fn what_is_lacking_names_its_field() {
    let lack = |edit: fn(&mut Manuscript)| {
        let mut own = manuscript();
        edit(&mut own);
        own.terms().err().map(|lack| lack.field)
    };
    assert_eq!(lack(|_| ()), None);
    assert_eq!(lack(|own| own.title = " ".into()), Some("title"));
    assert_eq!(lack(|own| own.source.clear()), Some("source"));
    assert_eq!(lack(|own| own.format = "1..m".into()), Some("format"));
    assert_eq!(lack(|own| own.compare = Compare::Numbers), Some("tolerance"));
    assert_eq!(
        lack(|own| (own.compare, own.tolerance) = (Compare::Numbers, "NaN".into())),
        Some("tolerance")
    );
    assert_eq!(lack(|own| (own.compare, own.tolerance) = (Compare::Numbers, "１e-3".into())), None);
    assert_eq!(lack(|own| own.skeleton = own.source.clone()), Some("skeleton"));
    assert_eq!(lack(|own| own.main = "int x;".into()), Some("supplied-main"));
    assert_eq!(lack(|own| own.samples = vec!["1".repeat(300_000)]), Some("sample"));
}

#[test]
fn samples_are_tried_whether_or_not_they_fit_the_format() {
    let terms = |format: &str, samples: &[&str]| {
        let samples = samples.iter().map(|text| (*text).into()).collect();
        Manuscript { format: format.into(), samples, ..manuscript() }.terms().unwrap()
    };
    let read = |terms: &Terms, text| {
        terms.inputs().parse(text).map(|input| (input.text(), !input.simpler().is_empty()))
    };
    let shaped = terms("1..9", &["70\r\n", " "]);
    assert_eq!(read(&shaped, " 7"), Some(("7\n".into(), true)));
    assert_eq!((read(&shaped, "70\n"), read(&shaped, "71\n")), (Some(("70\n".into(), false)), None));
    // With neither, the one run has no input.
    assert_eq!(read(&terms("", &[]), "\n"), Some((String::new(), false)));
}

#[test]
fn homework_keeps_back_the_last_hint() {
    let terms = Manuscript { hints: "a\n\n b \n".into(), ..manuscript() }.terms().unwrap();
    assert_eq!((terms.hints(false), terms.hints(true)), (&["a".into(), "b".into()][..], &["a".into()][..]));
}

#[test]
fn a_judges_zip_gives_its_inputs_in_order() {
    let open = |files: &[(&str, &str)]| {
        let files: Vec<_> =
            files.iter().map(|(name, text)| ((*name).to_owned(), (*text).to_owned())).collect();
        OpenSamples { name: "Data.ZIP".into(), bytes: zipped(&files).unwrap() }.run(&mut |_| ())
    };
    let files = [
        ("a/10.in", "c"),
        ("a/2.IN", "b\r\n"),
        ("a/2.out", "x"),
        ("__MACOSX/a/._2.in", "\0"),
        ("sample/1.in", "a\n"),
    ];
    assert_eq!(open(&files).unwrap(), ["a\n", "b\n", "c\n"]);
    assert_eq!(open(&[("1.out", "")]), Err(NO_INPUTS.into()));
}

type Memory = RefCell<BTreeMap<String, String>>;

fn titling(title: String) -> Action {
    Action::typing(|all| all.title = title)
}

fn starter(at: usize) -> Action {
    Action::Replace(Manuscript::starting_from(&STARTERS[at], Lang::Hant).into())
}

#[test]
fn looking_through_the_starters_keeps_the_teachers_work() {
    let storage = Memory::default();
    let mut desk = Desk::open(&storage);
    for action in [titling("Mine".into()), starter(0), starter(5), Action::Replace(Box::default())] {
        desk.act(action, &storage);
    }
    let mut reloaded = Desk::open(&storage);
    reloaded.act(Action::BringBack, &storage);
    assert_eq!(Desk::open(&storage).manuscript.title, "Mine");
}

#[test]
fn a_borrowed_exercise_is_work_only_once_it_is_changed() {
    let storage = Memory::default();
    let borrowing = |title: &str| Action::Borrow(Manuscript { title: title.into(), ..manuscript() }.into());
    let earlier_after = |actions: [Action; 3]| {
        // Each in a tab of its own, as after a reload.
        actions.into_iter().for_each(|action| Desk::open(&storage).act(action, &storage));
        Desk::open(&storage).earlier.unwrap().title
    };
    assert_eq!(earlier_after([titling("Mine".into()), borrowing("A"), borrowing("B")]), "Mine");
    assert_eq!(earlier_after([titling("My B".into()), borrowing("C"), starter(0)]), "My B");
}

#[test]
fn two_tabs_never_undo_each_others_typing() {
    for_all(100, prop::collection::vec(0..2_usize, 1..12), |turns| {
        let storage = Memory::default();
        let mut tabs = [Desk::open(&storage), Desk::open(&storage)];
        for turn in &turns {
            let letter = ["a", "b"][*turn];
            tabs[*turn].act(Action::typing(move |all| all.statement += letter), &storage);
        }
        let typed: String = turns.iter().map(|turn| ["a", "b"][*turn]).collect();
        assert_eq!(Desk::open(&storage).manuscript.statement, typed);
    });
}

#[test]
fn a_manuscript_that_cannot_be_read_is_not_written_over() {
    let storage = Memory::default();
    storage.save(KEY, "{\"xiti-author\": 2}");
    let mut desk = Desk::open(&storage);
    assert_eq!(desk.notice, Some(desk::UNREADABLE.into()));
    desk.act(titling("New".into()), &storage);
    assert_eq!(storage.load(&format!("{KEY}.earlier")).unwrap(), "{\"xiti-author\": 2}");
}

#[test]
fn samples_past_the_limit_are_counted_and_left_out() {
    let storage = Memory::default();
    let mut desk = Desk::open(&storage);
    let opened = (0..MOST_SAMPLES + 2).chain([0]).map(|number| format!("{number}\n")).collect();
    for action in [
        Action::AddSample,
        Action::OpenSamples(Ok(opened)),
        Action::RemoveSample(0),
        Action::RemoveSample(999),
    ] {
        desk.act(action, &storage);
    }
    assert_eq!(
        (desk.manuscript.samples.len(), desk.manuscript.samples[0].as_str()),
        (MOST_SAMPLES - 1, "1\n")
    );
    assert!(desk.samples_notice.unwrap().in_lang(Lang::En).starts_with(
        "Added 100 samples. Answers come from your solution, so no `.out` file is read. Another 2 did not fit"
    ));
}
