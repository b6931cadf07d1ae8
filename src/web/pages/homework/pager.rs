//! Shows a long list a window at a time.

use std::ops::Range;

use yew::prelude::*;

use super::words;
use crate::exercises::homework::paging::{Action, Paging};
use crate::i18n::Text;
use crate::web::widgets::{Icon, icon};
use crate::web::{browser, use_lang, use_store};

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
    let &Props { total, size, follows, .. } = props;
    let store = use_store(|| Paging::new(total, size), Paging::apply);
    let resize = move || Action::Resize { total, follows };
    let own = store.clone();
    use_effect_with(total, move |&total| {
        if own.total != total {
            own.send(resize());
        }
    });
    // The store hears of a new length only after this has been drawn.
    let mut paging = *store;
    paging.apply(resize());
    let (at, last, shown) = (paging.at(), paging.last(), paging.shown());
    let position = words::window(shown.start + 1, shown.end, total);
    let turn = |action: fn() -> Action, is_at_end: bool, picture, label: Text| {
        html! {
            <button
                class="quiet square"
                aria-label={label}
                aria-disabled={is_at_end.to_string()}
                onclick={store.callback(move |_| action())}
            >
                { icon(picture) }
            </button>
        }
    };
    let slide =
        store.callback(|event: InputEvent| Action::TurnTo(browser::value_of(&event).parse().unwrap_or(0)));
    html! {
        <>
            { props.draw.emit(shown) }
            if last > 0 {
                <div class="row list-pager">
                    { turn(|| Action::Earlier, at == 0, Icon::Back, words::earlier(&props.name)) }
                    <input
                        type="range"
                        max={last.to_string()}
                        value={at.to_string()}
                        oninput={slide}
                        aria-label={words::place_in(&props.name)}
                        aria-valuetext={position.clone()}
                    />
                    { turn(|| Action::Later, at == last, Icon::Next, words::later(&props.name)) }
                    <span class="muted">{ position }</span>
                </div>
            }
        </>
    }
}
