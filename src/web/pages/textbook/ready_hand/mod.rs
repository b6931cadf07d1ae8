//! A picker of the 27 tiles, and each wait as its pair and meld.

use yew::prelude::*;

use super::edit_button;
use crate::exercises::remove_at;
use crate::exercises::textbook::ready_hand::card::{Card, Suit};
use crate::exercises::textbook::ready_hand::{
    Five, HAND, ReadyHand, Scene, Shape, Verdict, Waits, read, with,
};
use crate::i18n::{Phrase, phrases};
use crate::input::for_form;
use crate::mahjong::{self, Tile};
use crate::web::tiles::{self, Choice, Drawn, Picker};
use crate::web::widgets::{Icon, icon};
use crate::web::{LiveText, Page, View};

phrases! {
    YOUR_HAND: "Your hand", "你的手牌", "你的手牌";
    PICKER: "Tiles to pick", "可選的牌", "可选的牌";
    put_back(tile): "Put back {tile}", "放回 {tile}", "放回 {tile}";
    EMPTY_PLACE: "Empty place", "空位", "空位";
    CLEAR: "Clear the hand", "清空手牌", "清空手牌";
    pick_more(n): "Pick {n} more {n|tile|tiles}.", "再選 {n} 張牌。", "再选 {n} 张牌。";
    FULL: "Press a tile above to put it back, or one below to start a new hand.", "按上面的牌可放回；按下面的牌會重新開始。", "点上面的牌可放回；点下面的牌会重新开始。";
    winning_tiles(n): "{n} {n|tile wins|tiles win}", "有 {n} 種牌能胡", "有 {n} 种牌能胡";
    NO_WINNER: "No tile wins", "沒有能胡的牌", "没有能胡的牌";
    NEW_TILE: "the new tile", "新加的牌", "新加的牌";
    PAIR: "pair", "對子", "对子";
    TRIPLET: "triplet", "刻子", "刻子";
    RUN: "run", "順子", "顺子";
    MIXED_SUITS: "mixed suits", "花色不同", "花色不同";
    NOT_IN_A_ROW: "not in a row", "不連續", "不连续";
    NO_PAIR: "no pair", "沒有對子", "没有对子";
    FIFTH_COPY: "no fifth copy", "沒有第五張", "没有第五张";
    ON_TRIAL: "on trial", "試試看", "试试看";
    WINS: "wins", "能胡", "能胡";
    CANDIDATES: "The 27 candidates", "27 種候選的牌", "27 种候选的牌";
}

impl Page for ReadyHand {
    fn explore(view: &View<Self>) -> Html {
        let hand = hand_in(&view.text);
        html! {
            <div class="ready-explore">
                <div class="stack">{ held(&hand, &view.live) }{ picker(&hand, &view.live) }</div>
                <div class="stack">{ view.answer.as_deref().map(winners) }</div>
            </div>
        }
    }

    fn scene(waits: &Waits, scene: &Scene) -> Html {
        let trial = match scene.trying {
            Some((card, verdict)) => five_tiles(with(waits.hand, card), verdict, true),
            None if scene.decided == 0 => {
                let tiles =
                    (0..HAND).map(|at| labelled(waits.hand[at], Drawn::new(tile(waits.hand[at])).flip(at)));
                group(tiles.collect(), YOUR_HAND, None)
            }
            None => {
                let tiles: Vec<_> = waits.winners().map(|(card, _)| labelled(card, flying(card))).collect();
                let found = !tiles.is_empty();
                group(tiles.into_iter().collect(), if found { WINS } else { NO_WINNER }, Some(found))
            }
        };
        let candidates = waits.verdicts.iter().map(|(card, verdict)| candidate(*card, *verdict, scene));
        html! {
            <div class="ready-scene">
                <div class="ready-five">{ trial }</div>
                <ul class="ready-candidates" aria-label={CANDIDATES}>{ for candidates }</ul>
            </div>
        }
    }

    fn figure(input: &str) -> Html {
        tiles::row(read::draft(input).into_iter().map(tile))
    }
}

fn hand_in(text: &str) -> Vec<Card> {
    read::draft(for_form(text))
}

/// What a pick is added to: after a full hand, a new one begins.
fn unfinished(hand: &[Card]) -> &[Card] {
    if hand.len() < HAND { hand } else { &[] }
}

fn tile(card: Card) -> Tile {
    let suit = match card.suit() {
        Suit::Bamboo => mahjong::Suit::Sou,
        Suit::Circles => mahjong::Suit::Pin,
        Suit::Characters => mahjong::Suit::Man,
    };
    Tile::of_kind(suit as usize * 9 + usize::from(card.rank()) - 1)
}

fn held(hand: &[Card], live: &LiveText) -> Html {
    let place = |at: usize| match hand.get(at) {
        Some(&card) => {
            let remove = live.editing(move |text| {
                let mut hand = hand_in(text);
                remove_at(&mut hand, at);
                read::write(&hand)
            });
            edit_button(Some(remove), "ready-place", put_back(card), labelled(card, Drawn::new(tile(card))))
        }
        None => edit_button(None, "ready-place empty", EMPTY_PLACE.into(), Html::default()),
    };
    let clear = live.editing(|_| String::new());
    html! {
        <>
            <div class="ready-held" role="group" aria-label={YOUR_HAND}>
                { for (0..HAND).map(place) }
                { edit_button(Some(clear), "square", CLEAR.into(), icon(Icon::Close)) }
            </div>
            <p class="muted ready-hint">
                { if hand.len() < HAND { pick_more(HAND - hand.len()) } else { FULL.into() } }
            </p>
        </>
    }
}

fn picker(hand: &[Card], live: &LiveText) -> Html {
    let kept = unfinished(hand);
    let choice = |card: Card| Choice {
        tile: tile(card),
        left: (Card::COPIES - kept.iter().filter(|held| **held == card).count()) as u8,
        caption: Some(card.to_string()),
        barred: None,
    };
    let choices: Vec<_> = Card::all().map(choice).collect();
    let on_pick = live.editing_with(|text, picked: Tile| {
        let card = Card::all().filter(|card| tile(*card) == picked);
        read::write(&unfinished(&hand_in(text)).iter().copied().chain(card).collect::<Vec<_>>())
    });
    html! { <Picker label={PICKER} {choices} {on_pick} /> }
}

fn winners(waits: &Waits) -> Html {
    let count = waits.winners().count();
    let wait = |(card, verdict): (Card, Verdict)| {
        html! {
            <li class="ready-five">
                <b class="mono">{ card.to_string() }</b>
                { five_tiles(with(waits.hand, card), Some(verdict), false) }
            </li>
        }
    };
    html! {
        <>
            <h2>{ if count == 0 { NO_WINNER.into() } else { winning_tiles(count) } }</h2>
            if count > 0 { <ul class="ready-waits">{ for waits.winners().map(wait) }</ul> }
        </>
    }
}

/// The hand and a candidate, grouped as the verdict has them.
fn five_tiles(five: Five, verdict: Option<Verdict>, glides: bool) -> Html {
    let draw = |places: &[usize]| -> Html {
        let one = |&at: &usize| {
            let is_new = at == HAND;
            let drawn = match (glides, is_new) {
                (true, true) => flying(five[at]),
                (true, false) => Drawn::new(tile(five[at])).flip(at),
                (false, _) => Drawn::new(tile(five[at])),
            };
            labelled(five[at], drawn.class(is_new.then_some("marked")).note(is_new.then_some(NEW_TILE)))
        };
        places.iter().map(one).collect()
    };
    let (left, right) = match verdict {
        Some(Verdict::Split(split)) => ((draw(&split.pair), PAIR, Some(true)), draw(&split.rest)),
        _ => ((draw(&[0, 1, 2, 3]), YOUR_HAND, None), draw(&[HAND])),
    };
    html! {
        <>
            { group(left.0, left.1, left.2) }
            { group(right, verdict.map_or(ON_TRIAL, reason), verdict.map(Verdict::wins)) }
        </>
    }
}

fn flying(card: Card) -> Drawn {
    Drawn::new(tile(card)).flip(card)
}

fn labelled(card: Card, drawn: Drawn) -> Html {
    html! { <span class="ready-tile">{ drawn.html() }<small>{ card.to_string() }</small></span> }
}

fn group(tiles: Html, name: Phrase, is_good: Option<bool>) -> Html {
    let tone = is_good.map(|is_good| if is_good { "good" } else { "bad" });
    html! {
        <div class={classes!("ready-group", tone)}>
            <div>{ tiles }</div>
            <span>
                { is_good.map(|is_good| icon(if is_good { Icon::Tick } else { Icon::Close })) }
                { name }
            </span>
        </div>
    }
}

fn reason(verdict: Verdict) -> Phrase {
    match verdict {
        Verdict::FifthCopy => FIFTH_COPY,
        Verdict::NoPair => NO_PAIR,
        Verdict::Split(split) => match split.shape {
            Shape::Triplet => TRIPLET,
            Shape::Run => RUN,
            Shape::MixedSuits => MIXED_SUITS,
            Shape::NotInARow => NOT_IN_A_ROW,
        },
    }
}

fn candidate(card: Card, verdict: Verdict, scene: &Scene) -> Html {
    let is_decided = card.index() < scene.decided;
    let is_tried = scene.trying.is_some_and(|(trying, _)| trying == card);
    let outcome = is_decided.then(|| if verdict.wins() { WINS } else { reason(verdict) });
    // A tile glides between here and the hand, so only one of its two pictures may carry its name.
    let is_in_hand = is_tried || (scene.trying.is_none() && is_decided && verdict.wins());
    let drawn = if is_in_hand { Drawn::new(tile(card)) } else { flying(card) };
    html! {
        <li
            class={is_decided.then(|| if verdict.wins() { "won" } else { "struck" })}
            title={outcome.map(|said| said.to_string())}
        >
            if is_tried { <i class="textbook-cursor" data-flip="cursor" /> }
            { labelled(card, drawn.note(outcome)) }
            if is_decided && verdict.wins() { { icon(Icon::Tick) } }
        </li>
    }
}
