//! What the teacher wrote. All of it stays text.

use yew::prelude::*;

use super::{Opened, credit, words};
use crate::classroom::exercise::Terms;
use crate::classroom::statement::{Block, blocks};
use crate::web::check_tab::assignment::{code_block, sample};
use crate::web::frame::preview;
use crate::web::prose;

/// Bytes of a sample that is shown whole.
const LONGEST_SHOWN: usize = 4000;

/// On the main tab, with the `rules` in force.
pub fn view(opened: &Opened, rules: Html) -> Html {
    html! { <div class="statement own-statement">{ whole(opened) }{ rules }</div> }
}

pub fn whole(opened: &Opened) -> Html {
    let own = &opened.exercise.terms;
    html! {
        <>
            { credit() }
            <div class="own-task">{ text(&own.statement) }{ samples(own) }</div>
            { supplied(own) }
            { hints(own.hints(opened.is_homework()), 1) }
        </>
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

fn samples(terms: &Terms) -> Html {
    let numbered = |(at, (input, answer)): (usize, (&String, &String))| {
        let input = if input.len() > LONGEST_SHOWN { preview(input) } else { input.clone() };
        sample([words::sample_input(at + 1), words::sample_output(at + 1)], [&input, answer])
    };
    html! {
        if !terms.answers.is_empty() {
            <div class="own-samples">
                { for terms.samples.iter().zip(&terms.answers).enumerate().map(numbered) }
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
