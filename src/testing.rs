//! What the tests of every module share.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};

/// Runs a property on `cases` values, the same ones every time.
pub fn for_all<S: Strategy>(cases: u32, values: S, property: impl Fn(S::Value)) {
    let config = Config { cases, failure_persistence: None, ..Config::default() };
    let mut runner = TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha));
    let outcome = runner.run(&values, |value| {
        property(value);
        Ok(())
    });
    if let Err(failure) = outcome {
        panic!("{failure}");
    }
}

/// One of `texts` with a few pieces cut out, put in or replaced; or else arbitrary text.
pub fn damaged(texts: Vec<String>) -> impl Strategy<Value = String> {
    let junk = prop_oneof![3 => "[-0-9 ,;{}\\[\\]\n\r\t\"=&%#/.]{0,3}", 1 => "\\PC{0,3}", 1 => "[0-9]{9,25}"];
    let edits = prop::collection::vec((any::<prop::sample::Index>(), 0..6_usize, junk), 1..4);
    let edited = (prop::sample::select(texts), edits).prop_map(|(text, edits)| {
        let mut letters: Vec<char> = text.chars().collect();
        for (at, cut, junk) in edits {
            let at = at.index(letters.len() + 1);
            let end = if cut == 5 { letters.len() } else { (at + cut).min(letters.len()) };
            letters.splice(at..end, junk.chars());
        }
        letters.into_iter().collect()
    });
    prop_oneof![9 => edited, 1 => any::<String>()]
}

#[cfg(not(target_arch = "wasm32"))]
pub mod gcc {
    use std::fs;
    use std::process::Command;

    /// A C program in a folder of its own, built with warnings and undefined behaviour as errors.
    pub struct Program(tempfile::TempDir);

    impl Program {
        pub fn compile(files: &[(&str, &str)]) -> Self {
            let folder = tempfile::tempdir().unwrap();
            files.iter().for_each(|(name, source)| fs::write(folder.path().join(name), source).unwrap());
            let built = Command::new("gcc")
                .args(["-std=gnu17", "-Wall", "-Wextra", "-Werror", "-o", "program"])
                .args(["-fsanitize=undefined", "-fsanitize-undefined-trap-on-error"])
                .args(files.iter().map(|(name, _)| name).filter(|name| name.ends_with(".c")))
                .arg("-lm")
                .current_dir(&folder)
                .output()
                .expect("the listings are tested with gcc");
            assert!(built.status.success(), "{}", String::from_utf8_lossy(&built.stderr));
            Self(folder)
        }

        pub fn path(&self) -> std::path::PathBuf {
            self.0.path().join("program")
        }

        pub fn run(&self, input: &str) -> String {
            let input_file = self.0.path().join("input");
            fs::write(&input_file, input).unwrap();
            let run = Command::new(self.path()).stdin(fs::File::open(input_file).unwrap()).output().unwrap();
            assert!(run.status.success(), "{} on {input:?}", run.status);
            String::from_utf8(run.stdout).unwrap()
        }
    }
}
