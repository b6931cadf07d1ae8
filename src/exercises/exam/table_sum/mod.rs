//! Adds two 4×4 tables. One `[i][j]` visits the same cell of all three; sums are wider than the cells.

pub mod check;
pub mod form;
pub mod read;
mod signs;
pub mod words;

use crate::exercises::blurb::{Blurb, Level, Topic};
use crate::exercises::{Entry, Exercise, Guide, Question, Step, Trace, catalogue, spaced};
use crate::i18n::phrase;
use crate::input::{Reader, Refusal, Transcript};
use crate::random::Rng;

pub const ENTRY: Entry = Entry {
    slug: "table-sum",
    course: &catalogue::EXAM,
    title: phrase!("Adding two tables", "表格相加", "表格相加"),
};

pub const BLURB: Blurb = Blurb {
    summary: phrase!(
        "Add two 4×4 tables, cell by cell.",
        "把兩個 4×4 表格逐格相加。",
        "把两个 4×4 表格逐格相加。"
    ),
    skills: phrase!("2-D arrays|nested loops", "二維陣列|巢狀迴圈", "二维数组|嵌套循环"),
    place: Some((Topic::Tables, Level::Easy)),
};

pub const SIZE: usize = 4;
pub const CELLS: usize = SIZE * SIZE;

pub struct TableSum;

pub struct Tables {
    /// Row by row.
    pub addends: [[i32; CELLS]; 2],
    pub sum: [i64; CELLS],
}

pub struct Scene {
    pub cursor: Option<usize>,
    /// How many cells of the sum are known.
    pub filled: usize,
}

impl Exercise for TableSum {
    const ENTRY: &'static Entry = &ENTRY;
    const GUIDE: &'static Guide = &words::GUIDE;
    const TRANSCRIPT: Transcript = Transcript {
        prompts: &["Enter two 4x4 matrix:", "Enter the row %d elements of Table %d:"],
        answer_starts: &["The sum of"],
    };

    type Input = [[i32; CELLS]; 2];
    type Answer = Tables;
    type Scene = Scene;

    fn parse(reader: &mut Reader) -> Result<Self::Input, Refusal> {
        read::tables(reader)
    }

    fn solve(addends: Self::Input, trace: &mut impl Trace<Scene>) -> Tables {
        trace.milestone(|| (Step::new(words::READ).code("read_table(b)"), Scene { cursor: None, filled: 0 }));
        let mut sum = [0; CELLS];
        for at in 0..CELLS {
            let (i, j) = (at / SIZE, at % SIZE);
            let [a, b] = addends.map(|table| table[at]);
            if j == 0 {
                trace.step(|| {
                    let step = Step::new(words::starts_row(i)).code("int i = 0").var("i", i).var("j", j);
                    (step, Scene { cursor: Some(at), filled: at })
                });
            }
            sum[at] = i64::from(a) + i64::from(b);
            trace.step(|| (addition(i, j, a, b, sum[at]), Scene { cursor: Some(at), filled: at + 1 }));
        }
        trace.milestone(|| (Step::new(words::PRINTS).code("%lld"), Scene { cursor: None, filled: CELLS }));
        Tables { addends, sum }
    }

    fn print(tables: &Tables) -> String {
        let rows: String = tables.sum.chunks(SIZE).map(|row| spaced(row) + "\n").collect();
        format!("The sum of these two tables is >\n{rows}")
    }

    fn random(rng: &mut Rng) -> String {
        (0..2 * SIZE).map(|_| spaced((0..SIZE).map(|_| rng.range(-9..=20))) + "\n").collect()
    }
}

fn addition(i: usize, j: usize, a: i32, b: i32, sum: i64) -> Step {
    let say = if a.checked_add(b).is_some() {
        words::adds(i, j, a, b, sum)
    } else {
        words::adds_past_int(a, b, sum, a.wrapping_add(b))
    };
    // Off the diagonal, so that mixing up i and j gives a wrong guess.
    let question = (j == (i + 1) % SIZE).then(|| Question::typed(words::ask_sum(i, j), sum));
    let step = Step::new(say).code("sum[i][j] =").ask(question);
    step.var("i", i).var("j", j).var("a[i][j]", a).var("b[i][j]", b).var("sum[i][j]", sum)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::exercises::{contract, solve};

    #[test]
    fn keeps_the_contract() {
        contract::holds::<TableSum>();
    }

    #[test]
    #[cfg(not(target_arch = "wasm32"))]
    fn the_listing_agrees() {
        contract::listing_agrees::<TableSum>(&contract::inputs::<TableSum>(30));
    }

    #[test]
    fn sums_do_not_wrap() {
        let (solution, _) = solve::<TableSum>(&"-2147483648 ".repeat(32), false).unwrap();
        assert!(solution.output.ends_with(" -4294967296\n"));
    }
}
