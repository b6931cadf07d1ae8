//! How a program is checked: on classes whose grades are compiled in, through `gsat.h`.

use super::Gsat;
use crate::check::Range;
use crate::check::compare::Words;
use crate::check::rows::{self, Rows, all_within, grids, has_shape};
use crate::check::simplify::{shorter, smaller, sorted, with};
use crate::compiler::{InputHeader, Scaffold};
use crate::exercises::checks::Check;
use crate::i18n::{Phrase, Text, phrase, phrases};
use crate::random::Rng;

const DUTY: Phrase = phrase!(
    "Include `gsat.h`, and read nothing. It has `int32_t score[STUDENT_NUMBER][6]`, with the columns `CHINESE`, `ENGLISH`, `MATH_A`, `MATH_B`, `SOCIAL` and `SCIENCE`. Xiti writes it afresh for each input.",
    "請引入 `gsat.h`，不必讀取輸入。裡面有 `int32_t score[STUDENT_NUMBER][6]`，六科的索引是 `CHINESE`、`ENGLISH`、`MATH_A`、`MATH_B`、`SOCIAL` 和 `SCIENCE`。Xiti 會為每筆測資重新產生這個檔案。",
    "请包含 `gsat.h`，不必读取输入。里面有 `int32_t score[STUDENT_NUMBER][6]`，六科的下标是 `CHINESE`、`ENGLISH`、`MATH_A`、`MATH_B`、`SOCIAL` 和 `SCIENCE`。Xiti 会为每组测试数据重新生成这个文件。",
);

const INPUT: Phrase = phrase!(
    "The rows of `score`: one student a line, with grades from 0 to 15 for Chinese, English, Math A, Math B, Social and Science. Nobody is absent.",
    "`score` 的內容：每行一位學生，依序是國文、英文、數學 A、數學 B、社會、自然的級分（0 到 15）。沒有人缺考。",
    "`score` 的内容：每行一名学生，依次是国文、英文、数学 A、数学 B、社会、自然的级分（0 到 15）。没有人缺考。",
);

const OUTPUT: Phrase = phrase!(
    "A heading, then five rows with a column for each subject: from `TOP 12%`, where p is 88, to `TOP 88%`, where p is 12.",
    "一行標題，接著五行，每科一欄：從 `TOP 12%`（p 是 88）到 `TOP 88%`（p 是 12）。",
    "一行标题，接着五行，每科一列：从 `TOP 12%`（p 是 88）到 `TOP 88%`（p 是 12）。",
);

pub const CHECK: Check = Check::judged::<Gsat, Classes, Words>(
    INPUT,
    include_str!("skeleton.c"),
    [include_str!("sample.txt"), include_str!("sample.out")],
)
.with_scaffold(scaffold)
.with_clues("gsat.h|student_number|math_a|social|top |hw0403")
.with_duty(DUTY)
.with_output(OUTPUT)
.with_signs(super::signs::SIGNS);

phrases! {
    GRADES_ONLY: "`gsat.h` is written from plain input: six grades from 0 to 15 on each line.",
        "`gsat.h` 只能由純數字的輸入產生：每行六個 0 到 15 的級分。", "`gsat.h` 只能由纯数字的输入生成：每行六个 0 到 15 的级分。";
}

fn scaffold() -> Scaffold {
    let input_header = InputHeader {
        name: "gsat.h".into(),
        write: Box::new(header),
        // Ten, since with a single student Clang would warn of indexes that are right for any real class.
        typical_input: "0 ".repeat(6 * 10),
    };
    Scaffold { input_header: Some(input_header), ..Scaffold::default() }
}

/// It holds only the number of students, and reads the grades before `main` runs.
fn header(input: &str) -> Result<String, Text> {
    let grades: Vec<_> = input.split_whitespace().collect();
    let is_plain = !grades.is_empty()
        && grades.len().is_multiple_of(6)
        && grades.iter().all(|grade| matches!(grade.parse(), Ok(0..=15)));
    let text = || include_str!("gsat.h").replace("HOW_MANY", &(grades.len() / 6).to_string());
    is_plain.then(text).ok_or_else(|| GRADES_ONLY.into())
}

#[derive(Default)]
struct Classes;

/// On the page each size costs a compile. At the multiples of 4 and 25, some ranks need no rounding.
const CLASS_SIZES: [usize; 10] = [1, 2, 3, 4, 7, 10, 25, 50, 100, 137];

impl Range for Classes {
    type Input = Rows;

    fn write(&self, rows: &Rows) -> String {
        rows::write(rows)
    }

    fn read(&self, text: &str) -> Option<Rows> {
        rows::read(text)
    }

    fn admits(&self, rows: &Rows) -> bool {
        (1..=200).contains(&rows.len()) && has_shape(rows, rows.len(), 6) && all_within(rows, 0..=15)
    }

    fn corners(&self) -> Vec<Rows> {
        let stairs =
            |count: i64| (0..count).map(|at| (0..6).map(|subject| (at + subject) % 16).collect()).collect();
        let ends = vec![vec![0; 6], vec![0; 6], vec![15, 14, 13, 12, 11, 10]];
        vec![
            stairs(10),
            stairs(1),
            vec![vec![0; 6]],
            vec![vec![15; 6]],
            stairs(2),
            ends,
            stairs(4),
            stairs(25),
        ]
    }

    /// Ties hide a rank that is one out, so half the subjects change grade just where a standard falls.
    fn random(&self, rng: &mut Rng) -> Option<Rows> {
        let count = if rng.one_in(3) { *rng.pick(&CLASS_SIZES) } else { *rng.pick(&CLASS_SIZES[..7]) };
        let mut subject = |_| {
            let (low, stepped) = (rng.range(0..=14), rng.one_in(2));
            let edge = count * rng.pick(&[12, 25, 50, 75, 88]) / 100 + rng.below(3);
            let grade = |at| if stepped { low + i64::from(at + 1 >= edge) } else { rng.range(0..=15) };
            let mut grades: Vec<_> = (0..count).map(grade).collect();
            rng.shuffle(&mut grades);
            grades
        };
        let subjects = [0; 6].map(&mut subject);
        Some((0..count).map(|at| subjects.iter().map(|grades| grades[at]).collect()).collect())
    }

    fn simpler(&self, rows: &Rows) -> Vec<Rows> {
        let regraded = |subject: usize, grade: &dyn Fn(i64) -> i64| -> Rows {
            rows.iter().map(|row| with(row, subject, grade(row[subject]))).collect()
        };
        let mut found: Vec<_> = (1..rows.len().min(5)).map(|count| rows[..count].to_vec()).collect();
        found.extend((0..6).map(|subject| regraded(subject, &|_| 0)));
        found.extend(shorter(rows));
        for least in 1..=15 {
            found.extend((0..6).map(|subject| regraded(subject, &|grade| i64::from(grade >= least))));
        }
        found.extend(grids([smaller(&rows.concat(), 0)], 6));
        found.extend(sorted(rows));
        found
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn classes_of_one_size_share_a_header_and_other_text_has_none() {
        assert_eq!(header("1 2 3 4 5 6\n"), header("15 0 0 0 0 0\n"));
        assert!(header(&"7 ".repeat(18)).unwrap().contains("#define STUDENT_NUMBER (3)"));
        for text in ["", "1 2 3 4 5", "1 2 3 4 5 16", "1,2,3,4,5,6"] {
            assert_eq!(header(text), Err(GRADES_ONLY.into()));
        }
    }
}
