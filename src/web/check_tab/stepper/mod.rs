//! The card in which a program is stepped through: the lessons' player, round its code, memory and streams.

mod caption;
mod keys;
mod listing;
mod memory;
mod session;
mod streams;
mod values;
mod words;

use gloo::timers::callback::Timeout;
pub use session::{Stepping, use_stepping};
use web_sys::Element;
use yew::prelude::*;

use self::listing::Listing;
use self::memory::use_memory;
use self::streams::use_streams;
use super::glue::{Module, use_module};
use crate::check::request::Request;
use crate::check::stepping::search::Way;
use crate::check::stepping::{Action, Move, Notice, Session, Shown, Stage, Stepper, Trace};
use crate::exercises::player::{self, Player};
use crate::i18n::{Phrase, Text};
use crate::web::frame::Same;
use crate::web::lesson::{controls, keys as player_keys};
use crate::web::widgets::{Icon, icon, progress, use_latest};
use crate::web::{Store, browser, paragraphs, store, use_lang, use_store, words as shared};

const ID: &str = "stepper";

/// Brings the card into view as it opens, and hands a program that does not compile to `on_not_compiled`.
#[hook]
pub fn use_card(stepping: &Stepping, on_not_compiled: Callback<()>) -> Html {
    let (store, session) = (stepping.store.clone(), stepping.store.session.as_ref());
    let is_not_compiled = session.is_some_and(|session| session.stage == Stage::NotCompiled);
    use_effect_with(is_not_compiled, move |&is_not_compiled| {
        if is_not_compiled {
            store.send(Action::Close);
            on_not_compiled.emit(());
        }
    });
    let is_shown = session.map(|session| session.shown.is_some());
    use_effect_with((stepping.store.opened, is_shown), |(_, is_shown)| {
        // Whoever has gone back to typing while it was built is left there.
        let document = gloo::utils::document();
        let is_typing = document.active_element().is_some_and(|active| active.tag_name() == "TEXTAREA");
        if let Some(card) = document.get_element_by_id(ID).filter(|_| is_shown.is_some() && !is_typing) {
            browser::focus(ID);
            card.scroll_into_view();
        }
    });
    session.map(|session| card(stepping, session)).unwrap_or_default()
}

/// For a link with a step in it.
pub fn invitation(stepping: &Stepping) -> Html {
    html! {
        if let Some(step) = stepping.pending().filter(|_| stepping.store.session.is_none()) {
            <div class="note row stepper-invitation">
                <span>{ words::from_link(step) }</span>
                <button class="primary" onclick={stepping.starting()}>
                    { icon(Icon::Play) }
                    { words::open_at(step) }
                </button>
            </div>
        }
    }
}

fn card(stepping: &Stepping, session: &Session) -> Html {
    let (store, is_old) = (&stepping.store, stepping.is_old());
    let close = store.callback(|_| {
        browser::focus("debug");
        Action::Close
    });
    let culprit = session.trace.as_ref().and_then(|trace| trace.culprit.as_ref()).map(|(step, _)| *step);
    let waiting =
        store.under_way.as_ref().filter(|_| session.shown.is_none() && session.stage == Stage::Going);
    html! {
        <section
            id={ID}
            class={classes!("card", "stepper", session.shown.is_some().then_some("is-open"))}
            tabindex="-1"
            aria-label={words::TITLE}
        >
            <div class="card-head">
                <h2>{ words::TITLE }</h2>
                if let Some(step) = culprit {
                    <button
                        class="quiet to-culprit"
                        onclick={store.callback(move |_| Action::Move(Move::To(step)))}
                    >
                        { icon(Icon::Caution) }
                        { words::TO_CULPRIT }
                    </button>
                }
                <button
                    class="quiet square"
                    aria-label={words::CLOSE}
                    title={words::CLOSE}
                    onclick={close.clone()}
                >
                    { icon(Icon::Close) }
                </button>
            </div>
            <div role="alert" class="stepper-notices">
                if is_old {
                    <div class="note warn row">
                        <span>{ words::OLD }</span>
                        <button onclick={stepping.starting()}>{ words::AGAIN }</button>
                    </div>
                }
                if let Stage::Broken(breakdown) = &session.stage {
                    <div class="note bad stack check-breakdown">
                        <p><b>{ words::NO_STEPS }</b></p>
                        { paragraphs(breakdown.text()) }
                        <p>
                            <button onclick={store.callback(|_| Action::Retry)}>{ shared::TRY_AGAIN }</button>
                        </p>
                    </div>
                }
            </div>
            if let Some((_, phase)) = waiting { { progress(&phase.progress(), close) } }
            if let (Some(trace), Some(shown)) = (&session.trace, &session.shown) {
                <Steps
                    request={Same(session.request.clone())}
                    trace={Same(trace.clone())}
                    shown={Same(shown.clone())}
                    at={session.at}
                    notice={session.notice}
                    is_busy={session.is_busy()}
                    {is_old}
                    store={Handle(store.clone())}
                />
            }
        </section>
    }
}

/// A store's handle always leads to its present state, so any is as good as another.
#[derive(Clone)]
struct Handle(Store<Stepper, Action>);

impl PartialEq for Handle {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

#[derive(Properties, PartialEq)]
struct Props {
    request: Same<Request>,
    trace: Same<Trace>,
    shown: Same<Shown>,
    at: u32,
    notice: Option<Notice>,
    is_busy: bool,
    is_old: bool,
    store: Handle,
}

#[component]
fn Steps(props: &Props) -> Html {
    let lang = use_lang();
    let (trace, shown, Handle(store)) = (&props.trace.0, &props.shown.0, props.store.clone());
    let player = use_store(Player::default, store::replace);
    let (own, stepper) = (player.clone(), store.clone());
    let play = use_latest(Callback::from(move |action| {
        let Some(session) = &stepper.session else { return };
        let (mut next, last) = ((*own).clone(), session.trace.as_ref().map_or(0, |trace| trace.last));
        let step = next.walk(action, session.at as usize, last as usize);
        own.send(next);
        step.into_iter().for_each(|step| stepper.send(Action::Move(Move::To(step as u32))));
    }));
    let own = player.clone();
    let act = use_latest(Callback::from(move |action| {
        if own.is_playing && matches!(action, Action::Move(_)) {
            own.send(Player { is_playing: false, ..(*own).clone() });
        }
        store.send(action);
    }));
    let (on_play, on_act) = (play.clone(), act.clone());
    use_effect_with((), move |()| {
        let listeners = (player_keys::listen(on_play), keys::listen(on_act));
        move || drop(listeners)
    });
    let tick = play.clone();
    use_effect_with((player.next_tick().filter(|_| !props.is_busy), props.at), move |(wait, _)| {
        let timer = wait.map(|wait| Timeout::new(wait, move || tick.emit(player::Action::Tick)));
        move || drop(timer)
    });

    let (root, module) = (use_node_ref(), use_module().flatten());
    // Yew may pause between components, and the values must never be of another step than `data-step`.
    let (streams, memory) =
        (use_streams(&props.trace, shown, &module, &act), use_memory(shown, &module, &act));
    let node = root.clone();
    use_effect_with((shown.step, module.clone(), lang), move |(_, module, _): &(_, Option<Module>, _)| {
        module.iter().zip(node.cast::<Element>()).for_each(|(module, root)| module.reveal(&root));
    });

    let place = shown.moment.frames.last().map(|frame| &frame.place);
    let place = trace.place(shown.moment.footprint.line).or(place);
    let (at, last) = (props.at as usize, trace.last as usize);
    html! {
        <div
            ref={root}
            id="trace"
            data-step={shown.step.to_string()}
            data-file={place.map(|(file, _)| file.clone())}
            data-line={place.map(|(_, line)| line.to_string())}
            data-old={props.is_old.then_some("true")}
            aria-busy={props.is_busy.to_string()}
        >
            { controls::view(&player, at, last, &play, leaps(at, last, &act)) }
            <div class="caption" aria-live={if player.is_playing { "off" } else { "polite" }}>
                { caption::view(trace, shown, props.notice) }
            </div>
            <Listing
                request={props.request.clone()}
                trace={props.trace.clone()}
                shown={props.shown.clone()}
                {act}
            />
            { streams }
            { memory }
            <p class="muted stepper-help">
                { words::CLICKS }
                <span>{ Text::sentences([Text::default(), words::KEYS.into()]) }</span>
            </p>
        </div>
    }
}

fn leaps(at: usize, last: usize, act: &Callback<Action>) -> Html {
    let button = |name: Phrase, word: Phrase, leap: fn(Way) -> Move, way: Way, path: &'static str| {
        let is_idle = at == if way == Way::Back { 0 } else { last };
        html! {
            <button
                class={classes!((way == Way::Back).then_some("backward"))}
                aria-label={name}
                title={name}
                aria-disabled={is_idle.then_some("true")}
                onclick={act.reform(move |_| Action::Move(leap(way)))}
            >
                <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d={path} /></svg>
                { word }
            </button>
        }
    };
    let (over, out) = ("M3 15a9 8 0 0 1 17-3M21 6v7h-7M11 19h.1", "M5 20v-6a6 6 0 0 1 6-6h9M15 3l5 5-5 5");
    html! {
        <div class="leaps" role="group" aria-label={words::LEAPS}>
            { button(words::BACK_OUT, words::OUT, Move::Out, Way::Back, out) }
            { button(words::BACK_OVER, words::OVER, Move::Over, Way::Back, over) }
            { button(words::STEP_OVER, words::OVER, Move::Over, Way::Forward, over) }
            { button(words::STEP_OUT, words::OUT, Move::Out, Way::Forward, out) }
        </div>
    }
}

/// The numbers in an attribute of the nearest element that has it. One listener so serves a whole pane.
fn numbers_at(event: &MouseEvent, attribute: &str) -> Option<Vec<u32>> {
    let element = event.target_dyn_into::<Element>()?.closest(&format!("button[{attribute}]")).ok()??;
    element.get_attribute(attribute)?.split(' ').map(|number| number.parse().ok()).collect()
}
