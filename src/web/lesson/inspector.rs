//! A step's variables, and the listing with its line marked.

use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::code::coloured_lines;
use super::words;
use crate::exercises::{Listing, Step};
use crate::link::keys::LISTING;
use crate::web::widgets::{Icon, icon};
use crate::web::{address, lang};

pub fn view(listing: Listing, steps: &[Step], at: usize, scroller: &NodeRef) -> Html {
    let source = listing.source(lang()).filter(|_| !address::is_homework());
    let is_open = source.is_some() && address::current().is_on(LISTING);
    if source.is_none() && steps.iter().all(|step| step.variables.is_empty()) {
        return Html::default();
    }
    let name = if matches!(listing, Listing::C(..)) { words::C_PROGRAM } else { words::PSEUDO_CODE };
    let code = steps.get(at).map_or("", |step| &step.code);
    html! {
        <div class={classes!("inspector", is_open.then_some("with-listing"))}>
            <section class="card variables"><h2>{ words::VARIABLES }</h2>{ variables(steps, at) }</section>
            if let Some(source) = source {
                <section class="card listing">
                    <h2>
                        <button
                            class="quiet fold"
                            aria-expanded={is_open.to_string()}
                            onclick={address::editing(|link| link.set(LISTING, !link.is_on(LISTING)))}
                        >
                            { icon(Icon::Next) }
                            { name }
                        </button>
                    </h2>
                    if is_open {
                        <ol ref={scroller} tabindex="0" aria-label={name}>{ lines(&source, code) }</ol>
                    } else {
                        <p class="muted">{ words::WHY_FOLDED }</p>
                    }
                </section>
            }
        </div>
    }
}

fn variables(steps: &[Step], at: usize) -> Html {
    let Some(step) = steps.get(at).filter(|step| !step.variables.is_empty()) else {
        return html! { <p class="muted">{ words::NO_VARIABLES }</p> };
    };
    let rows = step.variables.iter().map(|(name, value)| {
        let before =
            steps[..at].iter().rev().flat_map(|step| &step.variables).find(|(known, _)| known == name);
        let changed = before.is_none_or(|(_, old)| old != value);
        html! {
            <div class={classes!(changed.then_some("changed"))}>
                <dt>{ name.clone() }</dt>
                <dd>{ value.clone() }if changed { <span class="unseen">{ words::CHANGED }</span> }</dd>
            </div>
        }
    });
    html! { <dl>{ for rows }</dl> }
}

fn lines(source: &str, code: &str) -> Html {
    let line = |(text, coloured): (&str, Html)| {
        let is_current = !code.is_empty() && text.contains(code);
        html! { <li aria-current={is_current.then_some("step")}>{ coloured }</li> }
    };
    source.lines().zip(coloured_lines(source)).map(line).collect()
}

/// Scrolls the listing alone, never the page.
pub fn reveal_current_line(scroller: &NodeRef) {
    let Some(listing) = scroller.cast::<HtmlElement>() else { return };
    let Ok(Some(line)) = listing.query_selector("[aria-current]") else { return };
    let line: HtmlElement = line.unchecked_into();
    let below_top = line.offset_top() - listing.scroll_top();
    if below_top < line.offset_height() || below_top > listing.client_height() - 2 * line.offset_height() {
        listing.set_scroll_top(line.offset_top() - listing.client_height() / 2);
    }
}
