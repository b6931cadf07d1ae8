//! Lists of what is said about places in the source.

use yew::prelude::*;

use super::words;
use crate::compiler::{Diagnostic, Place, Severity};
use crate::web::paragraphs;

const MOST_SHOWN: usize = 30;

/// What a reader can do about a remark.
pub struct Remedies {
    pub go_to: Callback<Place>,
    pub mend_punctuation: Callback<MouseEvent>,
    /// Takes an input. `None` where there is no stepper.
    pub explain: Option<Callback<String>>,
    /// Runs the program on an input.
    pub try_input: Option<Callback<String>>,
}

pub fn severity_class(severity: Severity) -> &'static str {
    ["bad", "warn", "blue"][severity as usize]
}

pub fn list<'a>(all: impl IntoIterator<Item = &'a Diagnostic>, remedies: &Remedies) -> Html {
    let all = Vec::from_iter(all);
    let first_mendable = all.iter().position(|diagnostic| diagnostic.is_punctuation);
    let item = |(at, diagnostic): (usize, &&Diagnostic)| {
        let kind = [words::ERROR, words::WARNING, words::ADJUSTED][diagnostic.severity as usize];
        html! {
            <li>
                <span class={classes!("badge", severity_class(diagnostic.severity))}>{ kind }</span>
                if let Some(place @ (file, line)) = &diagnostic.place {
                    <button
                        class="chip"
                        onclick={remedies.go_to.reform({ let place = place.clone(); move |_| place.clone() })}
                    >
                        { words::at_line(file, line) }
                    </button>
                }
                <div>
                    { paragraphs(&diagnostic.message) }
                    if first_mendable == Some(at) {
                        <p>
                            <button id="mend" class="primary" onclick={remedies.mend_punctuation.clone()}>
                                { words::MEND }
                            </button>
                        </p>
                    }
                    if !diagnostic.original.is_empty() {
                        <details class="check-original">
                            <summary>{ words::ORIGINAL }</summary>
                            <pre lang="en">{ &diagnostic.original }</pre>
                        </details>
                    }
                </div>
            </li>
        }
    };
    html! {
        if !all.is_empty() {
            <ul class="check-diagnostics">{ for all.iter().enumerate().take(MOST_SHOWN).map(item) }</ul>
            if all.len() > MOST_SHOWN { <p class="muted">{ words::more(all.len() - MOST_SHOWN) }</p> }
        }
    }
}
