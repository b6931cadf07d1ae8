//! What of a class's sheet may leave the device in a link. It is written afresh from the grades that were
//! read, so nothing else can slip through.

use std::fmt::Write;

use super::Gsat;
use super::read::{self, Student, Verdict, names};
use crate::exercises::Exercise;
use crate::input::Reader;

/// Stands for what could not be read, so that the link is refused as the text is.
const UNREAD_ROW: &str = "? ? ? ? ? ?\n";

/// Six grades a line, with the same answer as `text`. `None` if `text` holds nothing but grades and the
/// subjects' names.
pub fn without_names(text: &str) -> Option<String> {
    let mut plain = String::new();
    let (mut is_bare, mut checked) = (true, 0);
    let outcome = read::students(&mut Reader::new(text, Gsat::TRANSCRIPT), None, &mut |student| {
        if student.verdict.is_left_out() {
            return Ok(());
        }
        write_row(&mut plain, &student);
        let grades =
            || (0..6).filter(|at| !student.is_wrong(*at)).filter_map(|at| student.cells[at].as_ref());
        // Whatever stands between two grades is checked, from left to right.
        let mut left: Vec<_> = grades().filter(|_| is_bare).map(|cell| &cell.place.bytes).collect();
        while let Some(leftmost) = (0..left.len()).min_by_key(|at| left[*at].start) {
            let bytes = left.swap_remove(leftmost);
            is_bare &= text.get(checked..bytes.start).is_some_and(names::are_only_subjects);
            checked = bytes.end;
        }
        Ok(())
    });
    if outcome.is_err() {
        plain += UNREAD_ROW;
    }
    (!is_bare || !names::are_only_subjects(&text[checked..])).then_some(plain)
}

fn write_row(plain: &mut String, student: &Student) {
    // In a row of the wrong shape, a seat number may stand where a grade should.
    if student.fault.is_some() || student.verdict == Verdict::Doubtful {
        return plain.push_str(UNREAD_ROW);
    }
    for subject in 0..6 {
        match student.grade(subject) {
            Some(Some(grade)) => drop(write!(plain, "{grade}")),
            Some(None) => plain.push('-'),
            None => plain.push('?'),
        }
        plain.push(if subject == 5 { '\n' } else { ' ' });
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::exercises::Parsed;
    use crate::exercises::homework::gsat::read::tests::{FORMS, sheets};
    use crate::testing::{damaged, for_all};

    /// Every personal cell holds `Zq`, `甲`, `김` or `777`.
    const SHEETS: [&str; 7] = [
        "Zq 777\nNo,Name,國文(Zq),英文,數A,數B,社會,自然,Remark\n777,甲,1,2,3,,5,6,Zq\n7771,\"Zq,\nZq\",7,8,9,10,11,12,",
        "Zq\t1\t2\t3\t4\t5\t6\n甲\t7\t8\t9\t-\t11\t12",
        "國文김,英文,數A,數B,社會,自然\n1,2,3,4,5,6",
        "77701 1 2 3 4 5 6\n77702 7 8 9 - 11 12",
        "int score[][6] = {{1,2,3,4,5,6}, // Zq\n{7,8,9,10,11,12} /* 甲 */};",
        "Zq@lab:~$ ./a.out\n1 2 3 4 5 6\nTOP 12% Zq",
        "columns: B C D E F G\n777,1,2,3,4,5,6",
    ];

    #[test]
    fn only_the_grades_are_kept() {
        assert_eq!(without_names(SHEETS[0]).unwrap(), "1 2 3 - 5 6\n7 8 9 10 11 12\n");
        assert_eq!(without_names("1 2 Zq 4 5 6\nZq 1").unwrap(), "1 2 ? 4 5 6\n? ? ? ? ? ?\n");
        let seats = ",國文,英文,數A,數B,社會,自然\n9,1,2,3,4,5,6";
        assert_eq!(without_names(seats).unwrap(), "1 2 3 4 5 6\n");
        assert_eq!(without_names("9,1,2,3,4,5,6").unwrap(), UNREAD_ROW);
    }

    #[test]
    fn bare_grades_go_as_they_are() {
        let headed = "\u{feff}English,國文,Math A,Math_B,Social Studies,自然級分\r\n1,2,\"3\",,缺考,6.0\r\n";
        for text in ["", "1 2 3", "１ 2 3 - 5 6\n", "[[1,2,3,4,5,6]]", headed] {
            assert_eq!(without_names(text), None, "{text:?}");
        }
    }

    #[test]
    fn the_answer_is_the_same() {
        let answer = |text: &str| Parsed::<Gsat>::read(text).ok().map(|parsed| parsed.input);
        let texts = FORMS.iter().chain(&SHEETS).map(|text| text.to_string()).chain(sheets()).collect();
        for_all(2000, damaged(texts), |text| {
            if let Some(plain) = without_names(&text) {
                assert_eq!(answer(&plain), answer(&text));
                assert_eq!(without_names(&plain).unwrap_or_else(|| plain.clone()), plain);
            }
        });
    }

    #[test]
    fn no_name_survives() {
        let named = || SHEETS.map(String::from).to_vec();
        for_all(2000, prop_oneof![prop::sample::select(named()), damaged(named())], |text| {
            let link = without_names(&text).unwrap_or(text);
            assert!(!link.contains(['Z', 'q', '甲', '김']) && !link.contains("77"), "{link:?}");
        });
    }
}
