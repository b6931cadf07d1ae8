//! The box for a student's own counts, and how they differ from the right ones.

use std::cell::RefCell;

use yew::prelude::*;

use super::follow;
use crate::exercises::xiangqi::xiangqi_perft::compare::{Difference, compare};
use crate::exercises::xiangqi::xiangqi_perft::pasted::{Pasted, Task};
use crate::exercises::xiangqi::xiangqi_perft::{Perft, words};
use crate::web::widgets::on_typed;
use crate::web::{View, browser, prose, store, use_lang, use_store};

const MOST_DIFFERENCES: usize = 12;

thread_local! {
    /// Outlives the component, which the projector view or another page removes.
    static PASTED: RefCell<Pasted> = RefCell::default();
}

#[component]
pub(super) fn Comparison(view: &View<Perft>) -> Html {
    use_lang();
    let (changes, field) = (use_store(|| 0, store::count), use_node_ref());
    let task = Task::read(&view.text);
    let (pasted, earlier) = PASTED.with_borrow(|all| (all.of(&task).to_owned(), all.earlier(&task).cloned()));
    // Typing has already put the same text there, so only another task's counts are written.
    use_effect_with((field.clone(), task.clone(), pasted.clone()), |(field, task, _)| {
        let pasted = PASTED.with_borrow(|all| all.of(task).to_owned());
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
    let paste = changes.callback(move |text| PASTED.with_borrow_mut(|all| all.keep(task.clone(), text)));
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
        <section class="card">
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
