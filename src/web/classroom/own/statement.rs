//! What the teacher wrote. All of it stays text.

use yew::prelude::*;

use super::{Opened, credit, words};
use crate::classroom::exercise::Terms;
use crate::classroom::statement::{Block, blocks};
use crate::web::frame::preview;
use crate::web::prose;

/// Bytes of a sample that is shown whole.
const LONGEST_SHOWN: usize = 4000;

/// `terms` says how programs are judged.
pub fn view(opened: &Opened, terms: Html) -> Html {
    let own = &opened.exercise.terms;
    html! {
        <div class="statement own-statement">
            { credit() }
            <div class="own-task">{ text(&own.statement) }{ samples(own) }</div>
            { supplied(own) }
            { hints(own.hints(opened.is_homework()), 1) }
            { terms }
        </div>
    }
}

/// A lone backtick is only a character.
fn line(line: &str) -> Html {
    if line.matches('`').count().is_multiple_of(2) { prose(line) } else { line.into() }
}

pub fn text(statement: &str) -> Html {
    let block = |block| match block {
        Block::Prose(text) => html! { <p>{ for text.split_inclusive('\n').map(line) }</p> },
        Block::Code(code) => code_block(&code),
    };
    html! { <div id="statement" class="own-text">{ for blocks(statement).into_iter().map(block) }</div> }
}

fn code_block(code: &str) -> Html {
    html! { <pre class="own-code" tabindex="0">{ code }</pre> }
}

fn samples(terms: &Terms) -> Html {
    let sample = |(at, (input, answer)): (usize, (&String, &String))| {
        let input = if input.len() > LONGEST_SHOWN { preview(input) } else { input.clone() };
        html! {
            <div class="own-sample">
                if !input.is_empty() {
                    <div><h2>{ words::sample_input(at + 1) }</h2>{ code_block(&input) }</div>
                }
                <div>
                    <h2>{ words::sample_output(at + 1) }</h2>
                    { code_block(answer) }
                </div>
            </div>
        }
    };
    html! {
        if !terms.answers.is_empty() {
            <div class="own-samples">
                { for terms.samples.iter().zip(&terms.answers).enumerate().map(sample) }
            </div>
        }
    }
}

fn supplied(terms: &Terms) -> Html {
    let header = terms.header.iter().map(|header| (header.name.as_str(), &header.text));
    let file = |(name, text): (&str, &String)| {
        html! { <details><summary>{ prose(words::supplied(name)) }</summary>{ code_block(text) }</details> }
    };
    header.chain(terms.main.iter().map(|main| ("main", main))).map(file).collect()
}

/// Each is offered only once the one before it is open.
fn hints(all: &[String], number: usize) -> Html {
    let [hint, rest @ ..] = all else { return Html::default() };
    html! {
        <details class="own-hint">
            <summary>{ words::hint(number) }</summary>
            <p>{ line(hint) }</p>
            { hints(rest, number + 1) }
        </details>
    }
}
