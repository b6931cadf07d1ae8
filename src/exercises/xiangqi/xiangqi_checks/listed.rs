//! Compares lists of moves. One that exposes Red's own general may be listed or not.

use super::{Checks, Survey, Trial, line};
use crate::check::compare::{Comparison, Difference, Words};
use crate::exercises::{Exercise, Untraced};
use crate::i18n::{Text, phrase};
use crate::input::Reader;

pub fn survey(input: &str) -> Option<Survey> {
    let setup = Checks::parse(&mut Reader::new(input, Checks::TRANSCRIPT)).ok()?;
    Some(Checks::solve(setup, &mut Untraced))
}

#[derive(Default)]
pub struct MoveList;

fn plain(text: &str) -> String {
    text.split_whitespace().collect()
}

/// The answer with those of the risky moves that the output has.
fn widened(input: &str, got: &str) -> Option<String> {
    let (survey, got) = (survey(input)?, plain(got));
    let is_printed = |trial: &&Trial| got.contains(&plain(&line(0, trial))[2..]);
    let extra: Vec<_> = survey.risky().filter(is_printed).collect();
    let listed: Vec<_> =
        survey.trials.iter().filter(|trial| trial.is_listed() || extra.contains(trial)).collect();
    let lines: String = listed.iter().zip(1..).map(|(trial, number)| line(number, trial) + "\n").collect();
    (!extra.is_empty()).then(|| format!("{lines}{}\n", listed.len()))
}

impl Comparison for MoveList {
    fn explanation(&self) -> Text {
        Text::of(phrase!(
            "Output is compared word by word. A check that exposes your own general may be listed or left out.",
            "輸出以空白分隔，逐項比對。將軍後會讓己方的帥受到攻擊的走法，列不列出都可以。",
            "输出按空白分隔，逐项比较。将军后会让己方的帅受到攻击的走法，列不列出都可以。",
        ))
    }

    fn difference(&self, input: &str, expected: &str, got: &str) -> Option<Difference> {
        let difference = Words.difference(input, expected, got)?;
        widened(input, got)
            .is_none_or(|answer| Words.difference(input, &answer, got).is_some())
            .then_some(difference)
    }

    fn remark(&self, input: &str, expected: &str, got: &str) -> Option<(Text, Difference)> {
        let remark = phrase!(
            "This lists a check that leaves Red's own general under attack, or facing Black's. Real play forbids it. The handout does not say, so Xiti accepts it.",
            "這裡列出的某一步將軍，會讓紅帥自己被攻擊或與黑將照面。實際對局不允許這樣走；作業沒有規定，所以 Xiti 接受。",
            "这里列出的某一步将军，会让红帅自己被攻击或与黑将照面。实际对局不允许这样走；作业没有规定，所以 Xiti 接受。",
        );
        Some((remark.into(), Words.difference(input, expected, got)?))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Red's chariot on (2,3) is pinned to its general.
    const PINNED: &str = "5k3/9/9/3r5/9/9/9/3R5/9/3K5 w";

    #[test]
    fn a_pinned_pieces_check_is_a_note_but_no_other_move_is() {
        let verdict = |got| {
            (MoveList.difference(PINNED, "0\n", got).is_none(), MoveList.remark(PINNED, "0\n", got).is_some())
        };
        assert_eq!(verdict("0\n"), (true, false));
        assert_eq!(verdict("1) Move Chariot from (2,3) to (2,5)\n1\n"), (true, true));
        assert!(!verdict("1) Move Chariot from (2,3) to (2,5)\n0\n").0);
        assert!(!verdict("1) Move Chariot from (2,3) to (2,4)\n1\n").0);
    }
}
