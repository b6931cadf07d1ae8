//! The name under which a student saves a file.

use crate::compiler::Source;
use crate::input::fold;

/// Letters, so that a name in Chinese still fits the usual 255 bytes.
const LONGEST_STEM: usize = 60;

/// What was typed, such as a student number, as any system takes it, and with an ending that compiles.
pub fn file_name(typed: &str, file: &Source) -> String {
    let is_barred = |letter: char| letter.is_control() || r#"<>:"/\|?*"#.contains(letter);
    let typed = fold(typed).replace('。', ".").replace(is_barred, "_");
    let typed = typed.trim_matches(|letter: char| letter == '.' || letter.is_whitespace());
    let named = if Source::is_named_as_one(typed) { typed } else { &file.name };
    let (stem, ending) = named.rsplit_once('.').unwrap_or((named, "c"));
    let stem = if typed.is_empty() || named == typed { stem } else { typed };
    // GCC takes `.C` for C++.
    format!("{}.{}", String::from_iter(stem.chars().take(LONGEST_STEM)), ending.to_ascii_lowercase())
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
        ];
        for (typed, saved) in names {
            assert_eq!(file_name(typed, &Source::new("main.cpp", "")), saved);
        }
    }

    #[test]
    fn whatever_is_typed_the_file_opens_again() {
        for_all(300, "[a./ \\\\\"ch\t。]{0,130}", |typed| {
            assert_eq!(check_name(&file_name(&typed, &Source::new("main.c", ""))), Ok(()));
        });
    }
}
