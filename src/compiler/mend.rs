//! Small changes that let a program behave here as it would on the student's own machine.
//!
//! No change adds or removes a line, so every message still points at the right one. Each is reported.

use std::ops::Range;

use super::log::Message;
use super::{Diagnostic, Severity, Source, scan, words};
use crate::i18n::Text;

/// Library names that compilers or other headers often let through without their `#include`.
const HEADERS: [(&str, &str); 8] = [
    (
        "stdio.h",
        "printf scanf puts putchar getchar fgets fputs fprintf sprintf snprintf \
         sscanf fflush stdin stdout stderr EOF",
    ),
    (
        "stdlib.h",
        "srand rand malloc calloc realloc free exit abort abs llabs atoi atol atof \
         qsort NULL size_t EXIT_SUCCESS EXIT_FAILURE",
    ),
    (
        "string.h",
        "strlen strcmp strncmp strcpy strncpy strcat strchr strstr strtok memset memcpy memmove memcmp",
    ),
    ("math.h", "pow sqrt ceil floor round fabs log log10 exp fmod fmax fmin"),
    ("ctype.h", "isdigit isalpha isspace isupper islower toupper tolower"),
    ("time.h", "time clock time_t"),
    ("stdint.h", "int8_t int16_t int32_t int64_t uint8_t uint16_t uint32_t uint64_t"),
    ("stdbool.h", "bool true false"),
];

/// Names that mean something else, or nothing, here.
const RENAMED: [(&str, &str); 4] =
    [("labs", "llabs"), ("scanf_s", "scanf"), ("printf_s", "printf"), ("__int64", "long long")];

/// A file on its way to the compiler.
#[derive(Debug, Clone)]
pub struct Unit {
    pub source: Source,
    /// Headers to include before its first line.
    pub headers: Vec<&'static str>,
    pub notes: Vec<Diagnostic>,
}

struct Edit {
    span: Range<usize>,
    text: String,
    note: Text,
}

impl Unit {
    /// With the changes that need no compiler to find.
    pub fn new(source: Source) -> Self {
        let mut unit = Self { source, headers: Vec::new(), notes: Vec::new() };
        let text = &unit.source.text;
        let (tokens, functions) = (scan::tokens(text), scan::functions(text));
        let mut edits = Vec::new();
        for (at, token) in tokens.iter().enumerate() {
            let beside =
                |offset| at.checked_add_signed(offset).and_then(|at| tokens.get(at)).map(|token| token.text);
            let renamed = RENAMED
                .iter()
                .find(|(old, _)| *old == token.text && functions.iter().all(|own| own.name.text != *old));
            if let Some((old, new)) = renamed {
                edits.push(Edit { span: token.span(), text: (*new).into(), note: words::read_as(old, new) });
            } else if token.text == "void" && beside(1) == Some("main") {
                edits.push(Edit {
                    span: token.span(),
                    text: " int".into(),
                    note: words::read_as("void main", "int main"),
                });
            } else if token.text == "long"
                && unit.notes.is_empty()
                && ![beside(-1), beside(1)].iter().any(|word| matches!(word, Some("long" | "double")))
            {
                let warning = Diagnostic::new(Severity::Warning, words::SHORT_LONG);
                unit.notes.push(warning.at(&unit.source.name, scan::line_of(text, token.start)));
            }
        }
        unit.apply(edits);
        unit
    }

    /// Renames the student's `main`, if this file has it, so that Xiti's can run.
    pub fn set_main_aside(&mut self) {
        let functions = scan::functions(&self.source.text);
        let Some(main) = functions.iter().find(|function| function.name.text == "main") else { return };
        // Only the real `main` may reach its end without a `return`.
        let note = || Text::from(words::MAIN_SET_ASIDE);
        let rename = Edit { span: main.name.span(), text: "students_main".into(), note: note() };
        self.apply(vec![rename, Edit { span: main.end..main.end, text: "return 0;".into(), note: note() }]);
    }

    /// Acts on what the compiler said. Returns whether anything changed.
    pub fn mend(&mut self, messages: &[Message]) -> bool {
        let before = self.headers.len();
        let mut edits = Vec::new();
        for message in messages {
            self.include_for(message);
            if message.file == self.source.name {
                edits.extend(self.widened_format(message).or_else(|| self.early_declaration(message)));
            }
        }
        let has_changed = !edits.is_empty() || self.headers.len() > before;
        self.apply(edits);
        has_changed
    }

    fn include_for(&mut self, message: &Message) {
        let is_unknown = ["call to undeclared", "use of undeclared", "unknown type name"]
            .iter()
            .any(|start| message.text.starts_with(start));
        let name = message.name();
        let header =
            HEADERS.iter().find(|(_, names)| is_unknown && names.split(' ').any(|known| known == name));
        if let Some((header, _)) = header
            && !self.source.is_header()
            && !self.headers.contains(header)
            && scan::functions(&self.source.text).iter().all(|own| own.name.text != name)
        {
            self.headers.push(header);
            self.notes.push(
                Diagnostic::new(Severity::Adjusted, words::included(header, name))
                    .at(message.file, message.line),
            );
        }
    }

    /// `%ld` suits `int64_t` on Linux, but here `long` has 32 bits. Of Clang's hints, only that one is taken.
    fn widened_format(&self, message: &Message) -> Option<Edit> {
        let fix = message
            .fix
            .as_ref()
            .filter(|fix| message.text.starts_with("format specifies") && fix.text.contains("ll"))?;
        let offset = |column| scan::offset_of(&self.source.text, fix.line, column);
        let span = offset(fix.columns.start)..offset(fix.columns.end);
        let old = self.source.text.get(span.clone()).filter(|old| old.matches('l').count() == 1)?;
        let text = old.replace('l', "ll");
        Some(Edit { span, note: words::widened(old, &text), text })
    }

    /// Older compilers let a function be called above its definition.
    fn early_declaration(&self, message: &Message) -> Option<Edit> {
        let call = scan::offset_of(&self.source.text, message.guessed_at?, 1);
        let functions = scan::functions(&self.source.text);
        let callee = functions.iter().find(|function| function.name.text == message.name())?;
        let start = functions.iter().find(|function| function.end >= call)?.head.first()?.start;
        let head: Vec<_> = callee.head.iter().map(|token| token.text).collect();
        Some(Edit {
            span: start..start,
            text: head.join(" ") + "; ",
            note: words::declared_early(message.name()),
        })
    }

    fn apply(&mut self, mut edits: Vec<Edit>) {
        edits.sort_by_key(|edit| edit.span.start);
        edits.dedup_by(|one, other| one.span == other.span && one.text == other.text);
        for edit in &edits {
            if self.notes.iter().all(|note| note.message != edit.note) {
                let line = scan::line_of(&self.source.text, edit.span.start);
                self.notes
                    .push(Diagnostic::new(Severity::Adjusted, edit.note.clone()).at(&self.source.name, line));
            }
        }
        for edit in edits.into_iter().rev() {
            self.source.text.replace_range(edit.span, &edit.text);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::compiler::log::compiler_messages;

    fn mended(text: &str, log: &str) -> Unit {
        let mut unit = Unit::new(Source::new("a.c", text));
        unit.mend(&compiler_messages(log));
        unit
    }

    #[test]
    fn old_names_are_read_as_new_ones_outside_strings() {
        let unit = mended(
            "void main() {\n labs(1); puts(\"labs\"); long long a; long double b;\n unsigned long c; }",
            "",
        );
        assert!(unit.source.text.starts_with(" int main() {\n llabs(1); puts(\"labs\");"));
        let notes: Vec<_> =
            unit.notes.iter().map(|note| (note.severity, note.place.clone().unwrap().1)).collect();
        assert_eq!(notes, [(Severity::Warning, 3), (Severity::Adjusted, 1), (Severity::Adjusted, 2)]);
    }

    #[test]
    fn only_long_formats_are_widened() {
        let hint = |columns, text| {
            format!("a.c:1:1: warning: format specifies type\nfix-it:\"a.c\":{{{columns}}}:\"{text}\"\n")
        };
        let log = hint("1:2-1:4", "%lld") + &hint("1:5-1:9", "%5lld");
        assert_eq!(mended("\"%d %5lu\"", &log).source.text, "\"%d %5llu\"");
    }

    #[test]
    fn a_function_called_early_is_declared_before_its_caller() {
        let log = "a.c:4:6: error: conflicting types for 'show'\n\
                   a.c:3:3: note: previous implicit declaration is here\n";
        let unit = mended("int n;\nint main() {\n  show(1); }\nvoid show(\nfloat x) {}", log);
        assert_eq!(unit.source.text.lines().nth(1), Some("void show ( float x ); int main() {"));
    }

    #[test]
    fn headers_are_added_for_library_names_but_not_the_students_own() {
        let log = "a.c:1:1: warning: call to undeclared function 'srand'\n\
                   a.c:1:1: warning: call to undeclared function 'pow'\n";
        assert_eq!(mended("int pow(int a) { return a; }", log).headers, ["stdlib.h"]);
    }
}
