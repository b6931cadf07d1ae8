//! A sheet of seeded inputs to print, with the answers on a page of their own.

use std::rc::Rc;

use yew::prelude::*;

use super::solving::use_solving;
use super::{Props, guide};
use crate::exercises::extent::Extent;
use crate::i18n::Text;
use crate::link::Link;
use crate::link::keys::{COUNT, WORKSHEET};
use crate::web::heading::use_document_title;
use crate::web::page::{Parts, Solved};
use crate::web::widgets::{Icon, icon};
use crate::web::{address, browser, paragraphs, use_lang, use_link, use_store, words};

const COUNTS: [usize; 5] = [2, 4, 6, 8, 12];

/// The link's seed, and its number of questions.
pub fn chosen(link: &Link) -> (u64, usize) {
    (link.get(WORKSHEET).unwrap_or(0), link.get(COUNT).filter(|count| COUNTS.contains(count)).unwrap_or(4))
}

pub fn view(props: &Props) -> Html {
    html! { <Worksheet ..props.clone() /> }
}

#[component]
fn Worksheet(props: &Props) -> Html {
    use_lang();
    let (parts, handout, (seed, count)) = (props.parts, &props.handout.0, chosen(&use_link()));
    let inputs = use_memo((props.handout.clone(), seed, count), |_| handout.questions(seed, count));
    let task = html! { <>{ paragraphs(&handout.statement) }{ guide::formats(handout) }</> };
    // A question's box takes its size from the answer, which may come later from a worker.
    let known = use_store(Vec::<Answered>::new, Vec::push);
    let output = |input| {
        known.iter().find(|(own, _)| own == input).map_or("", |(_, solved)| solved.solution.output.as_str())
    };
    let questions: Html =
        inputs.iter().map(|input| question((parts.figure)(input), input, output(input))).collect();
    let on_answer = known.callback(|answered| answered);
    let answers: Html = inputs
        .iter()
        .map(|input| html! { <Answer {parts} input={input.clone()} on_answer={&on_answer} /> })
        .collect();
    html! { <Sheets title={handout.cover.title.clone()} {task} {questions} {answers} /> }
}

/// With a box that holds `output` in handwriting.
pub fn question(figure: Html, input: &str, output: &str) -> Html {
    html! { <li>{ figure }{ printed(input) }<div class="writing-space" style={sized_for(output)} /></li> }
}

pub fn answer(output: &str) -> Html {
    html! { if output.trim().is_empty() { <p>{ words::PRINTS_NOTHING }</p> } else { { printed(output) } } }
}

fn printed(text: &str) -> Html {
    html! { <pre style={sized_for(text)}>{ text.trim_end() }</pre> }
}

fn sized_for(text: &str) -> String {
    let Extent { columns, rows } = Extent::of(text);
    format!("--columns:{columns};--rows:{rows}")
}

#[derive(Properties, PartialEq)]
pub struct SheetsProps {
    pub title: Text,
    pub task: Html,
    /// These two are items of a list.
    pub questions: Html,
    pub answers: Html,
}

#[component]
pub fn Sheets(props: &SheetsProps) -> Html {
    use_lang();
    use_document_title(Some(props.title.clone() + " · Xiti"));
    let (seed, count) = chosen(&use_link());
    let title = |kind| {
        html! { <>{ props.title.clone() }<small>{ kind }{ " · " }{ words::sheet_number(seed) }</small></> }
    };
    let choice = |choice: usize| {
        let choose = address::editing(move |link| link.set(COUNT, choice));
        html! { <button aria-pressed={(choice == count).to_string()} onclick={choose}>{ choice }</button> }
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
                { props.task.clone() }
                <p><b>{ words::WRITE_THE_OUTPUT }</b></p>
                <ol>{ props.questions.clone() }</ol>
            </section>
            <section class="sheet card answers">
                <h2>{ title(words::ANSWERS) }</h2>
                <ol>{ props.answers.clone() }</ol>
            </section>
        </>
    }
}

#[derive(Properties, PartialEq)]
struct AnswerProps {
    parts: &'static Parts,
    input: Rc<str>,
    on_answer: Callback<Answered>,
}

/// An input, and what it gave.
type Answered = (Rc<str>, Rc<Solved>);

#[component]
fn Answer(props: &AnswerProps) -> Html {
    use_lang();
    let solving = use_solving(props.parts, props.input.clone(), None);
    let (input, on_answer) = (props.input.clone(), props.on_answer.clone());
    use_effect_with(solving.solved.clone(), move |solved| {
        solved.iter().for_each(|solved| on_answer.emit((input.clone(), solved.clone())));
    });
    html! { <li>{ solving.panel }{ solving.solved.map(|solved| answer(&solved.solution.output)) }</li> }
}
