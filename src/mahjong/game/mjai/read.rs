//! One object of a log as an event, or what is malformed about it.
//!
//! Fields are taken one by one, since the errors of a derived reader are in English and name no field.

use serde_json::{Map, Value};

use super::{HIDDEN, HONOURS, reason_name};
use crate::i18n::{Arg, Text, phrases};
use crate::mahjong::game::{Call, CallKind, Deal, DrawReason, Event, Length, Position, Scores, Seat};
use crate::mahjong::{Suit, Tile};

/// Far beyond any game, and small enough that no sum overflows.
const MOST_COUNTERS: i64 = 9_999;
const MOST_POINTS: i64 = 99_999_999;
/// A parsed line takes many times its size in memory. Notes from an AI run to a few kB.
const LONGEST_LINE: usize = 1 << 20;
const LONGEST_NAME: usize = 24;

phrases! {
    TOO_LONG: "This line is over 1 MiB long. A log has one JSON object a line.", "這一行超過 1 MiB。牌譜應該每行一個 JSON 物件。", "这一行超过 1 MiB。牌谱应该每行一个 JSON 对象。";
    NOT_JSON: "This is not a JSON object. Expected one on each line, such as `{\"type\":\"end_kyoku\"}`.", "這不是 JSON 物件。每行應該有一個，例如 `{\"type\":\"end_kyoku\"}`。", "这不是 JSON 对象。每行应该有一个，例如 `{\"type\":\"end_kyoku\"}`。";
    missing(field, expected): "`{field}` is missing. Expected {expected}.", "缺少 `{field}`，它應該是{expected}。", "缺少 `{field}`，它应该是{expected}。";
    wrong(field, expected): "`{field}` has a wrong value. Expected {expected}.", "`{field}` 的值不對，應該是{expected}。", "`{field}` 的值不对，应该是{expected}。";
    A_TYPE: "an MJAI event, such as `tsumo` or `dahai`", "MJAI 事件，例如 `tsumo` 或 `dahai`", "MJAI 事件，例如 `tsumo` 或 `dahai`";
    A_TILE: "a tile, such as `1m`, `5pr` or `E`", "一張牌，例如 `1m`、`5pr` 或 `E`", "一张牌，例如 `1m`、`5pr` 或 `E`";
    TILES: "a list of tiles", "牌的清單", "牌的列表";
    tile_list(count): "a list of {count} tiles", "含 {count} 張牌的清單", "含 {count} 张牌的列表";
    HANDS: "four lists of 13 tiles, none of them hidden", "四份各 13 張牌的清單，不能有隱藏的牌", "四份各 13 张牌的列表，不能有隐藏的牌";
    NAMES: "a list of four names", "四個名字的清單", "四个名字的列表";
    SCORES: "a list of four whole numbers, of up to eight digits", "四個整數（最多八位）的清單", "四个整数（最多八位）的列表";
    number(low, high): "a whole number from {low} to {high}", "介於 {low} 到 {high} 之間的整數", "介于 {low} 和 {high} 之间的整数";
    one_of(choices): "one of {choices}", "下列之一：{choices}", "下列之一：{choices}";
    RED_FIVES: "true, as these rules have red fives", "真（true），因為本規則有赤五", "真（true），因为本规则有赤五";
    LENGTHS: "4 for an East-only game, or 0 for East-South", "數字 4（東風戰）或 0（半莊戰）", "数字 4（东风战）或 0（半庄战）";
}

/// RiichiEnv's names for them.
const OTHER_REASONS: [(&str, DrawReason); 5] = [
    ("exhaustive_draw", DrawReason::Exhaustive),
    ("kyushu_kyuhai", DrawReason::NineTerminals),
    ("sufuurenta", DrawReason::FourWinds),
    ("suukansansen", DrawReason::FourKans),
    ("suucha_riichi", DrawReason::FourRiichi),
];

#[derive(Debug, Clone, PartialEq)]
pub enum Entry {
    Start {
        names: Box<[String; 4]>,
        length: Option<Length>,
    },
    /// With the payments that the log states, if it does.
    Play(Event, Option<Scores>),
    /// The server stopped play, because a player's program failed.
    Error,
}

pub fn read(line: &str) -> Result<Entry, Text> {
    if line.len() > LONGEST_LINE {
        return Err(TOO_LONG.into());
    }
    let fields = Fields(serde_json::from_str(line).map_err(|_| NOT_JSON)?);
    let reason = fields.0.get("reason").and_then(Value::as_str).and_then(|reason| reason.get(..5));
    let is_error = reason.is_some_and(|reason| reason.eq_ignore_ascii_case("error"));
    match fields.required("type", || A_TYPE, Value::as_str)? {
        "start_game" => start_game(&fields),
        "ryukyoku" | "end_game" if is_error => Ok(Entry::Error),
        kind => Ok(Entry::Play(event(kind, &fields)?, fields.0.get("deltas").and_then(scores))),
    }
}

fn event(kind: &str, fields: &Fields) -> Result<Event, Text> {
    let actor = || fields.seat("actor");
    let ura = |field| fields.optional(field, || TILES, tiles);
    Ok(match kind {
        "start_kyoku" => Event::Deal(Box::new(deal(fields)?)),
        "tsumo" if fields.0.get("pai").is_some_and(|pai| pai == HIDDEN) => Event::HiddenDraw(actor()?),
        "tsumo" => Event::Draw { seat: actor()?, tile: fields.tile("pai")? },
        "dahai" => Event::Discard {
            seat: actor()?,
            tile: fields.tile("pai")?,
            just_drawn: fields.required(
                "tsumogiri",
                || one_of(Text::list(["true", "false"])),
                Value::as_bool,
            )?,
        },
        "dora" => Event::Indicator(fields.tile("dora_marker")?),
        "reach" => Event::Riichi(actor()?),
        "reach_accepted" => Event::RiichiAccepted(actor()?),
        "hora" => Event::Win {
            seat: actor()?,
            from: fields.seat("target")?,
            tile: fields.optional("pai", || A_TILE, tile)?,
            ura: ura("ura_markers")?.or(ura("uradora_markers")?).unwrap_or_default(),
        },
        "ryukyoku" => Event::NoWinner(fields.optional(
            "reason",
            || one_of(Text::list(DrawReason::ALL.map(reason_name))),
            draw_reason,
        )?),
        "end_kyoku" => Event::EndHand,
        "end_game" => Event::EndGame,
        "chi" => call(fields, CallKind::Chi)?,
        "pon" => call(fields, CallKind::Pon)?,
        "daiminkan" => call(fields, CallKind::OpenKan)?,
        "kakan" => call(fields, CallKind::AddedKan)?,
        "ankan" => call(fields, CallKind::ClosedKan)?,
        _ => return Err(wrong("type", A_TYPE)),
    })
}

fn draw_reason(value: &Value) -> Option<DrawReason> {
    let own = DrawReason::ALL.map(|reason| (reason_name(reason), reason));
    own.into_iter().chain(OTHER_REASONS).find(|(name, _)| value == name).map(|(_, reason)| reason)
}

fn start_game(fields: &Fields) -> Result<Entry, Text> {
    fields.optional("aka_flag", || RED_FIVES, |value| (*value == true).then_some(()))?;
    let name = |value: &Value| Some(value.as_str()?.chars().take(LONGEST_NAME).collect());
    let names = fields.optional("names", || NAMES, |value| array(value, name))?;
    let length = |value: &Value| match whole(value, 0, 4)? {
        4 => Some(Length::East),
        0 => Some(Length::EastSouth),
        _ => None,
    };
    let length = fields.optional("kyoku_first", || LENGTHS, length)?;
    Ok(Entry::Start { names: Box::new(names.unwrap_or_default()), length })
}

fn deal(fields: &Fields) -> Result<Deal, Text> {
    let winds = &HONOURS[..4];
    let wind = |value: &Value| winds.iter().position(|wind| value == wind);
    let wind = fields.required("bakaze", || one_of(Text::list(winds)), wind)?;
    // Other logs with hidden tiles go on to a result that cannot be checked, so they are refused at once.
    let may_hide = fields.0.get("in_play").is_some_and(|flag| *flag == true);
    let hand = |value: &Value| {
        let hidden: Option<[(); 13]> = array(value, |pai| (may_hide && pai == HIDDEN).then_some(()));
        if hidden.is_some() { Some(None) } else { array(value, tile).map(Some) }
    };
    Ok(Deal {
        position: Position {
            round: wind * 4 + fields.number("kyoku", 1, 4)? as usize - 1,
            dealer: fields.seat("oya")?,
            honba: fields.number("honba", 0, MOST_COUNTERS)? as i32,
            sticks: fields.number("kyotaku", 0, MOST_COUNTERS)? as i32,
        },
        scores: fields.optional("scores", || SCORES, scores)?,
        indicator: fields.tile("dora_marker")?,
        hands: fields.required("tehais", || HANDS, |value| array(value, hand))?,
    })
}

fn call(fields: &Fields, kind: CallKind) -> Result<Event, Text> {
    let seat = fields.seat("actor")?;
    let from = if kind.takes_discard() { fields.seat("target")? } else { seat };
    let count: usize = match kind {
        CallKind::Chi | CallKind::Pon => 2,
        CallKind::OpenKan | CallKind::AddedKan => 3,
        CallKind::ClosedKan => 4,
    };
    let consumed = |value: &Value| tiles(value).filter(|tiles| tiles.len() == count);
    let mut with = fields.required("consumed", || tile_list(count), consumed)?;
    with.sort_unstable();
    let tile = if kind == CallKind::ClosedKan { with.remove(0) } else { fields.tile("pai")? };
    Ok(Event::Call { seat, call: Call { kind, from, tile, with } })
}

struct Fields(Map<String, Value>);

impl Fields {
    /// `null` counts as absent.
    fn optional<'a, T, A: Arg>(
        &'a self,
        field: &str,
        expected: impl Fn() -> A,
        convert: impl Fn(&'a Value) -> Option<T>,
    ) -> Result<Option<T>, Text> {
        let value = self.0.get(field).filter(|value| !value.is_null());
        value.map(|value| convert(value).ok_or_else(|| wrong(field, expected()))).transpose()
    }

    fn required<'a, T, A: Arg>(
        &'a self,
        field: &str,
        expected: impl Fn() -> A,
        convert: impl Fn(&'a Value) -> Option<T>,
    ) -> Result<T, Text> {
        self.optional(field, &expected, convert)?.ok_or_else(|| missing(field, expected()))
    }

    fn number(&self, field: &str, low: i64, high: i64) -> Result<i64, Text> {
        self.required(field, || number(low, high), |value| whole(value, low, high))
    }

    fn seat(&self, field: &str) -> Result<Seat, Text> {
        Ok(self.number(field, 0, 3)? as Seat)
    }

    fn tile(&self, field: &str) -> Result<Tile, Text> {
        self.required(field, || A_TILE, tile)
    }
}

fn whole(value: &Value, low: i64, high: i64) -> Option<i64> {
    // Tools for tables write 1 as 1.0.
    value
        .as_f64()
        .filter(|number| number.fract() == 0.0)
        .map(|number| number as i64)
        .filter(|number| (low..=high).contains(number))
}

fn array<T, const N: usize>(value: &Value, item: impl Fn(&Value) -> Option<T>) -> Option<[T; N]> {
    value.as_array()?.iter().map(item).collect::<Option<Vec<_>>>()?.try_into().ok()
}

fn scores(value: &Value) -> Option<Scores> {
    array(value, |score| Some(whole(score, -MOST_POINTS, MOST_POINTS)? as i32))
}

fn tiles(value: &Value) -> Option<Vec<Tile>> {
    value.as_array()?.iter().map(tile).collect()
}

fn tile(value: &Value) -> Option<Tile> {
    let name = value.as_str()?;
    let suit = |letter: u8| Suit::ALL.into_iter().take(3).find(|suit| suit.letter() == char::from(letter));
    match *name.as_bytes() {
        [digit @ b'1'..=b'9', letter] => Tile::new(suit(letter)?, digit - b'0'),
        [b'5', letter, b'r'] => Tile::new(suit(letter)?, 0),
        _ => Tile::new(Suit::Honour, HONOURS.iter().position(|&honour| honour == name)? as u8 + 1),
    }
}
