//! Predict mode: the question, the verdict and the tally.

use yew::prelude::*;

use super::{Action, keys, words};
use crate::exercises::{Predictions, Question, Step};
use crate::web::widgets::{Field, Icon, icon};
use crate::web::{browser, prose, store, use_lang, use_store};

#[derive(Properties, PartialEq)]
pub struct AskProps {
    pub question: Question,
    pub act: Callback<Action>,
}

#[component]
pub fn Ask(AskProps { question, act }: &AskProps) -> Html {
    use_lang();
    let typed = use_store(String::new, store::replace);
    let pick = act.clone();
    use_effect_with(question.clone(), move |question| {
        browser::focus("guess");
        let listener = keys::listen_for_choice(question.clone(), pick);
        move || drop(listener)
    });
    let (guess, send) = (typed.clone(), act.clone());
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        if !guess.trim().is_empty() {
            send.emit(Action::Guess((*guess).clone()));
        }
    };
    // Space is the player's key, and a button takes it for a click as it comes up.
    let ignore_space = Callback::from(|event: KeyboardEvent| {
        if event.key() == " " {
            event.prevent_default();
        }
    });
    let choices = question.choices.iter().map(|choice| {
        let guess = choice.to_string();
        html! {
            <button
                type="button"
                class="guess"
                onclick={act.reform(move |_| Action::Guess(guess.clone()))}
                onkeyup={&ignore_space}
            >
                { prose(choice) }
            </button>
        }
    });
    // The choices take the focus as a group, so that an Enter meant for Next step picks none of them.
    let is_typed = question.choices.is_empty();
    html! {
        <form class="question" onsubmit={submit}>
            <p id="question"><span class="badge blue">{ words::PREDICT }</span>{ prose(&question.prompt) }</p>
            <div
                id={(!is_typed).then_some("guess")}
                class="row"
                role="group"
                tabindex="-1"
                aria-labelledby="question"
            >
                if is_typed {
                    <Field
                        id="guess"
                        label={words::YOUR_GUESS}
                        value={(*typed).clone()}
                        on_text={typed.callback(|text| text)}
                    />
                    <button class="primary guess" onkeyup={&ignore_space}>{ words::ANSWER }</button>
                }
                { for choices }
                <button
                    type="button"
                    class="quiet"
                    onclick={act.reform(|_| Action::Next)}
                >
                    { words::SHOW_ME }
                </button>
            </div>
        </form>
    }
}

pub fn verdict(predictions: &Predictions, step: &Step, at: usize) -> Html {
    match (predictions.verdict(at), &step.question) {
        (Some(true), _) => html! { <span class="badge good">{ icon(Icon::Tick) }{ words::RIGHT }</span> },
        (Some(false), Some(question)) => {
            html! {
                <span class="badge bad">{ icon(Icon::Close) }{ prose(words::wrong(&question.answer)) }</span>
            }
        }
        _ => Html::default(),
    }
}

pub fn tally(predictions: &Predictions, act: &Callback<Action>) -> Html {
    let (right, guessed) = predictions.tally();
    html! {
        <p class="tally row">
            <b>{ words::tally(right, guessed) }</b>
            <button onclick={act.reform(|_| Action::ForgetGuesses)}>{ words::PREDICT_AGAIN }</button>
        </p>
    }
}
