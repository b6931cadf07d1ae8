//! The exam's questions as tables to fill in, and its lost zero.

use yew::prelude::*;

use crate::exercises::exam::radix_sort::{Pass, RadixSort, form, paper, values, words};
use crate::exercises::{Question, spaced};
use crate::web::widgets::{Field, Folded, Icon, icon, switch};
use crate::web::{View, prose, store, use_lang, use_store};

#[component]
pub fn Paper(view: &View<RadixSort>) -> Html {
    use_lang();
    let revealed = use_store(|| false, store::replace);
    let Some(passes) = &view.answer else { return Html::default() };
    let own = passes.clone();
    let contents = move |()| {
        let shown = *revealed;
        html! {
            <div class="stack">
                <p>{ prose(words::PAPER_NOTE) }</p>
                { for paper::about_the_program(&own).map(|question| asked(question, shown)) }
                <p>{ prose(words::FILL_SLOTS) }</p>
                <>{ for own.iter().enumerate().map(|(at, pass)| pass_table(at, pass, shown)) }</>
                { switch(words::SHOW_ANSWERS, shown, revealed.callback(|on| on)) }
            </div>
        }
    };
    let right = values(&passes[passes.len() - 1].after);
    let wrong = spaced(paper::with_zero_as_empty(passes));
    html! {
        <>
            <Folded class="card radix-paper" summary={html! { <h2>{words::PAPER}</h2> }} {contents} />
            <section class="card stack">
                <h2>{ words::LOST_ZERO }</h2>
                <p>{ prose(words::LOST_ZERO_WHY) }</p>
                if wrong == right {
                    <p>
                        <button onclick={view.editing(|text| form::with_cards(text, "0"))}>
                            { words::ADD_A_ZERO }
                        </button>
                    </p>
                } else {
                    <p class="note warn">{ prose(words::lost_zero_here(wrong, right)) }</p>
                }
            </section>
        </>
    }
}

fn asked(question: Question, revealed: bool) -> Html {
    html! {
        <div class="radix-question"><p>{ prose(&question.prompt) }</p><Blank {question} {revealed} /></div>
    }
}

fn pass_table(at: usize, pass: &Pass, revealed: bool) -> Html {
    let slots: Vec<_> = paper::slots(pass).collect();
    let row = |name: &'static str, part: usize| {
        let cells = slots
            .iter()
            .map(|(_, asked)| html! { <td><Blank question={asked[part].clone()} {revealed} /></td> });
        html! { <tr><th scope="row">{ name }</th>{ for cells }</tr> }
    };
    html! {
        <>
            <div class="scroll">
                <table class="data">
                    <caption>{ words::pass_title(at + 1, words::PLACES[at]) }</caption>
                    <tbody>
                        <tr>
                            <th scope="row">{ "data[i]" }</th>
                            { for slots.iter().map(|(value, _)| html! { <th scope="col">{*value}</th> }) }
                        </tr>
                        { row("key", 0) }
                        { row("k", 1) }
                    </tbody>
                </table>
            </div>
            { asked(paper::output(at + 1, pass), revealed) }
        </>
    }
}

#[derive(Properties, PartialEq)]
struct BlankProps {
    question: Question,
    revealed: bool,
}

#[component]
fn Blank(BlankProps { question, revealed }: &BlankProps) -> Html {
    use_lang();
    // A guess belongs to its question, so new numbers give blank tables.
    let given = use_store(|| None::<(Question, String)>, store::replace);
    let own = given.as_ref().filter(|(asked, _)| asked == question).map(|(_, guess)| guess.clone());
    let guess = if *revealed { question.answer.to_string() } else { own.unwrap_or_default() };
    let asked = question.clone();
    let give = given.callback(move |guess: String| Some((asked.clone(), guess)));
    let choices = question.choices.iter().map(|choice| {
        let text = choice.to_string();
        let pressed = (text == guess).to_string();
        html! {
            <button aria-pressed={pressed} onclick={give.reform(move |_| text.clone())}>
                { prose(choice) }
            </button>
        }
    });
    let (class, picture, verdict) = if question.accepts(&guess) {
        ("good", Icon::Tick, words::RIGHT)
    } else {
        ("bad", Icon::Close, words::WRONG)
    };
    html! {
        <span class="radix-blank">
            if question.choices.is_empty() {
                <Field
                    value={guess.clone()}
                    label={question.prompt.to_string().replace('`', "")}
                    on_text={give.clone()}
                />
            }
            { for choices }
            <span
                class={classes!("radix-mark", class)}
                role="status"
            >
                if !guess.trim().is_empty() { { icon(picture) }<span class="unseen">{ verdict }</span> }
            </span>
        </span>
    }
}
