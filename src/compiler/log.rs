//! Reads what Clang and the linker print.

use super::{Diagnostic, Severity, words};
use crate::i18n::{Phrase, Text};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Message<'a> {
    pub severity: Severity,
    pub file: &'a str,
    pub line: u32,
    pub text: &'a str,
    /// The line of an earlier call that made Clang guess at the function's type.
    pub guessed_at: Option<u32>,
    pub fix: Option<Fix<'a>>,
}

/// Clang's own suggestion, within one line.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Fix<'a> {
    pub line: u32,
    pub columns: std::ops::Range<usize>,
    pub text: &'a str,
}

impl Message<'_> {
    /// The first thing in quotes: as a rule, the name in question.
    pub fn name(&self) -> &str {
        self.text.split('\'').nth(1).unwrap_or_default()
    }

    /// Clang's own words, which can be searched for, then a hint where beginners often need one.
    pub fn diagnostic(&self) -> Diagnostic {
        let hint = HINTS.iter().find(|(clues, _)| clues.iter().all(|clue| self.text.contains(clue)));
        let message = hint.map_or(Text::of(self.text), |(_, hint)| Text::of(self.text) + "\n" + hint);
        Diagnostic::new(self.severity, message).at(self.file, self.line)
    }
}

const HINTS: &[(&[&str], Phrase)] = &[
    (&["expected ';'"], words::SEMICOLON),
    (&["expected '}'"], words::BRACE),
    (&["extraneous closing brace"], words::BRACE),
    (&["function definition is not allowed"], words::BRACE),
    (&["use of undeclared identifier"], words::UNDECLARED),
    (&["<U+"], words::FULL_WIDTH),
    (&["format specifies type", "*' but the argument has type 'int'"], words::AMPERSAND),
    (&["format specifies type", "*' but the argument has type 'char'"], words::AMPERSAND),
    (&["format specifies type"], words::FORMAT),
    (&["assignment as a condition"], words::ASSIGNMENT),
    (&["uninitialized"], words::UNINITIALISED),
    (&["file not found"], words::NO_FILE),
];

pub fn compiler_messages(log: &str) -> Vec<Message<'_>> {
    let mut found: Vec<Message> = Vec::new();
    for line in log.lines() {
        if let Some(fix) = fix(line) {
            found.last_mut().into_iter().for_each(|last| last.fix = last.fix.take().or(Some(fix.clone())));
        } else if let Some((_, line, text)) = placed(line, ": note: ") {
            let is_guess = text.contains("previous implicit declaration");
            found.last_mut().into_iter().filter(|_| is_guess).for_each(|last| last.guessed_at = Some(line));
        } else {
            let kinds = [
                (": error: ", Severity::Error),
                (": fatal error: ", Severity::Error),
                (": warning: ", Severity::Warning),
            ];
            found.extend(kinds.into_iter().find_map(|(kind, severity)| {
                let (file, line, text) = placed(line, kind)?;
                Some(Message { severity, file, line, text, guessed_at: None, fix: None })
            }));
        }
    }
    found
}

/// `FILE:LINE:COLUMN: KIND: TEXT`. Quoted source is indented, so it never matches.
fn placed<'a>(line: &'a str, kind: &str) -> Option<(&'a str, u32, &'a str)> {
    let (place, text) = line.split_once(kind).filter(|_| !line.starts_with(' '))?;
    let mut parts = place.rsplitn(3, ':').skip(1);
    let number = parts.next()?.parse().ok()?;
    Some((parts.next()?.trim_start_matches("./"), number, text))
}

/// `fix-it:"FILE":{LINE:COLUMN-LINE:COLUMN}:"TEXT"`
fn fix(line: &str) -> Option<Fix<'_>> {
    let (range, text) = line.strip_prefix("fix-it:")?.split_once("\":{")?.1.split_once("}:")?;
    let numbers: Vec<usize> =
        range.split([':', '-']).map(|number| number.parse().ok()).collect::<Option<_>>()?;
    let [line, start, _, end] = numbers[..] else { return None };
    Some(Fix { line: line as u32, columns: start..end, text: text.trim_matches('"') })
}

/// Has the linker print who defines the two symbols that Clang makes of `main`.
pub const TRACE_MAIN: &str = "-Wl,--trace-symbol=__main_void,--trace-symbol=__main_argc_argv";

/// Whether one of these objects has a `main`, by the lines that [`TRACE_MAIN`] prints.
pub fn defines_main(trace: &str, objects: &[String]) -> bool {
    let mut definitions = trace.lines().filter_map(|line| line.split_once(": definition of __main_"));
    definitions.any(|(file, _)| objects.iter().any(|object| object == file))
}

pub fn linker_errors(log: &str) -> Vec<Diagnostic> {
    let mut found: Vec<Diagnostic> = Vec::new();
    for (_, text) in log.lines().filter_map(|line| line.split_once("error: ")) {
        let name = |label| {
            text.split_once(label)
                .map(|(_, name): (_, &str)| name.strip_prefix("__original_").unwrap_or(name))
        };
        let message = match (name("undefined symbol: "), name("duplicate symbol: ")) {
            (Some(name), _) => words::undefined(if name.starts_with("__main") { "main" } else { name }),
            (_, Some(name)) if name.starts_with("__main") => words::defined_twice("main"),
            (_, Some(name)) => words::defined_twice(name),
            _ if text.contains("memory too") => words::TOO_BIG.into(),
            _ => Text::of(text),
        };
        let diagnostic = Diagnostic::new(Severity::Error, message);
        found.extend((!found.contains(&diagnostic)).then_some(diagnostic));
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::i18n::Lang;

    #[test]
    fn reads_places_notes_and_fixes() {
        let log = "./a:b.c:3:52: warning: format specifies type 'long' [-Wformat]\n    \
                   3 | puts(\"x.c:1:1: error: no\");\n\
                   fix-it:\"./a:b.c\":{3:42-3:45}:\"%lld\"\n./a.c:9:6: error: conflicting types for 'show'\n\
                   ./a.c:4:5: note: previous implicit declaration is here\n1 error generated.\n";
        let [format, conflict] = &compiler_messages(log)[..] else { panic!() };
        assert_eq!((format.file, format.line, format.severity), ("a:b.c", 3, Severity::Warning));
        assert_eq!(format.fix, Some(Fix { line: 3, columns: 42..45, text: "%lld" }));
        assert_eq!((conflict.name(), conflict.guessed_at), ("show", Some(4)));
    }

    #[test]
    fn the_c_librarys_own_start_is_not_a_main() {
        let library = "/usr/lib/crt1-command.o: reference to __main_void\n\
                       /usr/lib/libc.a(__main_void.c.obj): definition of __main_void\n";
        let objects = ["0.o".to_owned(), "1.o".to_owned()];
        assert!(!defines_main(&format!("{library}0.o: reference to __main_argc_argv\n"), &objects));
        assert!(defines_main(&format!("{library}1.o: definition of __main_argc_argv\n"), &objects));
    }

    #[test]
    fn a_missing_function_is_named_once() {
        let errors = linker_errors("wasm-ld: error: lto.tmp: undefined symbol: mysort\n".repeat(2).as_str());
        assert_eq!(errors.len(), 1);
        assert!(errors[0].message.in_lang(Lang::En).contains("`mysort`"));
    }
}
