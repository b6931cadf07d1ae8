use super::coach::{Advice, Coach};
use super::problems::PROBLEMS;
use super::*;
use crate::exercises::{contract, solve};
use crate::i18n::Lang;
use crate::jobs::Job;
use crate::xiangqi::Pattern;

fn advice(game: &Game, length: u8) -> Option<Advice> {
    Coach::new(game, length).map(|coach| coach.run(&mut |_| ()))
}

#[test]
fn keeps_the_contract() {
    contract::holds::<MateSolver>();
}

#[test]
fn each_problem_has_one_key_its_stated_length_and_its_pattern() {
    for problem in PROBLEMS {
        let outcome = solve::<MateSolver>(&problem.input(), false).unwrap().1.answer;
        let found = (outcome.length(), outcome.lines.len(), Pattern::of(outcome.main_line().position()));
        assert_eq!(found, (Some(problem.length), 1, Some(problem.pattern)), "{}", problem.input());
    }
}

#[test]
fn the_problems_cover_every_length_and_pattern() {
    let lengths: std::collections::BTreeSet<_> = PROBLEMS.iter().map(|problem| problem.length).collect();
    let patterns: std::collections::BTreeSet<_> =
        PROBLEMS.iter().map(|problem| problem.pattern as u8).collect();
    assert!(PROBLEMS.len() >= 20 && lengths.into_iter().eq(1..=5) && patterns.len() == 7);
}

#[test]
fn following_the_hints_mates_on_the_last_move_allowed() {
    for problem in PROBLEMS {
        let mut game = Game::new(Position::new(&problem.setup()).unwrap(), []);
        while let Some(Advice::Hint(play) | Advice::Reply(play)) = advice(&game, problem.length) {
            game = game.with(play);
        }
        assert!(!game.position().has_move());
        assert_eq!(game.moves().len(), 2 * usize::from(problem.length) - 1);
    }
}

#[test]
fn every_wrong_first_move_is_refuted() {
    for problem in PROBLEMS.iter().filter(|problem| problem.length <= 3) {
        let start = Game::new(Position::new(&problem.setup()).unwrap(), []);
        let Some(Advice::Hint(key)) = advice(&start, problem.length) else { panic!("no hint") };
        for wrong in start.position().moves().into_iter().filter(|play| *play != key) {
            let Some(Advice::Reply(reply)) = advice(&start.with(wrong), problem.length) else {
                panic!("no reply")
            };
            assert!(matches!(
                advice(&start.with(wrong).with(reply), problem.length),
                None | Some(Advice::Escaped)
            ));
        }
    }
}

#[test]
fn an_invalid_position_is_refused_with_its_faults() {
    let refusal = solve::<MateSolver>("\n4k4/9/9/9/9/9/9/9/9/4K4 w\n1", false).err().unwrap().text();
    assert_eq!(
        refusal.in_lang(Lang::En),
        "line 2: The generals on (0,4) and (9,4) face each other with nothing in between."
    );
}
