//! Holds the source to the layout in `docs/architecture.md`.
#![cfg(not(target_arch = "wasm32"))]

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use proc_macro2::{TokenStream, TokenTree};

/// A module may import from the layers below its own, and from no other module in its own.
const LAYERS: &[&[&str]] = &[
    &["web", "workers", "cli"],
    &["exercises", "classroom"],
    &["check"],
    &["compiler", "xiangqi", "mahjong"],
    &["jobs", "link", "random"],
    &["input"],
    &["i18n", "testing"],
];
/// Files outside an exercise's two folders that may name it, the list among them.
const MOST_MENTIONS: usize = 3;
const COLUMNS: usize = 110;

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// Paths from the top of the checkout.
fn files_in(folder: impl AsRef<Path>) -> Vec<PathBuf> {
    let entries = root().join(&folder).read_dir().unwrap().map(Result::unwrap);
    let paths = entries.map(|entry| folder.as_ref().join(entry.file_name()));
    paths.flat_map(|path| if root().join(&path).is_dir() { files_in(path) } else { vec![path] }).collect()
}

fn rust_files_in(folder: &str) -> impl Iterator<Item = PathBuf> {
    files_in(folder).into_iter().filter(|path| path.extension().is_some_and(|ending| ending == "rs"))
}

fn read(path: &Path) -> String {
    String::from_utf8_lossy(&std::fs::read(root().join(path)).unwrap()).into_owned()
}

fn part(path: &Path, at: usize) -> &str {
    path.iter().nth(at).and_then(|part| part.to_str()).unwrap_or_default().trim_end_matches(".rs")
}

/// The `<course>/<name>` of every page, and its name.
fn pages() -> BTreeSet<(PathBuf, String)> {
    let pictures = files_in("src/exercises").into_iter().filter(|path| path.ends_with("picture.svg"));
    pictures.map(|path| (Path::new(part(&path, 2)).join(part(&path, 3)), part(&path, 3).to_owned())).collect()
}

/// Adds the first name of each path from the crate's root, which lies `depth` modules up.
fn imports(code: TokenStream, depth: usize, found: &mut BTreeSet<String>) {
    let tokens: Vec<_> = code.into_iter().collect();
    let is = |at: usize, text: &str| tokens.get(at).is_some_and(|token| token.to_string() == text);
    for (at, token) in tokens.iter().enumerate() {
        if let TokenTree::Group(group) = token {
            imports(group.stream(), depth + usize::from(at >= 2 && is(at - 2, "mod")), found);
            continue;
        }
        let climbed = (0..).take_while(|up| is(at + 3 * up, "super") && is(at + 3 * up + 1, ":")).count();
        let steps =
            if is(at, "crate") && is(at + 1, ":") { 1 } else { climbed * usize::from(climbed == depth) };
        match tokens.get(at + 3 * steps).filter(|_| steps > 0) {
            Some(TokenTree::Group(list)) => {
                let items: Vec<_> = list.stream().into_iter().map(|token| token.to_string()).collect();
                found.extend(items.split(|token| token == ",").filter_map(|item| item.first().cloned()));
            }
            Some(name) => drop(found.insert(name.to_string())),
            None => {}
        }
    }
}

fn imports_of(code: &str, depth: usize) -> BTreeSet<String> {
    let mut found = BTreeSet::new();
    imports(code.parse().unwrap(), depth, &mut found);
    found
}

#[test]
fn every_way_of_writing_an_import_is_seen() {
    let code = "use crate::{a::X, b}; fn f() { crate::c::g(\"crate::no\"); super::own(); }
        use super::super::d;
        pub(crate) mod tests { use super::super::sibling; use super::super::super::e; }";
    assert_eq!(Vec::from_iter(imports_of(code, 2)), ["a", "b", "c", "d", "e"]);
}

#[test]
fn imports_go_one_way() {
    let layer = |module: &str| LAYERS.iter().position(|layer| layer.contains(&module));
    let mut upward = Vec::new();
    for path in rust_files_in("src").filter(|path| !["bin", "lib"].contains(&part(path, 1))) {
        let own = part(&path, 1);
        let own_layer = layer(own).unwrap_or_else(|| panic!("{own} is in no layer"));
        let depth = path.iter().count() - 1 - usize::from(path.ends_with("mod.rs"));
        for other in imports_of(&read(&path), depth) {
            if other != own && layer(&other).is_none_or(|other| other <= own_layer) {
                upward.push(format!("{} imports {other}", path.display()));
            }
        }
    }
    assert_eq!(upward, [""; 0]);
}

#[test]
fn the_folders_are_those_of_the_list() {
    let list = read(Path::new("src/exercises/list.rs"));
    let names = BTreeSet::from_iter(pages().into_iter().map(|(_, name)| name));
    for (folder, name) in pages() {
        assert!(list.contains(&format!(" {}::{name}", part(&folder, 0))), "{name} is not in the list");
        assert!(root().join("src/web/pages").join(&folder).is_dir(), "{name} has no page");
    }
    for slug in xiti::slugs() {
        assert!(names.contains(&slug.replace('-', "_")), "{slug} has no folder of that name with a picture");
    }
}

#[test]
fn few_files_outside_its_folders_name_an_exercise() {
    let sources = ["src", "static", "scripts"].into_iter().flat_map(files_in);
    let sources = sources.filter(|path| path.extension().is_none_or(|ending| ending != "txt"));
    let sources: Vec<_> = sources.map(|path| (read(&path), path)).collect();
    let mut crowded = Vec::new();
    for (folder, name) in pages() {
        let homes = ["src/exercises", "src/web/pages"].map(|home| Path::new(home).join(&folder));
        let spellings = [name.replace('_', "-"), name];
        let naming: Vec<_> = sources
            .iter()
            .filter(|(_, path)| !homes.iter().any(|home| path.starts_with(home)))
            .filter(|(text, _)| spellings.iter().any(|spelling| text.contains(spelling)))
            .map(|(_, path)| path)
            .collect();
        if naming.len() > MOST_MENTIONS {
            crowded.push(format!("{}: {naming:?}", spellings[0]));
        }
    }
    assert_eq!(crowded, [""; 0]);
}

/// Adds the width of each literal to every line that it stands on.
fn measure_texts(code: TokenStream, widths: &mut [usize]) {
    for token in code {
        match token {
            TokenTree::Group(group) => measure_texts(group.stream(), widths),
            TokenTree::Literal(literal) if literal.to_string().ends_with(['"', '#']) => {
                let first = literal.span().start().line - 1;
                for (width, line) in widths[first..].iter_mut().zip(literal.to_string().lines()) {
                    *width += line.chars().count();
                }
            }
            _ => {}
        }
    }
}

/// The formatters leave a line as it is inside most macros.
#[test]
fn only_texts_make_long_lines() {
    let mut long = Vec::new();
    for path in ["src", "tests", "benches"].into_iter().flat_map(rust_files_in) {
        let code = read(&path);
        let mut in_texts = vec![0; code.lines().count()];
        measure_texts(code.parse().unwrap(), &mut in_texts);
        for (at, line) in code.lines().enumerate() {
            let is_mostly_text =
                !line.trim_start().starts_with("//") && 2 * in_texts[at] > line.trim().chars().count();
            if line.chars().count() > COLUMNS && !is_mostly_text {
                long.push(format!("{}:{}", path.display(), at + 1));
            }
        }
    }
    assert_eq!(long, [""; 0]);
}
