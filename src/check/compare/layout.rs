//! Any comparison, made stricter or kinder about layout.

use std::cell::Cell;
use std::rc::Rc;

use super::{Comparison, Difference, first_unlike, span};
use crate::i18n::Text;

/// Marks that only dress a line of words. Any other, such as a `*` of a picture, is part of the answer.
const PUNCTUATION: &str = ",.:;!?'\"()[]{}=-，。：；！？、「」『』“”‘’（）＝";

/// Prompts and spacing count, and so does whatever the comparison would only remark on.
pub struct Strict(pub Box<dyn Comparison>);

/// The white space before each word, and after the last. The line breaks that end the text are left out.
fn gaps(text: &str) -> Vec<&str> {
    let text = text.trim_end_matches('\n');
    let mut from = 0;
    let before = |word| {
        let word = span(text, word);
        &text[std::mem::replace(&mut from, word.end)..word.start]
    };
    let mut gaps: Vec<_> = text.split_whitespace().map(before).collect();
    gaps.push(&text[from..]);
    gaps
}

impl Comparison for Strict {
    fn explanation(&self) -> Text {
        self.0.explanation()
    }

    fn difference(&self, input: &str, expected: &str, got: &str) -> Option<Difference> {
        let remark = || Some(self.0.remark(input, expected, got)?.1);
        // Headings of the student's own have no right spacing.
        let spacing =
            || Difference::between(expected, got, gaps).filter(|_| gaps(expected).len() == gaps(got).len());
        self.0.difference(input, expected, got).or_else(remark).or_else(spacing)
    }

    fn is_same_word(&self, wanted: &str, found: &str) -> bool {
        self.0.is_same_word(wanted, found)
    }

    fn counts_spaces(&self) -> bool {
        true
    }

    fn counts_prompts(&self) -> bool {
        true
    }
}

/// The same words and numbers will do, whatever their spacing, case and punctuation.
pub struct Forgiving {
    pub exact: Box<dyn Comparison>,
    pub mercy: Rc<Mercy>,
}

#[derive(Default)]
pub struct Mercy {
    pub was_needed: Cell<bool>,
    /// From then on the comparison is the exact one.
    pub is_withdrawn: Cell<bool>,
}

/// Its words, numbers and other marks, each apart.
fn content(text: &str) -> Vec<&str> {
    let mut found = Vec::new();
    for line in text.lines() {
        let (is_picture, mut rest) = (!line.contains(char::is_alphanumeric), line);
        while let Some(first) = rest.chars().next() {
            let is_digit_at = |at: usize| rest[at..].starts_with(|letter: char| letter.is_ascii_digit());
            let is_in_number = |(at, letter): &(usize, char)| {
                letter.is_ascii_digit()
                    || (*letter == if *at == 0 { '-' } else { '.' } && is_digit_at(at + 1))
            };
            let number = rest.char_indices().take_while(is_in_number).count();
            let word = rest.bytes().take_while(u8::is_ascii_alphabetic).count();
            let piece;
            (piece, rest) = rest.split_at(number.max(word).max(first.len_utf8()));
            let is_dressing =
                first.is_whitespace() || !is_picture && number == 0 && PUNCTUATION.contains(first);
            found.extend((!is_dressing).then_some(piece));
        }
    }
    found
}

pub fn has_same_content(rule: &dyn Comparison, expected: &str, got: &str) -> bool {
    let is_same = |one: &str, other: &str| one.eq_ignore_ascii_case(other) || rule.is_same_word(one, other);
    first_unlike(&content(expected), &content(got), is_same).is_none()
}

impl Comparison for Forgiving {
    fn explanation(&self) -> Text {
        self.exact.explanation()
    }

    fn difference(&self, input: &str, expected: &str, got: &str) -> Option<Difference> {
        let difference = self.exact.difference(input, expected, got)?;
        if self.mercy.is_withdrawn.get() || !has_same_content(&*self.exact, expected, got) {
            return Some(difference);
        }
        self.mercy.was_needed.set(true);
        None
    }

    fn counts_prompts(&self) -> bool {
        self.exact.counts_prompts()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::compare::{Lines, Numbers, Words, compare};
    use crate::check::run::{Read, Run};

    #[test]
    fn under_strict_rules_every_space_counts_but_the_last_line_break() {
        let strict = Strict(Box::new(Words));
        let mark = |got| strict.difference("", "1 2\n3\n", got).map(|difference| difference.got);
        assert_eq!(["1 2\n3\n", "1 2\n3"].map(mark), [None, None]);
        assert_eq!(
            ["1  2\n3", "1 2 \n3", "1 2\n3 ", " 1 2\n3"].map(mark),
            [1..3, 3..5, 5..6, 0..1].map(Some)
        );
        assert_eq!(Strict(Box::new(Numbers { tolerance: 0.1 })).difference("", "1.00 2", "1.01 2"), None);
    }

    #[test]
    fn under_strict_rules_a_prompt_is_output_like_any_other() {
        let run = Run { reads: vec![Read { printed: 3, takes_input: true }], ..Run::printing("n: 7\n") };
        let is_right =
            |rule: &dyn Comparison, expected| compare(rule, &[], "", expected, &run).difference.is_none();
        let strict = Strict(Box::new(Words));
        assert_eq!(
            [is_right(&Words, "7\n"), is_right(&strict, "7\n"), is_right(&strict, "n: 7\n")],
            [true, false, true]
        );
    }

    #[test]
    fn only_spacing_case_and_punctuation_are_forgiven() {
        let outcome = |(expected, got)| {
            let rule = Forgiving { exact: Box::new(Lines), mercy: Rc::default() };
            (rule.difference("", expected, got).is_none(), rule.mercy.was_needed.get())
        };
        assert_eq!(outcome(("Sum = 5\n", "Sum = 5\n")), (true, false));
        let layout = [
            ("Sum = -5.5\n", "sum:-5.5."),
            ("1 2 3", "1,2,\n3"),
            (" *\n***", "*\n***"),
            ("總和：3", "總和 3"),
        ];
        assert_eq!(layout.map(outcome), [(true, true); 4]);
        let wrong = [
            ("-5", "5"),
            ("1.5", "1 5"),
            ("12", "1 2"),
            ("1 **", "1 *"),
            ("#.\n", ".#\n"),
            ("1 < 2", "1 > 2"),
            ("yes", ""),
        ];
        assert_eq!(wrong.map(outcome), [(false, false); 7]);
    }
}
