//! A sheet of seeded inputs to print, with the answers on a page of their own.

use std::rc::Rc;

use yew::prelude::*;

use super::solving::use_solving;
use super::{Props, guide};
use crate::link::keys::{COUNT, WORKSHEET};
use crate::web::heading::use_document_title;
use crate::web::page::Parts;
use crate::web::widgets::{Icon, icon};
use crate::web::{address, browser, paragraphs, use_lang, use_link, words};

const COUNTS: [usize; 5] = [2, 4, 6, 8, 12];

#[component]
pub fn Worksheet(props: &Props) -> Html {
    use_lang();
    let link = use_link();
    let (parts, handout) = (props.parts, &props.handout.0);
    use_document_title(Some(handout.cover.title.clone() + " · Xiti"));
    let seed = link.get(WORKSHEET).unwrap_or(0);
    let count = link.get(COUNT).filter(|count| COUNTS.contains(count)).unwrap_or(4);
    let inputs = use_memo((props.handout.clone(), seed, count), |_| handout.questions(seed, count));
    let title = |kind| {
        let title = handout.cover.title.clone();
        html! { <>{ title }<small>{ kind }{ " · " }{ words::sheet_number(seed) }</small></> }
    };
    let choice = |choice: usize| {
        let choose = address::editing(move |link| link.set(COUNT, choice));
        html! { <button aria-pressed={(choice == count).to_string()} onclick={choose}>{ choice }</button> }
    };
    let question = |input: &Rc<str>| {
        let figure = (parts.figure)(input);
        html! { <li>{ figure }<pre>{ input.trim_end() }</pre><div class="writing-space" /></li> }
    };
    let back = |_| address::go((*address::current()).clone().without(WORKSHEET).without(COUNT));
    html! {
        <>
            <div class="row sheet-tools">
                <button class="quiet" onclick={back}>{ icon(Icon::Back) }{ words::BACK_TO_EXERCISE }</button>
                <span class="muted" id="question-count">{ words::QUESTIONS }</span>
                <div class="segmented" role="group" aria-labelledby="question-count">
                    { for COUNTS.map(choice) }
                </div>
                <button onclick={address::editing(|link| link.set(WORKSHEET, browser::fresh_seed()))}>
                    { icon(Icon::Die) }
                    { words::NEW_SHEET }
                </button>
                <button class="primary" onclick={|_| drop(gloo::utils::window().print())}>
                    { icon(Icon::Print) }
                    { words::PRINT }
                </button>
            </div>
            <section class="sheet card">
                <h1>{ title(words::WORKSHEET) }</h1>
                <p class="blanks"><span>{ words::NAME }</span><span>{ words::CLASS }</span></p>
                { paragraphs(&handout.statement) }
                { guide::formats(handout) }
                <p><b>{ words::WRITE_THE_OUTPUT }</b></p>
                <ol>{ for inputs.iter().map(question) }</ol>
            </section>
            <section class="sheet card answers">
                <h2>{ title(words::ANSWERS) }</h2>
                <ol>{ for inputs.iter().map(|input| html! { <Answer {parts} input={input.clone()} /> }) }</ol>
            </section>
        </>
    }
}

#[derive(Properties, PartialEq)]
struct AnswerProps {
    parts: &'static Parts,
    input: Rc<str>,
}

#[component]
fn Answer(props: &AnswerProps) -> Html {
    use_lang();
    let solving = use_solving(props.parts, props.input.clone(), None);
    html! {
        <li>
            { solving.panel }
            if let Some(solved) = solving.solved {
                if solved.solution.output.trim().is_empty() {
                    <p>{ words::PRINTS_NOTHING }</p>
                } else {
                    <pre>{ solved.solution.output.clone() }</pre>
                }
            }
        </li>
    }
}
