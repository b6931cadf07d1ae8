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

const CONTRACT: Phrase = phrase!(
    "Write `init`, `rules`, `displaybox` and `endgame` over global boxes, such as `int box[7]`. Xiti's `main` gives `rules` each of the input's rolls, from 1 to 6; a `main` of your own is set aside.",
    "以全域變數（例如 `int box[7]`）寫出 `init`、`rules`、`displaybox` 和 `endgame`。Xiti 的 `main` 會把輸入的點數（1 到 6）逐一傳給 `rules`；你自己的 `main` 不會執行。",
    "以全局变量（例如 `int box[7]`）写出 `init`、`rules`、`displaybox` 和 `endgame`。Xiti 的 `main` 会把输入的点数（1 到 6）逐一传给 `rules`；你自己的 `main` 不会运行。",
);

pub const CHECK: Check = Check::judged::<SixBoxes, Games, BoxWords>(
    CONTRACT,
    include_str!("skeleton.c"),
    include_str!("sample.txt"),
)
.with_scaffold(scaffold);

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
            "輸出逐字詞比較。`Box #` 那一行可以只印一次，也可以每次都印。",
            "输出逐词比较。`Box #` 那一行可以只输出一次，也可以每次都输出。",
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
