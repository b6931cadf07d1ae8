//! Checks that every exercise's tests call.

use super::{Exercise, Listing, solve};
use crate::i18n::{Lang, is_chinese};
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

/// Own inputs are accepted, lessons are sound in every language, and damaged input never panics.
pub fn holds<E: Exercise>() {
    comments_are_translated(E::GUIDE.listing);
    let inputs = inputs::<E>(10);
    inputs.iter().for_each(|input| lesson_is_sound::<E>(input));
    for_all(300, damaged(inputs), |text| match super::Parsed::<E>::read(&text) {
        Ok(parsed) if E::ALWAYS_SLOW || E::is_slow(&parsed.input) => {}
        Ok(parsed) => drop(parsed.solve(true, None)),
        Err(refusal) => assert!(refusal.place.is_none_or(|place| text.get(place.bytes).is_some())),
    });
}

/// A listing's code, and apart from it the text of each comment.
fn code_and_comments(mut source: &str) -> (String, Vec<&str>) {
    let (mut code, mut comments) = (String::new(), Vec::new());
    while let Some(start) = ["/*", "//"].iter().filter_map(|opening| source.find(opening)).min() {
        let rest = &source[start + 2..];
        let closing = if source[start..].starts_with("/*") { "*/" } else { "\n" };
        let (comment, after) = rest.split_at(rest.find(closing).unwrap_or(rest.len()));
        code += &source[..start];
        comments.push(comment.trim());
        source = after.strip_prefix("*/").unwrap_or(after);
    }
    (code + source, comments)
}

/// Every comment changes with the language, and nothing else does.
fn comments_are_translated(listing: Listing) {
    let Some(english) = listing.source(Lang::En) else { return };
    let (code, comments) = code_and_comments(&english);
    if let Listing::C(_, phrases) = listing {
        assert_eq!(Vec::from_iter(phrases.iter().map(|phrase| phrase.in_lang(Lang::En))), comments);
    }
    for chinese in [Lang::Hant, Lang::Hans].map(|lang| listing.source(lang).unwrap()) {
        let (own_code, own_comments) = code_and_comments(&chinese);
        assert_eq!((&own_code, own_comments.len()), (&code, comments.len()));
        for comment in own_comments {
            assert!(comment.contains(is_chinese), "{comment:?} is not translated");
        }
    }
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
    let listings = Lang::ALL.map(|lang| E::GUIDE.listing.source(lang));
    for step in &traced.steps {
        for listing in listings.iter().flatten() {
            let lines = listing.lines().filter(|line| line.contains(&step.code)).count();
            assert_eq!(lines, 1, "{:?} must stand on exactly one line of the listing", step.code);
        }
        if let Some(question) = &step.question {
            assert!(question.choices.is_empty() || question.choices.contains(&question.answer));
            for (choice, lang) in
                question.choices.iter().flat_map(|choice| Lang::ALL.map(|lang| (choice, lang)))
            {
                assert_eq!(
                    question.accepts(choice.in_lang(lang)),
                    *choice == question.answer,
                    "{question:?}"
                );
            }
        }
    }
}

/// The C listing, compiled with gcc, prints Xiti's output for each input.
#[cfg(not(target_arch = "wasm32"))]
pub fn listing_agrees<E: Exercise>(inputs: &[String]) {
    // In Chinese, since the tests of planted bugs build the file as it stands.
    let source = E::GUIDE.listing.source(Lang::Hant).expect("the exercise has a listing");
    let program = gcc::Program::compile(&[("main.c", &source)]);
    for input in inputs {
        assert_eq!(program.run(input), solve::<E>(input, false).unwrap().0.output, "{input:?}");
    }
}

#[test]
#[should_panic(expected = "is not translated")]
fn a_comment_left_in_english_is_caught() {
    comments_are_translated(Listing::PseudoCode(crate::i18n::phrase!("f() // go", "f() // 走", "f() // go")));
}
