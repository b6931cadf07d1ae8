use super::{format, tidied};
use crate::check::Range;

#[test]
fn spacing_line_ends_and_missing_places_are_forgiven() {
    let list = format("n=0..5\n-9.99..9.99{n}");
    assert_eq!(tidied(&list, "\u{feff} 3 \r\n1   -2.5\t0.25 \r\n\r\n").unwrap(), "3\n1.00 -2.50 0.25\n");
    assert_eq!(tidied(&list, "0").unwrap(), "0\n\n");
    for refused in ["1\n0.125", "1\n1.", "1\n01", "2\n1\n2", "1\n1 x", "2\n1-1", "1\n-0", ""] {
        assert_eq!(tidied(&list, refused), None, "{refused:?}");
    }
}

#[test]
fn spaces_that_are_part_of_a_text_stay() {
    assert_eq!(tidied(&format("1..9\n[a-z ]{1,9}"), " 1 \r\n a  b ").unwrap(), "1\n a  b \n");
}

#[test]
fn a_list_gives_back_what_the_next_item_needs() {
    for (text, input) in [
        ("repeat 0..9\n  0..9\n0", "3\n0\n0\n"),
        ("1..9{1,9} 1..9 1..9", "1 2 3\n"),
        ("0..999~00..99", "1005\n"),
        ("[a-z ]{1,20} 1..9", "a b 1\n"),
        ("1..9{1,5 sorted} 1..9{1,5 distinct}", "1 2 2 1 3\n"),
    ] {
        assert_eq!(tidied(&format(text), input).as_deref(), Some(input), "{text}");
    }
}

#[test]
fn hidden_names_are_worked_out() {
    let grid = format("let rows=1..100 columns=1..100\nrepeat rows\n  [.#]{columns}");
    assert!(tidied(&grid, "..#\n#..\n").is_some() && tidied(&grid, "..#\n#.\n").is_none());
    let window = format("let low=0..10^18\nlow..low+5{3}");
    assert!(tidied(&window, "70000000005 70000000000 70000000003\n").is_some());
    assert!(tidied(&window, "70000000006 70000000000 70000000003\n").is_none());
}

#[test]
fn a_hopeless_text_with_countless_readings_is_given_up() {
    for text in ["[a]{0,9}{0,300 \"\"}", "(a|a|aa){0,999 \"\"}", "let x=0..10^9 y=0..x\n[a]{0,999} x-y"] {
        assert!(format(text).read(&("a".repeat(200) + "b\n")).is_none(), "{text}");
    }
}

#[test]
fn the_largest_inputs_are_read() {
    for text in [
        "n=1..500000\n0..9{n}",
        "let n=1..1000 m=1..1000\nrepeat n\n  [.#]{m}",
        "repeat 1..150000\n  0..99999",
    ] {
        let format = format(text);
        let largest = format.write(&format.corners().pop().unwrap());
        assert!(largest.len() > 800_000 && tidied(&format, &largest) == Some(largest), "{text}");
    }
}
