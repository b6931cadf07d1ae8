//! `use:` or `skip:` at the start of a row says whether it is a student, whatever it looks like.

use std::ops::Range;

use crate::input::Line;

/// By whether the row is used.
const MARKS: [&str; 2] = ["skip:", "use:"];

/// The line without its mark, and the one space after that.
pub fn strip(line: Line) -> Line {
    let typed = line.typed.trim_start_matches('\u{feff}');
    let after = |mark: &&str| {
        let (front, rest) = typed.split_at_checked(mark.len())?;
        front.eq_ignore_ascii_case(mark).then(|| rest.strip_prefix(' ').unwrap_or(rest))
    };
    let typed = MARKS.iter().find_map(after).unwrap_or(line.typed);
    Line { typed, start: line.start + line.typed.len() - typed.len(), ..line }
}

/// Where the mark before a stripped row starts, and whether it says to use the row.
pub fn before(text: &str, row_start: usize) -> Option<(usize, bool)> {
    let front = text[..row_start].strip_suffix(' ').unwrap_or(&text[..row_start]);
    [false, true].into_iter().find_map(|is_used| {
        let mark = MARKS[usize::from(is_used)];
        let start = front.len().checked_sub(mark.len())?;
        front.get(start..)?.eq_ignore_ascii_case(mark).then_some((start, is_used))
    })
}

/// The bytes of a row, with its mark.
pub fn whole_row(text: &str, row: &Range<usize>) -> Range<usize> {
    before(text, row.start).map_or(row.start, |(start, _)| start)..row.end
}

pub fn with_mark(text: &str, row: &Range<usize>, is_used: bool) -> String {
    [&text[..whole_row(text, row).start], MARKS[usize::from(is_used)], " ", &text[row.start..]].concat()
}
