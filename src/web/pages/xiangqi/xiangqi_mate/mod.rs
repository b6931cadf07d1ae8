//! The mate solver, and the problems.

use std::rc::Rc;

use yew::prelude::*;

use super::board_modes::{self, BoardModes, Finding, Group, InputKind, LookControls, Mate, MoveList};
use super::number_setting;
use crate::exercises::xiangqi::xiangqi_mate::problems::{PROBLEMS, Problem};
use crate::exercises::xiangqi::xiangqi_mate::{MateSolver, Outcome, words};
use crate::link::Declaration;
use crate::web::board::Picture;
use crate::web::board::look::UsualNotation;
use crate::web::{Page, View, use_lang};
use crate::xiangqi::diagram::{Arrow, Diagram, Tone};
use crate::xiangqi::mate::LONGEST;
use crate::xiangqi::{Move, Notation};

/// For an input that names no limit yet.
const USUAL_LIMIT: u8 = 3;

impl Page for MateSolver {
    const KEYS: &[&[Declaration]] = super::KEYS;

    /// A Chinese reader follows a mate best in Chinese notation.
    fn in_context(page: Html) -> Html {
        UsualNotation { printed: Notation::Iccs, in_chinese: Notation::Chinese }.around(page)
    }

    fn explore(view: &View<Self>) -> Html {
        let setting = number_setting(words::MOST_MOVES, 1..=LONGEST, &view.text, &view.live);
        let outcome = view.answer.as_deref();
        let findings: Rc<[_]> = outcome.map(keys).into_iter().collect();
        html! {
            <BoardModes
                text={view.text.clone()}
                live={view.live.clone()}
                kind={InputKind::Task { usual_number: USUAL_LIMIT }}
                {findings}
                problem={Some(outcome.map_or(Mate::Unknown, mate))}
            >
                { setting }
            </BoardModes>
        }
    }

    fn scene(outcome: &Outcome, ply: &usize) -> Html {
        let game = outcome.main_line().cut_to(*ply);
        let mut diagram = game.diagram(None);
        diagram.attacks(game.position(), game.position().mover());
        html! {
            <div class="xq-table xq-scene">
                <Picture {diagram} />
                <div class="xq-group"><h2>{ words::MAIN_LINE }</h2><MoveList {game} /></div>
            </div>
        }
    }

    fn lesson_tools(_: &Outcome) -> Html {
        html! { <LookControls /> }
    }

    fn extras(_: &View<Self>) -> Html {
        html! { <Problems /> }
    }

    fn figure(input: &str) -> Html {
        super::figure(input)
    }
}

fn mate(outcome: &Outcome) -> Mate {
    outcome.length().map_or(Mate::NoneWithin(outcome.limit), Mate::In)
}

fn keys(outcome: &Outcome) -> Group {
    let finding = |(line, number): (&Vec<Move>, usize)| Finding {
        arrow: Arrow { play: line[0], tone: Tone::Answer, label: number.to_string() },
        badges: vec![words::SEE_LINE],
        line: line.clone(),
    };
    Group { title: outcome.summary(), findings: outcome.lines.iter().zip(1..).map(finding).collect() }
}

/// A component without properties, so that its boards are not drawn again at each edit.
#[component]
fn Problems() -> Html {
    use_lang();
    let card = |(problem, number): (&'static Problem, usize)| {
        html! {
            <li>
                <button data-once="true" onclick={move |_| board_modes::open_problem(problem.input())}>
                    <span aria-hidden="true"><Picture diagram={Diagram::of(problem.setup())} /></span>
                    <b>{ words::problem(number, problem.length) }</b>
                    <span class="muted">{ problem.pattern.name() }</span>
                </button>
            </li>
        }
    };
    html! {
        <section class="card">
            <h2>{ words::PROBLEMS }</h2>
            <p>{ words::RED_MATES }</p>
            <ol class="xq-problems">{ for PROBLEMS.iter().zip(1..).map(card) }</ol>
        </section>
    }
}
