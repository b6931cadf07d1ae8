use super::*;
use crate::exercises::{Parsed, Untraced, contract, solve};

fn flowers(n: usize) -> Flowers {
    FlowerNumbers::solve(n, &mut Untraced)
}

#[test]
fn keeps_the_contract() {
    contract::holds::<FlowerNumbers>();
}

#[test]
#[cfg(not(target_arch = "wasm32"))]
fn the_listing_agrees() {
    contract::listing_agrees::<FlowerNumbers>(&(1..=14).map(|n| n.to_string()).collect::<Vec<_>>());
}

#[test]
fn agrees_with_trying_every_number() {
    for n in 1..=6 {
        let sum = |number: u32| (0..n).map(|place| (number / 10_u32.pow(place) % 10).pow(n)).sum::<u32>();
        let all = (10_u32.pow(n - 1)..10_u32.pow(n)).filter(|number| sum(*number) == *number);
        let expected: String = all.map(|number| format!("{number}\n")).collect();
        assert_eq!(FlowerNumbers::print(&flowers(n as usize)), expected);
    }
}

#[test]
fn there_are_88_and_each_equals_its_sum() {
    let all: Vec<_> = (1..=MOST_DIGITS).map(flowers).collect();
    assert_eq!(all.iter().map(|flowers| flowers.numbers.len()).sum::<usize>(), 88);
    for flowers in all {
        assert!(flowers.numbers.is_sorted_by(|a, b| a < b));
        for number in &flowers.numbers {
            assert_eq!((flowers.power_sum(*number), number.width()), (*number, flowers.n));
        }
    }
}

/// The windows round their sums. This covers every input, so it proves that the rounding never shows.
#[test]
fn the_search_takes_the_same_branches_as_one_with_exact_sums() {
    for n in 1..=MOST_DIGITS {
        let powers = search::powers(n);
        assert_eq!(search::search(n, &powers, &mut |_, _| ()), plain_search::search(n, &powers), "N = {n}");
    }
}

#[test]
fn a_long_search_reports_rising_progress() {
    let mut heard = Vec::new();
    Parsed::<FlowerNumbers>::read("35")
        .unwrap()
        .solve(false, Some(&mut |at| heard.push(at.permille.unwrap())));
    assert!(heard.len() >= 3 && heard.is_sorted() && heard.iter().all(|done| *done <= 1000), "{heard:?}");
}

#[test]
fn the_dropped_branch_that_is_shown_is_really_hopeless() {
    for n in 3..=24 {
        let cut = search::search(n, &search::powers(n), &mut |_, _| ()).widest_cut.unwrap();
        assert!(cut.low.places_apart(cut.high) <= cut.place, "{cut:?}");
        let same = (cut.place..n).filter(|place| cut.low.digit(*place) == cut.low.digit(cut.place));
        assert_eq!(same.count(), cut.copies + 1, "{cut:?}");
    }
}

#[test]
fn counts_the_work_of_each_method() {
    assert_eq!(flowers(7).work()[..2], ["9000000", "11440"]);
    assert_eq!([9, 999, 1000, 9_000_000].map(grouped), ["9", "999", "1,000", "9,000,000"]);
    assert_eq!(["2", "100", "152", "9000000"].map(log_tenths), [3, 20, 21, 69]);
}

#[test]
fn a_chosen_number_needs_exactly_n_digits() {
    let three = flowers(3);
    assert_eq!(three.example(Some(" ３７２ ")).to_string(), "372");
    for unusable in ["", "37", "037", "3721", "-37", "3x2"] {
        assert_eq!(three.example(Some(unusable)).to_string(), "153");
    }
    assert_eq!(flowers(2).example(None).to_string(), "12");
}

#[test]
fn an_empty_answer_is_explained() {
    let (solution, _) = solve::<FlowerNumbers>("2", false).unwrap();
    assert_eq!((solution.output.as_str(), solution.notes), ("", vec![words::none(2)]));
}

#[test]
fn the_lesson_takes_the_chosen_number_apart() {
    let (solution, _) = Parsed::<FlowerNumbers>::read("3").unwrap().with_focus("372").solve(true, None);
    assert!(solution.steps.iter().any(|step| step.say == words::is_not_flower(372, 378)));
    assert_eq!(solution.output, "153\n370\n371\n407\n");
}
