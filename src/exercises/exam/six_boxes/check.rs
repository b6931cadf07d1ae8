//! How a program is checked: its functions play the input's rolls.

use super::SixBoxes;
use crate::check::Range;
use crate::check::compare::{Comparison, Difference};
use crate::check::rows::{self, within};
use crate::check::simplify::{shorter, smaller, sorted};
use crate::compiler::Scaffold;
use crate::exercises::checks::Check;
use crate::i18n::{Phrase, Text, phrase};
use crate::random::Rng;

const DUTY: Phrase = phrase!(
    "Write `init`, `rules`, `displaybox` and `endgame` over global boxes, such as `int box[7]`. `init` fills the boxes, `rules` plays one roll, and `endgame` returns 1 once a box is negative, or else 0. Xiti's `main` calls them; a `main` of your own is set aside.",
    "用全域陣列（例如 `int box[7]`）存放六個格子，寫出 `init`、`rules`、`displaybox` 和 `endgame`：`init` 設定初始值，`rules` 處理一次擲骰，`endgame` 在有格子變成負數時回傳 1，否則回傳 0。Xiti 的 `main` 會呼叫它們；你自己的 `main` 不會執行。",
    "用全局数组（例如 `int box[7]`）存放六个格子，写出 `init`、`rules`、`displaybox` 和 `endgame`：`init` 设置初始值，`rules` 处理一次掷骰，`endgame` 在有格子变成负数时返回 1，否则返回 0。Xiti 的 `main` 会调用它们；你自己的 `main` 不会运行。",
);

const INPUT: Phrase = phrase!(
    "One line of rolls, each from 1 to 6. There may be none. `main` reads them, and gives each to `rules`.",
    "一行骰子點數，每個都在 1 到 6 之間，也可能一個都沒有。`main` 會讀入並逐一傳給 `rules`。",
    "一行骰子点数，每个都在 1 到 6 之间，也可能一个都没有。`main` 会读入并逐一传给 `rules`。",
);

const OUTPUT: Phrase = phrase!(
    "`displaybox` prints a `Box # :` row and a `Value :` row, three columns to a number. The `Box #` row may be left out after the first.\n`main` prints each roll, and last who has won or is to roll.",
    "`displaybox` 印出 `Box # :` 和 `Value :` 兩行，每個數佔三格；`Box #` 那一行可以只印第一次。\n`main` 會印出每次擲出的點數，最後印出誰贏了或輪到誰。",
    "`displaybox` 输出 `Box # :` 和 `Value :` 两行，每个数占三列；`Box #` 那一行可以只输出第一次。\n`main` 会输出每次掷出的点数，最后输出谁赢了或轮到谁。",
);

pub const CHECK: Check = Check::judged::<SixBoxes, Games, BoxWords>(
    INPUT,
    include_str!("skeleton.c"),
    [include_str!("sample.txt"), include_str!("sample.out")],
)
.with_scaffold(scaffold)
.with_duty(DUTY)
.with_output(OUTPUT)
.with_signs(super::signs::SIGNS);

/// The exam's own `main` rolls the die itself, so it cannot play an input.
fn scaffold() -> Scaffold {
    Scaffold::harnessed(include_str!("main.c"), Vec::new())
}

#[derive(Default)]
struct Games;

impl Range for Games {
    type Input = Vec<i64>;

    fn write(&self, rolls: &Vec<i64>) -> String {
        rows::write_line(rolls)
    }

    fn read(&self, text: &str) -> Option<Vec<i64>> {
        rows::read_line(text)
    }

    fn admits(&self, rolls: &Vec<i64>) -> bool {
        within(rolls, 1..=6)
    }

    fn corners(&self) -> Vec<Vec<i64>> {
        let each_box = (1..=6).flat_map(|roll| [vec![roll], vec![roll; 3]]);
        let long = (1..=6).cycle().take(30).collect();
        each_box.chain([vec![], long]).collect()
    }

    /// A game that takes back some losing rolls, to last longer than most.
    fn random(&self, rng: &mut Rng) -> Option<Vec<i64>> {
        let (mut boxes, mut rolls) = ([2; 6], Vec::new());
        let (care, most) = (1 + rng.below(6), 1 + rng.below(40));
        while rolls.len() < most {
            let at = rng.below(6);
            let neighbours = [(at + 5) % 6, (at + 1) % 6];
            let loses = neighbours.iter().any(|side| boxes[*side] == 0);
            if loses && !rng.one_in(care) {
                continue;
            }
            rolls.push(at as i64 + 1);
            if loses {
                break;
            }
            boxes[at] += 2;
            neighbours.iter().for_each(|side| boxes[*side] -= 1);
        }
        Some(rolls)
    }

    fn simpler(&self, rolls: &Vec<i64>) -> Vec<Vec<i64>> {
        let beginnings = (0..rolls.len()).map(|length| rolls[..length].to_vec()).collect();
        [beginnings, shorter(rolls), smaller(rolls, 1), sorted(rolls)].concat()
    }
}

/// The exam's `displaybox` prints the row of box numbers every time; the exercise prints it once.
#[derive(Default)]
struct BoxWords;

impl Comparison for BoxWords {
    fn explanation(&self) -> Text {
        Text::of(phrase!(
            "Output is compared word by word. The `Box #` row may be printed once or every time.",
            "輸出以空白分隔，逐項比對。`Box #` 那一行可以只印一次，也可以每次都印。",
            "输出按空白分隔，逐项比较。`Box #` 那一行可以只输出一次，也可以每次都输出。",
        ))
    }

    fn difference(&self, _: &str, expected: &str, got: &str) -> Option<Difference> {
        Difference::between(expected, got, box_words)
    }
}

fn box_words(text: &str) -> Vec<&str> {
    let mut lines = text.lines().filter(|line| !line.trim().is_empty());
    let heading = lines.next().unwrap_or_default().split_whitespace();
    let rest = lines.map(str::split_whitespace).filter(|words| !words.clone().eq(heading.clone()));
    heading.clone().chain(rest.flatten()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::compare::testing::{marks, pair, takes_any_output};

    #[test]
    fn the_row_of_box_numbers_may_repeat() {
        let game = "Box # : 1\nValue : 2\nRoll\nValue : 4\n";
        assert_eq!(marks(&BoxWords, game, "Box # : 1\nValue : 2\nRoll\nBox # :  1\nValue :  4\n"), None);
        assert_eq!(marks(&BoxWords, game, "Box # : 0\nValue : 2\n"), pair("1", "0"));
        takes_any_output(&BoxWords, game);
    }
}
