//! How the hand was won. A choice that is impossible is disabled, and says why.

use yew::prelude::*;

use super::rack::Editing;
use crate::exercises::riichi::riichi_points::{Counter, Hand};
use crate::i18n::{Arg, Text};
use crate::mahjong::notation::DECLARED;
use crate::mahjong::{Wind, Yaku};
use crate::web::pages::riichi::{controls, words};
use crate::web::widgets::Field;
use crate::web::{store, use_lang, use_store};

#[derive(Clone, Copy)]
enum Change {
    Tsumo(bool),
    Seat(Wind),
    Round(Wind),
    Toggle(Yaku),
    DoubleYakuman,
}

impl Change {
    fn made_to(self, hand: &Hand) -> Result<Hand, Text> {
        match self {
            Self::Tsumo(tsumo) => hand.changed(|next| next.situation.tsumo = tsumo),
            Self::Seat(wind) => hand.changed(|next| next.situation.seat = wind),
            Self::Round(wind) => hand.changed(|next| next.situation.round = wind),
            Self::Toggle(yaku) => hand.toggled(yaku),
            Self::DoubleYakuman => hand.changed(|next| next.situation.double_yakuman ^= true),
        }
    }
}

#[component]
pub fn Circumstances(Editing { hand }: &Editing) -> Html {
    use_lang();
    // A reason is shown only until the hand changes.
    let refused = use_store(|| None::<(Hand, Text)>, store::replace);
    let reason = refused.as_ref().filter(|(then, _)| then == &**hand).map(|(_, reason)| reason.clone());
    let offer = |name: &dyn Arg, is_on: bool, change: Change| {
        let refused = refused.clone();
        let onclick = hand.replacing(move |hand, _| {
            change.made_to(hand).map_err(|reason| refused.send(Some((hand.clone(), reason)))).ok()
        });
        controls::toggle(name, is_on, change.made_to(hand).err(), onclick)
    };
    let now = hand.situation;
    let ways = [(words::RON, false), (words::TSUMO, true)];
    let ways = ways.into_iter().map(|(name, tsumo)| offer(&name, now.tsumo == tsumo, Change::Tsumo(tsumo)));
    let seat = |wind| offer(&wind, now.seat == wind, Change::Seat(wind));
    let round = |wind| offer(&wind, now.round == wind, Change::Round(wind));
    let declared =
        DECLARED.into_iter().map(|(yaku, _)| offer(&yaku, hand.declares(yaku), Change::Toggle(yaku)));
    let counter = |counter: Counter| {
        let on_text = hand.replacing(move |hand, typed: String| Some(hand.with_count(counter, &typed)));
        let (name, value) = (counter.name(), hand.count(counter));
        let invalid = hand.unread_counts[counter as usize].is_some();
        html! { <label>{ name }<Field label={name} {value} digits=true {invalid} {on_text} /></label> }
    };
    html! {
        <div class="stack riichi-situation">
            { controls::choices(words::WON_BY, ways) }
            { controls::winds(words::SEAT_WIND, &seat) }
            { controls::winds(words::ROUND_WIND, &round) }
            <div class="row">{ for Counter::ALL.map(counter) }</div>
            <div class="riichi-flags" role="group" aria-label={words::FROM_PLAY}>
                { for declared }
                { offer(&words::DOUBLE_YAKUMAN, now.double_yakuman, Change::DoubleYakuman) }
            </div>
            <p class="riichi-reason" role="status">{ reason.unwrap_or_default() }</p>
        </div>
    }
}
