use std::collections::BTreeSet;

use super::{Format, format};
use crate::check::Range;
use crate::random::Rng;

fn numbers(text: &str) -> Vec<i64> {
    text.split_whitespace().map(|word| word.parse().unwrap()).collect()
}

fn corners(format: &Format) -> Vec<String> {
    format.corners().iter().map(|input| format.write(input)).collect()
}

fn randoms(format: &Format) -> Vec<String> {
    let mut rng = Rng::new(1);
    (0..format.random_count()).map(|_| format.write(&format.random(&mut rng).unwrap())).collect()
}

#[test]
fn corners_hold_ends_zero_orders_and_the_largest_size() {
    let texts = corners(&format("n=0..1000\n-500..900{n}"));
    for wanted in ["0\n\n", "1\n0\n", "1\n-500\n", "1\n900\n", "2\n-500 900\n"] {
        assert!(texts.iter().any(|text| text == wanted), "{wanted:?}");
    }
    let lists: Vec<_> = texts.iter().map(|text| numbers(text)[1..].to_vec()).collect();
    for relation in [i64::eq, i64::lt, i64::gt] {
        let holds = |list: &Vec<i64>| list.windows(2).all(|pair| relation(&pair[0], &pair[1]));
        assert!(lists.iter().any(|list| list.len() > 3 && holds(list)));
    }
    assert_eq!(lists.iter().filter(|list| list.len() == 1000).count(), 4);
    assert!(texts.len() <= 36);
}

#[test]
fn random_inputs_are_mostly_small_but_of_all_sizes_and_values() {
    let texts = randoms(&format("n=1..80000\n-10^9..10^9{n}"));
    let lengths: Vec<_> = texts.iter().map(|text| numbers(text).len() - 1).collect();
    let between = |low, high| lengths.iter().filter(|length| (low..high).contains(*length)).count();
    assert!(between(1, 11) > 350 && between(20, 300) > 20 && between(1000, 80001) > 3);
    assert!(texts.iter().map(String::len).sum::<usize>() < 4 << 20);
    let values = texts.iter().flat_map(|text| numbers(text).split_off(1));
    let magnitudes: BTreeSet<_> =
        values.map(|value| (value.signum(), value.abs().checked_ilog10())).collect();
    assert_eq!(magnitudes.len(), 21);
}

/// An average of marks in a `float` rounds the other way only for 40 marks, and then only for some sums.
#[test]
fn every_seed_finds_a_mistake_that_needs_the_largest_size_and_certain_values() {
    let format = format("n=1..40\n0..100{n}");
    let shows = |text: String| {
        let marks = numbers(&text).split_off(1);
        let (sum, count) = (marks.iter().sum::<i64>(), marks.len());
        format!("{:.2}", sum as f32 / count as f32) != format!("{:.2}", sum as f64 / count as f64)
    };
    let finds = |seed: &u64| {
        let mut rng = Rng::new(*seed);
        (0..400).any(|_| shows(format.write(&format.random(&mut rng).unwrap())))
    };
    assert_eq!((1..=50).filter(finds).count(), 50);
}

#[test]
fn a_format_whose_inputs_are_all_large_has_few_of_them() {
    let format = format("0..9{200000}");
    assert!([corners(&format), randoms(&format)].concat().concat().len() < 12 << 20);
}

#[test]
fn a_range_that_is_sometimes_empty_is_drawn_again() {
    let texts = randoms(&format("repeat 50\n  a=1..4 a+1..4"));
    assert!(BTreeSet::from_iter(&texts).len() > 300);
    assert!(texts.iter().all(|text| numbers(text).chunks(2).all(|pair| pair[0] < pair[1])));
}

#[test]
fn examples_are_short_different_and_always_the_same() {
    let grid = format("n=1..500 m=1..500\nrepeat n\n  0..99{m}");
    let examples = grid.examples(5);
    assert_eq!((BTreeSet::from_iter(&examples).len(), &examples), (5, &grid.examples(5)));
    assert!(examples.iter().all(|text| text.len() < 150));
    assert_eq!(format("7").examples(2), ["7\n", "7\n"]);
}

#[test]
fn an_input_to_work_by_hand_is_small() {
    let (format, mut rng) = (format("n=1..1000\n-10^9..10^9{n}"), Rng::new(1));
    for list in (0..50).map(|_| numbers(&format.by_hand(&mut rng))) {
        assert!((2..=5).contains(&list[0]) && list.iter().all(|value| value.abs() <= 100), "{list:?}");
    }
}
