use proptest::prelude::*;

use super::{Format, tidied};
use crate::check::Range;
use crate::random::Rng;
use crate::testing::{damaged, for_all};

const ATOMS: [&str; 22] = [
    "-5..100",
    "n=0..4",
    "m=n..n+2",
    "1..n",
    "n-1..m*n",
    "m",
    "-1.50..2.25",
    "00..12",
    "-9223372036854775808..9223372036854775807",
    "[a-c]",
    "[a ]{0,3}",
    "[0-9é]{m}",
    "\"\"",
    "\" x\"",
    "7",
    "(add|sub)",
    "(1..n{n distinct})",
    "(-3..3{0,m sorted})",
    "(0..9{1,3 distinct sorted \",\"})",
    "[a-e]{n distinct}",
    "(k=1..3 0..k{k})",
    "(0..1{4-n})",
];

fn items() -> impl Strategy<Value = String> {
    prop::sample::select(&ATOMS[..]).prop_map(str::to_owned).prop_recursive(3, 6, 2, |inner| {
        let counts = prop::sample::select(&["n", "2", "0,3", "n*m", "1,2 \"\""][..]);
        prop_oneof![
            (inner.clone(), "[ |~]", inner.clone())
                .prop_map(|(one, mark, other)| format!("({one}{mark}{other})")),
            (inner, counts).prop_map(|(item, count)| format!("(({item}){{{count}}})")),
        ]
    })
}

fn formats() -> impl Strategy<Value = String> {
    let heads = ["n=0..4 m=1..3", "let n=1..4\nm=0..3", "let n=0..3 m=1..2"];
    let repeats = ["n", "0..3", "m+1"];
    (
        prop::sample::select(heads.to_vec()),
        prop::sample::select(repeats.to_vec()),
        [items(), items(), items()],
    )
        .prop_map(|(head, count, [a, b, c])| format!("{head}\n{a}\nrepeat {count}\n  {b}\n{c}\n"))
}

#[test]
fn every_drawn_input_is_admitted_and_reads_back() {
    let parsed = std::cell::Cell::new(0);
    for_all(300, formats(), |text| {
        let Ok(format) = Format::parse(&text) else { return };
        parsed.set(parsed.get() + 1);
        let mut rng = Rng::new(1);
        for input in format.corners().into_iter().chain((0..10).filter_map(|_| format.random(&mut rng))) {
            let written = format.write(&input);
            assert!(format.admits(&input) && written.len() as u64 <= format.shape.size.bytes, "{written:?}");
            assert_eq!(tidied(&format, &written), Some(written));
        }
    });
    assert!(parsed.get() > 200, "{parsed:?}");
}

#[test]
fn simplifications_are_admitted_and_come_to_an_end() {
    for_all(100, (formats(), any::<u64>()), |(text, seed)| {
        let Ok(format) = Format::parse(&text) else { return };
        let mut rng = Rng::new(seed);
        let next = |input: &_| {
            let simpler = format.simpler(input);
            assert!(simpler.iter().all(|one| format.admits(one) && one != input));
            (!simpler.is_empty()).then(|| rng.pick(&simpler).clone())
        };
        let chain = std::iter::successors(format.random(&mut Rng::new(seed)), next);
        assert!(chain.take(2000).count() < 2000);
    });
}

#[test]
fn any_text_is_a_format_that_works_or_is_refused_at_a_line() {
    let texts = ATOMS.map(|atom| format!("n=1..4\nlet m=2..3\nrepeat n\n  {atom}|0 ({atom}){{m}}\n"));
    let soup = "([-0-9nm=.,|~(){}\\[\\]\"*+^e# \n\t\\\\]|\\.\\.|repeat |let ){0,16}";
    for_all(5000, prop_oneof![damaged(texts.to_vec()), soup], |text| match Format::parse(&text) {
        Ok(format) => assert!(format.admits(&format.known) && !format.examples(2)[1].contains('\r')),
        Err(refusal) => assert!(text.get(refusal.place.unwrap().bytes).is_some()),
    });
}

#[test]
fn any_input_that_is_read_is_admitted_and_reads_back() {
    let format =
        super::format("let k=1..9\nn=0..5 [a-z ]{0,6}\nrepeat n\n  -9.9..9.9{k sorted} x|(00..59~\":\")");
    for_all(2000, damaged(format.examples(12)), |input| {
        let written = tidied(&format, &input);
        assert_eq!(written.as_ref().and_then(|written| tidied(&format, written)), written);
    });
}
