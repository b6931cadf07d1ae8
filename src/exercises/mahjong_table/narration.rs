//! One sentence for each event. The past tense fits "You" as well as a name.

use super::report::headline;
use crate::i18n::{Text, phrases};
use crate::mahjong::game::{CallKind, DrawReason, Event, Hand, Phase, Seat, Turn, words};

pub type Names = [Text; 4];

phrases! {
    dealt(round, honba, dealer, dora): "{round}, {honba} honba: {dealer} dealt, and the dora is {dora}.", "{round} {honba} 本場：{dealer}做莊，寶牌是{dora}。", "{round} {honba} 本场：{dealer}坐庄，宝牌是{dora}。";
    drew(name, tile): "{name} drew {tile}.", "{name}摸到{tile}。", "{name}摸到{tile}。";
    drew_replacement(name, tile): "{name} drew {tile} as the kan's replacement.", "{name}從嶺上補到{tile}。", "{name}从岭上补到{tile}。";
    A_TILE: "a tile", "一張牌", "一张牌";
    discarded(name, tile): "{name} discarded {tile}.", "{name}打出{tile}。", "{name}打出{tile}。";
    discarded_drawn(name, tile): "{name} discarded {tile}, the tile just drawn.", "{name}摸切{tile}。", "{name}摸切{tile}。";
    called(name, call, tile, from): "{call}: {name} took {tile} from {from}.", "{name}{call}了{from}的{tile}。", "{name}{call}了{from}的{tile}。";
    added_kan(name, tile): "Kan: {name} added {tile} to a pon.", "{name}加槓{tile}。", "{name}加杠{tile}。";
    closed_kan(name, tile): "Kan: {name} set aside all four {tile}.", "{name}暗槓{tile}。", "{name}暗杠{tile}。";
    new_indicator(tile, dora): "The kan turned {tile}, so {dora} is dora too.", "槓後翻開{tile}，{dora}也成為寶牌。", "杠后翻开{tile}，{dora}也成为宝牌。";
    declared(name): "{name} declared riichi.", "{name}宣告立直。", "{name}宣告立直。";
    accepted(name): "Nobody won on that discard, so {name} put down a 1,000-point stick.", "沒有人榮和，{name}放上 1000 點立直棒。", "没有人荣和，{name}放上 1000 点立直棒。";
    settled(result): "{result}.", "{result}。", "{result}。";
    explained(result, why): "{result}: {why}.", "{result}：{why}。", "{result}：{why}。";
    WALL_END: "the wall ran out, so hands that are not ready pay those that are", "牌山摸完，未聽牌者付給聽牌者", "牌山摸完，未听牌者付给听牌者";
    ONLY_ORPHANS: "a player discarded only terminals and honours, none of them called", "有玩家只打么九牌，而且都沒被鳴走", "有玩家只打幺九牌，而且都没被鸣走";
    ABORTED: "the hand is dealt again, and nobody pays", "本局重來，不支付點數", "本局重来，不支付点数";
}

/// Says what `viewer` saw of an event in `hand`; `None` for those that frame the play.
pub fn narrate(event: &Event, hand: &Hand, names: &Names, viewer: Option<Seat>) -> Option<Text> {
    Some(match *event {
        Event::Deal(ref deal) => {
            let position = deal.position;
            dealt(words::round(position), position.honba, &names[position.dealer], deal.indicator.indicated())
        }
        Event::Draw { seat, tile } if viewer.is_none_or(|viewer| viewer == seat) => {
            draw(hand, &names[seat], Text::of(tile))
        }
        Event::Draw { seat, .. } | Event::HiddenDraw(seat) => draw(hand, &names[seat], A_TILE.into()),
        Event::Discard { seat, tile, just_drawn: true } => discarded_drawn(&names[seat], tile),
        Event::Discard { seat, tile, just_drawn: false } => discarded(&names[seat], tile),
        Event::Call { seat, ref call } => match call.kind {
            CallKind::AddedKan => added_kan(&names[seat], call.tile),
            CallKind::ClosedKan => closed_kan(&names[seat], call.tile.plain()),
            kind => called(&names[seat], words::call_name(kind), call.tile, &names[call.from]),
        },
        Event::Indicator(tile) => new_indicator(tile, tile.indicated()),
        Event::Riichi(seat) => declared(&names[seat]),
        Event::RiichiAccepted(seat) => accepted(&names[seat]),
        Event::Win { .. } | Event::NoWinner(_) => result(hand, names)?,
        Event::StartGame { .. } | Event::EndHand | Event::EndGame => return None,
    })
}

fn draw(hand: &Hand, name: &Text, tile: Text) -> Text {
    let is_replacement = hand.phase == Phase::Turn(Turn::Drew { replacement: true });
    if is_replacement { drew_replacement(name, tile) } else { drew(name, tile) }
}

fn result(hand: &Hand, names: &Names) -> Option<Text> {
    let outcome = hand.outcome.as_ref()?;
    let result = headline(outcome, names);
    Some(match outcome.draw_reason() {
        None => settled(result),
        Some(DrawReason::Exhaustive) => explained(result, WALL_END),
        Some(DrawReason::NagashiMangan) => explained(result, ONLY_ORPHANS),
        Some(_) => explained(result, ABORTED),
    })
}
