//! What people call the subjects and the columns.

use crate::input::{Word, fold, fold_char};

/// For each subject, the column that holds it, counted from 0. `None` means that nobody sat it.
pub type Columns = [Option<usize>; 6];

pub const USUAL_COLUMNS: Columns = [Some(0), Some(1), Some(2), Some(3), Some(4), Some(5)];

const SUBJECTS: [&str; 6] = [
    "chinese 國文 国文 語文 语文 國語文 国语文",
    "english 英文 英語 英语",
    "matha mathsa mathematicsa 數學a 数学a 數a 数a",
    "mathb mathsb mathematicsb 數學b 数学b 數b 数b",
    "social socialstudies socialscience 社會 社会",
    "science naturalscience 自然",
];
const ENDINGS: &str = "grade score level 級分 级分 成績 成绩 科";
/// Longer than any name above, even with a remark in brackets.
const LONGEST_NAME: usize = 80;

fn letters(cell: &str) -> String {
    cell.chars()
        .filter(|c| c.is_ascii_alphanumeric() || ('一'..='龥').contains(c))
        .map(|c| c.to_ascii_lowercase())
        .collect()
}

/// The subject that a heading names, as in `Math_A`, `數學 A` or `國文（級分）`.
pub fn subject(heading: &str) -> Option<usize> {
    let named = |heading: &str| {
        let name = letters(heading);
        let name = ENDINGS.split(' ').fold(&*name, |name, ending| name.strip_suffix(ending).unwrap_or(name));
        SUBJECTS.iter().position(|names| names.split(' ').any(|known| known == name))
    };
    (heading.len() <= LONGEST_NAME).then(|| named(heading).or_else(|| named(heading.split_once('(')?.0)))?
}

/// Whether `text` is nothing but separators and the names of subjects.
pub fn are_only_subjects(text: &str) -> bool {
    let is_kept = |c: &char| !c.is_whitespace() && !",;|[]{}()\"_".contains(*c);
    let joined: String = text.chars().filter_map(fold_char).filter(is_kept).collect();
    let joined = joined.to_ascii_lowercase();
    let mut rest = &*joined;
    while !rest.is_empty() {
        let known = SUBJECTS.iter().chain([&ENDINGS]).flat_map(|names| names.split(' '));
        let Some(length) = known.filter(|name| rest.starts_with(name)).map(str::len).max() else {
            return false;
        };
        rest = &rest[length..];
    }
    true
}

/// Joins `Math` and `A` again in a header that only spaces divide.
pub fn rejoin(words: Vec<Word>) -> Vec<Word> {
    let mut headings: Vec<Word> = Vec::new();
    for word in words {
        match headings.last_mut().map(|last| (format!("{} {}", last.text, word.text), last)) {
            Some((both, last))
                if subject(&both).is_some()
                    && !letters(&word.text).is_empty()
                    && subject(&word.text).is_none() =>
            {
                last.text = both.into();
            }
            _ => headings.push(word),
        }
    }
    headings
}

/// A spreadsheet's name for a column: `A` for 0, `AA` for 26.
pub fn column_name(column: usize) -> String {
    let last = char::from(b'A' + (column % 26) as u8);
    (column / 26).checked_sub(1).map_or_else(String::new, column_name) + last.encode_utf8(&mut [0; 4])
}

/// Six different columns, by letter or counted from 1, such as `C D E - F G`.
pub fn parse_columns(list: &str) -> Option<Columns> {
    let column = |name: &str| match name.as_bytes() {
        b"-" => Some(None),
        letters @ ([b'A'..=b'Z'] | [b'A'..=b'Z', b'A'..=b'Z']) => {
            Some(Some(letters.iter().fold(0, |number, letter| number * 26 + usize::from(letter - b'@')) - 1))
        }
        _ => usize::from(name.parse::<u8>().ok()?).checked_sub(1).map(Some),
    };
    let list = fold(list).to_ascii_uppercase();
    let names = list.split([' ', ',', ';', '\t']).filter(|name| !name.is_empty());
    let columns: Columns = names.take(7).map(column).collect::<Option<Vec<_>>>()?.try_into().ok()?;
    are_usable(&columns).then_some(columns)
}

/// No two subjects share a column, and somebody sat something.
pub fn are_usable(columns: &Columns) -> bool {
    let is_repeat = |at: usize| columns[at].is_some() && columns[..at].contains(&columns[at]);
    !(0..6).any(is_repeat) && *columns != [None; 6]
}

pub fn write_columns(columns: &Columns) -> [String; 6] {
    columns.map(|column| column.map_or("-".into(), column_name))
}
