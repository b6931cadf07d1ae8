//! The course's yaku in one table, for a student who is writing the program.

use yew::prelude::*;

use crate::exercises::riichi::conditions::condition;
use crate::exercises::riichi::riichi_yaku::course::{Named, YAKU};
use crate::exercises::riichi::words::worth;
use crate::i18n::Lang;
use crate::web::pages::riichi::words;
use crate::web::{lang, use_lang};

/// A component without properties, so that it is not drawn again at each edit.
#[component]
pub fn Reference() -> Html {
    use_lang();
    let row = |&Named(yaku, printed): &Named| {
        let value = |closed| worth(yaku.value(closed, true), yaku.is_yakuman());
        html! {
            <tr>
                <th scope="row">
                    <b lang="en">{ printed }</b>
                    if lang() != Lang::En { { " " }{ yaku.name() } }
                    <small>{ condition(yaku) }</small>
                </th>
                <td>{ value(true) }</td>
                <td>{ if yaku.is_closed_only() { words::BARRED.into() } else { value(false) } }</td>
            </tr>
        }
    };
    let headings =
        [words::YAKU, words::CLOSED_HAND, words::OPEN].map(|name| html! { <th scope="col">{ name }</th> });
    html! {
        <section class="card">
            <details>
                <summary>{ words::all_yaku(YAKU.len()) }</summary>
                <table class="riichi-reference">
                    <thead><tr>{ for headings }</tr></thead>
                    <tbody>{ for YAKU.iter().map(row) }</tbody>
                </table>
            </details>
        </section>
    }
}
