//! The array as the page's cards show it, whether or not the text is valid.

use super::ParitySort;
use crate::exercises::{Exercise, spaced};
use crate::input::{Reader, Word};

pub fn cards(text: &str) -> Vec<Word<'_>> {
    Reader::new(text, ParitySort::TRANSCRIPT).all_words()
}

pub fn without(text: &str, at: usize) -> String {
    let kept = cards(text).into_iter().enumerate().filter(|(own, _)| *own != at);
    spaced(kept.map(|(_, card)| card.text)) + "\n"
}

pub fn with(text: &str, typed: &str) -> String {
    format!("{} {}\n", text.trim_end(), typed.trim()).trim_start().into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cards_come_and_go_even_in_refused_text() {
        assert_eq!(without("1, x, 3", 1), "1 3\n");
        assert_eq!(with(&with("", "-3"), " 4 x"), "-3 4 x\n");
    }
}
