//! The moves that a page has found, as a list whose numbers are those on the board's arrows.

use yew::prelude::*;

use super::play_out;
use crate::i18n::{Phrase, Text};
use crate::web::board;
use crate::xiangqi::diagram::{Arrow, Look, Tone};
use crate::xiangqi::{Move, Position};

/// More side notes than this would bury the answer, so each is then drawn only when pointed at.
const MOST_ASIDES: usize = 4;

#[derive(PartialEq)]
pub struct Group {
    pub title: Text,
    pub findings: Vec<Finding>,
}

#[derive(PartialEq)]
pub struct Finding {
    pub arrow: Arrow,
    pub badges: Vec<Phrase>,
    /// What choosing it plays, beginning with the arrow's move.
    pub line: Vec<Move>,
}

pub(super) fn arrows(groups: &[Group], pointed: Option<Move>) -> Vec<Arrow> {
    let all = || groups.iter().flat_map(|group| &group.findings).map(|finding| &finding.arrow);
    if let Some(arrow) = all().find(|arrow| Some(arrow.play) == pointed) {
        return vec![arrow.clone()];
    }
    let has_room = all().filter(|arrow| arrow.tone == Tone::Aside).count() <= MOST_ASIDES;
    all().filter(|arrow| has_room || arrow.tone != Tone::Aside).rev().cloned().collect()
}

pub(super) fn lists(
    groups: &[Group],
    position: &Position,
    look: Look,
    point_at: &Callback<Option<Move>>,
) -> Html {
    let row = |finding: &Finding| {
        let pointing = |at: Option<Move>| point_at.reform(move |()| at);
        let (enter, leave) = (pointing(Some(finding.arrow.play)), pointing(None));
        let (line, is_legal) = (finding.line.clone(), position.is_legal(finding.arrow.play));
        let onclick = move |_| {
            if is_legal {
                play_out(&line, 1);
            }
        };
        html! {
            <li>
                <button
                    class="quiet"
                    {onclick}
                    onmouseenter={enter.reform(|_| ())}
                    onmouseleave={leave.reform(|_| ())}
                    onfocus={enter.reform(|_| ())}
                    onblur={leave.reform(|_| ())}
                >
                    { finding_label(finding, position, look) }
                </button>
            </li>
        }
    };
    let group = |Group { title, findings }: &Group| {
        html! {
            <div class="xq-group">
                <h2>{ title.clone() }</h2>
                if !findings.is_empty() { <ol class="xq-findings">{ for findings.iter().map(row) }</ol> }
            </div>
        }
    };
    groups.iter().map(group).collect()
}

pub fn finding_label(Finding { arrow, badges, .. }: &Finding, position: &Position, look: Look) -> Html {
    html! {
        <>
            <b class={classes!("xq-number", (arrow.tone == Tone::Aside).then_some("aside"))}>
                { arrow.label.clone() }
            </b>
            if let Some(piece) = position.piece(arrow.play.from) {
                { board::piece(piece, look) }
                <span class="unseen">{ Text::of(piece) }</span>
            }
            <span>
                { look.notation.write(position, arrow.play, look.lang) }
            </span>
            { for badges.iter().map(|badge| html! { <span class="badge">{*badge}</span> }) }
        </>
    }
}
