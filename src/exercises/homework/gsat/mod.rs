//! The five standards of each exam subject. With only sixteen grades, counting them puts any number of
//! students in order, so nothing but the counts is kept.

pub mod anonymous;
pub mod check;
pub mod cohort;
#[cfg(not(target_arch = "wasm32"))]
mod command;
pub mod files;
pub mod form;
pub mod read;
mod signs;
pub mod words;
mod workbook;

use std::fmt::Write;

use serde::{Deserialize, Serialize};

use self::cohort::{Cohort, Counts, SUBJECTS};
use crate::exercises::blurb::{Blurb, Level, Topic};
use crate::exercises::{Entry, Exercise, Guide, Question, Step, Trace, Wire, catalogue, spaced};
use crate::i18n::{Phrase, Text, phrase};
use crate::input::{Reader, Refusal, Transcript};
use crate::link::Anonymiser;
use crate::random::Rng;

pub const ENTRY: Entry = Entry {
    slug: "gsat",
    course: &catalogue::HOMEWORK,
    title: phrase!("GSAT five standards", "學測五標", "学测五标"),
};

pub const BLURB: Blurb = Blurb {
    summary: phrase!(
        "Find the five cut-off grades of each exam subject.",
        "求出每個考科的頂、前、均、後、底標。",
        "求出每个科目的顶、前、均、后、底标。"
    ),
    skills: phrase!("2-D arrays|ranks|rounding up", "二維陣列|名次|無條件進位", "二维数组|名次|向上取整"),
    place: Some((Topic::Tables, Level::Medium)),
};

/// Each standard with its percentile, from the top down.
pub const STANDARDS: [(Phrase, u32); 5] =
    [(words::TOP, 88), (words::UPPER, 75), (words::MIDDLE, 50), (words::LOWER, 25), (words::BOTTOM, 12)];

pub struct Gsat;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cut {
    pub rank: u32,
    pub grade: u8,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub struct Standards {
    pub cohort: Cohort,
    /// By subject, then by standard. A subject that nobody sat has none.
    pub cuts: [Vec<Cut>; 6],
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Scene {
    Gathered {
        subject: usize,
    },
    /// So many of the subject's ranks are worked out, and so many of their grades read off.
    InOrder {
        subject: usize,
        ranks: usize,
        grades: usize,
    },
    Done,
}

impl Exercise for Gsat {
    const ANONYMISER: Option<Anonymiser> = Some(Anonymiser(anonymous::without_names));
    const ENTRY: &'static Entry = &ENTRY;
    const GUIDE: &'static Guide = &words::GUIDE;
    #[cfg(not(target_arch = "wasm32"))]
    const COMMAND: Option<crate::exercises::command::OwnCommand> = Some(command::COMMAND);
    const TRANSCRIPT: Transcript =
        Transcript { prompts: &[], answer_starts: &["CHINESE | ENGLISH", "TOP 12%"] };
    const WIRE: Option<Wire<Self>> = Some(Wire::SERDE);

    type Input = Cohort;
    type Answer = Standards;
    type Scene = Scene;

    fn parse(reader: &mut Reader) -> Result<Cohort, Refusal> {
        read::cohort(reader, None)
    }

    fn solve(cohort: Cohort, trace: &mut impl Trace<Scene>) -> Standards {
        let cuts = std::array::from_fn(|subject| cut_subject(&cohort, subject, trace));
        trace.milestone(|| (Step::new(words::PRINTS).code("printf(\"%*d\""), Scene::Done));
        Standards { cohort, cuts }
    }

    fn print(standards: &Standards) -> String {
        let mut table = String::from("        CHINESE | ENGLISH | MATH_A  | MATH_B  | SOCIAL  | SCIENCE\n");
        for (row, (_, percentile)) in STANDARDS.iter().enumerate() {
            let _ = write!(table, "TOP {}%", 100 - percentile);
            for (subject, cuts) in standards.cuts.iter().enumerate() {
                let grade = cuts.get(row).map_or("-".into(), |cut| cut.grade.to_string());
                let _ = write!(table, "{grade:>0$}", if subject == 0 { 6 } else { 10 });
            }
            table.push('\n');
        }
        table
    }

    fn random(rng: &mut Rng) -> String {
        let students = rng.range(7..=16);
        let student = |_| {
            let ability = rng.range(3..=13);
            spaced((0..6).map(|_| (ability + rng.range(-3..=3)).min(15))) + "\n"
        };
        (0..students).map(student).collect()
    }

    fn remarks(standards: &Standards) -> Vec<Text> {
        let unsat = SUBJECTS.iter().zip(&standards.cuts).filter(|(_, cuts)| cuts.is_empty());
        unsat.map(|(name, _)| words::nobody_sat(name)).collect()
    }
}

fn cut_subject(cohort: &Cohort, subject: usize, trace: &mut impl Trace<Scene>) -> Vec<Cut> {
    let (name, counts) = (SUBJECTS[subject], &cohort.counts[subject]);
    let n = cohort.sat(subject);
    let in_order = |ranks, grades| Scene::InOrder { subject, ranks, grades };
    trace.step(|| {
        let (say, code) = match cohort.students - n {
            _ if n == 0 => (words::nobody_sat(name), "return -1"),
            0 => (words::gathers(name, n), "grade = score"),
            absent => (words::gathers_without(name, n, absent), "grade >= 0"),
        };
        (Step::new(say).code(code).var("n", n), Scene::Gathered { subject })
    });
    if n == 0 {
        return Vec::new();
    }
    trace.step(|| (Step::new(words::orders(n)).code("count[grade]++").var("n", n), in_order(0, 0)));

    let cut = |(level, &(standard, p)): (usize, &(Phrase, u32))| {
        // Every question of the first subject, then one pair for each of the others.
        let asks = subject == 0 || subject == level + 1;
        let rank = (n * p).div_ceil(100);
        trace.step(|| {
            let say = match n * p % 100 {
                0 => words::whole_rank(standard, n, p, rank),
                part => words::rounds_up(
                    standard,
                    n,
                    p,
                    format!("{}.{part:02}", rank - 1).trim_end_matches('0'),
                    rank,
                ),
            };
            let step = Step::new(say)
                .code("int rank =")
                .ask(asks.then(|| Question::typed(words::ask_rank(n, p), rank)));
            (step.var("n", n).var("p", p).var("rank", rank), in_order(level + 1, level))
        });
        let (grade, seen) = grade_at(counts, rank);
        trace.step(|| {
            let question = asks.then(|| Question::typed(words::ask_grade(rank), grade));
            let step = Step::new(words::cuts(rank, grade, standard, name)).code("return cut").ask(question);
            let step = step.var("n", n).var("p", p).var("rank", rank).var("seen", seen).var("cut", grade);
            (step, in_order(level + 1, level + 1))
        });
        Cut { rank, grade }
    };
    STANDARDS.iter().enumerate().map(cut).collect()
}

/// The grade at `rank`, and how many students have that grade or a lower one.
fn grade_at(counts: &Counts, rank: u32) -> (u8, u32) {
    let (mut grade, mut seen) = (0, counts[0]);
    while seen < rank {
        grade += 1;
        seen += counts[usize::from(grade)];
    }
    (grade, seen)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::exercises::{contract, solve};
    use crate::testing::for_all;

    #[test]
    fn keeps_the_contract() {
        contract::holds::<Gsat>();
    }

    #[test]
    fn a_national_rank_is_rounded_up() {
        let (_, detail) = solve::<Gsat>(&"1 2 3 4 5 6\n".repeat(24_982), false).unwrap();
        assert_eq!(detail.answer.cuts[0][0].rank, 21_985);
    }

    #[test]
    fn counting_agrees_with_sorting() {
        for_all(100, prop::collection::vec(0..16_u8, 1..120), |mut grades| {
            let text: String = grades.iter().map(|grade| format!("{grade} 0 0 0 0 0\n")).collect();
            let (_, detail) = solve::<Gsat>(&text, false).unwrap();
            grades.sort();
            for (cut, (_, p)) in detail.answer.cuts[0].iter().zip(STANDARDS) {
                let rank = (1..).find(|rank| rank * 100 >= grades.len() * p as usize).unwrap();
                assert_eq!(cut.grade, grades[rank - 1]);
            }
        });
    }

    #[test]
    #[cfg(not(target_arch = "wasm32"))]
    fn the_listing_agrees() {
        let listing = &words::GUIDE.listing.source(crate::i18n::Lang::En).unwrap();
        for input in contract::inputs::<Gsat>(2) {
            let (solution, detail) = solve::<Gsat>(&input, false).unwrap();
            let cohort = &detail.answer.cohort;
            let mut header = format!("#define STUDENT_NUMBER ({})\n", cohort.students);
            for (column, name) in
                ["SCIENCE", "SOCIAL", "MATH_B", "MATH_A", "ENGLISH", "CHINESE"].iter().enumerate()
            {
                header += &format!("#define {name} ({column})\n");
            }
            let cells = |row: &cohort::Grades| {
                row.iter().rev().map(|grade| format!("{},", grade.map_or(-1, i32::from))).collect::<String>()
            };
            let rows: String = cohort.first_rows.iter().map(|row| format!("{{{}}},", cells(row))).collect();
            header += &format!("int32_t score[][6] = {{{rows}}};\n");
            let program = crate::testing::gcc::Program::compile(&[("main.c", listing), ("gsat.h", &header)]);
            assert_eq!(program.run(""), solution.output, "{input}");
        }
    }
}
