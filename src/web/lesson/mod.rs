//! The one player: steps through any exercise, beside its variables and its listing.

pub mod code;
pub mod controls;
mod inspector;
pub mod keys;
mod predict;
mod stage;
mod words;

use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
pub use stage::Stage;
use yew::prelude::*;

use super::download::Download;
use super::page::{Attempt, Page, Solved};
use super::widgets::switch;
use super::{address, browser, follow_lang, prose};
use crate::exercises::player::{Action, Player};
use crate::exercises::{Listing, Step};
use crate::i18n::Lang;
use crate::link::Link;
use crate::link::keys::{PREDICT, PRESENT, STEP};

/// A page with the way to its lesson, which `pages/mod.rs` gives to each.
pub(super) trait Taught: Page {
    fn lesson() -> Download<&'static Parts>;
}

/// What a page adds to the player, without its types.
pub(super) struct Parts {
    pub slug: &'static str,
    pub listing: Listing,
    /// Takes the text and the focus, and records the steps.
    pub solve_if_quick: fn(&str, &str) -> Attempt,
    /// A pointer, so that the player stays out of the page's own download.
    pub draw: fn(Props) -> Html,
    pub tools: fn(&Solved) -> Option<Html>,
    pub scene: fn(&Solved, usize) -> Option<Html>,
}

pub(super) fn draw(props: Props) -> Html {
    html! { <Lesson ..props /> }
}

impl PartialEq for Parts {
    fn eq(&self, other: &Self) -> bool {
        self.slug == other.slug
    }
}

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    pub parts: &'static Parts,
    pub solved: Option<Rc<Solved>>,
    /// The worker's progress, while there is no answer yet.
    pub waiting: Html,
}

pub enum Message {
    Act(Action),
    ContextChanged,
}

struct Lesson {
    player: Player,
    next_tick: Option<Timeout>,
    listing: NodeRef,
    _keys: EventListener,
    _lang: Option<ContextHandle<Lang>>,
    _link: Option<ContextHandle<Rc<Link>>>,
}

impl Props {
    fn steps(&self) -> &[Step] {
        self.solved
            .as_ref()
            .filter(|solved| solved.detail.is_some())
            .map_or(&[], |solved| &solved.solution.steps)
    }

    fn last(&self) -> usize {
        self.steps().len().saturating_sub(1)
    }

    fn at(&self) -> usize {
        address::current().step().unwrap_or(0).min(self.last())
    }
}

/// The link alone cannot say, since the projector opens a lesson without a `step`.
pub fn is_shown() -> bool {
    browser::page_has(".player")
}

impl Component for Lesson {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let scope = context.link();
        Self {
            player: Player::default(),
            next_tick: None,
            listing: NodeRef::default(),
            _keys: keys::listen(scope.callback(Message::Act)),
            _lang: follow_lang(context, || Message::ContextChanged),
            _link: scope.context(scope.callback(|_| Message::ContextChanged)).map(|(_, handle)| handle),
        }
    }

    fn changed(&mut self, context: &Context<Self>, old: &Props) -> bool {
        if context.props().solved != old.solved {
            self.player.start_again();
            self.next_tick = None;
        }
        true
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let Message::Act(mut action) = message else { return true };
        if matches!(action, Action::Tick) && browser::page_has("dialog[open]") {
            // A QR code that changed at every step could not be scanned.
            action = Action::PlayOrPause;
        }
        if matches!(action, Action::Guess(_)) || browser::page_has(".question :focus") {
            // The control that has the focus is about to go.
            browser::focus("stage");
        }
        let (props, predicting) = (context.props(), address::current().is_on(PREDICT));
        if let Some(step) = self.player.apply(action, props.steps(), props.at(), predicting) {
            address::edit(|link| link.set(STEP, step));
        }
        let tick = context.link().callback(|()| Message::Act(Action::Tick));
        self.next_tick = self.player.next_tick().map(|wait| Timeout::new(wait, move || tick.emit(())));
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (props, link) = (context.props(), address::current());
        let (steps, at) = (props.steps(), props.at());
        let act = context.link().callback(Message::Act);
        let scene = props.solved.as_ref().and_then(|solved| (props.parts.scene)(solved, at));
        let predicting = link.is_on(PREDICT);
        let predictions = &self.player.predictions;
        let question = predictions.open_question(steps, at).filter(|_| predicting);
        let predict = html! {
            if steps.iter().any(|step| step.question.is_some()) {
                { switch(words::PREDICT, predicting, address::setting(PREDICT)) }
            }
        };
        html! {
            <>
                <div class="stage card player">
                    { controls::view(&self.player, at, props.last(), &act, predict) }
                    { props.solved.as_deref().and_then(props.parts.tools) }
                    <div class="caption" aria-live={if self.player.is_playing { "off" } else { "polite" }}>
                        if let Some(question) = question {
                            <predict::Ask question={question.clone()} act={act.clone()} />
                        } else if let Some(step) = steps.get(at) {
                            <p id="say">
                                if step.skipped > 0 {
                                    <span class="badge">{ words::left_out(step.skipped) }</span>
                                }
                                { predict::verdict(predictions, step, at) }
                                { prose(&step.say) }
                            </p>
                            if predicting && at == props.last() { { predict::tally(predictions, &act) } }
                        } else if props.solved.is_some() {
                            <p>{ words::NO_STEPS }</p>
                        } else if props.waiting == Html::default() {
                            <p>{ words::MEND_THE_INPUT }</p>
                        } else {
                            { props.waiting.clone() }
                        }
                    </div>
                    <Stage fits={link.is_on(PRESENT)}>{ scene.unwrap_or_default() }</Stage>
                </div>
                { inspector::view(props.parts.listing, steps, at, &self.listing) }
            </>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        inspector::reveal_current_line(&self.listing);
    }
}
