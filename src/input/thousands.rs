//! Tells `1,234`, the number, from `1,234`, the list, where the shape of the text allows.

use super::fold::{fold, is_separator};
use super::{Line, Word};

/// No exercise takes a number with more digits.
const MOST_DIGITS: usize = 10;
/// What French and SI typesetting put between thousands, and nobody between two numbers.
const NARROW_SPACES: [char; 2] = ['\u{202f}', '\u{2009}'];

/// Whether `typed` is digits grouped in threes by ASCII commas.
pub fn is_grouped(typed: &str) -> bool {
    let is_own_list = typed.contains(['[', '{']) && typed.contains([']', '}']);
    let mut groups = typed.trim_matches(is_separator).split(',').map(fold);
    let digits = |group: &str| group.bytes().all(|byte| byte.is_ascii_digit());
    let first = groups.next().unwrap_or_default();
    let first = first.trim_start_matches(['+', '-']);
    let mut rest = groups.peekable();
    !is_own_list
        && (1..=3).contains(&first.len())
        && digits(first)
        && !first.starts_with('0')
        && rest.peek().is_some()
        && rest.all(|group| group.len() == 3 && digits(&group))
}

fn is_too_long(word: &Word) -> bool {
    word.text.bytes().filter(u8::is_ascii_digit).count() > MOST_DIGITS
}

/// The line's words, were commas not separators.
fn comma_words<'a>(line: &Line<'a>) -> impl Iterator<Item = Word<'a>> {
    let separates = |typed| typed != ',' && !"[]{}".contains(typed) && is_separator(typed);
    line.split(separates).filter(|word| !word.text.chars().all(is_separator))
}

/// A grouped number beside other words: `1,234 5,678`, or `1,234;5`.
pub(super) fn among_others<'a>(line: &Line<'a>) -> Option<Word<'a>> {
    if !line.typed.contains(',') {
        return None;
    }
    let spaced = || line.spaced_words().filter(|word| !word.text.chars().all(is_separator));
    let is_meant = |word: &Word| is_grouped(line.typed_of(word));
    let by_spaces = spaced().nth(1).and_then(|_| spaced().find(is_meant));
    by_spaces.or_else(|| {
        comma_words(line).nth(1)?;
        comma_words(line).find(|word| is_meant(word) && !is_too_long(word))
    })
}

/// A number grouped by narrow spaces; or by any, in a cell between semicolons: `1 234;5`.
pub(super) fn spaced<'a>(line: &Line<'a>) -> Option<Word<'a>> {
    let is_meant = |word: &Word| is_grouped(&word.text.trim().replace(' ', ","));
    if !line.typed.is_ascii() && line.typed.contains(NARROW_SPACES) {
        return line.split(|typed| !NARROW_SPACES.contains(&typed) && is_separator(typed)).find(is_meant);
    }
    let cells = || line.split(|typed| typed == ';');
    // `100 200; 300 400` is how MATLAB writes rows.
    let is_row =
        |word: &Word| word.text.trim().split(' ').all(|part| part.len() == 3 && !part.starts_with('0'));
    line.typed.contains(';').then(|| cells().nth(1))??;
    cells().find(|word| !word.text.contains(',') && !is_too_long(word) && is_meant(word) && !is_row(word))
}

/// A grouped number that has its line to itself.
pub(super) fn alone<'a>(line: &Line<'a>) -> Option<Word<'a>> {
    (line.typed.contains(',') && is_grouped(line.typed)).then(|| comma_words(line).next())?
}

/// What a whole text shows of its commas.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Commas {
    lines: usize,
    /// Somewhere they stand between numbers as no thousands mark does.
    separate: bool,
    has_line_without: bool,
}

impl Commas {
    pub fn of<'a>(lines: impl Iterator<Item = Line<'a>>) -> Self {
        let mut commas = Self::default();
        for line in lines {
            commas.lines += 1;
            commas.has_line_without |= !line.typed.contains(',');
            commas.separate = comma_words(&line).any(|word| {
                let typed = line.typed_of(&word).trim_matches(is_separator);
                typed.contains(',') && !typed.contains('"') && !is_grouped(typed)
            });
            if commas.separate {
                break;
            }
        }
        commas
    }

    /// Whether a word that [`alone`] found is a list.
    pub fn make_a_list_of(self, word: &Word) -> bool {
        if self.separate || (is_too_long(word) && !self.has_line_without) {
            return true;
        }
        // With no column to stand in, `100,200,300` is a list; but nobody means one by `1,200` or `100,000`.
        let digits = word.text.bytes().filter(u8::is_ascii_digit).count();
        self.lines == 1 && digits >= 6 && !word.text.contains(",0")
    }
}
