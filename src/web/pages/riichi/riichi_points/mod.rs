//! The full calculator: a hand picked tile by tile, and the working of its score.

mod editor;
mod hints;
mod rack;
mod situation;

use yew::prelude::*;

use super::{controls, hand, words};
use crate::exercises::riichi::riichi_points::sheet::{self, Row, Section};
use crate::exercises::riichi::riichi_points::{Answer, RiichiPoints, Typed};
use crate::exercises::riichi::{carry, layout};
use crate::i18n::Text;
use crate::link::Declaration;
use crate::mahjong::Score;
use crate::web::{Page, View};

impl Page for RiichiPoints {
    const KEYS: &[&[Declaration]] = &[super::draft::KEYS];

    fn explore(view: &View<Self>) -> Html {
        html! {
            <div class="stack">
                <editor::Editor ..view.clone() />
                if let Some(answer) = &view.answer { { result(answer) } }
            </div>
        }
    }

    fn scene(answer: &Answer, &written: &usize) -> Html {
        let lit = written.checked_sub(1).map(|last| answer.sheet[last].lit).filter(|&lit| lit != 0);
        html! {
            <div class="stack riichi-scene">
                { hand::whole(&answer.parts, lit) }
                { working(&answer.sheet, Some(written)) }
            </div>
        }
    }

    fn figure(input: &str) -> Html {
        rack::figure(&Typed::hand_in(input))
    }
}

fn result(answer: &Answer) -> Html {
    let in_course = carry::to_course(answer);
    let other = |score: &Score| {
        let names = Text::list(score.lines().map(|(name, _)| name));
        let names = if score.has_yaku() { names } else { words::NO_YAKU.into() };
        html! {
            <li>
                <div>
                    <p><b>{ worth(score) }</b></p>
                    <p class="muted">{ words::noted(sheet::wait_name(score.reading.wait()), names) }</p>
                </div>
                { hand::whole(&layout::parts(&score.reading, &answer.hand.concealed), None) }
            </li>
        }
    };
    html! {
        <section class="stack riichi-result">
            <h2>{ worth(&answer.scores[0]) }</h2>
            { hand::whole(&answer.parts, None) }
            { working(&answer.sheet, None) }
            if answer.scores.len() > 1 {
                <h3>{ words::OTHER_READINGS }</h3>
                <ul class="riichi-lines">{ for answer.scores[1..].iter().map(other) }</ul>
            }
            { controls::carry(carry::COURSE_SLUG, in_course, words::TO_COURSE, words::TO_COURSE_CAVEAT) }
        </section>
    }
}

fn worth(score: &Score) -> Text {
    if score.has_yaku() {
        words::worth(sheet::summary(score), score.winnings())
    } else {
        sheet::summary(score)
    }
}

/// Three tables side by side. A lesson shows the first `written` rows, and keeps room for the rest.
fn working(rows: &[Row], written: Option<usize>) -> Html {
    let line = |(at, row): (usize, &Row)| {
        let class = classes!(
            row.is_total.then_some("total"),
            written.is_some_and(|written| at >= written).then_some("unwritten"),
            (written == Some(at + 1)).then_some("current"),
        );
        let explains = written.is_none() && (!row.is_total || rows.len() == 1);
        html! {
            <tr {class}>
                <th scope="row">{ row.name.clone() }if explains { <small>{ row.why.clone() }</small> }</th>
                <td>{ row.value }</td>
            </tr>
        }
    };
    let sections = [(Section::Yaku, words::YAKU), (Section::Fu, words::FU), (Section::Points, words::POINTS)];
    let tables = sections
        .into_iter()
        .filter(|(section, _)| rows.iter().any(|row| row.section == *section))
        .map(|(section, name)| {
            let lines = rows.iter().enumerate().filter(|(_, row)| row.section == section).map(line);
            html! { <table><caption>{ name }</caption><tbody>{ for lines }</tbody></table> }
        });
    html! { <div class="riichi-working">{ for tables }</div> }
}
