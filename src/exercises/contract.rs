//! Checks that every exercise's tests call.

use super::{Exercise, Listing, solve};
use crate::i18n::Lang;
use crate::random::Rng;
#[cfg(not(target_arch = "wasm32"))]
use crate::testing::gcc;
use crate::testing::{damaged, for_all};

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
