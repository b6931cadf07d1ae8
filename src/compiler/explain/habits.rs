//! Habits that Clang does not remark on, and that work on one machine but not on the next.

use super::words;
use crate::compiler::scan::{self, Token};
use crate::compiler::{Diagnostic, Severity, Source};

pub fn habits(file: &Source) -> Vec<Diagnostic> {
    let tokens = scan::tokens(&file.text);
    let is_flush =
        |at: &usize| tokens[*at..].iter().map(|token| token.text).take(3).eq(["fflush", "(", "stdin"]);
    let flush = (0..tokens.len()).find(is_flush).map(|at| (at, words::FLUSH.into()));
    let narrow =
        (0..tokens.len()).filter_map(|at| Some((at, words::narrow_pointers(narrow_room(&tokens, at)?))));
    let warning = |(at, text): (usize, crate::i18n::Text)| {
        Diagnostic::new(Severity::Warning, text).placed(Some(file.place_of(tokens[at].start)))
    };
    flush.into_iter().chain(narrow).map(warning).collect()
}

/// The variable in `rows = malloc(n * sizeof(int))`, if it is declared `**rows`. A pointer has the size of an
/// `int` here, and twice that on the student's machine.
fn narrow_room<'a>(tokens: &[Token<'a>], at: usize) -> Option<&'a str> {
    if !["malloc", "calloc", "realloc"].contains(&tokens[at].text) {
        return None;
    }
    let arguments: Vec<_> = scan::inside(&tokens[at + 1..]).iter().map(|token| token.text).collect();
    let is_narrow =
        |four: &[&str]| matches!(four, ["sizeof", "(", "int" | "float" | "int32_t" | "unsigned", ")"]);
    let statement = tokens[..at].rsplit(|token| [";", "{", "}"].contains(&token.text)).next()?;
    let name = statement.get(statement.iter().rposition(|token| token.text == "=")?.checked_sub(1)?)?;
    let declared = |three: &[Token]| three.iter().map(|token| token.text).eq(["*", "*", name.text]);
    // `*rows = malloc(…)` fills a parameter in, and makes no row of pointers.
    let is_target = statement.first().is_some_and(|first| first.text != "*");
    let holds_pointers = is_target && tokens[..at].windows(3).any(declared);
    let sizes = arguments.iter().filter(|word| **word == "sizeof").count();
    (holds_pointers && sizes == 1 && arguments.windows(4).any(is_narrow)).then_some(name.text)
}
