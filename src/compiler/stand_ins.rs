//! Headers and functions that a student's own compiler has, and this one lacks.

use super::{Diagnostic, Severity, Source, scan, words};

/// Searched after the author's own files, and before the libraries.
pub const FOLDER: &str = "stand-in";
/// Included before each file's first line.
pub const PRELUDE: &str = "prelude.h";

const TCHAR: &str = include_str!("headers/tchar.h");
/// The functions of those that are empty here are among the `FUNCTIONS`.
const HEADERS: [(&str, &str); 13] = [
    ("windows.h", include_str!("headers/windows.h")),
    ("tchar.h", TCHAR),
    ("stdafx.h", TCHAR),
    ("pch.h", TCHAR),
    ("conio.h", ""),
    ("io.h", ""),
    ("dos.h", ""),
    ("direct.h", ""),
    ("process.h", "#include <stdlib.h>\n"),
    ("targetver.h", ""),
    ("sdkddkver.h", ""),
    ("crtdbg.h", ""),
    ("bits/stdc++.h", include_str!("headers/stdc++.h")),
];

/// Each is declared only for a program that calls it, so its name stays free for others. `AS` makes it
/// another name for a function that is checked, and `ANY` lets Visual C++'s two forms stand side by side.
const FUNCTIONS: [(&str, &str); 25] = [
    ("getch _getch getche _getche", "int NAME(void) AS(getch);"),
    ("kbhit _kbhit", "static inline int NAME(void) { return 1; }"),
    ("flushall _flushall", "static inline int NAME(void) { return 3; }"),
    ("max __max", "#define NAME(a, b) ((a) > (b) ? (a) : (b))"),
    ("min __min", "#define NAME(a, b) ((a) < (b) ? (a) : (b))"),
    ("clrscr", "static inline void NAME(void) {}"),
    ("gotoxy", "static inline void NAME(int x, int y) {}"),
    ("_sleep", "static inline void NAME(unsigned milliseconds) {}"),
    ("gets", "char *NAME(char *);"),
    ("gets_s", "char *gets(char *);\n#define NAME(line, ...) gets(line)"),
    ("scanf_s", "int NAME(const char *, ...);"),
    ("sscanf_s", "int NAME(const char *, const char *, ...);"),
    ("fscanf_s", "int NAME(void *, const char *, ...);"),
    ("printf_s", "int NAME(const char *, ...) AS(printf);"),
    (
        "sprintf_s",
        "ANY int NAME(char *, __SIZE_TYPE__, const char *, ...) AS(snprintf);\n\
         ANY int NAME(char *, const char *, ...) AS(sprintf);",
    ),
    ("strcpy_s", "#define NAME(to, ...) (__builtin_strcpy(to, (__VA_ARGS__)), 0)"),
    ("strcat_s", "#define NAME(to, ...) (__builtin_strcat(to, (__VA_ARGS__)), 0)"),
    ("strtok_s", "char *NAME(char *, const char *, char **) AS(strtok_r);"),
    ("_countof", "#define NAME(array) (sizeof(array) / sizeof *(array))"),
    ("_strdup", "char *NAME(const char *) AS(strdup);"),
    ("stricmp _stricmp strcmpi", "int NAME(const char *, const char *) AS(strcasecmp);"),
    (
        "itoa _itoa",
        "static inline char *NAME(int n, char *s, int base) { unsigned u = n < 0 && base == 10 ? -(unsigned)n : n, \
         v = u; char *p = s; if (u != (unsigned)n) *p++ = '-'; do p++; while (v /= base); *p = 0; \
         do *--p = \"0123456789abcdefghijklmnopqrstuvwxyz\"[u % base]; while (u /= base); return s; }",
    ),
    (
        "strrev _strrev",
        "static inline char *NAME(char *s) { for (char *a = s, *b = s + __builtin_strlen(s), c; a < --b; a++) \
         c = *a, *a = *b, *b = c; return s; }",
    ),
    (
        "strupr _strupr",
        "static inline char *NAME(char *s) { for (char *c = s; *c; c++) *c -= *c >= 'a' && *c <= 'z' ? 32 : 0; \
         return s; }",
    ),
    (
        "strlwr _strlwr",
        "static inline char *NAME(char *s) { for (char *c = s; *c; c++) *c += *c >= 'A' && *c <= 'Z' ? 32 : 0; \
         return s; }",
    ),
];

/// Visual C++ has these as macros in C. In C++ they are the library's.
const IN_CPP: [&str; 2] = ["min", "max"];

/// What `mend` calls gcc's `__gcd`, since libc++ has one of its own for unsigned numbers.
pub const GCD: &str = "__xiti_gcd";
const CPP_PRELUDE: &str = include_str!("headers/prelude.hpp");

/// Whether a file that debug data names is none of the author's.
pub fn is_library(file: &str) -> bool {
    file.starts_with("/usr/") || file.trim_start_matches('/').starts_with(&format!("{FOLDER}/"))
}

pub fn supplied(name: &str, text: &str) -> Source {
    Source::new(&format!("{FOLDER}/{name}"), text)
}

/// What these files need, with a note on each thing that is not standard.
pub fn for_files(files: &[&Source], notes: &mut Vec<Diagnostic>) -> Vec<Source> {
    let mut found = vec![supplied("__assertion_handler", include_str!("headers/__assertion_handler"))];
    for (name, text) in HEADERS.into_iter().filter(|(name, _)| files.iter().all(|file| file.name != *name)) {
        found.push(supplied(name, text));
        let place = files.iter().find_map(|file| {
            let include = scan::includes(&file.text).find(|include| include.text == name)?;
            Some(file.place_of(include.start))
        });
        notes.extend(
            place.map(|place| Diagnostic::new(Severity::Adjusted, words::stand_in(name)).placed(Some(place))),
        );
    }
    found.push(supplied(PRELUDE, &prelude(files, notes)));
    found
}

fn prelude(files: &[&Source], notes: &mut Vec<Diagnostic>) -> String {
    let scanned: Vec<_> = files.iter().map(|file| (file, scan::all_tokens(&file.text))).collect();
    let first_call = |name: &str| {
        let is_call =
            |pair: &&[scan::Token]| pair[0].text == name && (pair[1].text == "(" || name.ends_with("_s"));
        scanned
            .iter()
            .find_map(|(file, tokens)| Some(file.place_of(tokens.windows(2).find(is_call)?[0].start)))
    };
    let is_own = |name: &str| {
        let is_pointer = |three: &[scan::Token]| three.iter().map(|token| token.text).eq(["(", "*", name]);
        scanned.iter().any(|(file, tokens)| {
            scan::defined(&file.text).contains(&name) || tokens.windows(3).any(is_pointer)
        })
    };
    let has_cpp = || files.iter().any(|file| file.is_named_as_cpp() || file.sign_of_cpp().is_some());
    let (mut switches, mut declarations) = (String::new(), String::new());
    for (name, text) in
        FUNCTIONS.iter().flat_map(|(names, text)| names.split(' ').map(move |name| (name, text)))
    {
        let Some(place) = first_call(name) else { continue };
        if IN_CPP.contains(&name) && has_cpp() {
            switches += &format!("#define __xiti_calls_{name}\n");
        } else if !is_own(name) {
            declarations += &(text.replace("NAME", name) + "\n");
            notes.push(Diagnostic::new(Severity::Adjusted, words::supplied(name)).placed(Some(place)));
        }
    }
    let declarations =
        declarations.replace("ANY", "__attribute__((overloadable))").replace("AS(", "__xiti_as(");
    format!(
        "#pragma clang system_header\n#define __xiti_as(name) __asm__(#name)\n{switches}\
         #ifdef __cplusplus\n{CPP_PRELUDE}\nextern \"C\" {{\n#endif\n{declarations}#ifdef __cplusplus\n}}\n#endif\n"
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    fn prelude(text: &str) -> (String, usize) {
        let mut notes = Vec::new();
        let supplied = for_files(&[&Source::new("a.c", text)], &mut notes);
        (supplied.last().unwrap().text.clone(), notes.len())
    }

    #[test]
    fn a_function_is_supplied_only_if_it_is_called_and_not_defined() {
        let (text, notes) = prelude("#include <conio.h>\nint main() { int itoa; _getch(); }");
        assert!(text.contains("int _getch(void)") && !text.contains("itoa"));
        assert_eq!(notes, 2);
        assert_eq!(prelude("int getch(void) { return 0; } int main() { getch(); }"), prelude(""));
        assert_eq!(prelude("int f(int (*max)(int, int)) { return max(1, 2); }").1, 0);
        assert_eq!(prelude("using namespace std; int n = max(1, 2);").1, 0);
        assert_eq!(prelude("int n = max(1, 2);").1, 1);
        assert_eq!(prelude("#define scanf_s scanf\nint main() { scanf_s(\"\"); }"), prelude(""));
    }
}
