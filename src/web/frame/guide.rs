//! An exercise's statement, formats and classic mistakes.

use yew::prelude::*;

use super::Props;
use crate::exercises::checks::Formats;
use crate::exercises::{Example, Handout};
use crate::i18n::Text;
use crate::web::live_text::offer_text;
use crate::web::{browser, paragraphs, prose, use_lang, words};

/// A component, like [`Mistakes`], so that it is not drawn again at each edit.
#[component]
pub fn Statement(props: &Props) -> Html {
    use_lang();
    let handout = &props.handout.0;
    let is_lenient = handout.course_formats.is_some() && handout.course_formats != handout.formats;
    html! {
        <details class="task">
            <summary>{ handout.summary.clone() }{ " " }<span>{ words::WHOLE_TASK }</span></summary>
            <div class="statement">
                { paragraphs(&handout.statement) }
                { formats(handout) }
                if let Some(own) = handout.formats.filter(|_| is_lenient) {
                    <div class="note"><p>{ words::PAGE_READS_MORE }</p>{ listed(own) }</div>
                }
            </div>
        </details>
    }
}

/// The course's, where there is one.
pub fn formats(handout: &Handout) -> Html {
    handout.course_formats.or(handout.formats).map(listed).unwrap_or_default()
}

pub fn listed(Formats { input, output }: Formats) -> Html {
    html! {
        <dl class="formats">
            <dt>{ words::INPUT }</dt>
            <dd>{ paragraphs(input) }</dd>
            <dt>{ words::OUTPUT }</dt>
            <dd>{ paragraphs(output) }</dd>
        </dl>
    }
}

#[component]
pub fn Mistakes(props: &Props) -> Html {
    use_lang();
    let handout = &props.handout.0;
    html! {
        if !handout.mistakes.is_empty() {
            <section class="mistakes">
                <h2>{ words::MISTAKES }</h2>
                <ul>{ for handout.mistakes.iter().map(mistake) }</ul>
            </section>
        }
    }
}

fn mistake((example, why): &(Example, Text)) -> Html {
    let input = example.input.clone();
    let load = move |_| {
        offer_text(input.clone());
        browser::show_stage();
        browser::focus("stage");
    };
    html! {
        <li class="card">
            <h3>{ prose(&example.name) }</h3>
            <p>{ prose(why) }</p>
            <button onclick={load}>{ words::EXPOSE_IT }</button>
        </li>
    }
}
