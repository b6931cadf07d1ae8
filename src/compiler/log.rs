//! Reads what Clang and the linker print.

use super::{Severity, stand_ins};

/// Lines of one message that are kept. C++'s templates can give hundreds.
const LONGEST_ORIGINAL: usize = 12;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Message<'a> {
    pub severity: Severity,
    pub file: &'a str,
    pub line: u32,
    /// In bytes, from 1.
    pub column: usize,
    pub text: &'a str,
    /// Such as `-Wformat,Format String Issue`.
    pub tags: &'a str,
    pub notes: Vec<Message<'a>>,
    /// As it was printed, with the source that it quotes and its notes.
    pub original: Vec<&'a str>,
    pub is_cpp: bool,
}

impl<'a> Message<'a> {
    /// The things in quotes, counted from 0: as a rule, the name in question and then types.
    pub fn quoted(&self, index: usize) -> &'a str {
        self.text.split('\'').nth(2 * index + 1).unwrap_or_default()
    }

    pub fn has_flag(&self, flag: &str) -> bool {
        self.tags.split(',').any(|tag| tag.strip_prefix("-W") == Some(flag))
    }

    /// After one of these, Clang has lost its way in the file.
    pub fn is_of_syntax(&self) -> bool {
        !self.tags.contains("Semantic Issue")
    }
}

pub fn compiler_messages(log: &str, is_cpp: bool) -> Vec<Message<'_>> {
    let mut found: Vec<Message> = Vec::new();
    for line in
        log.lines().filter(|line| !line.starts_with("In file included") && !line.ends_with(" generated."))
    {
        let kinds = [
            (": error: ", Severity::Error),
            (": fatal error: ", Severity::Error),
            (": warning: ", Severity::Warning),
        ];
        found.extend(kinds.into_iter().find_map(|(kind, severity)| placed(line, kind, severity, is_cpp)));
        let Some(last) = found.last_mut() else { continue };
        last.notes.extend(placed(line, ": note: ", last.severity, is_cpp));
        if last.original.len() < LONGEST_ORIGINAL {
            last.original.push(line.trim_start_matches("./"));
        }
    }
    // An error inside a library's template belongs to the author's line that asked for it.
    for message in found.iter_mut().filter(|message| stand_ins::is_library(message.file)) {
        if let Some(own) = message.notes.iter().find(|note| !stand_ins::is_library(note.file)) {
            (message.file, message.line, message.column) = (own.file, own.line, own.column);
        }
    }
    found
}

/// `FILE:LINE:COLUMN: KIND: TEXT [TAGS]`. Quoted source is indented or numbered, so it never matches.
fn placed<'a>(line: &'a str, kind: &str, severity: Severity, is_cpp: bool) -> Option<Message<'a>> {
    let (place, text) = line.split_once(kind).filter(|(place, _)| !place.contains(" | "))?;
    let mut parts = place.rsplitn(3, ':');
    let (column, line) = (parts.next()?.parse().ok()?, parts.next()?.parse().ok()?);
    let (text, tags) = text.strip_suffix(']').and_then(|text| text.rsplit_once(" [")).unwrap_or((text, ""));
    let file = parts.next()?.trim_start_matches("./");
    Some(Message {
        severity,
        file,
        line,
        column,
        text,
        tags,
        notes: Vec::new(),
        original: Vec::new(),
        is_cpp,
    })
}

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum LinkError<'a> {
    Undefined(&'a str),
    /// A library's function was called with no declaration, and Clang's guess at it is wrong.
    Misdeclared(&'a str),
    TooBig,
}

/// Those that are the program's fault, each with its line of the log.
pub fn linker_errors(log: &str) -> Vec<(LinkError<'_>, &str)> {
    let error = |line| {
        let after = |label| str::split_once(line, label).map(|(_, name)| name);
        let undefined = after("undefined symbol: ").map(LinkError::Undefined);
        let misdeclared = after("function signature mismatch: ").map(LinkError::Misdeclared);
        Some((undefined.or(misdeclared).or(after("memory too").map(|_| LinkError::TooBig))?, line))
    };
    let mut found: Vec<_> = log.lines().filter_map(error).collect();
    found.sort();
    found.dedup_by(|one, other| one.0 == other.0);
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_places_tags_and_notes() {
        let log = "./a:b.c:3:52: warning: format specifies type 'long' [-Wformat,Format String Issue]\n    \
                   3 | puts(\"x.c:1:1: error: no\");\n\
                   /usr/include/c++/v1/sort.h:9:6: error: invalid operands [Semantic Issue]\n\
                   ./a.cpp:4:5: note: in instantiation of 'sort' requested here\n1 error generated.\n";
        let [format, operands] = &compiler_messages(log, true)[..] else { panic!() };
        assert_eq!((format.file, format.line, format.column, format.quoted(0)), ("a:b.c", 3, 52, "long"));
        assert!(format.has_flag("format") && format.original.len() == 2);
        assert_eq!((operands.file, operands.line, operands.is_of_syntax()), ("a.cpp", 4, false));
    }

    #[test]
    fn a_missing_function_is_named_once() {
        let log =
            "wasm-ld: error: 0.o: undefined symbol: mysort\nwasm-ld: error: 1.o: undefined symbol: mysort\n";
        assert!(matches!(linker_errors(log)[..], [(LinkError::Undefined("mysort"), _)]));
    }
}
