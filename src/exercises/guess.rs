//! Whether a typed guess says the same as an answer.

use crate::input::fold;

/// What people put between the items of a list, or between the thousands of a number.
const MARKS: &str = " ,;()._'";

/// Forgives case, width, spacing, brackets, and a number's thousands marks and leading `+` or zeros.
/// The answer settles whether `1,234` is one number or two.
pub fn says(guess: &str, answer: &str) -> bool {
    let [guess, answer] = [guess, answer].map(|text| fold(text).to_ascii_lowercase());
    let mut typed = pieces(&guess);
    pieces(&answer).all(|word| takes(&unpadded(word), &mut typed).is_some()) && typed.next().is_none()
}

fn pieces(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter| MARKS.contains(letter)).filter(|piece| !piece.is_empty())
}

/// Takes the pieces that spell `word`: itself, or its digits in threes, or in the fours of Chinese.
fn takes<'a>(word: &str, typed: &mut impl Iterator<Item = &'a str>) -> Option<()> {
    let first = unpadded(typed.next()?);
    let mut rest = word.strip_prefix(first.as_str())?;
    let mut group_size = None;
    while !rest.is_empty() {
        let group = typed.next()?;
        let size = *group_size.get_or_insert(group.len());
        let is_grouped = matches!(size, 3 | 4) && group.len() == size && digits(&first)?.len() <= size;
        rest = rest.strip_prefix(group).filter(|_| is_grouped && digits(word).is_some())?;
    }
    Some(())
}

/// Those of a whole number, which may be longer than any integer type.
fn digits(word: &str) -> Option<&str> {
    let digits = word.strip_prefix(|sign| sign == '+' || sign == '-').unwrap_or(word);
    (!digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())).then_some(digits)
}

fn unpadded(word: &str) -> String {
    match digits(word).map(|digits| digits.trim_start_matches('0')) {
        None => word.to_owned(),
        Some("") => "0".to_owned(),
        Some(digits) => [if word.starts_with('-') { "-" } else { "" }, digits].concat(),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::for_all;

    #[test]
    fn a_guess_is_read_as_people_type_it() {
        for (guess, answer) in [
            ("400,000,000", "400000000"),
            ("４００，０００，０００。", "400000000"),
            ("4,0000,0000", "400000000"),
            (" －０7 ", "-7"),
            ("-0", "0"),
            ("+018446744073709551616", "18446744073709551616"),
            ("4 7", "(4,7)"),
            ("E2", "e2"),
            ("1,234", "1 234"),
            ("20、1,234、5", "20 1234 5"),
        ] {
            assert!(says(guess, answer), "{guess}");
        }
    }

    #[test]
    fn marks_do_not_make_a_wrong_guess_right() {
        for (guess, answer) in [
            ("4 7", "47"),
            ("4.7", "47"),
            ("47", "(4,7)"),
            ("1234", "1 234"),
            ("40,00,00,000", "400000000"),
            ("400000,000", "400000000"),
            ("4,0000,000", "40000000"),
            ("400,000", "400000000"),
            ("400,000,000,000", "400000000"),
            ("1,000", "1"),
            ("1,000", "-1000"),
            ("1 abc", "1abc"),
            (",", "0"),
        ] {
            assert!(!says(guess, answer), "{guess}");
        }
    }

    #[test]
    fn any_number_may_be_grouped_by_any_mark_and_says_only_itself() {
        let mark = prop::sample::select(vec![",", "，", " ", "\u{202f}", "\u{a0}", ".", "'", "’", "_"]);
        let number = (any::<i128>(), 1..127_u32).prop_map(|(number, shift): (i128, u32)| number >> shift);
        for_all(500, (number, mark, 3..=4_usize), |(number, mark, size)| {
            let digits = number.unsigned_abs().to_string();
            let groups: Vec<_> = digits.as_bytes().rchunks(size).rev().map(String::from_utf8_lossy).collect();
            let guess = [if number < 0 { "−" } else { "" }, &groups.join(mark)].concat();
            for other in [number, number + 1, -number, number / 1000, number.saturating_mul(1000)] {
                assert_eq!(says(&guess, &other.to_string()), other == number, "{guess} for {other}");
            }
        });
    }
}
