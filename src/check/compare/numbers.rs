//! Words, of which numbers may be a little out.

use super::{Comparison, Difference, first_unlike};
use crate::i18n::{Text, phrases};

phrases! {
    within(tolerance): "Output is compared word by word. A number may be out by {tolerance}.",
        "輸出以空白分隔，逐項比對；數字的誤差在 {tolerance} 以內即可。", "输出按空白分隔，逐项比较；数字的误差在 {tolerance} 以内即可。";
}

pub struct Numbers {
    /// Absolute. As a fraction too, it would pass large answers that are plainly wrong.
    pub tolerance: f64,
}

/// The text before the first number in a word, the number, and the rest: `area=3.14,`.
fn split_number(word: &str) -> Option<(&str, f64, &str)> {
    let digits = |from: usize| from + word[from..].bytes().take_while(u8::is_ascii_digit).count();
    let first = word.find(|letter: char| letter.is_ascii_digit())?;
    let start = first - usize::from(word[..first].ends_with('-'));
    let mut end = digits(first);
    for mark in [&["."][..], &["e+", "e-", "E+", "E-", "e", "E"]] {
        let after = mark.iter().find(|mark| word[end..].starts_with(**mark)).map(|mark| end + mark.len());
        end = after
            .map(|after| (after, digits(after)))
            .filter(|(from, to)| to > from)
            .map_or(end, |(_, to)| to);
    }
    Some((&word[..start], word[start..end].parse().ok()?, &word[end..]))
}

impl Comparison for Numbers {
    fn explanation(&self) -> Text {
        within(self.tolerance.to_string())
    }

    fn difference(&self, _: &str, expected: &str, got: &str) -> Option<Difference> {
        let [wanted, found] = [expected, got].map(|text| Vec::from_iter(text.split_whitespace()));
        let (wanted, found) = first_unlike(&wanted, &found, |one, other| self.is_same_word(one, other))?;
        Some(Difference::of((expected, wanted), (got, found)))
    }

    fn is_same_word(&self, mut wanted: &str, mut found: &str) -> bool {
        while wanted != found {
            let Some(((before, right, rest), (own_before, own, own_rest))) =
                split_number(wanted).zip(split_number(found))
            else {
                return false;
            };
            // Decimals are not exact, and an error of just the tolerance is allowed.
            let allowed = self.tolerance + 1e-14 * right.abs().max(1.0);
            if before != own_before || !(right - own).is_finite() || (right - own).abs() > allowed {
                return false;
            }
            (wanted, found) = (rest, own_rest);
        }
        true
    }

    fn judge_flags(&self) -> Option<String> {
        Some(format!("float_absolute_tolerance {}", self.tolerance))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_may_be_out_by_the_tolerance_and_nothing_else_may() {
        let is_right = |expected, got| Numbers { tolerance: 0.01 }.difference("", expected, got).is_none();
        let right = [
            ("3.14 x", "3.141593\nx"),
            ("0.00", "-0.00"),
            ("0.30", "0.31"),
            ("1000.00", "1.000005e+03"),
            ("r=(1.50,-2.00).", "r=(1.5,-2)."),
        ];
        assert_eq!(right.map(|(expected, got)| is_right(expected, got)), [true; 5]);
        let wrong = [
            ("0.30", "0.32"),
            ("3000", "3002"),
            ("1.5", "-1.5"),
            ("1", "nan"),
            ("1", "1e999"),
            ("a=1", "b=1"),
            ("1", "1 1"),
            ("1m", "1"),
        ];
        assert_eq!(wrong.map(|(expected, got)| is_right(expected, got)), [false; 8]);
    }
}
