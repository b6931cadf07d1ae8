//! Reads a polynomial as people write one: `3x^2-x+1`, `3*x**2 − x`, `3x² + 1`.

use super::polynomial::Polynomial;
use super::{HIGHEST_DEGREE, words};
use crate::i18n::Text;
use crate::input::fold;

const RAISED_DIGITS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";

/// What follows `f(x) =`, on a line that gives that polynomial whole.
pub fn after_name(line: &str, name: char) -> Option<&str> {
    let (start, written) = line.split_once(['=', '＝'])?;
    (plain(start) == format!("{name}(x)")).then_some(written)
}

/// Whether it stops where a term or a power must follow.
pub fn is_unfinished(typed: &str) -> bool {
    plain(typed).chars().last().is_none_or(|last| "+-^*".contains(last))
}

/// Terms may come in any order; like terms are added.
pub fn polynomial(typed: &str) -> Result<Polynomial, Text> {
    let plain = plain(typed);
    let mut rest = plain.split_once("(x)=").map_or(&*plain, |(_, terms)| terms);
    let mut by_power = vec![0_i128; HIGHEST_DEGREE + 1];
    loop {
        let length =
            rest.match_indices(['+', '-']).map(|(at, _)| at).find(|at| *at > 0).unwrap_or(rest.len());
        let (written, later) = rest.split_at(length);
        let (power, coefficient) =
            term(written).ok_or_else(|| words::not_a_term(written.chars().take(24).collect::<String>()))?;
        *by_power.get_mut(power).ok_or_else(|| words::power_too_high(power))? += i128::from(coefficient);
        rest = later;
        if rest.is_empty() {
            break;
        }
    }
    match by_power.iter().find(|c| i32::try_from(**c).is_err()) {
        Some(large) => Err(words::coefficient_too_large(large)),
        None => Ok(Polynomial::new(by_power)),
    }
}

/// Lower-case ASCII with `^` for powers. A space stays only between digits, where it is a fault.
fn plain(typed: &str) -> String {
    let folded = fold(typed).to_ascii_lowercase().replace("**", "^");
    let mut plain = String::new();
    for word in folded.split_whitespace() {
        if plain.ends_with(|c: char| c.is_ascii_digit()) && word.starts_with(|c: char| c.is_ascii_digit()) {
            plain.push(' ');
        }
        for letter in word.chars() {
            let raised = RAISED_DIGITS.chars().zip('0'..='9').find(|(raised, _)| *raised == letter);
            if raised.is_some() && !plain.rsplit(['+', '-']).next().is_some_and(|term| term.contains('^')) {
                plain.push('^');
            }
            plain.push(raised.map_or(letter, |(_, digit)| digit));
        }
    }
    plain.replace("+-", "-")
}

fn term(written: &str) -> Option<(usize, i64)> {
    let Some((factor, exponent)) = written.split_once('x') else { return Some((0, written.parse().ok()?)) };
    let coefficient = match factor {
        "" | "+" => 1,
        "-" => -1,
        _ => factor.strip_suffix(['*', '·', '×']).unwrap_or(factor).parse().ok()?,
    };
    let power = if exponent.is_empty() { 1 } else { exponent.strip_prefix('^')?.parse().ok()? };
    Some((power, coefficient))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{damaged, for_all};

    #[test]
    fn reads_the_ways_people_write() {
        for typed in ["3x^2-x+1", "1 − X + 3*x**2", "f(x) = 3x² + -x + 1", "３ｘ＾２－ｘ＋１", "x^2+2x^2-x+1"]
        {
            assert_eq!(polynomial(typed).unwrap().written(""), "3x^2-x+1", "{typed}");
        }
        assert_eq!(polynomial("x¹²").unwrap().degree(), 12);
    }

    #[test]
    fn refuses_what_it_would_have_to_guess() {
        for typed in ["", "x+", "x2", "1 2", "2y", "x^-1", "x^256", "1.5x", "2147483647+1", "(x+1)^2", "2²"]
        {
            assert!(polynomial(typed).is_err(), "{typed}");
        }
    }

    #[test]
    fn reads_back_what_is_printed_and_survives_damage() {
        let coefficient = prop_oneof![any::<i32>(), -1..2].prop_map(i128::from);
        for_all(100, prop::collection::vec(coefficient, 0..9).prop_map(Polynomial::new), |given| {
            assert_eq!(polynomial(&given.written(" ")), Ok(given));
        });
        for_all(300, damaged(vec!["3x^2 - x + 1".into()]), |text| {
            assert!(polynomial(&text).ok().is_none_or(|read| read.degree() <= HIGHEST_DEGREE));
        });
    }
}
