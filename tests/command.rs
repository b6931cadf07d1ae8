//! The `xiti` command, as a judge or a script would call it.
#![cfg(not(target_arch = "wasm32"))]

use std::io::Write;
use std::process::{Command, Stdio};

/// The exit code, standard output and standard error.
fn xiti(arguments: &[&str], input: &[u8]) -> (i32, String, String) {
    let mut child = Command::new(env!("CARGO_BIN_EXE_xiti"))
        .args(arguments)
        .env("LC_ALL", "C")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // A refusal may close the pipe early.
    let _ = child.stdin.take().unwrap().write_all(input);
    let run = child.wait_with_output().unwrap();
    (
        run.status.code().unwrap(),
        String::from_utf8(run.stdout).unwrap(),
        String::from_utf8(run.stderr).unwrap(),
    )
}

const SORTED: &str = "After pass 1 :\n1 2\n";

#[test]
fn answers_from_standard_input_or_a_file() {
    assert_eq!(xiti(&["radix-sort"], b"2 1"), (0, SORTED.into(), String::new()));
    let mut file = tempfile::NamedTempFile::new().unwrap();
    file.write_all(b"\xff\xfe2\0 \x001\0").unwrap();
    assert_eq!(xiti(&["radix-sort", file.path().to_str().unwrap()], b"").1, SORTED);
}

#[test]
fn notes_never_reach_standard_output() {
    let (code, output, notes) = xiti(&["radix-sort"], b"$ ./sort\n2 1");
    assert_eq!((code, output.as_str()), (0, SORTED));
    assert!(notes.contains("set aside"));
}

#[test]
fn refused_input_exits_with_1_in_the_readers_language() {
    let (code, output, message) = xiti(&["radix-sort", "--lang", "zh-Hant"], b"2 x");
    assert_eq!((code, output.as_str()), (1, ""));
    assert!(message.starts_with("第 1 行第 2 項"));
}

#[test]
fn input_past_the_limit_is_refused_by_name() {
    let (code, _, message) = xiti(&["parity-sort"], &vec![b' '; 33 << 20]);
    assert!(code == 1 && message.contains("32 MiB"));
}

#[test]
fn wrong_usage_exits_with_2() {
    for arguments in [&[][..], &["no-such-slug"], &["calendar", "a", "b"], &["calendar", "no/such/file"]] {
        assert_eq!(xiti(arguments, b"").0, 2, "{arguments:?}");
    }
}

#[test]
fn lists_every_slug_with_its_title() {
    let (_, list, _) = xiti(&["list"], b"");
    assert!(list.starts_with("table-sum\tAdding two tables\n"));
    assert!(list.lines().map(|line| line.split_once('\t').unwrap().0).eq(xiti::slugs()));
}
