//! `xiti check` and `xiti pack`, as a teacher runs them.
#![cfg(unix)]

use std::io::{Cursor, Read, read_to_string};
use std::os::unix::process::ExitStatusExt;
use std::process::Command;

const XITI: &str = env!("CARGO_BIN_EXE_xiti");

/// The exit status and standard output.
fn xiti(arguments: &[&str]) -> (i32, String) {
    let output = Command::new(XITI).env("LC_ALL", "C").args(arguments).output().unwrap();
    (output.status.code().unwrap(), String::from_utf8(output.stdout).unwrap())
}

/// Checks a shell script in which `$0` is `xiti`.
fn check(slug: &str, options: &[&str], script: &str) -> (i32, String) {
    xiti(&[&["check", slug, "--count", "5"], options, &["--", "sh", "-c", script, XITI]].concat())
}

fn pack(slug: &str, options: &[&str]) -> Vec<u8> {
    let file = tempfile::NamedTempFile::new().unwrap();
    assert_eq!(xiti(&[&["pack", slug, "--out", file.path().to_str().unwrap()], options].concat()).0, 0);
    std::fs::read(file).unwrap()
}

fn entries(zip: Vec<u8>) -> Vec<(String, String)> {
    let mut archive = zip::ZipArchive::new(Cursor::new(zip)).unwrap();
    let entry = |at| {
        let (mut file, mut text) = (archive.by_index(at).ok()?, String::new());
        file.read_to_string(&mut text).unwrap();
        Some((String::from_utf8(file.name_raw().to_vec()).unwrap(), text))
    };
    (0..).map_while(entry).collect()
}

#[test]
fn a_right_program_passes_with_the_known_prompts_and_any_exit_status() {
    let (status, said) =
        check("derivative", &[], "printf 'Please enter f(x) degree: '; $0 derivative; exit 3");
    assert_eq!(status, 0, "{said}");
    assert!(said.contains("not a proof"));
}

/// Builds C with gcc, and checks it.
fn check_c(slug: &str, source: &str) -> (i32, String) {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("a.c"), source).unwrap();
    assert!(Command::new("gcc").args(["-w", "a.c"]).current_dir(&folder).status().unwrap().success());
    xiti(&["check", slug, "--count", "20", "--", folder.path().join("a.out").to_str().unwrap()])
}

/// With a statement before each `scanf`, and another before the end.
fn talkative(listing: &str, before_each: &str, at_end: &str) -> String {
    let asking =
        format!("#include <stdio.h>\nint asked;\n#define scanf(...) ({before_each}, scanf(__VA_ARGS__))\n");
    format!("{asking}#define main quiet\n{listing}\n#undef main\nint main() {{ quiet(); {at_end}; }}")
}

#[test]
fn prompts_of_any_wording_are_set_aside_as_on_the_page() {
    let histogram = include_str!("../src/exercises/textbook/histogram/listing.c");
    let pause = r#"printf("Press any key"); getchar()"#;
    for prompt in [r#"printf("第 %d 個數：", ++asked)"#, r#"puts("Next number, please")"#] {
        let (status, said) = check_c("histogram", &talkative(histogram, prompt, pause));
        assert_eq!(status, 0, "{said}");
    }
}

#[test]
fn what_follows_the_last_read_is_no_prompt_and_got_holds_all_that_was_printed() {
    let hand = include_str!("../src/exercises/textbook/ready_hand/listing.c");
    let (status, said) =
        check_c("ready-hand", &talkative(hand, r#"printf("? ")"#, r#"printf("No jiaor"); getchar()"#));
    assert!(status == 1 && said.contains("Got:\n? ") && said.ends_with("No jiaor\n"), "{said}");
    let labelled = hand.replace("printf(\"", "printf(\"Answer: ");
    assert_eq!(check_c("ready-hand", &labelled).0, 1);
}

#[test]
fn a_supplied_main_tests_each_function_alone() {
    let folder = |name| format!("{}/src/exercises/homework/parity_sort/{name}", env!("CARGO_MANIFEST_DIR"));
    let linked = |file: &str| {
        let functions = std::fs::read_to_string(file).unwrap().replace("\"mysort.h\"", "<stdint.h>");
        check_c("parity-sort", &(functions + &std::fs::read_to_string(folder("main.c")).unwrap()))
    };
    assert_eq!(linked(&folder("listing.c")).0, 0);
    let (status, said) = linked("tests/programs/courses/parity-sort--print-sorts-a-copy.c");
    assert!(status == 1 && said.contains("`myprint` was tested alone"), "{said}");
}

#[test]
fn a_failure_is_shown_shrunk_between_fixed_lines() {
    let (status, said) = check("parity-sort", &["--lang", "zh-Hant"], "$0 parity-sort | tr -d -");
    assert_eq!(status, 1);
    assert!(said.ends_with("\nInput:\n-1\nExpected:\n-1\nGot:\n1\n"), "{said}");
}

#[test]
fn endless_loops_runaway_output_and_crashes_are_explained() {
    let failures =
        [("sleep 60; true", "far longer"), ("yes", "kept printing"), ("kill -SEGV $$", "signal 11")];
    for (script, explanation) in failures {
        let limit = if script.starts_with("sleep") { "0.2" } else { "20" };
        let (status, said) = check("calendar", &["--time-limit", limit], script);
        assert_eq!(status, 1);
        assert!(
            said.contains(explanation) && said.contains("Input:\n1900 1\n") && said.len() < 5000,
            "{said}"
        );
    }
}

#[test]
fn ctrl_c_reaches_the_program_and_ends_all_that_it_started() {
    let folder = tempfile::tempdir().unwrap();
    let pipe = folder.path().join("pipe");
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    // A background job ignores the signal, and would speak up if it outlived the check.
    let script = r#"exec 3>"$0"; trap 'echo heard >&3' INT; (sleep 20; echo alive >&3) & printf . >&3; wait"#;
    let arguments = ["check", "calendar", "--time-limit", "60", "--", "sh", "-c", script];
    let mut checking = Command::new(XITI).args(arguments).arg(&pipe).spawn().unwrap();
    let mut pipe = std::fs::File::open(pipe).unwrap();
    pipe.read_exact(&mut [0]).unwrap();
    Command::new("sh").args(["-c", &format!("kill -INT {}", checking.id())]).status().unwrap();
    assert_eq!(checking.wait().unwrap().signal(), Some(2));
    assert_eq!(read_to_string(pipe).unwrap(), "heard\n");
}

#[test]
fn wrong_usage_exits_with_2() {
    assert_eq!(xiti(&["check", "calendar", "--", "./no-such-program"]), (2, String::new()));
    assert_eq!(xiti(&["check", "calendar"]).0, 2);
    assert_eq!(xiti(&["check", "stack-overflow", "--", "true"]).0, 2);
    assert_eq!(xiti(&["pack", "calendar", "--count", "0", "--out", "unused.zip"]).0, 2);
}

#[test]
fn a_flat_pack_is_numbered_from_1_and_holds_right_answers() {
    let files = entries(pack("ready-hand", &["--seed", "7", "--count", "12"]));
    assert_eq!(files.len(), 24);
    for (number, pair) in (1..).zip(files.chunks(2)) {
        assert_eq!((&pair[0].0, &pair[1].0), (&format!("{number}.in"), &format!("{number}.out")));
        assert_eq!(xiti::run("ready-hand", &pair[0].1).unwrap(), pair[1].1);
    }
    assert_eq!(entries(pack("flower-numbers", &["--count", "12"])).len(), 10);
}

#[test]
fn a_pack_holds_what_its_exercise_is_compiled_with_and_no_input_that_has_two_answers() {
    let files = entries(pack("parity-sort", &["--count", "40"]));
    assert_eq!(Vec::from_iter(files[80..].iter().map(|(name, _)| name)), ["mysort.h", "main.c"]);
    assert!(files.iter().all(|(_, text)| !text.trim().is_empty()));
    for (slug, error) in
        [("xiangqi-checks", "-1\n"), ("riichi-yaku", "Unreasonable"), ("derivative", "f(x): 0\n")]
    {
        let files = entries(pack(slug, &["--count", "200", "--format", "domjudge"]));
        assert!(files.iter().all(|(name, text)| !name.ends_with(".ans") || !text.contains(error)), "{slug}");
        assert_eq!(files.last().unwrap().0 == "include/c/main.c", slug == "xiangqi-checks");
    }
}

#[test]
fn one_build_with_the_gsat_packs_header_passes_all_its_tests() {
    let (folder, files) = (tempfile::tempdir().unwrap(), entries(pack("gsat", &["--count", "30"])));
    files.iter().for_each(|(name, text)| std::fs::write(folder.path().join(name), text).unwrap());
    std::fs::write(folder.path().join("a.c"), include_str!("../src/exercises/homework/gsat/listing.c"))
        .unwrap();
    let judge = "gcc a.c && for n in $(seq 30); do ./a.out <$n.in | cmp - $n.out || exit; done";
    assert!(Command::new("sh").args(["-c", judge]).current_dir(&folder).status().unwrap().success());
}

#[test]
fn a_flat_pack_past_hydros_limit_says_so() {
    let said = |count| {
        let file = tempfile::NamedTempFile::new().unwrap();
        let arguments =
            ["pack", "calendar", "--lang", "en", "--count", count, "--out", file.path().to_str().unwrap()];
        String::from_utf8(Command::new(XITI).args(arguments).output().unwrap().stderr).unwrap()
    };
    assert!(said("49").is_empty() && said("50").contains("Hydro takes 49"));
}

#[test]
fn a_domjudge_pack_is_strict_about_spaces_only_for_layouts() {
    let files = |slug| entries(pack(slug, &["--count", "2", "--format", "domjudge"]));
    let (names, texts): (Vec<_>, Vec<_>) = files("calendar").into_iter().unzip();
    assert_eq!(
        names,
        [
            "problem.yaml",
            "data/sample/01.in",
            "data/sample/01.ans",
            "data/secret/01.in",
            "data/secret/01.ans"
        ]
    );
    assert!(texts[0].contains("\nvalidator_flags: case_sensitive space_change_sensitive\n"));
    assert!(!files("gsat")[0].1.contains("validator_flags"));
}

#[test]
fn one_seed_always_gives_the_same_bytes() {
    let with_seed = |seed| pack("histogram", &["--seed", seed]);
    assert_eq!(with_seed("1"), with_seed("1"));
    assert_ne!(with_seed("1"), with_seed("2"));
    // The first entry's time and date: midnight on 1 January 1980.
    assert_eq!(with_seed("1")[10..14], [0, 0, 0x21, 0]);
}
