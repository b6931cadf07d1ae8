//! A hand's result, the score sheet and the standings.

use yew::prelude::*;

use super::{felt, words};
use crate::exercises::mahjong_table::narration::Names;
use crate::exercises::mahjong_table::report::{Report, WinReport, signed};
use crate::exercises::mahjong_table::sheet::{Cause, Sheet};
use crate::exercises::riichi::carry;
use crate::i18n::{Phrase, Text};
use crate::mahjong::Tile;
use crate::mahjong::game::{Position, SEATS, Scores, Seat, place, words as game_words};
use crate::web::address;
use crate::web::tiles::{self, Drawn};

pub fn hand_name(position: Position) -> Text {
    let round = game_words::round(position);
    if position.honba == 0 { round } else { words::with_honba(round, position.honba) }
}

/// All of a result but its headline.
pub fn result(report: &Report, names: &Names) -> Html {
    let ready = |(seat, waits): &(Seat, Vec<Tile>)| {
        html! { <p class="row">{ words::was_ready(&names[*seat]) }{ tiles::row(waits.iter().copied()) }</p> }
    };
    let winner =
        |win: &WinReport| (report.wins.len() > 1).then(|| html! { <h3>{ names[win.seat].clone() }</h3> });
    html! {
        <div class="mj-result stack">
            { for report.wins.iter().map(|win| html! { <>{winner(win)}{self::win(win)}</> }) }
            { for report.ready.iter().map(ready) }
            <table class="data mj-sheet">
                <thead><tr>{ name_cells(names) }</tr></thead>
                <tbody>
                    <tr>{ for report.changes.map(change_cell) }</tr>
                    <tr class="total">{ score_cells(report.scores) }</tr>
                </tbody>
            </table>
        </div>
    }
}

fn win(win: &WinReport) -> Html {
    let lines = win
        .lines
        .iter()
        .cloned()
        .map(|(name, worth)| html! { <div><dt>{ name }</dt><dd>{ worth }</dd></div> });
    let calculator = address::current().to(carry::POINTS_SLUG).with_input(win.calculator.as_str()).hash();
    let indicators = |label: Phrase, shown: &[Tile]| {
        html! { if !shown.is_empty() { <span>{ label }{ " " }{ tiles::row(shown.iter().copied()) }</span> } }
    };
    html! {
        <>
            <div class="mj-won">
                <span class="mj-row">{ for win.concealed.iter().copied().map(tiles::face) }</span>
                { Drawn::new(win.tile).class("marked").note(Some(words::WINNING_TILE)).html() }
                { felt::melds(&win.melds, win.seat, &|tile| Drawn::new(tile)) }
            </div>
            <p class="row mj-indicators">
                { indicators(words::INDICATORS, &win.indicators) }
                { indicators(words::URA, &win.ura) }
            </p>
            <dl class="mj-yaku">{ for lines }</dl>
            <p class="mj-value">{ win.value.clone() }</p>
            <p>
                { win.payments.clone() }
                { " " }
                <a href={calculator} target="_blank" rel="noopener">{ words::IN_CALCULATOR }</a>
            </p>
        </>
    }
}

/// `hand_heading` is given the number of a hand's row, and the hand's name.
pub fn sheet(sheet: &Sheet, names: &Names, hand_heading: &dyn Fn(usize, Text) -> Html) -> Html {
    let row = |(number, &(cause, changes)): (usize, &(Cause, Option<Scores>))| {
        let heading = match cause {
            Cause::Hand(position) => hand_heading(number, hand_name(position)),
            Cause::HandSoFar => html! { { words::HAND_SO_FAR } },
            Cause::LaterHands => html! { { words::LATER_HANDS } },
            Cause::SticksLeft => html! { { words::STICKS_LEFT } },
        };
        let unfinished = || html! { <td colspan="4">{ words::UNFINISHED }</td> };
        let cells = changes.map_or_else(unfinished, |changes| changes.into_iter().map(change_cell).collect());
        html! { <tr><th scope="row">{ heading }</th>{ cells }</tr> }
    };
    html! {
        <table class="data mj-sheet" aria-label={words::SHEET}>
            <thead><tr><td />{ name_cells(names) }</tr></thead>
            <tbody>
                <tr><th scope="row">{ words::AT_THE_START }</th>{ score_cells(sheet.start) }</tr>
                <>{ for sheet.rows.iter().enumerate().map(row) }</>
                <tr class="total"><th scope="row">{ words::POINTS }</th>{ score_cells(sheet.totals) }</tr>
            </tbody>
        </table>
    }
}

pub fn standings(scores: Scores, names: &Names) -> Html {
    let in_place = |wanted| SEATS.into_iter().find(|&seat| place(scores, seat) == wanted);
    let item = |seat: Seat| html! { <li><span>{ names[seat].clone() }</span><b>{ scores[seat] }</b></li> };
    html! {
        <ol class="mj-standings" aria-label={words::STANDINGS}>
            { for (0..4).filter_map(in_place).map(item) }
        </ol>
    }
}

fn name_cells(names: &Names) -> Html {
    names.iter().map(|name| html! { <th scope="col">{ name.clone() }</th> }).collect()
}

fn score_cells(scores: Scores) -> Html {
    scores.into_iter().map(|score| html! { <td>{ score }</td> }).collect()
}

fn change_cell(change: i32) -> Html {
    html! { <td class={["loss", "level", "gain"][(change.signum() + 1) as usize]}>{ signed(change) }</td> }
}
