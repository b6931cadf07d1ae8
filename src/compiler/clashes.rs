//! A student's own names that the libraries take here, and leave free on the student's machine.

use super::log::Message;
use super::mend::Edit;
use super::scan::{self, Token};
use super::{Severity, stand_ins, words};
use crate::i18n::Text;

/// This message alone does not quote the name.
const OTHER_RESULT: &str = "functions that differ only in their return type";
/// Linux's headers declare these, and Windows' leave them to the student.
const NOT_ON_WINDOWS: &str = "getline index rindex random y0 y1 yn j0 j1 jn gamma finite drem ffs uint ulong ushort id_t key_t timer_t";
/// Dev-C++ starts out with an older C++, which lacks these.
const NEW_IN_CPP17: &str = "data size empty byte gcd lcm apply sample any visit clamp reduce beta";
/// Here `<iostream>` brings these too. With g++ they need one of these headers.
const BROUGHT_ALONG: [(&str, &str); 7] = [
    (
        "algorithm",
        "count count_if sort stable_sort reverse rotate merge unique replace shuffle partition transform \
         generate search includes binary_search upper_bound max_element min_element next_permutation",
    ),
    ("vector queue regex random", "vector"),
    ("array functional regex", "array function"),
    ("map set list deque queue stack bitset regex", "map set list deque queue stack bitset"),
    ("cmath math.h complex random", "pow sqrt exp log log2 log10 round floor ceil sin cos tan fabs gamma"),
    ("cstring string.h", "strlen strcpy strncpy strcat strcmp strncmp strchr strstr strtok"),
    ("unistd.h", "read write link pipe pause sleep"),
];

/// Renames what this message is about, if the program would compile at home.
pub fn edits(text: &str, message: &Message) -> Vec<Edit> {
    if message.severity != Severity::Error {
        return Vec::new();
    }
    let (tokens, start) = (scan::all_tokens(text), scan::offset_of(text, message.line, message.column));
    let name = match tokens.iter().find(|token| token.start == start) {
        Some(token) if message.text.starts_with(OTHER_RESULT) => token.text,
        _ => message.quoted(0),
    };
    let Some(note) = reason(text, message, name) else { return Vec::new() };
    let word = |at: usize, offset| Some(tokens.get(at.checked_add_signed(offset)?)?.text);
    let is_standard = |at| [word(at, -3), word(at, -1)] == [Some("std"), Some(":")];
    let uses = || (0..tokens.len()).filter(|at| tokens[*at].text == name && !is_standard(*at));
    let is_member = |at| word(at, -1) == Some(".") || [word(at, -2), word(at, -1)] == [Some("-"), Some(">")];
    let is_called = |at| word(at, 1) == Some("(");
    // Unless the student has such a function, `text.size()` is the library's.
    let has_function = uses().any(|at| is_called(at) && !is_member(at));
    let edit = |token: Token| Edit { span: token.span(), text: format!("{name}_"), note: note.clone() };
    uses().filter(|at| has_function || !is_called(*at)).map(|at| edit(tokens[at])).collect()
}

fn reason(text: &str, message: &Message, name: &str) -> Option<Text> {
    let is_among = |names: &str| names.split_whitespace().any(|known| known == name);
    let has_library_note = message.notes.iter().any(|note| stand_ins::is_library(note.file));
    let says = |start| message.text.starts_with(start);
    let is_redefined = says("redefinition of") || says("conflicting types") || says(OTHER_RESULT);
    let is_ambiguous = says("reference to") && message.notes.iter().any(|note| note.file == message.file);
    // Clang takes a name such as `log` for the library's with no header at all, and then points at the
    // student's own declaration as the earlier one.
    let place = (message.file, message.line, message.column);
    let is_built_in = message.notes.iter().any(|note| (note.file, note.line, note.column) == place);
    if is_redefined && (is_built_in || has_library_note && is_among(NOT_ON_WINDOWS)) {
        return Some(words::taken_on_linux(name));
    }
    let includes = |headers: &str| {
        let is_one =
            |header: &str| header.ends_with("stdc++.h") || headers.split(' ').any(|one| one == header);
        scan::includes(text).any(|include| is_one(include.text))
    };
    let is_free = is_among(NEW_IN_CPP17)
        || BROUGHT_ALONG.iter().any(|(headers, names)| is_among(names) && !includes(headers));
    (message.is_cpp && has_library_note && (is_redefined || is_ambiguous) && is_free)
        .then(|| words::taken_in_cpp(name))
}

#[cfg(test)]
mod tests {
    use crate::compiler::log::compiler_messages;
    use crate::compiler::mend::Unit;
    use crate::compiler::{Long, Source};

    fn mended(text: &str, log: &str) -> String {
        let mut unit = Unit::new(Source::new("a.c", text), &[], Long::Bits32);
        unit.mend(&compiler_messages(log, true));
        unit.source.text
    }

    fn ambiguous(name: &str) -> String {
        format!(
            "a.c:2:1: error: reference to '{name}' is ambiguous\n\
             a.c:1:5: note: candidate found by name lookup is '{name}'\n\
             /usr/include/c++/v1/a.h:9:8: note: candidate found by name lookup is 'std::{name}'\n"
        )
    }

    #[test]
    fn a_name_that_only_linux_takes_stays_the_students() {
        let log = "a.c:1:5: error: redefinition of 'y1' as different kind of symbol\n\
                   /usr/include/math.h:9:8: note: previous definition is here\n";
        assert_eq!(mended("int y1, y2 = y1;", log), "int y1_, y2 = y1_;");
    }

    #[test]
    fn the_librarys_own_uses_keep_their_name() {
        assert_eq!(
            mended("int size; size = s.size() + p->size() + std::size(a) + own.size;", &ambiguous("size")),
            "int size_; size_ = s.size() + p->size() + std::size(a) + own.size_;"
        );
    }

    #[test]
    fn a_name_that_is_taken_at_home_too_is_left_as_an_error() {
        assert_eq!(
            mended("using namespace std; int count;", &ambiguous("count")),
            "using namespace std; int count_;"
        );
        for (text, name) in [("#include <algorithm>\nint count;", "count"), ("int left;", "left")] {
            assert_eq!(mended(text, &ambiguous(name)), text);
        }
    }
}
