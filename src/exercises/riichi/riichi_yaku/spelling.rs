//! Compares scores so that the spelling of a name is only a warning, and hides no real bug behind it.

use std::cmp::Reverse;

use crate::check::compare::{Comparison, Difference, Words, first_unlike};
use crate::i18n::{Text, phrase};

#[derive(Default)]
pub struct AnySpelling;

fn lines(text: &str) -> Vec<&str> {
    text.lines().map(str::trim).filter(|line| !line.is_empty()).collect()
}

/// The course spells it "Honer". A sign is kept, since it changes a number.
fn plain(line: &str) -> String {
    let is_sign = |at: usize| {
        line[at..].starts_with('-') && line[at + 1..].starts_with(|next: char| next.is_ascii_digit())
    };
    let kept = line.char_indices().filter(|(at, letter)| letter.is_alphanumeric() || is_sign(*at));
    kept.flat_map(|(_, letter)| letter.to_lowercase())
        .collect::<String>()
        .replace("honour", "honor")
        .replace("honer", "honor")
}

/// Yaku of equal worth come in the order of their names, which spelling can change.
fn is_reordered_by_spelling(wanted: &[&str], found: &[&str]) -> bool {
    let sorted = |lines: &[&str]| {
        let mut names = Vec::from_iter(lines.iter().map(|line| plain(line)));
        names.sort();
        names
    };
    let worth = |line: &str| line.rsplit_once('(')?.1.split_whitespace().next()?.parse::<u32>().ok();
    let ([first, yaku @ .., last], [own_first, own @ .., own_last]) = (wanted, found) else { return false };
    sorted(&[first, last]) == sorted(&[own_first, own_last])
        && sorted(yaku) == sorted(own)
        && own.is_sorted_by_key(|line| (Reverse(worth(line)), *line))
}

impl Comparison for AnySpelling {
    fn explanation(&self) -> Text {
        Text::of(phrase!(
            "Output is compared line by line. Letter case, spaces, punctuation and “Honor” for the course's “Honer” are only a warning.",
            "輸出逐行比對。大小寫、空白、標點不同，或把課程的 Honer 寫成 Honor，都只會得到警告。",
            "输出逐行比较。大小写、空格、标点不同，或把课程的 Honer 写成 Honor，都只会得到警告。",
        ))
    }

    fn difference(&self, input: &str, expected: &str, got: &str) -> Option<Difference> {
        Words.difference(input, expected, got)?;
        let (wanted, found) = (lines(expected), lines(got));
        let (one, other) = first_unlike(&wanted, &found, |one, other| plain(one) == plain(other))?;
        (!is_reordered_by_spelling(&wanted, &found)).then(|| Difference::of((expected, one), (got, other)))
    }

    fn remark(&self, input: &str, expected: &str, got: &str) -> Option<(Text, Difference)> {
        let remark = phrase!(
            "The yaku are right, but not spelt as the course spells them. Xiti accepts that, but a strict judge would not.",
            "役種正確，但拼法和課程的不同。Xiti 接受，但嚴格的評測系統不會。",
            "役种正确，但拼写和课程的不同。Xiti 接受，但严格的评测系统不会。",
        );
        Some((remark.into(), Words.difference(input, expected, got)?))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::compare::testing::{marks, pair, takes_any_output};

    const SCORE: &str = "The Score is...\n    All simples (1 Han)\n    Honer: Red (1 Han)\nTotal: 2 Han\n";

    #[test]
    fn spelling_is_a_remark_and_the_mark_falls_on_the_real_mistake() {
        let own = SCORE.replace("Honer: Red", "Honor - red").replace("...", ":");
        assert_eq!(marks(&AnySpelling, SCORE, &own), None);
        assert!(
            AnySpelling.remark("", SCORE, &own).is_some() && AnySpelling.remark("", SCORE, SCORE).is_none()
        );
        assert_eq!(
            marks(&AnySpelling, SCORE, &own.replace("2 Han", "-2 Han")),
            pair("Total: 2 Han", "Total: -2 Han")
        );
        takes_any_output(&AnySpelling, SCORE);
    }

    #[test]
    fn the_order_may_follow_the_students_own_spelling_but_no_other() {
        let swapped = |name| format!("The Score is...\nHoner: Red (1 Han)\n{name} (1 Han)\nTotal: 2 Han\n");
        assert_eq!(marks(&AnySpelling, SCORE, &swapped("all simples")), None);
        assert!(marks(&AnySpelling, SCORE, &swapped("All simples")).is_some());
    }
}
