use super::*;
use crate::exercises::Untraced;
use crate::exercises::{contract, solve};
use crate::testing::for_all;

fn survey(text: &str) -> std::rc::Rc<Survey> {
    solve::<Checks>(text, false).unwrap().1.answer
}

fn verdict(text: &str, iccs: &str) -> Verdict {
    survey(text).trials.iter().find(|trial| trial.play.iccs() == iccs).unwrap().verdict
}

fn at(row: i32, column: i32) -> Point {
    Point::new(row, column).unwrap()
}

#[test]
fn keeps_the_contract() {
    contract::holds::<Checks>();
}

#[test]
fn each_mistake_s_board_shows_what_its_words_say() {
    let board = |index: usize| words::GUIDE.mistakes[index].input;
    assert_eq!(verdict(board(0), "c5d7"), Verdict::Falls(Obstacle::Leg(at(8, 3))));
    assert_eq!(verdict(board(1), "e5e4"), Verdict::Falls(Obstacle::NoScreen(at(9, 4))));
    assert!(matches!(verdict(board(2), "d6f7"), Verdict::Refused(Obstacle::Exposed(..))));
    assert_eq!(verdict(board(3), "e2c4"), Verdict::Discovers(at(1, 4)));
    assert!(matches!(survey(board(4)).position.as_ref().unwrap_err()[..], [Fault::DoubledSoldiers(..)]));
}

#[test]
fn only_the_last_sample_is_invalid() {
    let valid: Vec<_> =
        words::GUIDE.samples.iter().map(|sample| survey(sample.input).position.is_ok()).collect();
    assert_eq!(valid, [true, true, true, false]);
}

#[test]
fn new_screens_and_mates_are_told_apart_from_the_list() {
    let board = "3aka3/9/9/9/1C7/4C4/9/9/8R/3K5";
    assert_eq!(verdict(board, "b5e5"), Verdict::Screens(at(4, 4)));
    let mates: Vec<_> =
        survey(board).trials.iter().filter(|trial| trial.is_mate).map(|t| t.play.iccs()).collect();
    assert_eq!(mates, ["b5e5"]);
}

#[test]
fn listed_and_indirect_checks_together_are_all_the_checks() {
    for_all(200, 0..u64::MAX, |seed| {
        let survey = Checks::solve(Setup::random(&mut Rng::new(seed), 18), &mut Untraced);
        let position = survey.position.as_ref().unwrap();
        let checks = position.moves().into_iter().filter(|play| position.after(*play).is_check()).count();
        let direct = survey.listed().filter(|trial| trial.verdict == Verdict::Check).count();
        assert_eq!(direct + survey.indirect().count(), checks);
    });
}

#[test]
fn a_pasted_answer_is_set_aside() {
    let board = words::GUIDE.samples[0].input;
    let output = solve::<Checks>(board, false).unwrap().0.output;
    let pasted = solve::<Checks>(&format!("$ ./hw0404\n{board}{output}"), false).unwrap().0;
    assert_eq!((pasted.output, pasted.notes.len()), (output, 2));
}

#[test]
fn the_picture_marks_the_blocked_leg_and_the_list_grows_to_the_output() {
    use crate::xiangqi::diagram::Mark;
    let survey = survey(words::GUIDE.mistakes[0].input);
    let index = survey.trials.iter().position(|trial| trial.play.iccs() == "c5d7").unwrap();
    assert!(survey.diagram(&Scene::Trial(index)).marks.contains(&(at(8, 3), Mark::InTheWay)));
    for input in contract::inputs::<Checks>(5) {
        let (_, lesson) = solve::<Checks>(&input, true).unwrap();
        lesson.scenes.iter().for_each(|scene| drop(lesson.answer.diagram(scene)));
        let found: Vec<_> = lesson.scenes.iter().map(|scene| lesson.answer.found_by(scene).count()).collect();
        assert!(found.is_sorted() && found.last() == Some(&lesson.answer.listed().count()), "{found:?}");
    }
}
