//! Shows a long list a window at a time.

use std::ops::Range;

use yew::prelude::*;

use super::words;
use crate::i18n::Text;
use crate::web::widgets::{Icon, icon};
use crate::web::{browser, use_lang};

#[derive(Properties, PartialEq)]
pub struct Props {
    /// What the list is, for the names of the controls.
    pub name: Text,
    pub total: usize,
    pub size: usize,
    pub draw: Callback<Range<usize>, Html>,
    /// Turns to the last window whenever the list grows by one.
    #[prop_or_default]
    pub follows: bool,
}

#[component]
pub fn Pager(props: &Props) -> Html {
    use_lang();
    let &Props { total, size, .. } = props;
    let last = total.saturating_sub(1) / size;
    let (wanted, redraw) = (use_mut_ref(|| 0), use_force_update());
    if use_mut_ref(|| total).replace(total) + 1 == total && props.follows {
        wanted.replace(last);
    }
    let at = last.min(*wanted.borrow());
    let go = Callback::from(move |to| {
        wanted.replace(to);
        redraw.force_update();
    });
    let shown = at * size..total.min((at + 1) * size);
    let position = words::window(shown.start + 1, shown.end, total);
    let turn = |to: usize, picture, label: Text| {
        html! {
            <button
                class="quiet square"
                aria-label={label}
                aria-disabled={(to == at).to_string()}
                onclick={go.reform(move |_| to)}
            >
                { icon(picture) }
            </button>
        }
    };
    let slide = go.reform(|event: InputEvent| browser::value_of(&event).parse().unwrap_or(0));
    html! {
        <>
            { props.draw.emit(shown) }
            if last > 0 {
                <div class="row list-pager">
                    { turn(at.saturating_sub(1), Icon::Back, words::earlier(&props.name)) }
                    <input
                        type="range"
                        max={last.to_string()}
                        value={at.to_string()}
                        oninput={slide}
                        aria-label={words::place_in(&props.name)}
                        aria-valuetext={position.clone()}
                    />
                    { turn(last.min(at + 1), Icon::Next, words::later(&props.name)) }
                    <span class="muted">{ position }</span>
                </div>
            }
        </>
    }
}
