//! The name under which a student saves a file.

use super::draft::MOST_STEM_BYTES;
use crate::compiler::Source;
use crate::input::fold;

/// In letters. A name in Chinese is cut sooner, so that it opens again.
const LONGEST_STEM: usize = 60;

/// What was typed, such as a student number, as any system takes it, and with an ending that compiles.
pub fn file_name(typed: &str, file: &Source) -> String {
    let is_barred = |letter: char| letter.is_control() || r#"<>:"/\|?*"#.contains(letter);
    let typed = fold(typed).replace('。', ".").replace(is_barred, "_");
    let typed = typed.trim_matches(|letter: char| letter == '.' || letter.is_whitespace());
    let named = if Source::is_named_as_one(typed) { typed } else { &file.name };
    let (stem, ending) = named.rsplit_once('.').unwrap_or((named, "c"));
    let stem = if typed.is_empty() || named == typed { stem } else { typed };
    let fitting = stem.char_indices().take_while(|(at, letter)| at + letter.len_utf8() <= MOST_STEM_BYTES);
    let stem = String::from_iter(fitting.take(LONGEST_STEM).map(|(_, letter)| letter));
    // GCC takes `.C` for C++.
    format!("{stem}.{}", ending.to_ascii_lowercase())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::draft::check_name;
    use crate::testing::for_all;

    #[test]
    fn a_name_is_taken_as_people_type_it() {
        let names = [
            ("", "main.cpp"),
            (" . ", "main.cpp"),
            ("41047001S", "41047001S.cpp"),
            (" ４１０４７００１。Ｃ ", "41047001.c"),
            ("王小明 hw4.1", "王小明 hw4.1.cpp"),
            ("../1A/23:b.cc", "_1A_23_b.cc"),
            ("main.cpp", "main.cpp"),
            (&"王".repeat(41), &("王".repeat(40) + ".cpp")),
        ];
        for (typed, saved) in names {
            assert_eq!(file_name(typed, &Source::new("main.cpp", "")), saved);
        }
    }

    #[test]
    fn whatever_is_typed_the_file_opens_again() {
        for_all(300, "[a./ \\\\\"ch\t。王小明華𠮷]{0,130}", |typed| {
            assert_eq!(check_name(&file_name(&typed, &Source::new("main.c", ""))), Ok(()));
        });
    }
}
