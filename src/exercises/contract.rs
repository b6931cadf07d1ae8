//! Checks that every exercise's tests call.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};

use super::{Exercise, Listing, solve};
use crate::i18n::Lang;
use crate::random::Rng;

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

/// The samples, the mistakes' inputs and `random_count` random ones.
pub fn inputs<E: Exercise>(random_count: u64) -> Vec<String> {
    let samples = E::GUIDE.samples.iter().map(|sample| sample.input.to_owned());
    let mistakes = E::GUIDE.mistakes.iter().map(|mistake| mistake.input.to_owned());
    samples.chain(mistakes).chain((0..random_count).map(|seed| E::random(&mut Rng::new(seed)))).collect()
}

/// Own inputs are accepted, lessons are sound, and damaged input never panics.
pub fn holds<E: Exercise>() {
    let inputs = inputs::<E>(10);
    inputs.iter().for_each(|input| lesson_is_sound::<E>(input));
    for_all(300, damaged(inputs), |text| match super::Parsed::<E>::read(&text) {
        Ok(parsed) if E::ALWAYS_SLOW || E::is_slow(&parsed.input) => {}
        Ok(parsed) => drop(parsed.solve(true, None)),
        Err(refusal) => assert!(refusal.place.is_none_or(|place| text.get(place.bytes).is_some())),
    });
}

fn lesson_is_sound<E: Exercise>(input: &str) {
    let (plain, _) = solve::<E>(input, false).unwrap_or_else(|refusal| panic!("{input:?}: {refusal:?}"));
    let (traced, detail) = solve::<E>(input, true).unwrap();
    assert_eq!(plain.output, traced.output, "{input:?}");
    assert!(plain.output.lines().all(|line| !line.ends_with(' ')), "{input:?}");
    assert!(!traced.steps.is_empty() || E::GUIDE.listing == Listing::None, "{input:?} has no steps");
    if let Some(wire) = E::WIRE {
        assert_eq!(E::print(&(wire.unpack)(&(wire.pack)(&detail)).unwrap().answer), plain.output);
    }
    for step in &traced.steps {
        for listing in Lang::ALL.into_iter().filter_map(|lang| E::GUIDE.listing.source(lang)) {
            let lines = listing.lines().filter(|line| line.contains(&step.code)).count();
            assert_eq!(lines, 1, "{:?} must stand on exactly one line of the listing", step.code);
        }
        if let Some(question) = &step.question {
            assert!(question.choices.is_empty() || question.choices.contains(&question.answer));
        }
    }
}

/// The C listing, compiled with gcc, prints Xiti's output for each input.
#[cfg(not(target_arch = "wasm32"))]
pub fn listing_agrees<E: Exercise>(inputs: &[String]) {
    let Listing::C(source) = E::GUIDE.listing else { panic!("{} has no C listing", E::ENTRY.slug) };
    let program = gcc::Program::compile(&[("main.c", source)]);
    for input in inputs {
        assert_eq!(program.run(input), solve::<E>(input, false).unwrap().0.output, "{input:?}");
    }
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
