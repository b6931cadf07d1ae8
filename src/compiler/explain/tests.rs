//! On logs as Clang prints them. tests/browser/check-messages.spec.js has the real Clang.

use super::*;
use crate::compiler::log::compiler_messages;
use crate::i18n::Text;
use crate::testing;

fn said(source: &str, log: &str) -> Vec<(u32, Text)> {
    let found = explained(&compiler_messages(log, false), &[&Source::new("a.c", source)], Long::Bits64);
    found.into_iter().map(|diagnostic| (diagnostic.place.unwrap().1, diagnostic.message)).collect()
}

const CASCADE: &str = "a.c:1:1: error: use of undeclared identifier 'x' [Semantic Issue]\n\
    a.c:2:1: error: use of undeclared identifier 'x' [Semantic Issue]\n\
    a.c:3:4: warning: missing terminating '\"' character [-Winvalid-pp-token,Lexical or Preprocessor Issue]\n\
    a.c:3:4: error: expected expression [Parse Issue]\n\
    a.c:4:1: error: expected '}' [Parse Issue]\n";

#[test]
fn what_follows_from_an_error_is_left_out() {
    assert_eq!(
        said("x;\nx;\nf(\"a);\n", CASCADE),
        [(1, words::undeclared("x")), (3, words::OPEN_STRING.into())]
    );
}

#[test]
fn each_line_with_full_width_marks_gets_one_message() {
    let log = "a.c:1:2: error: unexpected character <U+FF08>\na.c:1:5: error: expected ';'\n\
               a.c:2:2: warning: treating Unicode character as whitespace\na.c:3:1: error: expected '}'\n";
    assert_eq!(
        said("f（）；\nn　= 1;\n", log),
        [(1, words::full_width("（", '(')), (2, words::WIDE_SPACE.into())]
    );
}

#[test]
fn a_format_is_blamed_only_where_it_fails_on_the_students_machine() {
    let warned = |wanted: &str, given: &str| {
        let log = format!(
            "a.c:1:1: warning: format specifies type '{wanted}' but the argument has type {given} [-Wformat]"
        );
        said("", &log).pop().map(|(_, text)| text)
    };
    for (wanted, given) in
        [("long", "'int64_t' (aka 'long long')"), ("int", "'unsigned long'"), ("char *", "'char (*)[9]'")]
    {
        assert_eq!(warned(wanted, given), None, "{given}");
    }
    assert_eq!(warned("long *", "'int *'"), Some(words::format("long *", "int *")));
    assert_eq!(warned("int *", "'int'"), Some(words::AMPERSAND.into()));
}

#[test]
fn habits_that_fail_elsewhere_are_found_and_right_code_is_left_alone() {
    let lines = |text| {
        Vec::from_iter(habits(&Source::new("a.c", text)).into_iter().map(|found| found.place.unwrap().1))
    };
    assert_eq!(lines("int **a;\nfflush(stdin);\na = (int **)calloc(n, sizeof(int));"), [2, 3]);
    let right = "int **a = malloc(sizeof(int *)); a[0] = malloc(sizeof(int)); *a = malloc(sizeof(int)); fflush(stdout);";
    assert_eq!(lines(right), [0; 0]);
}

#[test]
fn any_log_can_be_explained_beside_any_source() {
    let log = format!(
        "{CASCADE}a.c:1:9: warning: using the result of an assignment as a condition [-Wparentheses]\n"
    );
    let sources = testing::damaged(vec!["if (x = 1); else\nx;\nf(“a);\n".into()]);
    testing::for_all(300, (sources, testing::damaged(vec![log])), |(source, log)| {
        assert!(said(&source, &log).len() <= log.lines().count());
    });
}
