//! `#output`, with Copy and the switch that shows spaces.

use std::rc::Rc;

use yew::prelude::*;

use super::text_box::preview;
use crate::input::COMFORTABLE_SIZE;
use crate::link::keys::SPACES;
use crate::web::page::Solved;
use crate::web::widgets::{CopyButton, Icon, icon, switch};
use crate::web::{address, browser, prose, use_lang, use_link, words};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub slug: Rc<str>,
    pub solved: Option<Rc<Solved>>,
    pub children: Html,
}

#[component]
pub fn Output(props: &Props) -> Html {
    use_lang();
    let shows_spaces = use_link().is_on(SPACES);
    let solution = props.solved.as_ref().map(|solved| &solved.solution);
    let output = solution.map_or("", |solution| &solution.output);
    let is_large = output.len() > COMFORTABLE_SIZE;
    let shown = if is_large { preview(output) } else { output.to_owned() };
    let solved = props.solved.clone();
    let whole = Callback::from(move |()| {
        solved.as_ref().map(|solved| solved.solution.output.clone()).unwrap_or_default()
    });
    let (name, contents) = (format!("{}.out.txt", props.slug), whole.clone());
    let save = move |_| browser::download(&name, "text/plain", contents.emit(()).as_bytes());
    let notes = solution.iter().flat_map(|solution| &solution.notes);
    html! {
        <section class="card output">
            <div class="card-head">
                <h2>{ words::OUTPUT }</h2>
                { switch(words::SHOW_SPACES, shows_spaces, address::setting(SPACES)) }
                <CopyButton label={words::COPY} text={whole} />
            </div>
            { props.children.clone() }
            <div class="printout" tabindex="0" role="group" aria-label={words::OUTPUT}>
                <pre id="output">{ shown.clone() }</pre>
                if shows_spaces { <pre class="spaces" aria-hidden="true">{ spaces_alone(&shown) }</pre> }
            </div>
            if solution.is_some() && output.trim().is_empty() {
                <p class="muted">{ words::PRINTS_NOTHING }</p>
            }
            if is_large {
                <div class="note row">
                    <span>{ words::large_output(output.len() / 1000) }</span>
                    <button onclick={save}>{ icon(Icon::Download) }{ words::SAVE_OUTPUT }</button>
                </div>
            }
            <>{ for notes.map(|note| html! { <p class="note">{prose(note)}</p> }) }</>
        </section>
    }
}

/// A layer to lay over the output, so that `#output` itself stays exact.
fn spaces_alone(output: &str) -> String {
    let mark = |printed| match printed {
        ' ' => "·",
        '\n' => "¶\n",
        _ => " ",
    };
    output.chars().map(mark).collect()
}
