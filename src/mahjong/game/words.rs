//! Names of rounds, calls and draws.

use super::{CallKind, DrawReason, Position};
use crate::i18n::{Phrase, Text, phrase, phrases};

phrases! {
    round_name(wind, number): "{wind} {number}", "{wind}{number}局", "{wind}{number}局";
}

pub fn round(position: Position) -> Text {
    round_name(position.wind(), position.number())
}

pub fn call_name(kind: CallKind) -> Phrase {
    match kind {
        CallKind::Chi => phrase!("Chi", "吃", "吃"),
        CallKind::Pon => phrase!("Pon", "碰", "碰"),
        _ => phrase!("Kan", "槓", "杠"),
    }
}

pub fn draw_name(reason: DrawReason) -> Phrase {
    match reason {
        DrawReason::Exhaustive => phrase!("Exhaustive draw", "荒牌流局", "荒牌流局"),
        DrawReason::NagashiMangan => phrase!("Nagashi mangan", "流局滿貫", "流局满贯"),
        DrawReason::NineTerminals => phrase!("Nine terminals", "九種九牌", "九种九牌"),
        DrawReason::FourWinds => phrase!("Four winds", "四風連打", "四风连打"),
        DrawReason::FourRiichi => phrase!("Four riichi", "四家立直", "四家立直"),
        DrawReason::FourKans => phrase!("Four kans", "四槓散了", "四杠散了"),
        DrawReason::TripleRon => phrase!("Triple ron", "三家和", "三家和"),
    }
}
