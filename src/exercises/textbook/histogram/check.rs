//! How a program is checked: on groups of scores, over the whole range.

use super::Histogram;
use crate::check::Range;
use crate::check::compare::Lines;
use crate::check::rows::{self, Rows, all_within};
use crate::check::simplify::{flatter, shorter, smaller, sorted, with};
use crate::exercises::checks::Check;
use crate::i18n::{Phrase, phrase};
use crate::random::Rng;

const INPUT: Phrase = phrase!(
    "A line with the number of groups, 1 to 9. Then two lines for each group: its number of votes n (1 to 20), and n scores from 1 to 5.",
    "第一行是組數（1 到 9）。接著每組兩行：先是票數 n（1 到 20），再來是 n 個 1 到 5 的分數。",
    "第一行是组数（1 到 9）。接下来每组两行：先是票数 n（1 到 20），然后是 n 个 1 到 5 的分数。",
);

pub const CHECK: Check = Check::judged::<Histogram, Surveys, Lines>(
    INPUT,
    include_str!("skeleton.c"),
    [include_str!("sample.txt"), include_str!("sample.out")],
)
.with_bug(include_str!("bug.c"))
.with_clues("1 2 3 4 5|\"*|'*'|score|打分|调查|調查")
.with_signs(super::signs::SIGNS);

#[derive(Default)]
struct Surveys;

type Groups = Vec<Vec<i64>>;

/// The lines of the input, counts included.
fn survey(groups: &[Vec<i64>]) -> Rows {
    let lines = groups.iter().flat_map(|scores| [vec![scores.len() as i64], scores.clone()]);
    [vec![groups.len() as i64]].into_iter().chain(lines).collect()
}

impl Range for Surveys {
    type Input = Groups;

    fn write(&self, groups: &Groups) -> String {
        rows::write(&survey(groups))
    }

    fn read(&self, text: &str) -> Option<Groups> {
        let rows = rows::read(text)?;
        let groups: Groups = rows.iter().skip(2).step_by(2).cloned().collect();
        (survey(&groups) == rows).then_some(groups)
    }

    fn admits(&self, groups: &Groups) -> bool {
        (1..=9).contains(&groups.len())
            && groups.iter().all(|scores| (1..=20).contains(&scores.len()))
            && all_within(groups, 1..=5)
    }

    fn corners(&self) -> Vec<Groups> {
        let alike = (1..=5).flat_map(|score| [vec![vec![score]], vec![vec![score; 20]]]);
        let mixed = [
            vec![vec![1, 2, 3, 4, 5]],
            vec![vec![3; 4], vec![3]],
            vec![vec![5], vec![1; 4]],
            (1..=9).rev().map(|count| (1..=5).cycle().take(2 * count + 2).collect()).collect(),
        ];
        alike.chain(mixed).collect()
    }

    fn random(&self, rng: &mut Rng) -> Option<Groups> {
        let count = if rng.one_in(10) { rng.range(4..=9) } else { rng.range(1..=3) };
        let group = |_| {
            let liked: Vec<_> = (0..2 + rng.below(9)).map(|_| rng.range(1..=5)).collect();
            (0..rng.range(1..=20)).map(|_| *rng.pick(&liked)).collect()
        };
        Some((0..count).map(group).collect())
    }

    fn simpler(&self, groups: &Groups) -> Vec<Groups> {
        let mut found = shorter(groups);
        for (at, scores) in groups.iter().enumerate() {
            let changed = [shorter(scores), flatter(scores, 1), smaller(scores, 1), sorted(scores)];
            found.extend(changed.into_iter().flatten().map(|scores| with(groups, at, scores)));
        }
        found
    }
}
