//! The one player: steps through any exercise, beside its variables and its listing.

mod controls;
mod inspector;
mod keys;
mod predict;
mod stage;
mod words;

use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
pub use stage::Stage;
use yew::prelude::*;

use super::page::{Parts, Solved};
use super::{address, browser, follow_lang, prose};
use crate::exercises::{Predictions, Step};
use crate::i18n::Lang;
use crate::link::Link;
use crate::link::keys::{PREDICT, PRESENT, STEP};

/// Each speed's name, and the milliseconds that a step stays up.
const SPEEDS: [(&str, u32); 5] = [("0.5×", 3200), ("1×", 1600), ("2×", 800), ("4×", 400), ("16×", 100)];

#[derive(Properties, PartialEq)]
pub struct Props {
    pub parts: &'static Parts,
    pub solved: Option<Rc<Solved>>,
    /// The worker's progress, while there is no answer yet.
    pub waiting: Html,
}

#[derive(Clone)]
pub enum Action {
    Back,
    Next,
    Seek(usize),
    PlayOrPause,
    Tick,
    Speed(usize),
    Guess(String),
    ForgetGuesses,
    ContextChanged,
}

/// The step itself is in the link.
pub struct Lesson {
    predictions: Predictions,
    is_playing: bool,
    speed: usize,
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

impl Component for Lesson {
    type Message = Action;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let scope = context.link();
        Self {
            predictions: Predictions::default(),
            is_playing: false,
            speed: 1,
            next_tick: None,
            listing: NodeRef::default(),
            _keys: keys::listen(scope.callback(|action| action)),
            _lang: follow_lang(context, || Action::ContextChanged),
            _link: scope.context(scope.callback(|_| Action::ContextChanged)).map(|(_, handle)| handle),
        }
    }

    fn changed(&mut self, context: &Context<Self>, old: &Props) -> bool {
        if context.props().solved != old.solved {
            (self.predictions, self.is_playing, self.next_tick) = (Predictions::default(), false, None);
        }
        true
    }

    fn update(&mut self, context: &Context<Self>, action: Action) -> bool {
        let (steps, at, last) = (context.props().steps(), context.props().at(), context.props().last());
        let predicting = address::current().is_on(PREDICT);
        self.is_playing &= !matches!(action, Action::Back | Action::Next | Action::Seek(_));
        let target = match action {
            Action::ContextChanged => return true,
            // The link keeps its step while a worker is still finding the steps.
            _ if steps.is_empty() => return false,
            Action::Next | Action::Tick => self.predictions.advance(steps, at, predicting),
            Action::Back if self.predictions.open_question(steps, at).is_some() => Some(at),
            Action::Back => Some(at.saturating_sub(1)),
            Action::Seek(step) => Some(step.min(last)),
            Action::PlayOrPause => {
                self.is_playing = !self.is_playing;
                let goes_on = |predictions: &mut Predictions| predictions.advance(steps, at, predicting);
                self.is_playing
                    .then(|| if at == last { Some(0) } else { goes_on(&mut self.predictions) })
                    .flatten()
            }
            Action::Speed(speed) => {
                self.speed = speed.min(SPEEDS.len() - 1);
                None
            }
            Action::Guess(guess) => {
                browser::focus("stage");
                self.predictions.guess(steps, &guess)
            }
            Action::ForgetGuesses => {
                self.predictions = Predictions::default();
                Some(0)
            }
        };
        if let Some(step) = target {
            self.predictions.close_question();
            address::edit(|link| link.set(STEP, step));
        }
        let at = target.unwrap_or(at);
        self.is_playing &= at < last && self.predictions.open_question(steps, at).is_none();
        let scope = context.link().clone();
        self.next_tick = self
            .is_playing
            .then(|| Timeout::new(SPEEDS[self.speed].1, move || scope.send_message(Action::Tick)));
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (props, link) = (context.props(), address::current());
        let (steps, at) = (props.steps(), props.at());
        let act = context.link().callback(|action| action);
        let scene = props.solved.as_ref().and_then(|solved| (props.parts.scene)(solved, at));
        let predicting = link.is_on(PREDICT);
        let question = self.predictions.open_question(steps, at).filter(|_| predicting);
        html! {
            <>
                <div class="stage card player">
                    { controls::view(self, props, predicting, &act) }
                    { props.solved.as_deref().and_then(props.parts.lesson_tools) }
                    <div class="caption" aria-live={if self.is_playing { "off" } else { "polite" }}>
                        if let Some(question) = question {
                            <predict::Ask question={question.clone()} act={act.clone()} />
                        } else if let Some(step) = steps.get(at) {
                            <p id="say">
                                if step.skipped > 0 {
                                    <span class="badge">{ words::left_out(step.skipped) }</span>
                                }
                                { predict::verdict(&self.predictions, step, at) }
                                { prose(&step.say) }
                            </p>
                            if predicting && at == props.last() { { predict::tally(&self.predictions, &act) } }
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
                { inspector::view(props.parts.guide.listing, steps, at, &self.listing) }
            </>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        inspector::reveal_current_line(&self.listing);
    }
}
