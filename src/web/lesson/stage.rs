//! Holds a picture: moves its parts between steps, and fits it to a projector.

use gloo::events::EventListener;
use web_sys::Element;
use yew::prelude::*;

use super::words;
use crate::web::{browser, use_lang};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub fits: bool,
    pub children: Html,
}

#[component]
pub fn Stage(props: &Props) -> Html {
    let lang = use_lang();
    let frame = use_node_ref();
    let (resized, drawn, fits) = (frame.clone(), frame.clone(), props.fits);
    use_effect_with((fits, lang), move |_| {
        let refit = move || resized.cast::<Element>().iter().for_each(|frame| browser::fit(frame, true));
        refit();
        let listener = fits.then(|| EventListener::new(&gloo::utils::window(), "resize", move |_| refit()));
        if fits {
            browser::focus("stage");
        }
        move || drop(listener)
    });
    use_effect(move || {
        if let Some(frame) = drawn.cast::<Element>() {
            browser::fit(&frame, false);
            browser::glide(&frame);
        }
    });
    html! {
        <div
            ref={frame}
            id="stage"
            class={classes!("picture-frame", fits.then_some("fitted"))}
            tabindex="-1"
            role="group"
            aria-label={words::PICTURE}
        >
            <div class="picture">{ props.children.clone() }</div>
        </div>
    }
}
