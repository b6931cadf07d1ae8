//! An event as one line of a log, with `type` first as people expect to read it.

use serde_json::json;

use super::{HONOURS, call_name, reason_name};
use crate::mahjong::Tile;
use crate::mahjong::game::{Call, CallKind, Event, Game, Length, Outcome, Position, Seat};

/// `game` is the state just after the event; it supplies `deltas` and the final `scores`.
pub fn write(event: &Event, game: &Game) -> String {
    let outcome = game.hand.as_ref().and_then(|hand| hand.outcome.as_ref());
    let deltas = || json!(outcome.map(Outcome::last_payments));
    let (name, fields) = match event {
        Event::StartGame { names, length } => {
            let first = if *length == Length::East { 4 } else { 0 };
            ("start_game", format!(r#","names":{},"kyoku_first":{first},"aka_flag":true"#, json!(names)))
        }
        Event::Deal(deal) => {
            let Position { dealer, honba, sticks, .. } = deal.position;
            let (wind, number) = (deal.position.wind().letter(), deal.position.number());
            let round = format!(r#","bakaze":"{wind}","kyoku":{number},"honba":{honba},"kyotaku":{sticks}"#);
            let (scores, marker) = (json!(game.scores), quoted(deal.indicator));
            let hands = deal.hands.map(|hand| list(&hand)).join(",");
            let rest =
                format!(r#","oya":{dealer},"scores":{scores},"dora_marker":{marker},"tehais":[{hands}]"#);
            ("start_kyoku", round + &rest)
        }
        Event::Draw { seat, tile } => ("tsumo", format!(r#","actor":{seat},"pai":{}"#, quoted(*tile))),
        Event::Discard { seat, tile, just_drawn } => {
            ("dahai", format!(r#","actor":{seat},"pai":{},"tsumogiri":{just_drawn}"#, quoted(*tile)))
        }
        Event::Call { seat, call } => (call_name(call.kind), call_fields(*seat, call)),
        Event::Indicator(tile) => ("dora", format!(r#","dora_marker":{}"#, quoted(*tile))),
        Event::Riichi(seat) => ("reach", format!(r#","actor":{seat}"#)),
        Event::RiichiAccepted(seat) => ("reach_accepted", format!(r#","actor":{seat}"#)),
        Event::Win { seat, from, tile, ura } => {
            let tile = tile.map(|tile| format!(r#","pai":{}"#, quoted(tile))).unwrap_or_default();
            let (ura, deltas) = (list(ura), deltas());
            (
                "hora",
                format!(r#","actor":{seat},"target":{from}{tile},"ura_markers":{ura},"deltas":{deltas}"#),
            )
        }
        Event::NoWinner(reason) => {
            let reason = reason.map(|reason| format!(r#","reason":"{}""#, reason_name(reason)));
            ("ryukyoku", format!(r#"{},"deltas":{}"#, reason.unwrap_or_default(), deltas()))
        }
        Event::EndHand => ("end_kyoku", String::new()),
        Event::EndGame => ("end_game", format!(r#","scores":{}"#, json!(game.scores))),
    };
    format!("{{\"type\":\"{name}\"{fields}}}\n")
}

fn call_fields(seat: Seat, call: &Call) -> String {
    let (tile, with) = (quoted(call.tile), list(&call.with));
    match call.kind {
        CallKind::ClosedKan => format!(r#","actor":{seat},"consumed":{}"#, list(&call.spent())),
        CallKind::AddedKan => format!(r#","actor":{seat},"pai":{tile},"consumed":{with}"#),
        _ => format!(r#","actor":{seat},"target":{},"pai":{tile},"consumed":{with}"#, call.from),
    }
}

fn quoted(tile: Tile) -> String {
    if tile.is_honour() {
        return ["\"", HONOURS[usize::from(tile.number() - 1)], "\""].concat();
    }
    format!("\"{}{}{}\"", tile.number(), tile.suit().letter(), if tile.is_red() { "r" } else { "" })
}

fn list(tiles: &[Tile]) -> String {
    format!("[{}]", tiles.iter().map(|&tile| quoted(tile)).collect::<Vec<_>>().join(","))
}
