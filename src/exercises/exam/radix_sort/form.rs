//! The row of cards as it is edited, whether or not the text is valid.

use super::RadixSort;
use crate::exercises::{Exercise, field, spaced};
use crate::input::Reader;

pub fn cards(text: &str) -> Vec<String> {
    Reader::new(text, RadixSort::TRANSCRIPT)
        .all_words()
        .into_iter()
        .map(|word| word.text.into_owned())
        .collect()
}

pub fn with_cards(text: &str, typed: &str) -> String {
    spaced([cards(text), cards(&field::several(typed))].concat()) + "\n"
}

pub fn without_card(text: &str, at: usize) -> String {
    spaced(cards(text).into_iter().enumerate().filter(|(other, _)| *other != at).map(|(_, card)| card)) + "\n"
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bad_card_stays_until_it_is_removed() {
        assert_eq!(with_cards("1, x", "７ 8"), "1 x 7 8\n");
        assert_eq!(with_cards("1", "1,200"), "1 1_200\n");
        assert_eq!(without_card("1 x 7", 1), "1 7\n");
    }
}
