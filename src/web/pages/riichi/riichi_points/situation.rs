//! How the hand was won. A choice that is impossible is disabled, and says why.

use yew::prelude::*;

use super::rack::Editing;
use crate::exercises::riichi::riichi_points::Hand;
use crate::exercises::riichi::riichi_points::words::{HONBA, STICKS};
use crate::i18n::{Arg, Phrase, Text};
use crate::input::fold;
use crate::mahjong::Situation;
use crate::mahjong::notation::DECLARED;
use crate::web::pages::riichi::{controls, words};
use crate::web::use_lang;
use crate::web::widgets::Field;

#[component]
pub fn Circumstances(Editing { hand, set }: &Editing) -> Html {
    use_lang();
    // A reason is shown only until the hand changes.
    let refused = use_state(|| None::<(Hand, Text)>);
    let said = refused.as_ref().filter(|(then, _)| then == &**hand).map(|(_, reason)| reason.clone());
    let offer = |name: &dyn Arg, is_on: bool, outcome: Result<Hand, Text>| {
        let (barred, hand, set, refused) =
            (outcome.clone().err(), hand.clone(), set.clone(), refused.setter());
        let onclick = Callback::from(move |_| match outcome.clone() {
            Ok(next) => set.emit(next),
            Err(reason) => refused.set(Some((Hand::clone(&hand), reason))),
        });
        controls::toggle(name, is_on, barred, onclick)
    };
    let now = hand.situation;
    let with = |situation| hand.changed(|next| next.situation = situation);
    let ways = [(words::RON, false), (words::TSUMO, true)];
    let ways = ways
        .into_iter()
        .map(|(name, tsumo)| offer(&name, now.tsumo == tsumo, with(Situation { tsumo, ..now })));
    let declared =
        DECLARED.into_iter().map(|(yaku, _)| offer(&yaku, hand.declares(yaku), hand.toggled(yaku)));
    let doubles = with(Situation { double_yakuman: !now.double_yakuman, ..now });
    let counter = |name: Phrase, value: u32, store: fn(&mut Situation, u32)| {
        let hand = hand.clone();
        let on_text = set.reform(move |typed: String| {
            let mut next = Hand::clone(&hand);
            store(&mut next.situation, fold(&typed).trim().parse().unwrap_or(0).min(99));
            next
        });
        html! { <label>{ name }<Field label={name} value={value.to_string()} digits=true {on_text} /></label> }
    };
    html! {
        <div class="stack riichi-situation">
            { controls::choices(words::WON_BY, ways) }
            { controls::winds(words::SEAT_WIND, &|seat| offer(&seat, now.seat == seat, with(Situation { seat, ..now }))) }
            { controls::winds(words::ROUND_WIND, &|round| offer(&round, now.round == round, with(Situation { round, ..now }))) }
            <div class="row">
                { counter(HONBA, now.honba, |situation, honba| situation.honba = honba) }
                { counter(STICKS, now.sticks, |situation, sticks| situation.sticks = sticks) }
            </div>
            <div class="riichi-flags" role="group" aria-label={words::FROM_PLAY}>
                { for declared }
                { offer(&words::DOUBLE_YAKUMAN, now.double_yakuman, doubles) }
            </div>
            <p class="riichi-reason" role="status">{ said.unwrap_or_default() }</p>
        </div>
    }
}
