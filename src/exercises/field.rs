//! A form's field is one word of the input. Whatever is typed in it must stay that one word, or the words
//! after it would move into other fields.

use super::HOLE;
use crate::input::{Reader, Transcript, fold, is_grouped};

/// Empty for an empty field. `1,200` is a number; any other gap becomes `_`, so that the word is refused.
pub fn word(typed: &str) -> String {
    let is_gap = |letter: char| !letter.is_alphanumeric() && !"+-.".contains(letter);
    let plain = fold(typed);
    // A last comma is on its way to being a thousands mark.
    let plain = plain.trim().trim_end_matches(',');
    plain.replace(is_gap, if is_grouped(&plain.replace(' ', ",")) { "" } else { HOLE })
}

/// Whether a paste is meant for more than one field.
pub fn is_several(pasted: &str) -> bool {
    let plain = fold(pasted);
    let is_list = plain.trim().contains(|letter: char| letter.is_whitespace() || ",;".contains(letter));
    is_list && !is_grouped(&plain)
}

/// Several values, with no thousands mark left that would split one in two. Between a spreadsheet's tabs such
/// a mark is dropped; elsewhere it may be a list's comma, so it becomes `_` and is refused.
pub fn several(pasted: &str) -> String {
    let mut reader = Reader::new(pasted, Transcript::NONE);
    let is_plain = std::iter::from_fn(|| reader.word().transpose()).all(|word| word.is_ok());
    let mark = if pasted.contains('\t') { "" } else { HOLE };
    let unsplit =
        |piece: &str| if is_plain || !is_grouped(piece) { piece.into() } else { piece.replace(',', mark) };
    pasted.split_inclusive(|letter: char| letter.is_whitespace() || letter == ';').map(unsplit).collect()
}

/// Each start of what people type in a field, by mistake too.
#[cfg(test)]
pub fn keystrokes() -> impl Iterator<Item = &'static str> {
    const TYPED: &str = "1,000,000|-1,200|1 2 3|1;2|１，２００|3、4|[1]|{2}|\"7\" 8|1.5|$ ls|./a.out|a@b $ c|C:\\>|The sum of|\
        Array: 1|Segmentation fault|f(x): 1|f(x) = x|Sep|sep2020|2019-5|2019/5|2019年5月|五|-|_|,|\u{200b}|\t9|9\u{3000}9|ron 1m";
    TYPED
        .split('|')
        .flat_map(|typed| typed.char_indices().map(|(at, letter)| &typed[..at + letter.len_utf8()]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn thousands_make_a_number_and_other_gaps_do_not() {
        let typed = ["1,200", "-1,000,000", "１，２００", "1 200", " 7 ", "1,", "1,2", "12 34", "0,123", " "];
        assert_eq!(
            typed.map(word),
            ["1200", "-1000000", "1200", "1200", "7", "1", "1_2", "12_34", "0_123", ""]
        );
    }

    #[test]
    fn a_paste_never_splits_thousands() {
        let pasted = ["1,200\t3,400\n", "1,200 5", "1,2,3", "100,200,300"];
        assert_eq!(pasted.map(several), ["1200\t3400\n", "1_200 5", "1,2,3", "100,200,300"]);
    }

    #[test]
    fn a_paste_of_one_number_stays_in_its_field() {
        let pasted = ["1,200", "7\r\n", "1,2", "100 200", "1\t200", "1\n2"];
        assert_eq!(pasted.map(is_several), [false, false, true, true, true, true]);
    }
}
