use super::*;

fn link(text: &str) -> Action {
    Action::Receive(Some(Draft::of(text).write()))
}

fn opening(is_whole: bool, files: &[(&str, &str, bool)]) -> Action {
    let found = |&(path, text, is_picked): &(&str, &str, bool)| Found {
        path: path.into(),
        source: Source::new(path.rsplit('/').next().unwrap(), text),
        is_picked,
    };
    let files = files.iter().map(found).collect();
    Action::Open(Opened { files, is_whole, notes: Vec::new(), in_doubt: Vec::new() })
}

#[test]
fn a_submissions_files_are_ticked_in_and_out_and_only_edits_are_asked_about() {
    let ticks = |files: &OpenFiles| Vec::from_iter(files.submission.iter().map(|file| files.has(file)));
    let mut files = OpenFiles::open("start", Some(Draft::of("mine").write()));
    files.act(opening(true, &[("1/main.c", "one", true), ("2/main.c", "two", false), ("2/a.c", "a", false)]));
    assert_eq!(files.file().text, "mine");
    files.act(Action::Answer(true));
    files.act(Action::Toggle(1));
    files.act(Action::Toggle(2));
    assert_eq!((ticks(&files), &files.offer), (vec![false, true, true], &None));
    files.act(Action::Edit("a, edited".into()));
    files.act(Action::Toggle(2));
    assert_eq!((ticks(&files), files.offer.is_some()), (vec![false, true, true], true));
    files.act(Action::Answer(true));
    files.act(Action::Toggle(1));
    assert!(files.is_untouched() && ticks(&files) == [false; 3]);
}

#[test]
fn a_link_replaces_the_skeleton_but_asks_before_replacing_work() {
    let mut files = OpenFiles::open("start", None);
    files.act(link("first"));
    assert_eq!((files.file().text.as_str(), &files.offer), ("first", &None));
    files.act(link("second"));
    files.act(Action::Answer(false));
    assert_eq!(files.file().text, "first");
    files.act(link("second"));
    files.act(Action::Answer(true));
    assert_eq!(files.file().text, "second");
}

#[test]
fn damage_leaves_a_working_editor() {
    let mut files = OpenFiles::open("start", Some("xiti-c 2\n".into()));
    assert!(files.is_untouched() && files.unreadable.is_some());
    files.act(Action::Receive(None));
    assert_eq!(files.notice, Some(DAMAGED_LINK.into()));
}

#[test]
fn a_place_opens_its_file_and_is_forgotten_with_it() {
    let mut files = OpenFiles::open("start", None);
    files.act(opening(false, &[("a.h", "", true)]));
    files.act(Action::GoTo { file: "main.c".into(), line: 3 });
    files.act(Action::GoTo { file: "stdio.h".into(), line: 9 });
    assert_eq!((files.file().name.as_str(), files.target), ("main.c", Some(3)));
    files.act(Action::Select(1));
    assert_eq!(files.target, None);
}

#[test]
fn remove_names_its_file_and_is_withdrawn_when_another_is_shown() {
    let mut files = OpenFiles::open("start", Some(Draft::of("mine").write()));
    files.act(opening(false, &[("a.h", "int a;", true)]));
    files.act(Action::Remove);
    assert_eq!(files.offer.as_ref().unwrap().0.text(), removing("a.h"));
    files.act(Action::Select(0));
    files.act(Action::Answer(true));
    assert_eq!(files.draft.files().len(), 2);
}

#[test]
fn a_file_takes_its_other_reading_until_it_is_edited() {
    let reading = |encoding: &str, text: &str| Decoded { encoding: encoding.into(), text: text.into() };
    let Action::Open(opened) = opening(true, &[("a.c", "// 呾", true)]) else { panic!() };
    let in_doubt = vec![("a.c".into(), vec![reading("Big5", "// 呾"), reading("GBK", "// 算")])];
    let mut files = OpenFiles::open("start", None);
    files.act(Action::Open(Opened { in_doubt, ..opened }));
    files.act(Action::Reread);
    assert_eq!((&*files.file().text, &*files.readings().unwrap()[1].encoding), ("// 算", "Big5"));
    assert_eq!(files.submission[0].source, *files.file());
    files.act(Action::Edit("// 算法".into()));
    files.act(Action::Reread);
    assert_eq!((&*files.file().text, files.readings()), ("// 算法", None));
}

#[test]
fn typing_withdraws_an_offer_that_would_undo_it() {
    let mut files = OpenFiles::open("start", Some(Draft::of("mine").write()));
    files.act(opening(false, &[("main.c", "theirs", true)]));
    assert!(files.offer.is_some());
    files.act(Action::Edit("mine, and more".into()));
    files.act(Action::Answer(true));
    assert_eq!(files.file().text, "mine, and more");
}

#[test]
fn an_example_asks_before_it_replaces_work_and_is_not_work_itself() {
    const NAME: crate::i18n::Phrase = crate::i18n::phrase!("", "", "");
    let mut files = OpenFiles::open("start", Some(Draft::of("mine").write()));
    files.examples = &[(NAME, "one"), (NAME, "two")];
    files.act(Action::Example("one"));
    assert_eq!(files.draft, Draft::of("mine"));
    files.act(Action::Answer(true));
    files.act(Action::Example("two"));
    assert_eq!((files.draft, files.displaced), (Draft::of("two"), Some(Draft::of("mine"))));
}
