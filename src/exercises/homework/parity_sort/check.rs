//! How a program is checked: its two functions sort and print a list.

use super::ParitySort;
use crate::check::compare::Words;
use crate::check::rows::{self, INT_MAX, INT_MIN, ints, within};
use crate::check::simplify::{flatter, shorter, smaller};
use crate::check::{Part, Range};
use crate::compiler::{Scaffold, Source};
use crate::exercises::checks::Check;
use crate::i18n::{Phrase, phrase};
use crate::random::Rng;

const DUTY: Phrase = phrase!(
    "`mysort` sorts the array in place, and `myprint` prints it as it is. Each is also tested alone. Xiti supplies `mysort.h` and `main`; a `main` of your own is set aside.",
    "`mysort` 直接在陣列裡排序，`myprint` 照原樣印出陣列，兩者也會分開測試。Xiti 會提供 `mysort.h` 和 `main`；你自己的 `main` 不會執行。",
    "`mysort` 直接在数组里排序，`myprint` 按原样输出数组，两者也会分开测试。Xiti 会提供 `mysort.h` 和 `main`；你自己的 `main` 不会运行。",
);

const INPUT: Phrase = phrase!(
    "One line of 0 to 300 whole numbers that fit in `int32_t`. `main` reads them into the array.",
    "一行 0 到 300 個整數，都在 `int32_t` 的範圍內。`main` 會把它們讀進陣列。",
    "一行 0 到 300 个整数，都在 `int32_t` 的范围内。`main` 会把它们读进数组。",
);

pub const CHECK: Check = Check::judged::<ParitySort, Lists, Words>(
    INPUT,
    include_str!("skeleton.c"),
    [include_str!("sample.txt"), include_str!("sample.out")],
)
.with_bug(include_str!("bug.c"))
.with_scaffold(scaffold)
.with_parts(&[MYSORT, MYPRINT])
.with_duty(DUTY)
.with_signs(super::signs::SIGNS);

const MYSORT: Part = Part {
    name: "mysort",
    answer: |_, sorted| sorted.to_owned(),
    explanation: phrase!(
        "`mysort` was tested alone. The output is the array as it left it.",
        "這是單獨測試 `mysort`：輸出是它執行完後的陣列。",
        "这是单独测试 `mysort`：输出是它运行完后的数组。",
    ),
};

const MYPRINT: Part = Part {
    name: "myprint",
    answer: |list, _| crate::exercises::spaced(list.split_whitespace()) + "\n",
    explanation: phrase!(
        "`myprint` was tested alone, on the array as it was read. It must print that, in that order.",
        "這是單獨測試 `myprint`：傳入的是還沒排序的陣列，它必須照原來的順序印出。",
        "这是单独测试 `myprint`：传入的是还没排序的数组，它必须按原来的顺序输出。",
    ),
};

fn scaffold() -> Scaffold {
    let header = Source::new("mysort.h", include_str!("mysort.h"));
    Scaffold::harnessed(include_str!("main.c"), vec![header])
}

#[derive(Default)]
struct Lists;

impl Range for Lists {
    type Input = Vec<i64>;

    fn write(&self, list: &Vec<i64>) -> String {
        rows::write_line(list)
    }

    fn read(&self, text: &str) -> Option<Vec<i64>> {
        rows::read_line(text)
    }

    /// Short enough for a bubble sort.
    fn admits(&self, list: &Vec<i64>) -> bool {
        list.len() <= 300 && within(list, INT_MIN..=INT_MAX)
    }

    fn corners(&self) -> Vec<Vec<i64>> {
        vec![
            vec![0],
            vec![1],
            vec![],
            vec![2, 4, 6],
            vec![5, 3, 1],
            vec![-3, -8, -1, -2],
            vec![3, 2, 3, 2, 0, 0],
            vec![INT_MIN, INT_MAX, INT_MIN + 1, INT_MAX - 1, 0, -1],
            vec![INT_MAX - 1, INT_MIN + 1, INT_MAX, INT_MIN, 2, 1],
            (-150..150).collect(),
        ]
    }

    fn random(&self, rng: &mut Rng) -> Option<Vec<i64>> {
        let most = if rng.one_in(20) { 60 } else { 12 };
        let count = 1 + rng.below(most);
        Some(ints(rng, count))
    }

    fn simpler(&self, list: &Vec<i64>) -> Vec<Vec<i64>> {
        [shorter(list), flatter(list, 0), smaller(list, 0)].concat()
    }

    fn is_error(&self, list: &Vec<i64>, _: &str) -> bool {
        list.is_empty()
    }

    fn gives_answer(&self, output: &str) -> bool {
        !output.contains(char::is_alphabetic) && output.contains(|letter: char| letter.is_ascii_digit())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::report::State;
    use crate::check::run::Run;
    use crate::exercises::checks::testing::{checked, shrunk};

    #[test]
    fn shrinking_finds_the_smallest_negative_odd_number() {
        let negative_odd = |text: &str| Lists.read(text).unwrap().iter().any(|number| number % 2 == -1);
        assert_eq!(shrunk(&CHECK, "8 -2147483647 3 -6", |case| negative_odd(&case.input)), "-1\n");
    }

    #[test]
    fn trailing_spaces_only_warn() {
        let report = checked(&CHECK, |_, answer| Run::printing(answer.replace('\n', " \n")));
        assert_eq!((report.state, report.warnings.len()), (State::Pass, 1));
        assert_eq!(report.warnings[0].got.mark, Some(11..12));
    }
}
