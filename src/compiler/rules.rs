//! What a teacher asks of a program besides the right output.

use serde::{Deserialize, Serialize};

use super::{Diagnostic, Severity, Source, scaffold, scan, stand_ins, words};
use crate::i18n::Text;
use crate::input::fold;

/// More names than this in one list are not read.
const MOST_NAMES: usize = 100;

/// What a teacher may well list, and a compiled program does not show.
const KEYWORDS: &str =
    "for while do goto if else switch break continue struct class static float double long";

/// The functions of each C header. IR does not say where a function was declared.
const DECLARED_IN: [(&str, &str); 7] = [
    (
        "string.h",
        "strlen strnlen strcmp strncmp strcasecmp strncasecmp strcoll strcpy strncpy strcat strncat strchr strrchr \
         strstr strspn strcspn strpbrk strtok strtok_r strdup strndup memset memcpy memmove memcmp memchr",
    ),
    (
        "stdlib.h",
        "malloc calloc realloc aligned_alloc free qsort bsearch abs labs llabs div ldiv lldiv atoi atol atoll atof \
         strtol strtoll strtoul strtoull strtod strtof strtold rand srand exit abort system",
    ),
    (
        "math.h",
        "pow powf powl sqrt sqrtf sqrtl cbrt hypot exp exp2 log log2 log10 ceil ceilf floor floorf round roundf \
         lround llround rint trunc fabs fabsf fabsl fmod modf fmax fmin sin cos tan asin acos atan atan2 sinh cosh tanh",
    ),
    (
        "ctype.h",
        "isalnum isalpha isblank iscntrl isdigit isgraph islower isprint ispunct isspace isupper isxdigit tolower \
         toupper",
    ),
    (
        "stdio.h",
        "printf scanf fprintf fscanf sprintf snprintf sscanf puts putchar putc fputs fputc gets getchar getc fgets \
         fgetc ungetc fread fwrite fflush",
    ),
    ("time.h", "time clock difftime mktime localtime gmtime strftime asctime ctime"),
    ("assert.h", "__assert_fail"),
];

/// The lists are kept as they were typed. These fields are part of a teacher's stored exercise.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules {
    /// Functions and headers that may not be used.
    pub forbid: String,
    /// Functions that must be defined.
    pub define: String,
    /// Whether recursion is required or forbidden.
    pub recursion: Option<bool>,
    /// No adjustments, and prompts and spacing count.
    pub strict: bool,
}

/// The names in a list, however they are separated or dressed: `qsort()`, `<string.h>`, `std::sort`.
fn names(list: &str) -> Vec<String> {
    let list = fold(list).replace("#include", " ").replace("std::", " ");
    let is_in_name = |letter: char| letter.is_ascii_alphanumeric() || "_./+".contains(letter);
    let mut found = Vec::new();
    for name in list.split(|letter| !is_in_name(letter)).map(|name| name.trim_matches('.')) {
        if !name.is_empty() && found.len() < MOST_NAMES && !found.iter().any(|known| known == name) {
            found.push(name.to_owned());
        }
    }
    found
}

/// Of a C header by either of its names, `string.h` or `cstring`.
pub(super) fn functions_of(header: &str) -> Option<std::str::SplitWhitespace<'static>> {
    let is_it =
        |name: &str| name.eq_ignore_ascii_case(header) || header.strip_prefix('c') == name.strip_suffix(".h");
    DECLARED_IN.iter().find(|(name, _)| is_it(name)).map(|(_, functions)| functions.split_whitespace())
}

impl Rules {
    pub fn forbidden(&self) -> Vec<String> {
        names(&self.forbid)
    }

    pub fn required(&self) -> Vec<String> {
        names(&self.define)
    }

    /// The first forbidden name that cannot be looked for.
    pub fn unchecked(&self) -> Option<String> {
        self.forbidden().into_iter().find(|name| KEYWORDS.split(' ').any(|keyword| keyword == name))
    }

    /// Both sets at once. Where they disagree on recursion, these win.
    pub fn and(self, other: &Self) -> Self {
        let both = |own: String, other: &str| if other.is_empty() { own } else { [&own, other].join(" ") };
        Self {
            forbid: both(self.forbid, &other.forbid),
            define: both(self.define, &other.define),
            recursion: self.recursion.or(other.recursion),
            strict: self.strict || other.strict,
        }
    }

    /// A sentence for each rule, for the student.
    pub fn sentences(&self) -> Vec<Text> {
        let listed = |names: Vec<String>| {
            (!names.is_empty()).then(|| Text::list(names.iter().map(|name| format!("`{name}`"))))
        };
        let recursion = |is_required| if is_required { words::USE_RECURSION } else { words::NO_RECURSION };
        let all = [
            listed(self.forbidden()).map(words::do_not_use),
            listed(self.required()).map(words::do_define),
            self.recursion.map(|is_required| recursion(is_required).into()),
            self.strict.then(|| words::STRICT.into()),
        ];
        all.into_iter().flatten().collect()
    }

    /// Clang works some calls out by itself, and they would then not be seen in the compiled program.
    pub(super) fn flags(&self) -> String {
        let flags = |name: &String| match functions_of(name) {
            Some(functions) => functions.map(|function| format!(" -fno-builtin-{function}")).collect(),
            None => format!(" -fno-builtin-{name}"),
        };
        self.forbidden().iter().map(flags).collect()
    }

    /// For the same reason, a `ctype.h` whose tests are calls and not macros.
    pub(super) fn headers(&self) -> Option<Source> {
        let functions = functions_of("ctype.h").filter(|_| !self.forbidden().is_empty())?;
        let undone: String = functions.map(|function| format!("#undef {function}\n")).collect();
        Some(stand_ins::supplied("ctype.h", &format!("#include_next <ctype.h>\n{undone}")))
    }

    /// An error for each forbidden header that leaves no call to be seen, such as `limits.h`.
    pub(super) fn refused_includes(&self, files: &[&Source]) -> Vec<Diagnostic> {
        let refusal = |header: String| {
            let place = files.iter().filter(|file| file.name != scaffold::HARNESS).find_map(|file| {
                let is_in_comment = |at: usize| file.text[..at].rfind("/*") > file.text[..at].rfind("*/");
                let is_it = |name: &scan::Token| {
                    name.text.eq_ignore_ascii_case(&header) && !is_in_comment(name.start)
                };
                Some(file.place_of(scan::includes(&file.text).find(is_it)?.start))
            });
            Some(Diagnostic::new(Severity::Error, words::used_from(header)).placed(Some(place?)))
        };
        let has_no_calls = |name: &String| name.contains('.') && functions_of(name).is_none();
        self.forbidden().into_iter().filter(has_no_calls).filter_map(refusal).collect()
    }

    /// An error for each adjustment that a judge's own gcc would not have made.
    pub(super) fn refused_adjustments(&self, notes: &[Diagnostic]) -> Vec<Diagnostic> {
        if !self.strict {
            return Vec::new();
        }
        let fair = [
            words::LONG_64.into(),
            words::LONG_32.into(),
            words::AS_CPP.into(),
            words::MAIN_SET_ASIDE.into(),
            words::stand_in("bits/stdc++.h"),
            words::supplied("__gcd"),
        ];
        let is_refused = |note: &&Diagnostic| {
            let is_authors = note.place.as_ref().is_some_and(|(file, _)| file != scaffold::HARNESS);
            note.severity == Severity::Adjusted && is_authors && !fair.contains(&note.message)
        };
        let refusal = |note: &Diagnostic| {
            Diagnostic::new(Severity::Error, words::not_adjusted(&note.message)).placed(note.place.clone())
        };
        notes.iter().filter(is_refused).map(refusal).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn forbidding(list: &str) -> Rules {
        Rules { forbid: list.into(), ..Rules::default() }
    }

    #[test]
    fn a_list_is_read_however_it_is_typed() {
        for list in [
            "qsort string.h sort",
            "qsort(), #include <string.h>; std::sort.",
            "ｑｓｏｒｔ、string.h，sort qsort",
        ] {
            assert_eq!(forbidding(list).forbidden(), ["qsort", "string.h", "sort"], "{list}");
        }
        assert_eq!(forbidding("-o x").flags(), " -fno-builtin-o -fno-builtin-x");
        assert!(forbidding("cstring").flags().contains(" -fno-builtin-strlen "));
    }

    #[test]
    fn a_header_with_no_calls_is_known_by_its_include() {
        let file = Source::new("a.c", "/*\n#include <conio.h>\n*/\n#include <math.h>\n#include <limits.h>\n");
        let refused = forbidding("conio.h math.h limits.h").refused_includes(&[&file]);
        assert_eq!(refused, [Diagnostic::new(Severity::Error, words::used_from("limits.h")).at("a.c", 5)]);
        assert_eq!(
            [forbidding("pow for").unchecked(), forbidding("pow").unchecked()],
            [Some("for".into()), None]
        );
    }

    #[test]
    fn two_sets_of_rules_add_up() {
        let stored = Rules { recursion: Some(true), ..forbidding("qsort") };
        let both = stored.and(&Rules { recursion: Some(false), strict: true, ..forbidding("pow") });
        assert_eq!(both, Rules { recursion: Some(true), strict: true, ..forbidding("qsort pow") });
        assert_eq!((both.sentences().len(), Rules::default().sentences().len()), (3, 0));
    }

    #[test]
    fn strict_refuses_only_what_the_author_should_have_written() {
        let note = |message: Text, file| Diagnostic::new(Severity::Adjusted, message).at(file, 4);
        let notes = [
            note(words::LONG_64.into(), "a.c"),
            note(words::supplied("scanf_s"), "a.c"),
            note(words::supplied("gets"), scaffold::HARNESS),
        ];
        let refused = Rules { strict: true, ..Rules::default() }.refused_adjustments(&notes);
        let error = Diagnostic::new(Severity::Error, words::not_adjusted(words::supplied("scanf_s")));
        assert_eq!(refused, [error.at("a.c", 4)]);
        assert_eq!(Rules::default().refused_adjustments(&notes), []);
    }
}
