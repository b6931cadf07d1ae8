//! The course's `board[10][9]`, as ten lines of codes or as a C initialiser.

use super::{Format, words};
use crate::input::{Line, Place, Reader, Refusal, Word, fold, fold_char};
use crate::xiangqi::{COLUMNS, Piece, ROWS, Setup};

pub fn read(reader: &mut Reader) -> Result<(Setup, Format), Refusal> {
    let mut scan = Scan::default();
    while scan.codes.len() < ROWS * COLUMNS || scan.depth > 0 || scan.is_in_comment {
        let Some(line) = reader.line() else { break };
        scan.line(line)?;
    }
    scan.end_row()?;
    if scan.codes.len() < ROWS * COLUMNS {
        return Err(Reader::still_needed(words::rows_from(scan.codes.len() / COLUMNS)));
    }
    let mut setup = Setup::default();
    setup.codes.as_flattened_mut().copy_from_slice(&scan.codes);
    Ok((setup, if scan.has_braces { Format::Initialiser } else { Format::Grid }))
}

/// A row ends at its closing bracket, or outside brackets at the end of its line.
#[derive(Default)]
struct Scan {
    codes: Vec<i32>,
    row_start: usize,
    row_place: Option<Place>,
    depth: usize,
    has_braces: bool,
    is_in_comment: bool,
}

impl Scan {
    fn line(&mut self, line: Line) -> Result<(), Refusal> {
        let mut at =
            if self.codes.is_empty() && !self.is_in_comment { declaration_length(line.typed) } else { 0 };
        let mut words_read = 0;
        while let Some(next) = line.typed[at..].chars().next() {
            let rest = &line.typed[at..];
            let mut length = next.len_utf8();
            match fold_char(next) {
                _ if rest.starts_with(if self.is_in_comment { "*/" } else { "/*" }) => {
                    self.is_in_comment = !self.is_in_comment;
                    length = 2;
                }
                _ if self.is_in_comment => {}
                _ if rest.starts_with("//") => break,
                Some(bracket @ ('{' | '[')) => {
                    self.end_row()?;
                    self.depth += 1;
                    self.has_braces |= bracket == '{';
                }
                Some('}' | ']') => {
                    // C's way to write an empty row.
                    if self.depth > 1 && self.codes[self.row_start..] == [0] {
                        self.codes.resize(self.row_start + COLUMNS, 0);
                    }
                    self.end_row()?;
                    self.depth = self.depth.saturating_sub(1);
                }
                Some(_) if !ends_word(next) || next == '/' => {
                    length += rest[length..].find(ends_word).unwrap_or(rest.len() - length);
                    words_read += 1;
                    let bytes = line.start + at..line.start + at + length;
                    let place = Place { line: line.number, word: Some(words_read), bytes };
                    self.code(&Word { text: fold(&rest[..length]), place })?;
                    self.row_place = Some(line.place());
                }
                _ => {}
            }
            at += length;
        }
        if self.depth == 0 { self.end_row() } else { Ok(()) }
    }

    fn code(&mut self, word: &Word) -> Result<(), Refusal> {
        let index = self.codes.len();
        if index == ROWS * COLUMNS {
            return Err(word.refuse(words::past_the_board(word.quoted())));
        }
        let cell = || words::cell(index / COLUMNS, index % COLUMNS);
        let code = if let Ok(code) = word.text.parse() {
            code
        } else if !word.text.starts_with(char::is_alphabetic) {
            word.int(cell(), i32::MIN..=i32::MAX)?
        } else if word.text.eq_ignore_ascii_case("EMPTY") {
            0
        } else {
            let named = Piece::all().find(|piece| word.text.eq_ignore_ascii_case(&piece.macro_name()));
            let expected = || if index == 0 { words::ANY_BOARD.into() } else { words::code_or_macro(cell()) };
            named.ok_or_else(|| word.unexpected(expected()))?.code()
        };
        self.codes.push(code);
        Ok(())
    }

    /// All ninety codes may also come as one list.
    fn end_row(&mut self) -> Result<(), Refusal> {
        let (row, length) = (self.row_start / COLUMNS, self.codes.len() - self.row_start);
        self.row_start = self.codes.len();
        match self.row_place.take() {
            Some(place) if length != COLUMNS && length != ROWS * COLUMNS => {
                Err(Refusal::at(place, words::row_length(row, length)))
            }
            _ => Ok(()),
        }
    }
}

fn ends_word(typed: char) -> bool {
    typed == '/' || fold_char(typed).is_some_and(|plain| plain.is_whitespace() || ",;{}[]\"".contains(plain))
}

/// The length of `int board[10][9] =`, if the line begins with a declaration.
fn declaration_length(typed: &str) -> usize {
    let begins_with_name = typed.chars().filter_map(fold_char).find(|plain| !plain.is_whitespace());
    let end =
        typed.char_indices().find(|(_, typed)| matches!(fold_char(*typed), Some('=' | '{' | ',' | '/')));
    match end {
        Some((at, sign))
            if fold_char(sign) == Some('=') && begins_with_name.is_some_and(char::is_alphabetic) =>
        {
            at + sign.len_utf8()
        }
        _ => 0,
    }
}

pub fn write(setup: &Setup) -> String {
    setup.codes.iter().map(|row| row.map(|code| code.to_string()).join(" ") + "\n").collect()
}

pub fn write_initialiser(setup: &Setup) -> String {
    let name = |code| Piece::from_code(code).map_or_else(|| code.to_string(), Piece::macro_name);
    let rows: String =
        setup.codes.iter().map(|row| ["    {", &row.map(name).join(", "), "},\n"].concat()).collect();
    ["int32_t board[10][9] = {\n", &rows, "};\n"].concat()
}
