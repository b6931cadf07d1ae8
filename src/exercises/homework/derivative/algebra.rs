//! Compares a program's output as mathematics, so that any equal form is right.
//!
//! Polynomials are evaluated at fixed points modulo a 61-bit prime. Two that differ, of degree under a
//! thousand, agree at all of them with a chance far below that of a hardware fault.

use crate::check::compare::{Comparison, Difference};
use crate::i18n::{Text, phrase};

const PRIME: u128 = (1 << 61) - 1;
const POINTS: [u128; 2] = [0x0123_4567_89ab_cdef, 0x1edc_ba98_7654_3211];

/// f, g, the product's derivative, and the quotient's numerator and denominator, as far as they are found.
fn parts(text: &str) -> [Option<&str>; 5] {
    let lines: Vec<_> = text.lines().filter(|line| !line.trim().is_empty()).collect();
    let labelled = |label| lines.iter().find_map(|line| after(line, label));
    let bar = lines.iter().position(|line| after(line, "--)'").is_some());
    let beside_bar = |offset, label| {
        let line = lines.get(bar?.checked_add_signed(offset)?)?;
        Some(after(line, label).unwrap_or(line.trim()))
    };
    [labelled("f(x):"), labelled("g(x):"), labelled("g(x))':"), beside_bar(-1, "f(x)"), beside_bar(1, "g(x)")]
}

/// What follows the label's first appearance, however it is spaced.
fn after<'a>(line: &'a str, label: &str) -> Option<&'a str> {
    let from = |start: usize| {
        label.chars().try_fold(&line[start..], |rest, letter| rest.trim_start().strip_prefix(letter))
    };
    line.match_indices(&label[..1]).find_map(|(start, _)| from(start)).map(str::trim)
}

pub fn has_quotient(text: &str) -> bool {
    parts(text)[3..].iter().all(|part| part.and_then(|part| value(part, 1)).is_some())
}

#[derive(Default)]
pub struct Algebra;

impl Comparison for Algebra {
    fn explanation(&self) -> Text {
        Text::of(phrase!(
            "Any equal polynomial or fraction is accepted. Keep the sample's labels.",
            "只要多項式或分式相等就算正確，但請保留範例中的標籤。",
            "只要多项式或分式相等就算正确，但请保留样例中的标签。",
        ))
    }

    fn difference(&self, _: &str, expected: &str, got: &str) -> Option<Difference> {
        let (wanted, found) = (parts(expected), parts(got));
        let first_wrong = |x: &u128| {
            let [wanted, found] = [wanted, found].map(|parts| parts.map(|part| value(part?, *x)));
            let is_same_fraction = || {
                let [a, b, c, d] = [wanted[3]?, wanted[4]?, found[3]?, found[4]?];
                Some(a * d % PRIME == c * b % PRIME && (b == 0) == (d == 0))
            };
            let counted = if is_same_fraction() == Some(true) { 3 } else { 5 };
            (0..counted).find(|at| wanted[*at] != found[*at])
        };
        let at = POINTS.iter().filter_map(first_wrong).min()?;
        Some(Difference::of((expected, wanted[at]), (got, found[at])))
    }
}

/// `None` unless the text is a sum of terms such as `-3x^2`, `+ -1*x` or `7`.
fn value(text: &str, x: u128) -> Option<u128> {
    let mut rest = text.strip_prefix('(').and_then(|inner| inner.strip_suffix(')')).unwrap_or(text).trim();
    let mut sum = 0;
    loop {
        let term = rest.trim_start_matches(['+', '-', ' ']);
        let is_negative = rest[..rest.len() - term.len()].matches('-').count() % 2 == 1;
        let (coefficient, tail) = digits(term);
        let (power, tail) = match tail.trim_start_matches(['*', ' ']).strip_prefix('x') {
            Some(tail) => match tail.trim_start().strip_prefix('^').map(|power| digits(power.trim_start())) {
                Some((power, tail)) => (power?, tail),
                None => (1, tail),
            },
            None => (coefficient.map(|_| 0)?, tail),
        };
        let size = coefficient.unwrap_or(1) * raised(x, power) % PRIME;
        sum = (sum + if is_negative { PRIME - size } else { size }) % PRIME;
        rest = tail.trim_start();
        if !rest.starts_with(['+', '-']) {
            return rest.is_empty().then_some(sum);
        }
    }
}

/// The number at the front, if there is one, and the rest.
fn digits(text: &str) -> (Option<u128>, &str) {
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    let number = digits.bytes().fold(0, |number, digit| (10 * number + u128::from(digit - b'0')) % PRIME);
    ((!digits.is_empty()).then_some(number), rest)
}

fn raised(x: u128, power: u128) -> u128 {
    (0..u128::BITS - power.leading_zeros()).rev().fold(1, |result, bit| {
        let squared = result * result % PRIME;
        if power >> bit & 1 == 1 { squared * x % PRIME } else { squared }
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::compare::testing::{marks, pair, takes_any_output};

    const DERIVATIVE: &str =
        "f(x): x^2 + 1\ng(x): x^2\n(f(x)g(x))': 4x^3+2x\n f(x)    -2\n(----)': ---\n g(x)    x^3\n";

    #[test]
    fn any_equal_polynomial_or_fraction_is_right() {
        let own = "Please enter f(x) degree: f(x): 1x^2+0x^1+1x^0\ng(x) : x^2\n(f(x)g(x))': 2 * x + 4x^3\n\
                   f(x) 0x^2 + -4x\n(----)': ------\n g(x)  (2x^4)\n";
        assert_eq!(marks(&Algebra, DERIVATIVE, own), None);
        for (right, wrong) in [("4x^3+2x", "4x^32x"), ("4x^3+2x", "4x^3+2x+"), ("-2", "2"), ("x^2 + 1", "")] {
            assert_eq!(marks(&Algebra, DERIVATIVE, &DERIVATIVE.replace(right, wrong)), pair(right, wrong));
        }
        let nothing_over_nothing = DERIVATIVE.replace("-2", "0").replace("    x^3", "    0");
        assert_eq!(marks(&Algebra, DERIVATIVE, &nothing_over_nothing), pair("-2", "0"));
    }

    #[test]
    fn any_output_can_be_compared() {
        takes_any_output(&Algebra, DERIVATIVE);
    }
}
