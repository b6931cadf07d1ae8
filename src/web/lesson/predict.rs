//! Predict mode: the question, the verdict and the tally.

use yew::prelude::*;

use super::{Action, words};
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
    use_effect_with((), |()| browser::focus("guess"));
    let (guess, send) = (typed.clone(), act.clone());
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        if !guess.trim().is_empty() {
            send.emit(Action::Guess((*guess).clone()));
        }
    };
    let choices = question.choices.iter().enumerate().map(|(at, choice)| {
        let guess = choice.to_string();
        html! {
            <button
                type="button"
                id={(at == 0).then_some("guess")}
                onclick={act.reform(move |_| Action::Guess(guess.clone()))}
            >
                { prose(choice) }
            </button>
        }
    });
    html! {
        <form class="question" onsubmit={submit}>
            <p id="question"><span class="badge blue">{ words::PREDICT }</span>{ prose(&question.prompt) }</p>
            <div class="row" role="group" aria-labelledby="question">
                if question.choices.is_empty() {
                    <Field
                        id="guess"
                        label={words::YOUR_GUESS}
                        value={(*typed).clone()}
                        on_text={typed.callback(|text| text)}
                    />
                    <button class="primary">{ words::ANSWER }</button>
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
