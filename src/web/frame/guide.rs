//! An exercise's statement, formats and classic mistakes.

use yew::prelude::*;

use super::Props;
use crate::exercises::{Guide, Mistake};
use crate::web::live_text::replace_text;
use crate::web::{browser, paragraphs, prose, use_lang, words};

/// A component, like [`Mistakes`], so that it is not drawn again at each edit.
#[component]
pub fn Statement(&Props { parts }: &Props) -> Html {
    use_lang();
    let guide = parts.guide;
    html! {
        <div class="statement">
            { paragraphs(guide.statement) }
            <details><summary>{ words::FORMATS }</summary>{ formats(guide) }</details>
        </div>
    }
}

pub fn formats(guide: &Guide) -> Html {
    html! {
        <dl class="formats">
            <dt>{ words::INPUT }</dt>
            <dd>{ paragraphs(guide.input_format) }</dd>
            <dt>{ words::OUTPUT }</dt>
            <dd>{ paragraphs(guide.output_format) }</dd>
        </dl>
    }
}

#[component]
pub fn Mistakes(&Props { parts }: &Props) -> Html {
    use_lang();
    let guide = parts.guide;
    html! {
        if !guide.mistakes.is_empty() {
            <section class="mistakes">
                <h2>{ words::MISTAKES }</h2>
                <ul>{ for guide.mistakes.iter().map(mistake) }</ul>
            </section>
        }
    }
}

fn mistake(mistake: &'static Mistake) -> Html {
    let load = |_| {
        replace_text(mistake.input.into());
        browser::show_stage();
        browser::focus("stage");
    };
    html! {
        <li class="card">
            <h3>{ prose(mistake.name) }</h3>
            <p>{ prose(mistake.why) }</p>
            <button onclick={load}>{ words::EXPOSE_IT }</button>
        </li>
    }
}
