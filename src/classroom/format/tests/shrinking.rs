use super::format;
use crate::check::Range;

/// Takes the first simplification that still fails, until none does.
fn shrunk(text: &str, input: &str, fails: impl Fn(&str) -> bool) -> String {
    let format = format(text);
    let mut value = format.read(input).unwrap();
    for _ in 0..300 {
        match format.simpler(&value).into_iter().find(|simpler| fails(&format.write(simpler))) {
            Some(simpler) => value = simpler,
            None => return format.write(&value),
        }
    }
    panic!("{text} is still shrinking at {}", format.write(&value));
}

fn assert_offers(text: &str, input: &str, wanted: &[&str]) {
    let format = format(text);
    let offered: Vec<_> =
        format.simpler(&format.read(input).unwrap()).iter().map(|one| format.write(one)).collect();
    for wanted in wanted {
        assert!(offered.iter().any(|one| one == wanted), "{text}: {wanted:?} is not among {offered:?}");
    }
}

fn numbers(text: &str) -> Vec<i64> {
    text.split_whitespace().map(|word| word.parse().unwrap()).collect()
}

#[test]
fn any_item_can_go_and_its_count_follows() {
    assert_offers("n=1..9\n1..9{n}", "3\n7 8 9", &["2\n8 9\n", "2\n7 9\n", "2\n7 8\n"]);
    assert_offers("n=1..9\n1..9{n-1}", "3\n7 8", &["2\n8\n", "1\n\n"]);
    assert_offers("n=1..9\nlet m=2*n\n1..9{m}", "2\n6 7 8 9", &["1\n8 9\n", "1\n6 7\n"]);
    assert_offers("t=1..9\nrepeat t\n  n=1..9 1..9{n}", "2\n1 5\n2 6 7", &["1\n2 6 7\n", "2\n1 5\n1 7\n"]);
    assert_offers("repeat 0..9\n  1..9\n0", "4\n5\n0", &["5\n0\n", "0\n"]);
}

#[test]
fn lists_of_one_count_shrink_together() {
    let wanted = ["2\n2 3\n4 5\n", "2\n2 3\n3 4\n", "2\n1 2\n4 5\n"];
    assert_offers("n=1..9\n1..5{n}\n1..5{n}", "3\n1 2 3\n3 4 5", &wanted);
    let wanted = ["1 3\ndef\n", "2 2\nbc\nef\n", "2 2\nac\ndf\n"];
    assert_offers("n=1..9 m=1..9\nrepeat n\n  [a-z]{m}", "2 3\nabc\ndef", &wanted);
}

#[test]
fn what_depends_on_a_name_is_mended() {
    assert_offers("n=1..99 1..n", "50 40", &["26 26\n"]);
    assert_offers("n=1..9\n1..n{n distinct}", "4\n2 4 1 3", &["3\n3 1 2\n"]);
}

#[test]
fn numbers_go_to_zero_or_the_bound_nearest_to_it() {
    let text = "-9..9 5..99 -99..-5 0.50..9.99 -9223372036854775808..9223372036854775807 [b-z]{2,9} x|y";
    assert_eq!(shrunk(text, "-7 70 -70 3.21 -9223372036854775808 hello y", |_| true), "0 5 -5 0.50 0 bb x\n");
    assert_eq!(shrunk("1..9999", "9700", |text| numbers(text)[0] % 100 == 0), "100\n");
    assert_eq!(shrunk("0..10^18", "999999999999999999", |text| numbers(text)[0] > 12344), "12345\n");
}

#[test]
fn a_small_number_is_found_though_none_on_the_way_to_it_fails() {
    let is_square = |text: &str| [4, 9, 25, 49].contains(&numbers(text)[0].abs());
    assert_eq!(shrunk("1..1000", "25", is_square), "4\n");
    assert_eq!(shrunk("-1000..-1", "-25", is_square), "-4\n");
}

#[test]
fn numbers_that_must_stay_related_move_together() {
    let are_apart_by = |gap| move |text: &str| numbers(text)[1] - numbers(text)[0] == gap;
    assert_eq!(shrunk("1..10^9{2}", "987654321 987654321", are_apart_by(0)), "1 1\n");
    assert_eq!(shrunk("1..10^9{2}", "987654321 987654322", are_apart_by(1)), "1 2\n");
    let is_sum = |text: &str| matches!(numbers(text)[..], [a, b, c] if a + b == c);
    assert_eq!(shrunk("1..10^9{3}", "300000 500000 800000", is_sum), "1 1 2\n");
}

#[test]
fn a_large_input_has_few_simplifications_and_still_becomes_small() {
    let text = "n=1..100000\n0..999{n}";
    let input = format!("100000\n{}777{}", "5 ".repeat(61_234), " 6".repeat(38_765));
    assert!(format(text).simpler(&format(text).read(&input).unwrap()).len() < 50);
    assert_eq!(shrunk(text, &input, |text| text.contains(" 777") || text.contains("\n777")), "1\n777\n");
}
