//! The room that a text takes on paper.

/// The most characters that a hand fits across a page.
const WIDEST_BY_HAND: usize = 70;
const TAB_STOP: usize = 8;
/// From here on, scripts and their punctuation are twice as wide as a digit.
const FIRST_WIDE: char = '\u{2e80}';

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Extent {
    /// Of the longest line.
    pub columns: usize,
    /// When written by hand, where a line wider than the page runs on to the next.
    pub rows: usize,
}

impl Extent {
    pub fn of(text: &str) -> Self {
        let mut extent = Self { columns: 0, rows: 0 };
        for width in text.trim_end().split('\n').map(width) {
            extent.columns = extent.columns.max(width);
            extent.rows += width.div_ceil(WIDEST_BY_HAND).max(1);
        }
        extent
    }
}

fn width(line: &str) -> usize {
    line.chars().fold(0, |column, letter| match letter {
        '\t' => (column + 1).next_multiple_of(TAB_STOP),
        FIRST_WIDE.. => column + 2,
        _ => column + 1,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_blank_lines_tabs_wide_letters_and_lines_that_run_on() {
        let size = |text: &str| (Extent::of(text).columns, Extent::of(text).rows);
        assert_eq!(size(""), (0, 1));
        assert_eq!(size("\n  *\n\n1 2\n"), (3, 4));
        assert_eq!(size("1\t2\t\t3"), (25, 1));
        assert_eq!(size("總和：7"), (7, 1));
        assert_eq!(size(&format!("{}\n{}\n", "-".repeat(70), "-".repeat(141))), (141, 4));
    }
}
