use proptest::collection::vec;

use super::form::Action;
use super::*;
use crate::exercises::{contract, solve};
use crate::i18n::Lang;
use crate::testing::{damaged, for_all};

fn refusal(text: &str) -> Refusal {
    solve::<Histogram>(text, false).err().unwrap()
}

#[test]
fn keeps_the_contract() {
    contract::holds::<Histogram>();
}

#[test]
#[cfg(not(target_arch = "wasm32"))]
fn the_listing_agrees() {
    contract::listing_agrees::<Histogram>(&contract::inputs::<Histogram>(60));
}

#[test]
fn each_column_holds_one_star_for_each_vote() {
    for_all(200, vec(vec(1..=SCORES, 1..=MOST_VOTES), 1..=MOST_GROUPS), |groups| {
        let votes = groups.iter().map(|scores| scores.iter().map(usize::to_string).collect());
        let output =
            solve::<Histogram>(&FormState { groups: votes.collect() }.text(), false).unwrap().0.output;
        let charts: Vec<_> = output.split_terminator("1 2 3 4 5\n").collect();
        assert_eq!(charts.len(), groups.len());
        for (chart, scores) in charts.iter().zip(&groups) {
            assert!(chart.lines().all(|row| row.ends_with('*')));
            for score in 1..=SCORES {
                let column =
                    chart.lines().rev().take_while(|row| row.chars().nth(2 * score - 2) == Some('*'));
                assert_eq!(column.count(), scores.iter().filter(|vote| **vote == score).count());
            }
        }
    });
}

#[test]
fn the_largest_input_keeps_every_step() {
    let text = format!("9\n{}", format!("20\n{}\n", "3 ".repeat(20)).repeat(9));
    assert!(solve::<Histogram>(&text, true).unwrap().0.steps.iter().all(|step| step.skipped == 0));
}

#[test]
fn refusals_name_the_group_and_the_vote() {
    let message = refusal("2\n1\n1\n3\n1 6 2").text();
    assert!(
        message
            .in_lang(Lang::En)
            .starts_with("line 5, word 2: “6” is out of range. Expected score 2 of 3 in group 2")
    );
    assert!(refusal("2\n0\n1\n5").unfinished && refusal("1\n3\n1 2").unfinished);
    assert!(!refusal("1\n21").unfinished);
}

#[test]
fn a_pasted_chart_is_set_aside() {
    let (solution, _) = solve::<Histogram>("1\n1\n5\n        *\n1 2 3 4 5\n", false).unwrap();
    assert_eq!((solution.output.as_str(), solution.notes.len()), ("        *\n1 2 3 4 5\n", 1));
}

#[test]
fn a_click_keeps_every_typed_vote_and_mends_the_counts() {
    let vote =
        |text| FormState::read(text).and_then(|state| state.after(Action::Vote { group: 0, score: 5 }));
    assert_eq!(vote("").unwrap(), "1\n1\n5\n");
    assert_eq!(vote("2\n2\n1 x").unwrap(), "2\n3\n1 x 5\n0\n");
    assert_eq!(vote("1\n1\n1 2 3").unwrap(), "1\n4\n1 2 3 5\n");
    assert_eq!(vote("ten\n1\n1"), None);
}

#[test]
fn a_press_on_what_has_gone_does_nothing() {
    let state = FormState::read("2\n1\n3\n1\n4").unwrap();
    assert_eq!(state.after(Action::RemoveGroup(0)).unwrap(), "1\n1\n4\n");
    assert_eq!(state.after(Action::TakeBack { group: 1, score: 4 }).unwrap(), "2\n1\n3\n0\n");
    let gone = [
        Action::RemoveGroup(2),
        Action::Vote { group: 2, score: 1 },
        Action::TakeBack { group: 0, score: 4 },
    ];
    assert_eq!(gone.map(|action| state.after(action)), [None, None, None]);
    assert_eq!(FormState::read("1\n1\n3").unwrap().after(Action::RemoveGroup(0)), None);
}

#[test]
fn a_draft_reads_back_what_it_writes() {
    for_all(300, damaged(contract::inputs::<Histogram>(5)), |text| {
        let state = FormState::read(&text);
        if let Ok((solution, _)) = solve::<Histogram>(&text, false)
            && solution.notes.is_empty()
        {
            assert_eq!(solve::<Histogram>(&state.unwrap().text(), false).unwrap().0.output, solution.output);
        }
    });
}
