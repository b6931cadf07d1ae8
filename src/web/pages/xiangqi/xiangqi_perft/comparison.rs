//! The box for a student's own counts, and how they differ from the right ones.

use yew::prelude::*;

use super::follow;
use crate::exercises::xiangqi::xiangqi_perft::compare::{Difference, compare};
use crate::exercises::xiangqi::xiangqi_perft::pasted::Task;
use crate::exercises::xiangqi::xiangqi_perft::{Perft, words};
use crate::web::widgets::on_typed;
use crate::web::{View, browser, prose, storage, store, use_lang, use_store};

const MOST_DIFFERENCES: usize = 12;
/// Of the counts last pasted. Each task's are kept under this and its own name, for the browser's tab.
const KEY: &str = "xiti.v1.input.counts";

fn pasted_for(task: &Task) -> String {
    storage::recall(&format!("{KEY} {task}")).unwrap_or_default()
}

#[component]
pub(super) fn Comparison(view: &View<Perft>) -> Html {
    use_lang();
    let (changes, field) = (use_store(|| 0, store::count), use_node_ref());
    let task = Task::read(&view.text);
    let pasted = pasted_for(&task);
    let earlier = storage::recall(KEY).filter(|latest| pasted.is_empty() && !latest.is_empty());
    // Typing has already put the same text there, so only another task's counts are written.
    use_effect_with((field.clone(), task.clone(), pasted.clone()), |(field, task, _)| {
        let pasted = pasted_for(task);
        if let Some(field) =
            field.cast::<web_sys::HtmlTextAreaElement>().filter(|field| field.value() != pasted)
        {
            field.set_value(&pasted);
        }
    });
    let counts = view.answer.as_deref().filter(|counts| task.is_answered_by(counts));
    let outcome = counts.filter(|_| !pasted.trim().is_empty()).map(|counts| {
        let row = |difference: &Difference| {
            html! {
                <li class="note bad row">
                    <span>{ prose(difference.text(counts)) }</span>
                    if let Difference::Count { play, .. } = *difference {
                        <button onclick={follow(view, counts, play)}>{ words::follow(play.iccs()) }</button>
                    }
                </li>
            }
        };
        match compare(counts, &pasted).as_deref() {
            None => html! { <p class="note warn">{ words::NOTHING_READ }</p> },
            Some([]) => html! { <p class="note good">{ words::ALL_AGREE }</p> },
            Some(differences) => html! {
                <ul class="stack xq-differences">
                    { for differences.iter().take(MOST_DIFFERENCES).map(row) }
                    if differences.len() > MOST_DIFFERENCES {
                        <li>{ words::more(differences.len() - MOST_DIFFERENCES) }</li>
                    }
                </ul>
            },
        }
    });
    let paste = changes.callback(move |text: String| {
        for key in [KEY.to_owned(), format!("{KEY} {task}")] {
            storage::keep(Some(key), &text);
        }
    });
    let offer = earlier.map(|text| {
        let onclick = paste.reform(move |_| {
            browser::focus("xq-theirs");
            text.clone()
        });
        html! {
            <p class="note row"><span>{ words::KEPT }</span><button {onclick}>{ words::USE_HERE }</button></p>
        }
    });
    html! {
        <section class="card" data-once="true">
            <h2>{ words::COMPARE }</h2>
            <div class="stack">
                <label for="xq-theirs">{ prose(words::PASTE_COUNTS) }</label>
                <textarea
                    ref={field}
                    id="xq-theirs"
                    class="mono"
                    rows="4"
                    spellcheck="false"
                    autocapitalize="off"
                    oninput={on_typed(paste)}
                />
                <div role="status">{ outcome.or(offer) }</div>
            </div>
        </section>
    }
}
