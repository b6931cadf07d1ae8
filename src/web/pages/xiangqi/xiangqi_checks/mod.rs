//! The course's exercise: checks as numbered arrows.

use std::rc::Rc;

use yew::prelude::*;

use super::board_modes::{self, BoardModes, Finding, Group, InputKind, LookControls, finding_label};
use crate::exercises::xiangqi::xiangqi_checks::{Checks, Scene, Survey, Trial, Verdict, words};
use crate::link::Declaration;
use crate::web::board::look::UsualNotation;
use crate::web::board::{Picture, use_look};
use crate::web::{Page, View, use_lang};
use crate::xiangqi::diagram::{Arrow, Tone};
use crate::xiangqi::{Notation, Position};

impl Page for Checks {
    const KEYS: &[&[Declaration]] = super::KEYS;

    fn in_context(page: Html) -> Html {
        UsualNotation { printed: Notation::Points, in_chinese: Notation::Points }.around(page)
    }

    fn explore(view: &View<Self>) -> Html {
        let (text, live) = (view.text.clone(), view.live.clone());
        let findings = view.answer.as_deref().map(groups).unwrap_or_default();
        html! { <BoardModes {text} {live} kind={InputKind::Board} {findings} /> }
    }

    fn scene(survey: &Survey, scene: &Scene) -> Html {
        let side = match &survey.position {
            Ok(position) => {
                html! {
                    <Found position={*position} findings={Rc::from_iter(numbered(survey.found_by(scene)))} />
                }
            }
            Err(faults) => board_modes::fault_list(faults),
        };
        html! { <div class="xq-table xq-scene"><Picture diagram={survey.diagram(scene)} />{ side }</div> }
    }

    fn lesson_tools(_: &Survey) -> Html {
        html! { <LookControls /> }
    }

    fn figure(input: &str) -> Html {
        super::figure(input)
    }
}

fn groups(survey: &Survey) -> Rc<[Group]> {
    let listed: Vec<_> = numbered(survey.listed()).collect();
    let title = if listed.is_empty() { words::NO_CHECKS } else { words::OUTPUT_LINES };
    let lettered =
        survey.indirect().zip(0..).map(|(trial, index)| finding(trial, Tone::Aside, letters(index)));
    let left_out = Group { title: words::LEFT_OUT.into(), findings: lettered.collect() };
    let aside = (!left_out.findings.is_empty()).then_some(left_out);
    [Group { title: title.into(), findings: listed }].into_iter().chain(aside).collect()
}

fn numbered<'a>(trials: impl Iterator<Item = &'a Trial>) -> impl Iterator<Item = Finding> {
    trials.zip(1_usize..).map(|(trial, number)| finding(trial, Tone::Answer, number.to_string()))
}

/// a to z, then aa to zz.
fn letters(index: u8) -> String {
    char::from(b'a' + index % 26).to_string().repeat(1 + usize::from(index / 26))
}

fn finding(trial: &Trial, tone: Tone, label: String) -> Finding {
    let sort = match trial.verdict {
        Verdict::Discovers(_) => Some(words::DISCOVERED),
        Verdict::Screens(_) => Some(words::NEW_SCREEN),
        Verdict::Faces => Some(words::ONLY_IN_COURSE),
        _ => None,
    };
    let badges = sort.into_iter().chain(trial.is_mate.then_some(words::MATE)).collect();
    Finding { arrow: Arrow { play: trial.play, tone, label }, badges, line: vec![trial.play] }
}

#[derive(Properties, PartialEq)]
struct FoundProps {
    position: Position,
    findings: Rc<[Finding]>,
}

#[component]
fn Found(FoundProps { position, findings }: &FoundProps) -> Html {
    use_lang();
    let look = use_look();
    let rows = findings.iter().map(
        |finding| html! { <li><span class="appear">{ finding_label(finding, position, look) }</span></li> },
    );
    html! {
        <div class="xq-group">
            <h2>{ words::OUTPUT_LINES }</h2>
            if findings.is_empty() {
                <p class="muted">{ words::NONE_YET }</p>
            } else {
                <ol class="xq-findings">{ for rows }</ol>
            }
        </div>
    }
}
