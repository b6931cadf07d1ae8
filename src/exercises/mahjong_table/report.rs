//! A finished hand, put into words for the result dialog and the score sheet.

use serde::{Deserialize, Serialize};

use super::narration::Names;
use crate::i18n::{Text, phrases};
use crate::mahjong::Tile;
use crate::mahjong::game::{Exposed, Hand, Outcome, Position, SEATS, Scores, Seat, Victory, words};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub position: Position,
    pub headline: Text,
    pub wins: Vec<WinReport>,
    /// After an exhaustive draw: who was ready, and on what.
    pub ready: Vec<(Seat, Vec<Tile>)>,
    /// Over the whole hand, riichi sticks included.
    pub changes: Scores,
    pub scores: Scores,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct WinReport {
    pub seat: Seat,
    pub concealed: Vec<Tile>,
    pub melds: Vec<Exposed>,
    pub tile: Tile,
    pub indicators: Vec<Tile>,
    pub ura: Vec<Tile>,
    /// Each yaku or bonus, and its worth.
    pub lines: Vec<(Text, Text)>,
    pub value: Text,
    pub payments: Text,
    /// The hand in one line of notation.
    pub calculator: String,
}

phrases! {
    won_by_ron(winner, loser): "{winner} won by ron from {loser}", "{winner}榮和，{loser}放銃", "{winner}荣和，{loser}放铳";
    won_by_tsumo(winner): "{winner} won by tsumo", "{winner}自摸", "{winner}自摸";
    AND: " and ", "、", "、";
    han(count): "{count} han", "{count} 番", "{count} 番";
    yakuman(count): "{count} yakuman", "{count} 倍役滿", "{count} 倍役满";
    han_and_fu(han, fu): "{han} han {fu} fu", "{han} 番 {fu} 符", "{han} 番 {fu} 符";
    paid(payer, points): "{payer} paid {points}.", "{payer}支付 {points} 點。", "{payer}支付 {points} 点。";
    with_honba(count): "That includes {count} honba.", "其中包含 {count} 本場。", "其中包含 {count} 本场。";
    with_sticks(points): "Riichi sticks added {points}.", "另得立直棒 {points} 點。", "另得立直棒 {points} 点。";
    liable(payer): "Pao: {payer} fed the last meld of the yakuman.", "包牌：役滿的最後一組牌由{payer}打出。", "包牌：役满的最后一组牌由{payer}打出。";
}

impl Report {
    /// `None` while the hand is still being played.
    pub fn of(hand: &Hand, names: &Names) -> Option<Self> {
        let outcome = hand.outcome.as_ref()?;
        let shows_waits = outcome.wins().is_empty() && !outcome.is_abortive();
        let ready = SEATS.into_iter().filter(|&seat| shows_waits && hand.is_ready(seat));
        Some(Self {
            position: hand.position,
            headline: headline(outcome, names),
            wins: outcome.wins().iter().map(|win| WinReport::of(hand, win, names)).collect(),
            ready: ready.map(|seat| (seat, hand.players[seat].waits.iter().collect())).collect(),
            changes: hand.changes(),
            scores: hand.scores,
        })
    }
}

pub fn headline(outcome: &Outcome, names: &Names) -> Text {
    match outcome {
        Outcome::NoWinner { reason, .. } => words::draw_name(*reason).into(),
        Outcome::Wins(wins) => {
            let winners = Text::join(wins.iter().map(|win| &names[win.seat]), AND);
            match wins.first().filter(|win| win.from != win.seat) {
                Some(ron) => won_by_ron(winners, &names[ron.from]),
                None => won_by_tsumo(winners),
            }
        }
    }
}

impl WinReport {
    fn of(hand: &Hand, win: &Victory, names: &Names) -> Self {
        let (player, score) = (&hand.players[win.seat], &win.value.score);
        let worth = |count: u8| if score.yakuman > 0 { yakuman(count) } else { han(count) };
        let value = match score.limit {
            _ if score.yakuman > 0 => yakuman(score.yakuman),
            Some(limit) => han_and_fu(score.han, score.fu) + " · " + limit,
            None => han_and_fu(score.han, score.fu),
        };
        let payers = SEATS.into_iter().filter(|&seat| win.payments[seat] < 0);
        let (honba, sticks) = (score.situation.honba, win.payments.iter().sum::<i32>());
        let remarks = [
            (honba > 0).then(|| with_honba(honba)),
            (sticks > 0).then(|| with_sticks(sticks)),
            player.liable.map(|seat| liable(&names[seat])),
        ];
        let payments = payers.map(|seat| paid(&names[seat], -win.payments[seat]));
        Self {
            seat: win.seat,
            concealed: player.concealed.clone(),
            melds: player.public.melds.clone(),
            tile: win.tile,
            indicators: hand.indicators.clone(),
            ura: if player.public.riichi { win.ura.clone() } else { Vec::new() },
            lines: score.lines().map(|(name, count)| (name.into(), worth(count))).collect(),
            value,
            payments: Text::sentences(payments.chain(remarks.into_iter().flatten())),
            calculator: win.value.text.clone(),
        }
    }
}

/// `+n`, `-n` or `0`.
pub fn signed(points: i32) -> String {
    if points > 0 { format!("+{points}") } else { points.to_string() }
}
