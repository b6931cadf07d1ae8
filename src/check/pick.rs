//! Which of a whole submission's files make up the program for one exercise.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::upload::Found;
use crate::compiler::scan;

/// A clue in a file's path counts for this many in its text.
const PATH_WEIGHT: usize = 3;

pub struct Choice {
    /// Indexes of the files.
    pub files: BTreeSet<usize>,
    /// How many programs there are to choose from, for any exercise.
    pub programs: usize,
}

struct Scanned<'a> {
    file: &'a Found,
    defines: BTreeSet<&'a str>,
}

/// `wanted` are the functions that the exercise asks for. `clues` are words, in small letters, that its
/// programs tend to hold.
pub fn pick(files: &[Found], wanted: &[&str], clues: &[String]) -> Choice {
    let functions = |file| scan::functions(file).iter().map(|function| function.name.text).collect();
    let all: Vec<_> =
        files.iter().map(|file| Scanned { file, defines: functions(&file.source.text) }).collect();
    let has = |at: usize, name: &str| all[at].defines.iter().any(|own| own.eq_ignore_ascii_case(name));
    let programs = ["main", wanted[0]].map(|name| (0..all.len()).filter(|at| has(*at, name)).count());
    let merit = |at: &usize| {
        let wanted = wanted.iter().filter(|name| has(*at, name)).count();
        (wanted > 0).then(|| (wanted, likeness(&all, *at, clues), Reverse(*at)))
    };
    let best = (0..all.len()).filter_map(|at| merit(&at)).max();
    let files = best.map(|(.., Reverse(root))| program(&all, root, wanted)).unwrap_or_default();
    Choice { files, programs: programs[0].max(programs[1]) }
}

/// Of the whole program, since its `main` may only call the rest.
fn likeness(all: &[Scanned], root: usize, clues: &[String]) -> usize {
    let files = program(all, root, &[]);
    let text: String = files.iter().map(|at| all[*at].file.source.text.to_lowercase()).collect();
    let path = all[root].file.path.to_lowercase();
    clues
        .iter()
        .map(|clue| usize::from(text.contains(clue)) + PATH_WEIGHT * usize::from(path.contains(clue)))
        .sum()
}

/// A file with all that it includes, and the files that define what those call.
fn program(all: &[Scanned], root: usize, wanted: &[&str]) -> BTreeSet<usize> {
    let (mut picked, mut waiting) = (BTreeSet::from([root]), vec![root]);
    let mut needs: Vec<&str> = wanted.to_vec();
    let nearest = |picked: &BTreeSet<usize>, suits: &dyn Fn(&Scanned) -> bool| {
        let is_free =
            |at: &usize| picked.iter().all(|other| all[*other].file.source.name != all[*at].file.source.name);
        let shared = |at: &usize| {
            all[*at].file.path.bytes().zip(all[root].file.path.bytes()).take_while(|(a, b)| a == b).count()
        };
        (0..all.len()).rev().filter(|at| suits(&all[*at])).filter(is_free).max_by_key(shared)
    };
    loop {
        while let Some(at) = waiting.pop() {
            let source = &all[at].file.source;
            needs.extend(BTreeSet::from_iter(scan::called(&source.text)));
            for include in scan::includes(&source.text) {
                let name = include.text.rsplit(['/', '\\']).next().unwrap_or_default();
                let header = nearest(&picked, &|other| other.file.source.name.eq_ignore_ascii_case(name));
                waiting.extend(header.filter(|header| picked.insert(*header)));
            }
            // It may hold only the variables that its header declares.
            let stem = |name: &str| name.rsplit_once('.').map(|(stem, _)| stem.to_lowercase());
            let is_its_data = |other: &Scanned| {
                other.defines.is_empty() && stem(&other.file.source.name) == stem(&source.name)
            };
            waiting.extend(
                nearest(&picked, &is_its_data).filter(|data| source.is_header() && picked.insert(*data)),
            );
        }
        let Some(name) = needs.pop() else { return picked };
        if picked.iter().all(|at| !all[*at].defines.contains(name)) {
            // Another program's helper of the same name is no part of this one.
            let is_library = |other: &Scanned| wanted.contains(&name) || !other.defines.contains("main");
            let home = nearest(&picked, &|other| other.defines.contains(name) && is_library(other));
            waiting.extend(home.filter(|home| picked.insert(*home)));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::compiler::Source;

    const HOMEWORK: [(&str, &str); 9] = [
        ("hw4/hw0401.c", "#include \"mysort.h\"\nint main() { mysort(); myprint(); }"),
        ("hw4/hw0402.c", "#include \"lib/Poly.h\"\nint main() { show(); }"),
        ("hw4/hw0403.c", "void show() {} int main() { show(); puts(\"TOP\"); }"),
        ("hw4/lib/poly.c", "int degree;"),
        ("hw4/lib/poly.h", "extern int degree; void show();"),
        ("hw4/lib/print.c", "void show() { puts(\"f(x):\"); }"),
        ("hw4/mysort.c", "#include \"mysort.h\"\nvoid mysort() {} void myprint() {}"),
        ("hw4/mysort.h", "void mysort(); void myprint();"),
        ("old/mysort.h", ""),
    ];

    fn picked(wanted: &[&str], clue: &str) -> Vec<&'static str> {
        let found = |(path, text): (&str, &str)| Found {
            path: path.into(),
            source: Source::new(path.rsplit('/').next().unwrap(), text),
            is_picked: false,
        };
        pick(&HOMEWORK.map(found), wanted, &[clue.into()])
            .files
            .into_iter()
            .map(|at| &HOMEWORK[at].0[4..])
            .collect()
    }

    #[test]
    fn functions_are_found_with_their_header_and_without_the_students_main() {
        assert_eq!(picked(&["mysort", "myprint"], "f(x)"), ["mysort.c", "mysort.h"]);
        assert_eq!(picked(&["checkmate"], "f(x)"), [""; 0]);
    }

    #[test]
    fn a_program_is_found_by_its_clues_and_brings_all_that_it_needs() {
        assert_eq!(picked(&["main"], "f(x)"), ["hw0402.c", "lib/poly.c", "lib/poly.h", "lib/print.c"]);
        assert_eq!(picked(&["main"], "top"), ["hw0403.c"]);
    }
}
