//! The game page's markup: the table, the panel beside it, and its dialogs.

use yew::prelude::*;

use super::{Game, LogUse, Message, Overlay, Trouble};
use crate::exercises::mahjong_table::riichi_game::session::{NEXT_HAND, Press, Session};
use crate::exercises::mahjong_table::riichi_game::settings::{Setting, Speed};
use crate::exercises::mahjong_table::riichi_game::turns::{PERSON, Wish, names};
use crate::mahjong::game::{STICK, place};
use crate::web::pages::mahjong_table::riichi_game::{hints, rack};
use crate::web::pages::mahjong_table::{felt, results, words};
use crate::web::widgets::{self, Dialog, Icon, icon, switch};
use crate::web::{paragraphs, tiles};

fn wishing(context: &Context<Game>, wish: Wish) -> Callback<MouseEvent> {
    context
        .link()
        .callback(move |event: MouseEvent| Message::Pressed(Press::Wish(wish.clone()), event.detail() == 0))
}

fn showing<E: 'static>(context: &Context<Game>, overlay: Option<Overlay>) -> Callback<E> {
    context.link().callback(move |_| Message::Show(overlay))
}

impl Game {
    pub(super) fn page(&self, context: &Context<Self>) -> Html {
        let trouble = match self.trouble {
            Some(Trouble::WorkerFailed) => widgets::worker_failed(wishing(context, Wish::Resume)),
            Some(Trouble::DamagedSave) => html! {
                <div class="note bad row" data-once="true">
                    <span id="error" role="alert">{ words::DAMAGED_SAVE }</span>
                    <button onclick={context.props().on_restart.reform(|_| ())}>
                        { words::START_AFRESH }
                    </button>
                </div>
            },
            None => Html::default(),
        };
        html! {
            <>
                { trouble }
                if self.is_unsaved { <p class="note warn" role="alert">{ words::UNSAVED }</p> }
                if self.is_overtaken { <p class="note" role="status">{ words::OVERTAKEN }</p> }
                if let Some(session) = &self.session {
                    <div class="mj-game" data-once="true">
                        { self.table(context, session) }
                        { self.panel(context, session) }
                    </div>
                    { self.dialog(context, session) }
                } else if self.trouble.is_none() {
                    <p class="loading" role="status">{ words::DEALING }</p>
                }
            </>
        }
    }

    fn table(&self, context: &Context<Self>, session: &Session) -> Html {
        let on_press = context.link().callback(|(press, by_keyboard)| Message::Pressed(press, by_keyboard));
        let is_busy = self.playing.is_some() || self.pause.is_some();
        let frame = session.frame();
        html! {
            <section class="mj-table" aria-label={words::TABLE} data-busy={is_busy.to_string()}>
                <div class="mj-square">{ felt::felt(&frame.picture, &names(), Some(PERSON)) }</div>
                <div class="mj-buttons">
                    if session.is_hand_over() {
                        <button class="plain" onclick={showing(context, Some(Overlay::Result))}>
                            { words::RESULT }
                        </button>
                    }
                    { rack::buttons(session, &on_press) }
                </div>
                { rack::rack(session, self.settings.hints, &on_press) }
                <p class="mj-question" role="status">
                    { session.question().as_ref().map(ToString::to_string) }
                </p>
                <p class="mj-barred" role="status">{ frame.barred.as_ref().map(ToString::to_string) }</p>
            </section>
        }
    }

    fn panel(&self, context: &Context<Self>, session: &Session) -> Html {
        let settings = self.settings;
        let set = context.link().callback(Message::Set);
        let speed = |speed: Speed| {
            html! {
                <button
                    aria-pressed={(speed == settings.speed).to_string()}
                    onclick={set.reform(move |_| Setting::Speed(speed))}
                >
                    { words::SPEEDS[speed as usize] }
                </button>
            }
        };
        let said = session.said.iter().map(|(number, line)| html! { <p key={*number}>{ line.clone() }</p> });
        let picture = &session.frame().picture;
        html! {
            <div class="mj-panel stack">
                <section class="card stack mj-hints">
                    <div class="row">
                        { switch(words::HINTS, settings.hints, set.reform(Setting::Hints)) }
                        <span class="mj-dora-now">
                            { words::DORA_NOW }
                            { " " }
                            { tiles::row(picture.indicators.iter().map(|tile| tile.indicated())) }
                        </span>
                    </div>
                    if settings.hints {
                        <div class={classes!("mj-advice", (!session.has_caught_up()).then_some("early"))}>
                            { hints::hints(&session.update.advice) }
                        </div>
                    }
                </section>
                <section class="card stack">
                    <div class="row" role="group" aria-label={words::SPEED}>
                        <span aria-hidden="true">{ words::SPEED }</span>
                        <div class="segmented">{ for Speed::ALL.map(speed) }</div>
                    </div>
                    { switch(words::AUTO_PASS, settings.auto_pass, set.reform(Setting::AutoPass)) }
                    <div class="mj-said muted" role="log" aria-label={words::LATEST}>{ for said }</div>
                </section>
                <section class="card stack">
                    <h2>{ words::sheet_of(context.props().seed) }</h2>
                    { results::sheet(&session.sheet(), &names(), &|_, name| html! { { name } }) }
                    { leaving(context, false) }
                    <details>
                        <summary>{ words::HOW_TO_PLAY }</summary>
                        <div class="stack">{ paragraphs(words::RULES) }</div>
                    </details>
                </section>
            </div>
        }
    }

    fn dialog(&self, context: &Context<Self>, session: &Session) -> Html {
        let on_close = showing(context, None);
        match (self.overlay, session.update.sheet.last(), session.update.final_scores) {
            (Some(Overlay::Result), Some(report), final_scores) => {
                let (label, onclick) = match final_scores {
                    Some(_) => (words::STANDINGS, showing(context, Some(Overlay::Standings))),
                    None => (NEXT_HAND, wishing(context, Wish::NextHand)),
                };
                html! {
                    <Dialog key="result" title={report.headline.clone()} class="mj-dialog" {on_close}>
                        { results::result(report, &names()) }
                        <p class="row mj-onward">
                            <span class="muted">{ results::hand_name(report.position) }</span>
                            <button class="primary" autofocus=true {onclick}>{ label }</button>
                        </p>
                    </Dialog>
                }
            }
            (Some(Overlay::Standings), Some(last), Some(scores)) => html! {
                <Dialog key="standings" title={words::STANDINGS} class="mj-dialog" {on_close}>
                    <div class="stack">
                        <p class="mj-value">{ words::PLACES[place(scores, PERSON)] }</p>
                        { results::standings(scores, &names()) }
                        if last.position.sticks > 0 {
                            <p class="muted">{ words::takes_sticks(last.position.sticks * STICK) }</p>
                        }
                        { leaving(context, true) }
                    </div>
                </Dialog>
            },
            _ => Html::default(),
        }
    }
}

fn leaving(context: &Context<Game>, is_over: bool) -> Html {
    let export = |purpose| context.link().callback(move |_| Message::Export(purpose));
    let close = showing(context, None);
    let on_new = context.props().on_new.reform(move |_| close.emit(()));
    html! {
        <div class="row">
            <button class={classes!(is_over.then_some("primary"))} onclick={on_new}>
                { icon(Icon::Die) }
                { words::NEW_GAME }
            </button>
            <button onclick={export(LogUse::Replay)}>{ icon(Icon::Play) }{ words::REPLAY }</button>
            <button onclick={export(LogUse::Download)}>{ icon(Icon::Download) }{ words::EXPORT }</button>
        </div>
    }
}
