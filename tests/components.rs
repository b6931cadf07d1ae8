//! Rules for components that only their source can show.

use std::fs;
use std::path::{Path, PathBuf};

fn rust_files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths
        .flat_map(|path| if path.is_dir() { rust_files(&path) } else { vec![path] })
        .filter(|path| path.extension().is_some_and(|extension| extension == "rs"))
        .collect()
}

/// Each item that starts with `opening`, up to its closing brace.
fn items<'a>(source: &'a str, opening: &'a str) -> impl Iterator<Item = &'a str> {
    source.split(opening).skip(1).map(|rest| rest.split("\n}\n").next().unwrap_or(rest))
}

/// Words are drawn in the language of the moment, so a component that did not follow it would keep the old.
#[test]
fn every_component_follows_the_language() {
    let kinds = [
        ("#[component", "use_lang()"),
        ("#[function_component", "use_lang()"),
        (" Component for ", "follow_lang("),
    ];
    let mut count = 0;
    for path in rust_files(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src/web")) {
        let source = fs::read_to_string(&path).unwrap();
        for (opening, call) in kinds {
            for item in items(&source, opening).filter(|item| !item.contains("<ContextProvider<Lang>")) {
                assert!(item.contains(call), "{}: no call of `{call}` in{item}", path.display());
                count += 1;
            }
        }
    }
    assert!(count > 40, "only {count} components were found");
}

/// A page whose words come from a link has no entry in the catalogue, and no constant guide.
#[test]
fn the_frame_takes_its_words_from_a_handout_alone() {
    let web = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/web");
    let shared = [rust_files(&web.join("frame")), rust_files(&web.join("lesson"))].concat();
    for path in shared.into_iter().chain(["heading.rs", "share.rs"].map(|name| web.join(name))) {
        let source = fs::read_to_string(&path).unwrap();
        for constant in ["'static Entry", "Guide", "GUIDE", "ENTRY", "catalogue::"] {
            assert!(!source.contains(constant), "{} needs `{constant}`", path.display());
        }
    }
}
