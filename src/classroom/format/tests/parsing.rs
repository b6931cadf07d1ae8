use super::{Format, format, tidied};
use crate::i18n::Lang;

#[test]
fn each_item_takes_what_it_describes_and_no_more() {
    for (text, taken, refused) in [
        ("-5..100", "-5", "101"),
        ("-9223372036854775808..9223372036854775807", "-9223372036854775808", "9223372036854775808"),
        ("n=1..100 1..n-1 n+1..200", "5 4 6", "5 5 6"),
        ("0.00..9.99", "0.05", "10.00"),
        ("-1..0.5", "-0.1", "0.6"),
        ("x=0.0..9.9 x..10", "2.5 2.5", "2.5 2.4"),
        ("[a-z0-9]{1,20}", "a0z9", "aB"),
        ("m=1..5 [.#]{m}", "3 .#.", "3 .#"),
        ("[a-z ]{1,9}", " a  b ", "a,b"),
        (r"[\]\\a\-c-]{5}", r"]\a-c", r"]\abc"),
        ("add|sub|mul", "mul", "div"),
        (r#""+"|"-""#, "-", "*"),
        (r#"0 "END""#, "0 END", "1 END"),
        ("n=1..9 y|n n", "3 n 3", "3 3 3"),
        ("n=0..9 1..5{n} 7", "0 7", "1 7"),
        ("[a-z]{1,8}{2}", "ab c", "abc"),
        ("1..5{1,3}", "1 2 3", "1 2 3 4"),
        (r#"1 ("+"|"-" 0..99){0,5}"#, "1 + 2 - 99", "1 + 2 -"),
        (r#"0..23~":"~0..59"#, "9:5", "9: 5"),
        (r#"00..23~":"~00..59{2}"#, "09:05 23:59", "9:05 23:59"),
        ("0|1{3}", "0 1 1", "0 1"),
        ("1..13~S|H", "13H", "H"),
        (r#"("push" 1..9)|"pop""#, "push 3", "pop 3"),
        ("-9..-1|1..9", "-1", "0"),
        ("n=1..3 m=1..3 0..1{n*m}", "2 2 0 1 0 1", "2 2 0 1 0"),
        ("n=1..5 1..n - 1 -5..5", "3 2 -5", "3 3 -5"),
        ("-1e9..2*10^9 0..2^31-1", "2000000000 2147483647", "0 2147483648"),
        ("1..9{3 sorted}", "1 1 2", "1 2 1"),
        ("1..9{3 distinct}", "3 1 2", "1 2 1"),
        ("[b-cA]{3 sorted distinct}", "Abc", "bcA"),
        (r#"1..9{1..3 ", "}"#, "1, 2", "1 2"),
        ("1\n\"\"\n2", "1\n\n2", "1\n2"),
        ("let n=1..9\n1..5{n}\n1..5{n}", "1 2\n3 4", "1 2\n3"),
        ("repeat 1..2\n  n=1..3\n  1..5{n}", "1\n5\n2\n5 5", "1\n5\n2\n5"),
    ] {
        let (format, taken) = (format(text), format!("{taken}\n"));
        assert_eq!(tidied(&format, &taken), Some(taken), "{text}");
        assert_eq!(tidied(&format, &format!("{refused}\n")), None, "{text}");
    }
}

#[test]
fn it_may_be_typed_in_many_ways() {
    let plain = format("n=1..9\nrepeat n\n  \"a\"|\"b\" [.#]{1,3} -5..5").examples(5);
    for text in [
        "\u{feff}n=1..9  \r\n\r\nrepeat n\r\n\t\"a\"|\"b\" [.#]{1,3} -5..5\r\n",
        "  n = 1 .. 9 # how many\n// rows\n  Repeat n:\n        'a' | 'b'  [.#]{ 1, 3 } -5...5 // \"",
        "ｎ＝１．．９\nrepeat　n\n　“a”｜「b」　【.#】｛1，3｝ −5…5",
    ] {
        assert_eq!(format(text).examples(5), plain, "{text}");
    }
    assert_eq!(format("\"，“#\" [：]").examples(1), ["，“# ：\n"]);
}

#[test]
fn a_mistake_gets_its_line_and_what_was_expected() {
    let nested: String = (0..20).map(|depth| " ".repeat(depth) + "repeat 1\n").collect();
    for (text, line, said) in [
        ("", 1, "makes no input"),
        ("let n=1..5", 1, "makes no input"),
        ("1..5\n\n1..", 3, "ends too soon. Expected a number or a name"),
        ("1..5{n}", 1, "`n` has not been set"),
        ("n=1..n", 1, "`n` has not been set"),
        ("repeat 2\n  n=1..5\n1..n", 3, "no value outside"),
        ("(n=1..5)|0 n", 1, "no value outside"),
        ("9..1", 1, "`9..1` is empty"),
        ("n=1..5\n6..n", 2, "`6..n` is empty"),
        ("n=1..5\nn+1..n", 2, "No input could be made"),
        ("1..3{4 distinct}", 1, "No input could be made"),
        ("n=0..5\n1{n-1}", 2, "`n-1` could be -1"),
        ("1{1.5}", 1, "has decimal places"),
        ("n=1-100", 1, "Expected `1..100`"),
        ("-5～5", 1, "Expected `-5..5`"),
        ("1\n  2", 2, "not under a `repeat`"),
        ("repeat 2\n    1\n  2", 3, "matches no line above"),
        ("  1\n2", 2, "matches no line above"),
        ("repeat 2\n1", 1, "Nothing is indented"),
        ("repeat 2 3\n 1", 1, "`3` does not fit here. Expected the end"),
        ("let 1..5", 1, "a name with its range"),
        ("+|-", 1, "`+` does not fit here. Expected an item"),
        ("1..5,1..5", 1, "Expected a space"),
        ("1..5{3}|0", 1, "round brackets"),
        ("1..5{3", 1, "Expected `}`"),
        ("(1 2", 1, "closing `)`"),
        ("\"END", 1, "closing `\"`"),
        ("[z-a]", 1, "runs backwards"),
        ("[]", 1, "no characters"),
        ("[ -\u{10ffff}]", 1, "too many characters"),
        (r"[\d]", 1, r"`\d` has no meaning"),
        ("(1 2){3 sorted}", 1, "cannot be put in order"),
        ("0..9223372036854775808", 1, "64 bits"),
        ("n=0..10^18 0..n*n*n", 1, "64 bits"),
        ("1e99999999999", 1, "64 bits"),
        ("0.00000000000000000001", 1, "decimal places"),
        ("1\n[a]{1048574}", 2, "larger than 1 MiB"),
        ("1{9223372036854775807}{9223372036854775807}", 1, "larger than 1 MiB"),
        ("n=1..1100\nrepeat n\n  [.#]{n}", 2, "larger than 1 MiB"),
        ("1\nrepeat 10^18\n  let n=1..5", 2, "makes no text"),
        ("1 \"\"{10^18}", 1, "makes no text"),
        ("repeat 10^6\n  let a=1 b=1 c=1 d=1\n  \"\"", 1, "millions"),
        (&"(".repeat(5000), 1, "nested too deeply"),
        (&format!("1{}", "{1}".repeat(3000)), 1, "nested too deeply"),
        (&nested, 13, "nested too deeply"),
        (&format!("0..1{}", "+1".repeat(99)), 1, "is too long"),
        (&"1\n".repeat(1 << 20), 5001, "format is too long"),
    ] {
        let refusal = Format::parse(text).expect_err(text);
        let (reason, place) = (refusal.reason.in_lang(Lang::En), refusal.place.as_ref().unwrap());
        assert!(reason.contains(said) && reason.contains("Expected"), "{text}: {reason}");
        assert_eq!((place.line, place.word), (line, None), "{text}");
        assert_eq!(&text[place.bytes.clone()], text.lines().nth(line - 1).unwrap_or_default());
    }
}

#[test]
fn an_input_of_exactly_the_limit_is_allowed() {
    assert_eq!(format("[a]{1048575}").examples(1)[0].len(), 1 << 20);
}
