//! The students as the editable table shows them. Edits are made in place, so titles, names and the
//! order of the columns stay as they were typed.

use std::ops::Range;

use super::Gsat;
use super::read::survey::Survey;
use super::read::{self, Student, marks};
use crate::exercises::{Exercise, spaced};
use crate::input::{COMFORTABLE_SIZE, Reader, fold};

const ABSENT: &str = "-";
const BLANK_ROW: &str = "- - - - - -";

pub struct FormState<'a> {
    text: &'a str,
    pub rows: Vec<Student<'a>>,
    /// A student who sat nothing, in the table's own format. Lists in brackets have none.
    blank_row: Option<String>,
}

impl<'a> FormState<'a> {
    /// `None` where the text has no rows to show, as when its columns are in doubt.
    pub fn read(text: &'a str) -> Option<Self> {
        let mut rows = Vec::new();
        let used = read::students(&mut Reader::new(text, Gsat::TRANSCRIPT), None, &mut |row| {
            rows.push(row);
            Ok(())
        });
        Some(Self { text, blank_row: used.ok()?.blank_row, rows })
    }

    pub fn with_cell(&self, row: usize, subject: usize, typed: &str) -> String {
        self.with_block(row, subject, &[vec![typed]])
    }

    /// Cells are laid over the table from the given one on. A table with a header or names of its own
    /// replaces the text.
    pub fn with_pasted(&self, row: usize, subject: usize, pasted: &str) -> String {
        if pasted.len() > COMFORTABLE_SIZE || !Survey::of(pasted).is_plain {
            return pasted.into();
        }
        let delimiter = ['\t', ';', ',', '，'].into_iter().find(|delimiter| pasted.contains(*delimiter));
        let cells = |line| match delimiter {
            Some(delimiter) => str::split(line, delimiter).collect(),
            None => line.split_whitespace().collect(),
        };
        let block: Vec<Vec<_>> = pasted.trim_end_matches(['\r', '\n']).lines().map(cells).collect();
        match block.iter().map(Vec::len).max().unwrap_or(0) {
            width @ ..=6 => self.with_block(row, subject.min(6 - width), &block),
            _ => pasted.into(),
        }
    }

    pub fn with_more_rows(&self, count: usize) -> String {
        let Some(blank_row) = &self.blank_row else {
            return self.plain(None) + &format!("{BLANK_ROW}\n").repeat(count);
        };
        let last = self.rows.iter().rfind(|row| !row.verdict.is_left_out()).or(self.rows.last());
        let end = last.map_or(self.text.trim_end().len(), |last| last.place.bytes.end);
        let added = format!("\n{blank_row}").repeat(count);
        [&self.text[..end], if end == 0 { added.trim_start_matches('\n') } else { &added }, &self.text[end..]]
            .concat()
    }

    pub fn without_row(&self, row: usize) -> String {
        if self.blank_row.is_none() {
            return self.plain(Some(row));
        }
        let Some(student) = self.rows.get(row) else { return self.text.into() };
        let Range { start, end } = marks::whole_row(self.text, &student.place.bytes);
        [&self.text[..start], self.text[end..].trim_start_matches(['\r', '\n'])].concat()
    }

    pub fn with_row_used(&self, row: usize, is_used: bool) -> String {
        let marked = |student: &Student| marks::with_mark(self.text, &student.place.bytes, is_used);
        self.rows.get(row).map_or(self.text.into(), marked)
    }

    /// The rows that a paste from `row` on is laid over: that one, and the students after it.
    fn rows_from(&self, row: usize) -> impl Iterator<Item = &Student<'a>> {
        self.rows
            .get(row)
            .into_iter()
            .chain(self.rows.iter().skip(row + 1).filter(|row| !row.verdict.is_left_out()))
    }

    fn with_block(&self, row: usize, subject: usize, block: &[Vec<&str>]) -> String {
        let missing = block.len().saturating_sub(self.rows_from(row).count());
        match missing + row.saturating_sub(self.rows.len()) {
            0 => self.overwritten(row, subject, block),
            missing => {
                let longer = self.with_more_rows(missing);
                // New rows go under the last student, so a paste on the averages starts there.
                let students = self.rows.iter().rposition(|row| !row.verdict.is_left_out());
                let row = students.map_or(row, |last| row.min(last + 1));
                FormState::read(&longer)
                    .map_or(longer.clone(), |state| state.overwritten(row, subject, block))
            }
        }
    }

    fn overwritten(&self, row: usize, subject: usize, block: &[Vec<&str>]) -> String {
        let (mut text, mut copied) = (String::new(), 0);
        for (student, typed) in self.rows_from(row).zip(block) {
            let cells = student.cells[subject..].iter().zip(typed);
            let mut edits: Vec<_> =
                cells.filter_map(|(cell, typed)| Some((&cell.as_ref()?.place.bytes, typed))).collect();
            while let Some(leftmost) = (0..edits.len()).min_by_key(|at| edits[*at].0.start) {
                let (bytes, typed) = edits.swap_remove(leftmost);
                text.extend([&self.text[copied..bytes.start], &one_cell(typed)]);
                copied = bytes.end;
            }
        }
        text + &self.text[copied..]
    }

    /// Six grades a line, in the usual order.
    fn plain(&self, leaving_out: Option<usize>) -> String {
        let kept = self.rows.iter().enumerate().filter(|(at, _)| Some(*at) != leaving_out);
        let line = |row: &Student| {
            spaced(row.cells.iter().map(|cell| cell.as_ref().map_or(ABSENT, |cell| &cell.text)))
        };
        kept.map(|(_, row)| line(row) + "\n").collect()
    }
}

/// Whatever would split the cell becomes `_`, so that it is refused where it stands.
fn one_cell(typed: &str) -> String {
    let splits = |c: char| c.is_whitespace() || ",;|\"[]{}()=#/".contains(c);
    match fold(typed).trim() {
        "" => ABSENT.into(),
        cell => cell.replace(splits, "_"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::exercises::contract;
    use crate::testing::{damaged, for_all};

    const CLASS: &str = "姓名,英文,國文,數A,數B,社會,自然\nLi,1,2,3,,5,6\nPrinted today\n";

    fn state(text: &str) -> FormState<'_> {
        FormState::read(text).unwrap()
    }

    #[test]
    fn an_edit_leaves_the_rest_of_a_class_list_alone() {
        assert_eq!(state(CLASS).with_cell(0, 0, "１５"), CLASS.replace(",2,", ",15,"));
        assert_eq!(state(CLASS).with_cell(0, 3, "1,2"), CLASS.replace(",,", ",1_2,"));
        assert_eq!(state(CLASS).with_more_rows(1), CLASS.replace("6\n", "6\n,-,-,-,-,-,-\n"));
        assert_eq!(state(CLASS).without_row(0), CLASS.replace("Li,1,2,3,,5,6\n", ""));
    }

    #[test]
    fn pasted_cells_flow_down_and_across() {
        assert_eq!(
            state("1 2 3 4 5 6\n").with_pasted(0, 4, "7\t\r\n9\t10\r\n"),
            "1 2 3 4 7 -\n- - - - 9 10\n"
        );
        assert_eq!(state(CLASS).with_pasted(0, 0, "8 9"), CLASS.replace("1,2", "9,8"));
        assert_eq!(state("").with_cell(0, 1, "7"), "- 7 - - - -");
        assert_eq!(state("1 2 3 4 5 6").with_pasted(0, 3, CLASS), CLASS);
    }

    #[test]
    fn a_row_keeps_its_mark_and_new_students_go_above_the_averages() {
        let class = CLASS.replace("Printed today", "平均,1,2,3,,5,6");
        let chosen = state(&class).with_row_used(1, true);
        assert_eq!(chosen, class.replace("平均", "use: 平均"));
        assert_eq!(state(&chosen).with_row_used(1, false), class.replace("平均", "skip: 平均"));
        assert_eq!(state(&chosen).without_row(1), CLASS.replace("Printed today\n", ""));
        assert_eq!(
            state(&class).with_pasted(0, 5, "7\n8"),
            class.replace("6\n平均", "7\n,-,-,-,-,-,8\n平均")
        );
    }

    #[test]
    fn a_header_file_is_edited_in_place_until_its_rows_change() {
        let header = "int score[][6] = {{1,2,3,4,5,6}};";
        assert_eq!(state(header).with_cell(0, 5, "9"), header.replace("6}", "9}"));
        assert_eq!(state(header).with_more_rows(1), "1 2 3 4 5 6\n- - - - - -\n");
    }

    #[test]
    fn editing_damaged_text_never_panics() {
        let texts = || damaged(contract::inputs::<Gsat>(0));
        for_all(300, (texts(), texts()), |(text, pasted)| {
            let Some(state) = FormState::read(&text) else { return };
            state.with_pasted(0, 2, &pasted);
            (0..=state.rows.len()).for_each(|row| drop(state.without_row(row)));
        });
    }
}
