use proptest::prelude::*;

use super::*;
use crate::classroom::marking::testing::{PROGRAM, STARTER, class_of, read};
use crate::i18n::Lang;
use crate::input::archive::tests::{patched, zipped};
use crate::testing;

/// `name #id: files` for each student.
fn listed(class: &Class) -> Vec<String> {
    let line = |Submission { identity, program, .. }: &Submission| {
        let files = program.iter().flat_map(|at| class.programs[*at].iter()).map(|file| file.name.as_str());
        format!("{} #{}: {}", identity.name, identity.id, Vec::from_iter(files).join(" "))
    };
    class.submissions.iter().map(line).collect()
}

fn from_zip(files: &[(&str, &[u8])]) -> Class {
    read(&[("download.zip", &zipped(files))]).unwrap()
}

fn note(class: &Class, at: usize) -> String {
    Text::sentences(&class.submissions[at].notes).in_lang(Lang::En).to_owned()
}

fn refusal(files: &[(&str, &[u8])]) -> String {
    read(files).unwrap_err().in_lang(Lang::En).to_owned()
}

#[test]
fn moodle_names_each_form() {
    let class = from_zip(&[
        ("Ann A_12_assignsubmission_file/main.c", PROGRAM),
        ("Ann A_12_assignsubmission_onlinetext/onlinetext.html", b"<p>Sorry!</p>"),
        ("Ann A_7_assignsubmission_file_/src/hw.c", PROGRAM),
        ("Bo_B_30_assignsubmission_file_my_hw.cpp", PROGRAM),
        ("Cy_31_assignsubmission_file_hw.zip", &zipped(&[("hw/one.c", PROGRAM)])),
        ("Di_32_assignsubmission_file/essay.pdf", b"%PDF"),
        ("Team 1__assignsubmission_file/a.c", PROGRAM),
        ("__MACOSX/Zed_9_assignsubmission_file/._a.c", b"\0"),
    ]);
    let expected = [
        "Ann A #7: hw.c",
        "Ann A #12: main.c",
        "Bo_B #30: my_hw.cpp",
        "Cy #31: one.c",
        "Di #32: ",
        "Team 1 #: a.c",
    ];
    assert_eq!(listed(&class), expected);
    assert_eq!(note(&class, 4), "No C or C++ file was handed in, only essay.pdf.");
    assert_eq!(listed(&from_zip(&[("Ann_1_assignsubmission_file/a.c", PROGRAM)])), ["Ann #1: a.c"]);
}

#[test]
fn online_text_is_a_program_where_no_file_is() {
    let html =
        "<html><body><p>#include &lt;stdio.h&gt;</p><p>int main() {<br />&nbsp;f(&amp;a, &#39;&&#x27;);}</p>";
    let class = from_zip(&[
        ("A_1_assignsubmission_onlinetext/onlinetext.html", html.as_bytes()),
        ("B_2_assignsubmission_onlinetext_onlinetext.html", b"<p>See my mail.</p>"),
    ]);
    assert_eq!(class.programs[0][0].text, "#include <stdio.h>\nint main() {\n f(&a, '&');}\n");
    assert_eq!(
        (class.submissions[1].program, note(&class, 1).as_str()),
        (None, "The online text holds no program.")
    );
}

#[test]
fn canvas_names_each_form() {
    let class = from_zip(&[
        ("aann_11_501_main-2.c", b"#include \"mysort.h\"\nint main() {}"),
        ("aann_11_502_mysort-1.h", b"int a;"),
        ("bbo_LATE_12_503_hw_1.zip", &zipped(&[("x-1.c", PROGRAM)])),
        ("LATE_anon_x7Qk2_504_a.c", PROGRAM),
        ("ccy_13_text.html", b"<h1>Homework: Cy</h1><pre>int main() { return 1; }</pre>"),
        ("ddi_14_link.html", b""),
        ("eed_15_505_hw-1.c", PROGRAM),
        ("eed_15_506_hw-2.c", b"int main() { int month; }"),
    ]);
    let expected = [
        "aann #11: main.c mysort.h",
        "anon #x7Qk2: a.c",
        "bbo #12: x-1.c",
        "ccy #13: main.c",
        "ddi #14: ",
        "eed #15: hw-2.c",
    ];
    assert_eq!(listed(&class), expected);
    let late = class.submissions.iter().map(|submission| submission.is_late);
    assert_eq!(Vec::from_iter(late), [false, true, true, false, false, false]);
    assert_eq!(note(&class, 5), "Of 2 programs handed in, hw-2.c was marked.");
}

#[test]
fn numbers_that_only_look_like_canvas_join_no_students() {
    assert_eq!(
        listed(&class_of(&["hw_1_2_a.c", "hw_1_2_b.c"])),
        ["hw_1_2_a #: main.c", "hw_1_2_b #: main.c"]
    );
}

#[test]
fn a_student_is_a_folder_a_zip_or_a_lone_file_inside_any_wrapping() {
    let files: [(&str, &[u8]); 9] = [
        ("readme.txt", b""),
        ("term/hw/s10.c", b"#include \"s10.h\"\nint main() {}"),
        ("term/hw/s10.h", b""),
        ("term/hw/s2.ZIP", &zipped(&[("a.c", PROGRAM)])),
        ("term/hw/j.doe/deep/b.c", PROGRAM),
        ("term/hw/late.rar", b"Rar!"),
        ("term/hw/list.xlsx", b""),
        ("term/hw/given.h", b"void f(void);"),
        ("term/hw/.git/x.c", PROGRAM),
    ];
    let expected = ["j.doe #: b.c", "late #: ", "s2 #: a.c", "s10 #: s10.c s10.h"];
    assert_eq!(listed(&from_zip(&files)), expected);
    assert_eq!(listed(&read(&files).unwrap()), expected);
    let with_empty = from_zip(&[("hw/", b""), ("hw/a/", b""), ("hw/a/a.c", PROGRAM), ("hw/b/", b"")]);
    assert_eq!(listed(&with_empty), ["a #: main.c", "b #: "]);
    let one = [("all/ann/main.c", &b"int main() { f(); }"[..]), ("all/ann/f.c", b"void f() {}")];
    assert_eq!(listed(&from_zip(&one)), ["ann #: f.c main.c"]);
}

#[test]
fn a_bad_submission_spoils_only_its_own_row() {
    let inner = || zipped(&[("a.c", PROGRAM)]);
    let nested = zipped(&[("b.zip", &zipped(&[("c.zip", &inner())]))]);
    let claims = |size: u32| patched(inner(), 22, &size.to_le_bytes());
    let bad: [(&str, &[u8], &str); 8] = [
        ("a.zip", &inner()[..40], "damaged"),
        ("a.zip", &patched(inner(), 6, &[1]), "encrypted"),
        ("a.zip", &nested, "more than 3 deep"),
        ("a.zip", &claims(300 << 20), "256 MiB"),
        ("a.zip", &claims(3), "damaged"),
        ("a.zip", &zipped(&[]), "No C or C++ file"),
        ("a.c", b"\x7fELF\0\0\xff", "a.c: "),
        ("a.c", &vec![b' '; 1 << 20], "256 KiB"),
    ];
    for (name, bytes, cause) in bad {
        let class = from_zip(&[(name, bytes), ("b.c", PROGRAM)]);
        assert_eq!(listed(&class), ["a #: ", "b #: main.c"], "{cause}");
        assert!(note(&class, 0).contains(cause), "{}", note(&class, 0));
    }
}

#[test]
fn a_program_that_cannot_be_scanned_still_goes_to_the_compiler() {
    let class = from_zip(&[("a.c", b"int main() { if (1) { }"), ("b.c", b"int mian()")]);
    assert_eq!(listed(&class), ["a #: main.c", "b #: main.c"]);
}

#[test]
fn empty_files_are_no_program() {
    let class = from_zip(&[
        ("A_1_assignsubmission_file/main.c", b"\xef\xbb\xbf\r\n"),
        ("B_2_assignsubmission_file/main.c", b""),
        ("B_2_assignsubmission_onlinetext/onlinetext.html", PROGRAM),
    ]);
    assert_eq!(listed(&class), ["A #1: ", "B #2: main.c"]);
    assert_eq!(note(&class, 0), "Only empty files were handed in.");
    assert_eq!(class.programs[0][0].text.trim().as_bytes(), PROGRAM);
}

#[test]
fn each_limit_is_refused_by_name() {
    let names: Vec<_> = (0..=MOST_STUDENTS).map(|at| format!("s{at}.c")).collect();
    let files: Vec<_> = names.iter().map(|name| (name.as_str(), PROGRAM)).collect();
    assert!(refusal(&files).contains("more than 1000 students"));
    assert_eq!(read(&files[1..]).unwrap().submissions.len(), MOST_STUDENTS);
    let claiming = |size: u32, files| patched(zipped(files), 22, &size.to_le_bytes());
    assert!(refusal(&[("all.zip", &claiming(256 << 20, &files[..2]))]).contains("256 MiB"));
    assert!(refusal(&[("all.zip", &claiming(300 << 20, &files[..1]))]).contains("256 MiB"));
    let one_huge = read(&[("all.zip", &claiming(300 << 20, &files[..2]))]).unwrap();
    assert_eq!(listed(&one_huge), ["s0 #: ", "s1 #: main.c"]);
    let nest = |depth| (1..depth).fold(zipped(&files[..2]), |inner, _| zipped(&[("in.zip", &inner)]));
    assert_eq!(read(&[("all.zip", &nest(3))]).unwrap().submissions.len(), 2);
    assert!(refusal(&[("all.zip", &nest(4))]).contains("more than 3 deep"));
    assert!(refusal(&[("all.zip", b"PK")]).contains("damaged"));
    assert!(refusal(&[("notes.pdf", b"")]).contains("no C or C++ file"));
}

#[test]
fn copies_are_judged_once_and_alike_unless_they_are_the_starter() {
    let class = from_zip(&[
        ("a/m.c", b"int main() { int x = 1; }"),
        ("b.c", STARTER.as_bytes()),
        ("c.c", STARTER.as_bytes()),
        ("d/n.c", b"int main()\n{\n  int y = 1; // mine\n}"),
        ("e/m.c", b"int main() { int x = 2; }"),
    ]);
    let each = class.submissions.iter().map(|one| (one.program.unwrap(), one.alike));
    assert_eq!(Vec::from_iter(each), [(0, Some(1)), (1, None), (1, None), (2, Some(1)), (3, None)]);
    assert_ne!(class.submissions[1].digest, class.submissions[2].digest);
}

#[test]
fn any_names_give_students_who_each_have_a_program_or_a_reason() {
    let path = "(/|_|_1|_22|LATE|anon|é|a|-1|\\.c|\\.h|\\.zip|_text\\.html|_assignsubmission_file){1,9}";
    testing::for_all(2000, prop::collection::vec(path, 1..6), |paths| {
        let files: Vec<_> = paths.iter().map(|path| (path.as_str(), PROGRAM)).collect();
        let class = read(&files).unwrap_or_default();
        assert!(class.submissions.len() <= paths.len());
        assert!(class.submissions.iter().all(|one| one.program.is_some() || !one.notes.is_empty()));
    });
}
