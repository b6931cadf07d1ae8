//! Small changes that let a program behave here as it would on the student's own machine.
//!
//! No change adds or removes a line, so every message still points at the right one. Each is reported.

use std::ops::Range;

use super::log::Message;
use super::scan::Token;
use super::{Diagnostic, Long, Severity, Source, clashes, long, scan, stand_ins, words};
use crate::i18n::Text;

/// Library names that compilers or other headers often let through without their `#include`.
pub const HEADERS: [(&str, &str); 11] = [
    (
        "stdio.h",
        "printf scanf puts putchar getchar fgets fputs fprintf sprintf snprintf sscanf fflush freopen setbuf \
         setvbuf rewind stdin stdout stderr EOF",
    ),
    (
        "stdlib.h",
        "srand rand malloc calloc realloc free exit abort abs labs llabs atoi atol atoll atof strtol strtoll \
         qsort bsearch system NULL size_t EXIT_SUCCESS EXIT_FAILURE",
    ),
    (
        "string.h",
        "strlen strcmp strncmp strcpy strncpy strcat strchr strstr strtok strdup memset memcpy memmove memcmp",
    ),
    ("math.h", "pow sqrt ceil floor round fabs log log10 exp fmod fmax fmin"),
    ("ctype.h", "isdigit isalpha isalnum isspace isupper islower toupper tolower"),
    ("time.h", "time clock time_t"),
    ("limits.h", "INT_MAX INT_MIN UINT_MAX LONG_MAX LONG_MIN LLONG_MAX LLONG_MIN"),
    ("stdint.h", "int8_t int16_t int32_t int64_t uint8_t uint16_t uint32_t uint64_t INT32_MAX INT32_MIN"),
    ("stdbool.h", "bool true false"),
    ("unistd.h", "sleep usleep"),
    ("windows.h", "Sleep SetConsoleOutputCP SetConsoleCP CP_UTF8"),
];
/// Parts of gcc's `bits/stdc++.h` that its stand-in leaves out.
const RARE_HEADERS: [(&str, &str); 11] = [
    (
        "random",
        "mt19937 mt19937_64 minstd_rand random_device default_random_engine uniform_int_distribution \
         uniform_real_distribution",
    ),
    ("chrono", "chrono"),
    ("fstream", "ifstream ofstream fstream"),
    ("complex", "complex"),
    ("optional", "optional nullopt"),
    ("forward_list", "forward_list"),
    ("regex", "regex"),
    ("variant", "variant"),
    ("any", "any"),
    ("valarray", "valarray"),
    ("charconv", "from_chars to_chars"),
];

/// A file on its way to the compiler.
#[derive(Debug, Clone)]
pub struct Unit {
    pub source: Source,
    /// Headers to include before its first line.
    pub headers: Vec<&'static str>,
    pub notes: Vec<Diagnostic>,
}

pub struct Edit {
    pub span: Range<usize>,
    pub text: String,
    pub note: Text,
}

impl Edit {
    fn reading(token: &Token, text: &str) -> Self {
        Self { span: token.span(), text: text.into(), note: words::read_as(token.text, text) }
    }
}

impl Unit {
    /// With the changes that need no compiler to find. `neighbours` are the names of the files beside it.
    pub fn new(source: Source, neighbours: &[&str], long: Long) -> Self {
        let text = &source.text;
        let tokens = scan::all_tokens(text);
        let mut edits = long::edits(text, &tokens, long);
        edits.extend(scan::includes(text).filter_map(|include| as_on_windows(&include, neighbours)));
        edits.extend(wide_formats(text));
        for (at, token) in tokens.iter().enumerate() {
            let beside =
                |offset| at.checked_add_signed(offset).and_then(|at| tokens.get(at)).map(|token| token.text);
            edits.extend(match (beside(-1), token.text, beside(1)) {
                (before, "__int64", _) if before != Some("define") => Some(Edit::reading(token, "long long")),
                (_, "__gcd", _) => {
                    Some(Edit { note: words::supplied("__gcd"), ..Edit::reading(token, stand_ins::GCD) })
                }
                (_, "void", Some("main")) => Some(Edit {
                    note: words::read_as("void main", "int main"),
                    ..Edit::reading(token, " int")
                }),
                _ => None,
            });
        }
        let has_all = scan::includes(text).any(|include| include.text.ends_with("stdc++.h"));
        let is_named =
            |names: &str| tokens.iter().any(|token| names.split(' ').any(|name| name == token.text));
        let headers =
            RARE_HEADERS.iter().filter(|(_, names)| has_all && is_named(names)).map(|(header, _)| *header);
        let mut unit = Self { headers: headers.collect(), source: source.clone(), notes: Vec::new() };
        unit.apply(edits);
        unit
    }

    /// Acts on what the compiler said. Returns whether anything changed.
    pub fn mend(&mut self, messages: &[Message]) -> bool {
        let before = self.headers.len();
        let mut edits = Vec::new();
        for message in messages {
            self.include_for(message);
            if message.file == self.source.name {
                edits.extend(self.early_declaration(message).or_else(|| self.as_gcc_reads_cpp(message)));
                edits.extend(clashes::edits(&self.source.text, message));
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
        let name = message.quoted(0);
        let header = HEADERS
            .iter()
            .find(|(_, names)| is_unknown && names.split_whitespace().any(|known| known == name));
        if let Some((header, _)) = header
            && !self.source.is_header()
            && !self.headers.contains(header)
            && !scan::defined(&self.source.text).contains(&name)
        {
            self.headers.push(header);
            let note = Diagnostic::new(Severity::Adjusted, words::included(header, name));
            self.notes.push(note.at(message.file, message.line));
        }
    }

    /// Older compilers let a function be called above its definition.
    fn early_declaration(&self, message: &Message) -> Option<Edit> {
        let guess = message.notes.iter().find(|note| note.text.contains("previous implicit declaration"))?;
        let call = scan::offset_of(&self.source.text, guess.line, 1);
        let functions = scan::functions(&self.source.text);
        let callee = functions.iter().find(|function| function.name.text == message.quoted(0))?;
        let start = functions.iter().find(|function| function.end >= call)?.head.first()?.start;
        let head: Vec<_> = callee.head.iter().map(|token| token.text).collect();
        Some(Edit {
            span: start..start,
            text: head.join(" ") + "; ",
            note: words::declared_early(message.quoted(0)),
        })
    }

    /// `main()` with no type, a bare `return` in it, and `int a[n] = {0}`.
    fn as_gcc_reads_cpp(&self, message: &Message) -> Option<Edit> {
        let at = scan::offset_of(&self.source.text, message.line, message.column);
        let tokens = scan::tokens(&self.source.text);
        let rest = &tokens[tokens.iter().position(|token| token.start >= at)?..];
        if message.text.starts_with("a type specifier is required") && rest[0].text == "main" {
            return Some(Edit::reading(&rest[0], "int main"));
        }
        let is_error = message.severity == Severity::Error;
        if is_error
            && message.text.starts_with("non-void function 'main' should return")
            && rest[0].text == "return"
        {
            return Some(Edit::reading(&rest[0], "return 0"));
        }
        let is_variable = message.is_cpp && message.text.starts_with("variable-sized object may not");
        is_variable.then(|| zeroed(&tokens, tokens.len() - rest.len())).flatten()
    }

    fn apply(&mut self, mut edits: Vec<Edit>) {
        edits.sort_by_key(|edit| edit.span.start);
        edits.dedup_by(|one, other| {
            one.span == other.span && (one.text == other.text || !one.span.is_empty())
        });
        for edit in &edits {
            if self.notes.iter().all(|note| note.message != edit.note) {
                let note = Diagnostic::new(Severity::Adjusted, edit.note.clone());
                self.notes.push(note.placed(Some(self.source.place_of(edit.span.start))));
            }
        }
        for edit in edits.into_iter().rev() {
            let breaks = "\n".repeat(self.source.text[edit.span.clone()].matches('\n').count());
            self.source.text.replace_range(edit.span, &(edit.text + &breaks));
        }
    }
}

/// `= {0}` after an array of variable length becomes a further declarator, which clears it. `at` is the index
/// of a token in its brackets.
fn zeroed(tokens: &[Token], at: usize) -> Option<Edit> {
    let sign = at + tokens[at..].iter().position(|token| token.text == "=")?;
    let zeros = tokens[sign + 1..]
        .iter()
        .take_while(|token| ["{", "}", "0", "false"].contains(&token.text))
        .last()?;
    let mut depth = 0;
    let name = tokens[..sign].iter().rfind(|token| {
        depth += i32::from(token.text == "]") - i32::from(token.text == "[");
        depth == 0 && token.text != "["
    })?;
    let (name, next) = (name.text, tokens[sign + 1..].iter().find(|token| token.start > zeros.start)?.text);
    let text = format!(", *{name}_0 = (decltype({name}_0))__builtin_memset({name}, 0, sizeof {name})");
    let edit = Edit { span: tokens[sign].start..zeros.span().end, text, note: words::zeroed(name) };
    (zeros.text == "}" && [",", ";"].contains(&next)).then_some(edit)
}

/// Windows ignores a name's letter case, and a submission's folders are not kept.
fn as_on_windows(include: &Token, neighbours: &[&str]) -> Option<Edit> {
    let plain = include.text.to_ascii_lowercase().replace('\\', "/");
    let last = plain.rsplit('/').next()?;
    let neighbour = neighbours.iter().find(|name| **name == include.text);
    let neighbour = neighbour.or_else(|| neighbours.iter().find(|name| name.eq_ignore_ascii_case(last)));
    let name = neighbour.copied().unwrap_or(&plain);
    (name != include.text).then(|| Edit::reading(include, name))
}

/// Visual C++'s `%I64d`.
fn wide_formats(text: &str) -> impl Iterator<Item = Edit> {
    let is_conversion = |(at, _): &(usize, &str)| {
        text[..*at]
            .trim_end_matches(|letter: char| letter.is_ascii_digit() || "-+ #.*".contains(letter))
            .ends_with('%')
            && text[at + 3..].starts_with(['d', 'i', 'u', 'o', 'x', 'X'])
    };
    let edit = |(at, _)| Edit { span: at..at + 3, text: "ll".into(), note: words::read_as("%I64d", "%lld") };
    text.match_indices("I64").filter(is_conversion).map(edit)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::compiler::log::compiler_messages;
    use crate::testing;

    fn mended(text: &str, log: &str) -> Unit {
        let mut unit = Unit::new(Source::new("a.c", text), &["MySort.h"], Long::Bits32);
        unit.mend(&compiler_messages(log, true));
        unit
    }

    #[test]
    fn windows_spellings_are_read_as_standard_ones() {
        let unit = mended(
            "#include <Windows.h>\n#include \"..\\inc\\mysort.h\"\nvoid main() {\n __int64 n; printf(\"%5I64d I64d\"); }",
            "",
        );
        let expected = "#include <windows.h>\n#include \"MySort.h\"\n int main() {\n long long n; printf(\"%5lld I64d\"); }";
        assert_eq!(unit.source.text, expected);
        assert_eq!(
            Vec::from_iter(unit.notes.iter().map(|note| note.place.clone().unwrap().1)),
            [1, 2, 3, 4, 4]
        );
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

    #[test]
    fn an_array_of_variable_length_is_cleared_as_gcc_would() {
        let log = "a.c:1:13: error: variable-sized object may not be initialized\n";
        let cleared = "int a[b[0]][n] , *a_0 = (decltype(a_0))__builtin_memset(a, 0, sizeof a)\n, c;";
        assert_eq!(mended("int a[b[0]][n] = {\n{0}}, c;", log).source.text, cleared);
        assert_eq!(mended("int a[b[0]][n] = {0, 1};", log).source.text, "int a[b[0]][n] = {0, 1};");
    }

    #[test]
    fn no_change_moves_a_line() {
        let source =
            "#include <STDIO.H>\n#define L long\nvoid main() { long a = 1L; __int64 b; \"%I64d\"; }\n";
        testing::for_all(500, testing::damaged(vec![source.into()]), |text| {
            let unit = Unit::new(Source::new("a.c", &text), &[], Long::Bits64);
            assert_eq!(unit.source.text.lines().count(), text.lines().count());
        });
    }
}
