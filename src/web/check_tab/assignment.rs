//! The whole assignment, as it stands beside the editor.

use yew::prelude::*;

use super::{rules, words};
use crate::check::task::{Mode, Task};
use crate::exercises::checks::{self, FinePrint};
use crate::i18n::Arg;
use crate::web::widgets::Folded;
use crate::web::{frame, paragraphs, prose, use_lang};

/// With a teacher's rules above `contents`, and how output is compared below.
pub fn card(task: &Task, contents: Html) -> Html {
    html! {
        <details id="assignment" class="card check-assignment" key="assignment" open=true>
            <summary>{ words::ASSIGNMENT }</summary>
            <div class="statement">
                { rules::list(task) }
                { contents }
                if let Mode::Judged { rule, .. } = &task.mode {
                    <details>
                        <summary>{ words::HOW_JUDGED }{ prose(rule) }</summary>
                        { list(words::SMALL_PRINT) }
                    </details>
                }
            </div>
        </details>
    }
}

fn list(items: impl IntoIterator<Item = impl Arg>) -> Html {
    let items = items.into_iter().map(|item| html! { <li>{ prose(item) }</li> });
    html! { <ul class="check-small-print">{ for items }</ul> }
}

/// An input beside its answer, or above it where they are wide. Without an input, only the answer.
pub fn sample([input_name, output_name]: [impl Arg; 2], [input, output]: [&str; 2]) -> Html {
    let part = |name, text: &str| html! { <div><h2>{ prose(name) }</h2>{ code_block(text) }</div> };
    html! {
        <div class="sample">
            if !input.is_empty() { { part(input_name, input) } }
            { part(output_name, output) }
        </div>
    }
}

pub fn code_block(code: &str) -> Html {
    html! { <pre class="code-block" tabindex="0">{ code }</pre> }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub slug: &'static str,
}

/// A component, so that it is not drawn again at each edit.
#[component]
pub fn BuiltIn(Props { slug }: &Props) -> Html {
    use_lang();
    let Some(brief) = checks::brief(slug) else { return Html::default() };
    let folded = |&FinePrint { title, rules }| {
        html! { <Folded summary={title} contents={move |()| list(rules())} /> }
    };
    html! {
        <>
            { paragraphs(brief.statement) }
            { brief.duty.map(paragraphs) }
            if let Some(formats) = brief.formats {
                { frame::formats(formats) }
                { sample([words::SAMPLE_INPUT, words::SAMPLE_OUTPUT], brief.sample) }
            }
            <>
                { for brief.fine_print.iter().map(folded) }
            </>
        </>
    }
}
