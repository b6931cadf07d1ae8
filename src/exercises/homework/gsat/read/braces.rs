//! Students as lists in brackets: the course's `gsat.h`, or a bare `[[…], […]]`.

use super::names::{self, Columns, USUAL_COLUMNS};
use super::{Student, Used, Visit, words};
use crate::input::{Place, Reader, Refusal, Word, fold, fold_char};

/// The format is plain from this many tokens.
const OPENING: usize = 400;
/// More than a student has, so that one endless row takes little memory.
const MOST_CELLS: usize = 100;

/// Words and brackets, without comments, commas and semicolons.
#[derive(Clone)]
struct Tokens<'a> {
    text: &'a str,
    at: usize,
    line: usize,
    on_line: usize,
}

impl<'a> Tokens<'a> {
    fn new(text: &'a str) -> Self {
        Self { text, at: 0, line: 1, on_line: 0 }
    }

    fn pass(&mut self, length: usize) {
        let bytes = self.text.as_bytes();
        for at in self.at..self.at + length {
            if bytes[at] == b'\n' || (bytes[at] == b'\r' && bytes.get(at + 1) != Some(&b'\n')) {
                (self.line, self.on_line) = (self.line + 1, 0);
            }
        }
        self.at += length;
    }
}

fn is_gap(typed: char) -> bool {
    fold_char(typed).is_none_or(|plain| plain.is_whitespace() || matches!(plain, ',' | ';' | '(' | ')'))
}

fn is_sign(typed: char) -> bool {
    fold_char(typed).is_some_and(|plain| matches!(plain, '{' | '}' | '[' | ']' | '=' | '#' | '/'))
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Word<'a>;

    fn next(&mut self) -> Option<Word<'a>> {
        loop {
            let rest = &self.text[self.at..];
            let first = rest.chars().next()?;
            if is_gap(first) {
                self.pass(first.len_utf8());
            } else if rest.starts_with("//") {
                self.pass(rest.find(['\n', '\r']).unwrap_or(rest.len()));
            } else if let Some(comment) = rest.strip_prefix("/*") {
                self.pass(comment.find("*/").map_or(rest.len(), |end| end + 4));
            } else {
                let word = || rest.find(|next| is_gap(next) || is_sign(next)).unwrap_or(rest.len());
                let length = if is_sign(first) { first.len_utf8() } else { word() };
                self.on_line += 1;
                let place =
                    Place { line: self.line, word: Some(self.on_line), bytes: self.at..self.at + length };
                self.at += length;
                return Some(Word { text: fold(&rest[..length]), place });
            }
        }
    }
}

fn opens(token: &Word) -> bool {
    matches!(&*token.text, "{" | "[")
}

/// Whether the text starts with a list of grades, or gives one to an array.
pub fn is_meant(text: &str) -> bool {
    let end = (20_000..text.len()).find(|at| text.is_char_boundary(*at)).unwrap_or(text.len());
    let opening: Vec<_> = Tokens::new(&text[..end]).take(OPENING).collect();
    let is_list = |tokens: &[Word]| {
        let first_row = tokens.iter().skip_while(|token| opens(token)).take(3);
        tokens.first().is_some_and(opens)
            && first_row.filter(|cell| super::cells::grade(&cell.text).is_some()).count() > 1
    };
    let is_c = |pair: &[Word]| {
        (pair[0].text == "=" && opens(&pair[1]))
            || (pair[0].text == "#" && matches!(&*pair[1].text, "define" | "include"))
    };
    is_list(&opening) || opening.windows(2).any(is_c)
}

pub fn students<'a>(
    reader: &mut Reader<'a>,
    chosen: Option<Columns>,
    visit: Visit<'_, 'a>,
) -> Result<Used, Refusal> {
    let mut tokens = Tokens::new(reader.typed());
    let is_c = !tokens.clone().next().is_some_and(|token| opens(&token));
    let mut used = Used::new(USUAL_COLUMNS);
    // The macros may stand below the array, so they are gathered first.
    let stated = if is_c { read_macros(tokens.clone(), &mut used)? } else { None };
    used.columns = chosen.unwrap_or(used.columns);
    while is_c
        && !(tokens.next().ok_or_else(|| Reader::still_needed(words::THE_ARRAY))?.text == "="
            && tokens.clone().next().is_some_and(|token| opens(&token)))
    {}

    let (mut depth, mut count) = (0_usize, 0_u32);
    let mut cells: Vec<Word> = Vec::new();
    while let Some(token) = tokens.next() {
        let closes = matches!(&*token.text, "}" | "]");
        let is_bracket = closes || opens(&token);
        // Without inner brackets, a line is a student.
        let is_new_line = depth == 1 && cells.len() >= 6 && cells[0].place.line != token.place.line;
        if let (Some(first), true) = (cells.first(), is_bracket || is_new_line || cells.len() == MOST_CELLS) {
            let bytes = first.place.bytes.start..cells[cells.len() - 1].place.bytes.end;
            let place = Place { line: first.place.line, word: None, bytes };
            let fault = (cells.len() != 6).then(|| Refusal::at(place.clone(), words::not_six(cells.len())));
            visit(Student::new(place, std::mem::take(&mut cells), &used.columns, fault))?;
            count += 1;
        }
        match depth {
            _ if opens(&token) => depth += 1,
            0 => return Err(token.unexpected(words::A_LIST)),
            _ if closes => depth -= 1,
            _ => cells.push(token),
        }
        if is_c && depth == 0 {
            if let Some(second) = tokens.find(|token| token.text == "{") {
                return Err(second.refuse(words::SECOND_ARRAY));
            }
            break;
        }
    }
    if depth > 0 {
        return Err(Reader::still_needed(words::CLOSING_BRACKET));
    }
    if let Some(stated) = stated.filter(|stated| *stated != count) {
        reader.note(words::other_student_number(stated, count));
    }
    Ok(used)
}

/// Sets the columns from `#define CHINESE (0)` and the rest, and gives `STUDENT_NUMBER`.
fn read_macros(mut tokens: Tokens, used: &mut Used) -> Result<Option<u32>, Refusal> {
    let mut stated = None;
    let mut places = [const { None }; 6];
    while tokens.any(|token| token.text.eq_ignore_ascii_case("define")) {
        let mut ahead = tokens.clone();
        let (Some(name), Some(value)) = (ahead.next(), ahead.next()) else { break };
        if let Some(subject) = names::subject(&name.text) {
            used.columns[subject] = Some(value.int(words::column_of(&name.text), 0..=5)?);
            places[subject] = Some(value.place);
        } else if name.text.eq_ignore_ascii_case("STUDENT_NUMBER") {
            stated = value.text.parse().ok();
        }
    }
    let is_shared =
        |subject: &usize| used.columns.iter().filter(|column| **column == used.columns[*subject]).count() > 1;
    match (0..6).rev().filter(is_shared).find_map(|subject| places[subject].take()) {
        Some(place) => Err(Refusal::at(place, words::SHARED_COLUMN)),
        None => Ok(stated),
    }
}
